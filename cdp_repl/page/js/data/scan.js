// Scrolling through a list, and giving each of its rows once. Python calls `scanStep` until the
// end, and decides how long to wait for rows that may be loading.

import { isConnected, rootOf, styleOf, textContentOf } from "../dom/natives.js";
import { nextFrameAndTask, nextTask } from "../dom/timing.js";
import { Columns } from "./columns.js";
import { divide, runInView } from "./flow.js";
import { RowKeys } from "./row_keys.js";
import {
  ancestorsOf,
  pageScroller,
  placeholderSign,
  reservedSpace,
  reservesColumns,
  scrollerOf,
  showsLoading,
  textOfCell,
  windowOf,
} from "./virtual.js";

/** @import { AnyElement, Cell, Item, Source } from "../types.js" */
/** @import { Seen } from "./row_keys.js" */

const FAR = 1e9;
const MAX_BUSY_FRAMES = 8;
// Some grids draw only once the scrolling has paused. In milliseconds.
const DRAW_TIMEOUT = 600;
const CHANGES = { subtree: true, childList: true, characterData: true, attributeFilter: ["src", "aria-rowindex"] };

/** @type {Scan | null} One at a time, as Python holds the tab's lock. */
let current = null;

class Scan {
  /** @type {Seen[]} The rows of the last view, from the top down. */
  #seen = [];
  /** The scroll offset of that view. */
  #offset = 0;
  /** Whether the list removes or reuses its elements, which then cannot tell its rows apart. */
  #isVirtual = false;
  #keys = new RowKeys();
  /** The furthest that one step may scroll. It shrinks when a step has passed over rows. */
  #stride = FAR;
  #changed = false;
  #observer = new MutationObserver(() => (this.#changed = true));
  /** @type {Columns | null} */
  #columns = null;
  /** @type {Map<AnyElement, ScrollToOptions>} */
  #positions = new Map();

  /** @param {Source} source */
  constructor(source) {
    this.source = source;
    /** @type {AnyElement} */
    this.scroller = pageScroller();
  }

