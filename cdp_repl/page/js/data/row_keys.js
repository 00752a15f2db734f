// Numbering the rows of a list as it scrolls, so that a row has one key in every view.

import { shiftBetween } from "./align.js";

/** @import { AnyElement, Cell, Item } from "../types.js" */
/**
 * A row as it was last seen. `top` is from the start of the scroller's content.
 * @typedef {{ item: Item, key: number, cells: Cell[], sign: string, text: string, frozenText: string, top: number, left: number, height: number }} Seen
 */

export class RowKeys {
  /** How often rows may have been missed or counted twice. */
  gaps = 0;
  #trustsIndexes = true;
  #first = 0;
  #last = 0;

  /**
   * Give each row of a view its key. False if the view does not follow on from the last.
   * @param {Seen[]} rows
   * @param {Seen[]} before The last view.
   * @param {number} distance How far the list has scrolled since.
   * @param {number} height That of the view.
   * @param {boolean} isGuessed The distance is what was asked for, and could not be observed.
   */
  assign(rows, before, distance, height, isGuessed) {
    if (this.#trustsIndexes && rows.every(({ item }) => item.index)) {
      const [first, old] = [rows[0], before.find(({ key }) => key === rows[0].item.index)];
      // Some grids number the rows that they have drawn, and not the data's.
      const isRelative = old === before[0] && old && first.top - old.top > 2 * old.height && first.text !== old.text;
      if (!isRelative) {
        const follows = !before.length || first.item.index <= before[before.length - 1].key + 1;
        if (!follows && distance > 2) return false;
        if (!follows) this.gaps++;
        for (const row of rows) row.key = row.item.index;
        this.#last = Math.max(this.#last, rows[rows.length - 1].key);
        return true;
      }
      this.#trustsIndexes = false;
    }
    const overlap = before.length ? shiftBetween(before, rows) : null;
    if (!overlap && before.length) {
      if (distance > height / 8) return false;
      // Something else may lie between two rows, but the new ones cannot be above the old.
      if (rows[0].top < before[before.length - 1].top) this.gaps++;
    }
    // Equal rows can be counted only by their places. A shorter step may keep another row in view.
    const isAmbiguous = overlap && distance > 0 && !overlap.isSole && (isGuessed || !overlap.isExact);
    if (isAmbiguous && distance > height / 4) return false;
    // Where rows were put in or taken out above, the same place holds another row.
    if (isAmbiguous || overlap?.isChanged) this.gaps++;
    const shift = overlap?.shift ?? before.length;
    for (let at = -shift - 1; at >= 0; at--) rows[at].key = before[0].key - (-shift - at);
    this.#first = Math.min(this.#first, rows[0].key);
    for (let at = Math.max(0, -shift); at < rows.length; at++) {
      const previous = at ? rows[at - 1].key : (before.at(-1)?.key ?? 0);
      rows[at].key =
        before[at + shift]?.key ??
        (at + shift > before.length ? previous : Math.max(previous, before.at(-1)?.key ?? 0)) + 1;
    }
    this.#last = Math.max(this.#last, rows[rows.length - 1].key);
    return true;
  }

  /**
   * Keys in a list that keeps its elements: a new one comes after the one before it.
   * @param {Seen[]} rows
   * @param {Map<AnyElement, Seen>} known
   */
  numberNew(rows, known) {
    const isNumbered =
      rows.every(({ item }) => item.index) && new Set(rows.map(({ item }) => item.index)).size === rows.length;
    this.#trustsIndexes &&= isNumbered;
    const firstKnown = known.size ? rows.findIndex(({ item }) => known.has(item.element)) : 0;
    for (const [at, row] of rows.entries()) {
      if (known.has(row.item.element)) continue;
      if (this.#trustsIndexes) row.key = row.item.index;
      else row.key = at < firstKnown ? this.#first - (firstKnown - at) : this.#last + 1;
      this.#last = Math.max(this.#last, row.key);
    }
    this.#first -= firstKnown;
  }
}
