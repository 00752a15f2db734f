// Reading rows across a grid that draws only the columns in view.

import { boundsOf, styleOf } from "../dom/natives.js";
import { cellShape } from "./cells.js";
import { placeholderSign, textOfCell } from "./placeholders.js";
import { rangeOf, windowOf } from "./scrollers.js";

/** @import { AnyElement, Cell, Item, Source } from "../types.js" */
/** @import { Scrolling } from "./scrolling.js" */
/** @typedef {{ cell: Cell, x: number, width: number, column: number }} Placed */

// No layout has this for a column's width, so that only pinned cells are where they were.
const PROBE = 7;
const FAR = 1e7;
// Pixels that may lie between cells, or after the last.
const SLACK = 30;
const DRAW_TIMEOUT = 2500;

/** @param {Item} row */
const identityOf = (row) => `${row.section} ${row.index || `at ${Math.round(row.box.top)}`}`;

/**
 * @param {Cell} cell
 * @param {number} number That of its column, from 1.
 */
export function inColumn(cell, number) {
  /** @type {Cell} */
  const numbered = Array.isArray(cell) ? [...cell] : [textOfCell(cell), false, 1, 1, 0];
  numbered[4] = number;
  return numbered;
}

export class Columns {
  /** The left edges of the pinned cells, each with the side that it is pinned to. */
  #pinned = new Map();
  /** @type {number[]} The scroll offsets that between them draw every column. */
  #stops = [];
  /** @type {{ x: number, width: number, column: number }[]} */
  #columns = [];
  /** Whether some cells were not drawn in time. */
  missed = false;
  /** The cells are a canvas's fallback, and are known only by their numbers. */
  #hasNoBoxes = false;

  /**
   * @param {AnyElement} scroller
   * @param {Source} source
   * @param {Scrolling} scrolling
   */
  constructor(scroller, source, scrolling) {
    this.scroller = scroller;
    this.source = source;
    this.direction = styleOf(scroller).direction === "rtl" ? -1 : 1;
    this.scrolling = scrolling;
  }