  #body() {
    return this.source.items().filter((item) => item.section === "body");
  }

  async #start() {
    const body = this.#body();
    this.scroller = scrollerOf(body, false) ?? pageScroller();
    const around = body.length ? ancestorsOf(body[0].element) : [];
    for (const each of [...around, this.scroller]) this.#keepPosition(each);
    this.#observer.observe(this.scroller, CHANGES);
    if (body.length && rootOf(body[0].element) !== rootOf(this.scroller))
      this.#observer.observe(rootOf(body[0].element), CHANGES);
    // What loads as it comes into view needs its scroller to be in view.
    if (this.scroller !== pageScroller()) this.scroller.scrollIntoView({ block: "nearest", behavior: "instant" });
    await this.#move(this.scroller, { top: -FAR }, () => !reservedSpace(this.#body(), this.scroller).above);
    this.#offset = this.scroller.scrollTop;
  }

  /** @param {AnyElement} element */
  #keepPosition(element) {
    if (!this.#positions.has(element))
      this.#positions.set(element, { top: element.scrollTop, left: element.scrollLeft });
  }

  /** @param {Item[]} body */
  async #findColumns(body) {
    const across = body[0].cells.length ? scrollerOf(body, true) : null;
    const drawn = Math.max(...body.slice(0, 30).map(({ cells }) => cells.length));
    if (!across || !((this.source.facts().declaredColumns ?? 0) > drawn || reservesColumns(body))) return;
    this.#keepPosition(across);
    this.#observer.observe(across, CHANGES);
    this.#columns = new Columns(across, this.source, this.#move.bind(this));
    await this.#columns.measure();
  }

  /**
   * Scroll, and wait for the page to draw. False if it did not in time.
   * @param {AnyElement} scroller
   * @param {ScrollToOptions} to
   * @param {() => boolean} isDrawn
   */
  async #move(scroller, to, isDrawn) {
    scroller.scrollTo({ ...to, behavior: "instant" });
    // The browser's own event comes a frame later.
    (scroller === pageScroller() ? document : scroller).dispatchEvent(
      new Event("scroll", { bubbles: scroller === pageScroller() }),
    );
    await nextTask();
    const until = performance.now() + DRAW_TIMEOUT;
    for (let frames = 1; ; frames++) {
      this.#changed = false;
      await nextFrameAndTask();
      if (this.#changed && frames < MAX_BUSY_FRAMES) continue;
      if (isDrawn()) return true;
      if (performance.now() > until && frames > 10) return false;
    }
  }

  /**
   * Whether the view has a stretch that is kept for rows, but has none.
   * @param {Item[]} flow
   */
  #hasBlankStretch(flow) {
    if (!flow.length) return this.#isVirtual;
    const view = windowOf(this.scroller);
    return flow.every(({ box }) => box.bottom < view.bottom - box.height) && reservedSpace(flow, this.scroller).below;
  }

  /**
   * Whether every element of the last view is still there, for the same row.
   * @param {Item[]} flow
   * @param {number} origin
   */
  #keepsElements(flow, origin) {
    const now = new Map(flow.map((item) => [item.element, item]));
    const isSameSize = this.scroller.scrollHeight === this.height;
    return this.#seen.every(({ item, top, height, text }) => {
      const again = now.get(item.element);
      if (!again || again.index !== item.index) return false;
      const hasMoved =
        Math.abs(again.box.top - origin - top) > height / 2 && styleOf(item.element).position !== "sticky";
      return !hasMoved || (!isSameSize && textContentOf(item.element) === text);
    });
  }

  /** Every drawn row, and a way to read one. */
  async #look() {
    if (!this.#columns) return { items: this.source.items(), read: this.source.read };
    const { top, bottom } = windowOf(this.scroller);
    const sweep = async () => {
      const rows = (await this.#columns?.sweep()) ?? [];
      // A row beyond the view may be drawn for its pinned cells alone.
      return rows.filter(({ item: { box }, hasHole }) => !hasHole || (box.bottom > top && box.top < bottom));
    };
    let rows = await sweep();
    // A row that arrived during the sweep has its placeholder in some columns.
    if (rows.some((row) => row.hasHole || (row.hadSign && !placeholderSign(row.item, row.cells)))) rows = await sweep();
    if (rows.some((row) => row.hasHole)) this.#columns.missed = true;
    const cells = new Map(rows.map((row) => [row.item, row.cells]));
    return { items: [...cells.keys()], read: (/** @type {Item} */ item) => cells.get(item) ?? [] };
  }

  /** Scroll on, as far as the rows that are known allow. */
  async #advance() {
    const [view, offset] = [windowOf(this.scroller), this.scroller.scrollTop];
    const below = this.#seen.filter(({ top, height }) => top + height > offset + view.height + 1);
    const waiting = below.filter(({ sign, cells }) => sign || this.source.isLazy(cells));
    const tops = this.#seen.map(({ top }) => top).sort((a, b) => b - a);
    // The last few rows stay in view, to show how the next view follows on.
    const edge = waiting.reduce((least, { top }) => Math.min(least, top), tops[Math.min(2, tops.length - 1)] ?? 0);
    const wanted = edge - offset - view.height / 10;
    const step = Math.min(Math.max(wanted, view.height * (this.#isVirtual ? 0.25 : 0.8)), this.#stride);
    await this.#moveDown(offset + Math.max(step, 1));
  }

  /** @param {number} top */
  #moveDown(top) {
    return this.#move(this.scroller, { top }, () => !this.#hasBlankStretch(divide(this.#body(), this.scroller).flow));
  }

  /**
   * Read the view, after scrolling on if `advance`.
   * @param {boolean} advance
   */
  async step(advance) {
    const isFirst = this.height === undefined;
    if (isFirst || !isConnected(this.scroller)) await this.#start();
    const start = this.scroller.scrollTop;
    if (advance) await this.#advance();
    if (!this.hasMeasured) {
      const body = this.#body();
      this.hasMeasured = body.some((item) => !placeholderSign(item, this.source.read(item)));
      if (this.hasMeasured) await this.#findColumns(body);
    }
    for (;;) {
      const answer = await this.#read();
      if (answer) {
        const { scrollTop, scrollHeight, clientHeight } = this.scroller;
        const isStuck = advance && scrollTop <= start && scrollTop + clientHeight < scrollHeight - 2;
        this.#stride *= 1.1;
        return { ...answer, atEnd: isStuck || scrollTop + clientHeight >= scrollHeight - 2 };
      }
      this.#stride = Math.max((this.scroller.scrollTop - this.#offset) / 2, 1);
      await this.#moveDown(this.#offset + this.#stride);
    }
  }

  async #read() {
    const { items, read } = await this.#look();
    const [view, { flow, rest }] = [windowOf(this.scroller), divide(items, this.scroller)];
    const origin = view.top - this.scroller.scrollTop;
    this.#isVirtual ||= !this.#keepsElements(flow, origin);
    const known = new Map(this.#isVirtual ? [] : this.#seen.map((row) => [row.item.element, row]));
    /** @param {Item} item */
    const inView = ({ box }) => box.bottom > view.top && box.top < view.bottom;
    /** @type {Seen[]} */
    const fresh = [];
    const rows = (this.#isVirtual ? runInView(flow, view) : flow).map((item) => {
      const old = known.get(item.element);
      const place = { item, top: item.box.top - origin, left: item.box.left, height: item.box.height };
      if (old && !old.sign && !inView(item) && !this.#columns) return { ...old, ...place };
      const cells = read(item);
      const sign = placeholderSign(item, cells);
      fresh.push({ ...place, key: old?.key ?? 0, cells, sign, text: textContentOf(item.element) });
      return fresh[fresh.length - 1];
    });
    if (!this.#isVirtual) this.#keys.numberNew(rows, known);
    else if (rows.length) {
      this.#seen.sort((a, b) => Math.round(a.top - b.top) || a.left - b.left);
      for (const row of [...rows, ...this.#seen]) if (this.#columns || row.item.cells.length) row.left = 0;
      const distance = Math.abs(this.scroller.scrollTop - this.#offset);
      if (!this.#keys.assign(rows, this.#seen, distance, view.height)) return null;
    }
    if (rows.length) [this.#seen, this.#offset] = [rows, this.scroller.scrollTop];
    else if (!this.#hasBlankStretch(flow)) this.#offset = this.scroller.scrollTop;
    this.height = this.scroller.scrollHeight;
    const middle = view.top + view.height / 2;
    /** @param {Item} item */
    const placeOf = ({ section, box }) => (section === "body" ? (box.top < middle ? "top" : "bottom") : section);
    const shown = rows.filter(({ item }) => inView(item));
    return {
      rows: fresh.map(({ key, cells, sign }) => [key, compacted(cells), sign]),
      fixed: rest.map((item) => [placeOf(item), compacted(read(item))]),
      sign: this.#hasBlankStretch(flow)
        ? "undrawn"
        : (shown.find(({ sign }) => sign === "loading") ?? shown.find(({ sign }) => sign))?.sign,
      isLoading: showsLoading(flow),
      repeated: repeatedText(shown),
      gaps: this.#keys.gaps,
      missedCells: Boolean(this.#columns?.missed),
      ...this.source.facts(),
    };
  }

  end() {
    this.#observer.disconnect();
    for (const [element, position] of this.#positions) element.scrollTo({ ...position, behavior: "instant" });
  }
}

/**
 * The text that the last rows in view share, but for its numbers. Placeholders look alike in any language.
 * @param {Seen[]} rows
 */
function repeatedText(rows) {
  const [a, b, c] = rows.slice(-3).map(({ cells }) => cells.map(textOfCell).join("\t").replace(/\d+/g, "0"));
  return c !== undefined && a === b && b === c ? a : null;
}

/**
 * Cells without the column numbers that their order implies.
 * @param {Cell[]} cells
 */
const compacted = (cells) =>
  cells.every((cell, at) => Array.isArray(cell) && `${cell.slice(1)}` === `false,1,1,${at + 1}`)
    ? cells.map(textOfCell)
    : cells;

/** @param {Source} source */
export function beginScan(source) {
  endScan();
  current = new Scan(source);
}

/** @param {boolean} advance */
export const scanStep = async (advance) => JSON.stringify((await current?.step(advance)) ?? null);

/** Put everything back where it was scrolled to. */
export function endScan() {
  current?.end();
  current = null;
}