  /**
   * Scroll sideways. False if the cells of the new view were not drawn in time.
   * @param {number} offset
   */
  async moveTo(offset) {
    const [before, from] = [this.#numbersDrawn(), this.offset];
    this.scrolling.scroll(this.scroller, { left: this.direction * offset });
    if (!this.#hasNoBoxes) return this.scrolling.drawn(() => this.#isDrawn(), this.missed ? 0 : DRAW_TIMEOUT);
    // A column that is missed shows in the end, by its number.
    if (this.offset !== from) await this.scrolling.drawn(() => this.#numbersDrawn() !== before);
    return true;
  }

  #numbersDrawn() {
    return this.#hasNoBoxes ? `${this.source.items().at(-1)?.cells.map((cell) => cellShape(cell)?.[3])}` : "";
  }

  get offset() {
    return Math.abs(this.scroller.scrollLeft);
  }

  /**
   * A cell's distance from the side of the view at which columns start, and its width.
   * @param {AnyElement} cell
   * @param {DOMRect} view
   */
  #placeOf(cell, view) {
    const { left, right, width } = boundsOf(cell);
    return { x: Math.round(this.direction > 0 ? left - view.left : view.right - right), width };
  }

  #sample() {
    const body = this.source.items().filter((row) => row.section === "body");
    const view = windowOf(this.scroller);
    const picked = [body[0], body[body.length >> 1], body.at(-1)].filter((row) => row !== undefined);
    return picked.map((row) => row.cells.map((cell) => ({ ...this.#placeOf(cell, view), isEmpty: !cell.firstChild })));
  }

  #isDrawn() {
    const sample = this.#sample();
    return !sample.length || sample.some((cells) => this.#fillView(cells));
  }

  /** @param {{ x: number, width: number }[]} cells */
  #fillView(cells) {
    let reached = 0;
    for (const { x, width } of cells.toSorted((a, b) => a.x - b.x)) {
      if (x <= reached + SLACK) reached = Math.max(reached, x + width);
    }
    return reached >= this.scroller.clientWidth - SLACK;
  }

  #hasCellUnderPinned() {
    const pinned = [...this.#pinned.keys()];
    return this.#sample().some((cells) => pinned.some((left) => cells.filter(({ x }) => x === left).length > 1));
  }

  /** Find the pinned columns, and the stops that a sweep needs. */
  async measure() {
    this.#hasNoBoxes = this.#sample().flat().every(({ width }) => !width);
    if (this.#hasNoBoxes) {
      const [range, step] = [rangeOf(this.scroller, true), this.scroller.clientWidth * 0.6];
      this.#stops = Array.from({ length: Math.ceil(range / step) + 1 }, (_, at) => Math.min(Math.round(at * step), range));
      return;
    }
    await this.moveTo(0);
    const before = new Set(this.#sample().flatMap((cells) => cells.map(({ x }) => x)));
    await this.moveTo(PROBE);
    const width = this.scroller.clientWidth;
    const still = this.#sample()
      .flat()
      .filter(({ x, width }) => width && before.has(x));
    let [start, end] = [0, width];
    for (const cell of still.sort((a, b) => a.x - b.x)) {
      const side = cell.x <= start + SLACK ? -1 : 1;
      this.#pinned.set(cell.x, side);
      if (side < 0) start = Math.max(start, cell.x + cell.width);
      else end = Math.min(end, cell.x);
    }
    // A grid that scrolls by whole columns has not moved at all.
    if (start >= width - SLACK) [this.#pinned, start, end] = [new Map(), 0, width / 2];
    for (let offset = 0; ;) {
      if (!(await this.moveTo(offset))) this.missed = true;
      const isLast = this.offset < offset - 1 || this.offset + width >= this.scroller.scrollWidth - 1;
      // A cell right under a pinned one would be hard to tell from it.
      if (this.#pinned.size && this.#hasCellUnderPinned()) await this.moveTo(this.offset ? this.offset - PROBE : PROBE);
      this.#stops.push(this.offset);
      if (isLast) break;
      const cells = this.#sample()
        .flat()
        .filter(({ x, isEmpty }) => !isEmpty && !this.#pinned.has(x));
      let reached = end;
      for (const cell of cells.sort((a, b) => a.x - b.x))
        if (cell.x <= reached + 1) reached = Math.max(reached, cell.x + cell.width);
      offset = this.offset + Math.max(reached - Math.max(start, 0) - PROBE, 50);
    }
  }

  /**
   * @param {Item} row
   * @returns {Placed[]}
   */
  #read(row) {
    const view = windowOf(this.scroller);
    const places = row.cells.map((cell) => this.#placeOf(cell, view));
    const lefts = places.map(({ x }) => x);
    const cells = this.source.read(row);
    return row.cells.flatMap((element, at) => {
      const { x, width } = places[at];
      const side = this.#pinned.get(x);
      // A cell may have scrolled to right under a pinned one.
      const isPinned = side && at === (side < 0 ? lefts.indexOf(x) : lefts.lastIndexOf(x));
      const cell = cells[at];
      const column = cellShape(element)?.[3] ?? 0;
      // A sliver of a cell is a spacer at its narrowest.
      return width > 1 || column ? [{ cell, width, column, x: isPinned ? side * FAR + x : x + this.offset }] : [];
    });
  }

  /** Each row that is drawn at every stop, with all its cells, and whether it may be half loaded or half drawn. */
  async sweep() {
    /** @type {Map<string, { item: Item, pieces: Placed[], stops: number, filled: number, hadSign: boolean }>} */
    const rows = new Map();
    const nearEnd = this.offset > /** @type {number} */ (this.#stops.at(-1)) / 2;
    for (const stop of nearEnd ? this.#stops.toReversed() : this.#stops) {
      if (stop !== this.offset && !(await this.moveTo(stop))) this.missed = true;
      const view = windowOf(this.scroller);
      for (const item of this.source.items()) {
        const row = rows.get(identityOf(item)) ?? { item, pieces: [], stops: 0, filled: 0, hadSign: false };
        const pieces = this.#read(item);
        rows.set(identityOf(item), Object.assign(row, { item, stops: row.stops + 1 }));
        row.pieces.push(...pieces);
        if (this.#fillView(item.cells.map((cell) => this.#placeOf(cell, view)))) row.filled++;
        row.hadSign ||= Boolean(
          placeholderSign(
            item,
            pieces.map(({ cell }) => cell),
          ),
        );
      }
    }
    const whole = [...rows.values()].filter(({ stops }) => stops >= this.#stops.length);
    if (!this.#columns.length)
      this.#findColumns(
        whole.filter(({ item }) => item.section === "body"),
        whole,
      );
    return whole.map(({ item, pieces, hadSign, filled, stops }) => {
      const hasHole = item.section === "body" && filled > 0 && filled < stops;
      return { item, cells: this.#joined(pieces, item.section === "head"), hadSign, hasHole };
    });
  }

  /**
   * @param {{ pieces: Placed[] }[]} body
   * @param {{ pieces: Placed[] }[]} all
   */
  #findColumns(body, all) {
    const pieces = (body.length ? body : all).flatMap((row) => row.pieces);
    // The narrowest cell at a place is the column's own, and not a span or a filler.
    for (const { x, width, column } of pieces.sort((a, b) => a.x - b.x || a.width - b.width)) {
      const last = this.#columns.at(-1);
      if (!last || x - last.x > 4) this.#columns.push({ x, width, column });
    }
  }

  /**
   * @param {Placed[]} pieces
   * @param {boolean} isHead
   * @returns {Cell[]}
   */
  #joined(pieces, isHead) {
    /** @type {Map<number, Cell>} */
    const cells = new Map();
    for (const { cell, x, width, column } of pieces) {
      const distances = column ? [] : this.#columns.map((each) => Math.abs(each.x - x));
      const nearest = distances.indexOf(Math.min(...distances));
      // Some grids number their headings from the first that is drawn.
      const below = isHead && column && !this.#hasNoBoxes ? this.#columns.find((each) => Math.abs(each.x - x) <= 4)?.column : 0;
      const number = below || column || nearest + 1;
      if (!column && textOfCell(cell).trim() && distances[nearest] > Math.min(width, this.#columns[nearest].width) / 2)
        this.missed = true;
      if (textOfCell(cells.get(number) ?? null).trim()) continue;
      cells.set(number, inColumn(cell, number));
    }
    return [...cells].sort(([a], [b]) => a - b).map(([, cell]) => cell);
  }
}
