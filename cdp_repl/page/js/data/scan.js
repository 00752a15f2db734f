// Scrolling through a list, and giving each of its rows once. Python calls `scanStep` until the
// end, and decides how long to wait for rows that may be loading.

import { boundsOf, isConnected, rootOf, styleOf, textContentOf } from "../dom/natives.js";
import { Columns } from "./columns.js";
import { reservesColumns, undrawnRoom } from "./coverage.js";
import { divide, runInView } from "./flow.js";
import { pagerBeside } from "./pagination.js";
import { placeholderSign, showsLoading, textOfCell } from "./placeholders.js";
import { RowKeys } from "./row_keys.js";
import { ancestorsOf, clipOf, pageScroller, scrollerOf } from "./scrollers.js";
import { DRAW_TIMEOUT, FAR, Scrolling, appearanceOf, turnWheel } from "./scrolling.js";

/** @import { AnyElement, Cell, Item, Source } from "../types.js" */
/** @import { Seen } from "./row_keys.js" */
/** @typedef {"stay" | "down" | "top" | "end"} Move */

const MAX_TURNS_TO_TOP = 200;
const MAX_IDLE_TURNS = 30;

/** @type {Scan | null} One at a time, as Python holds the tab's lock. */
let current = null;

class Scan {
  #scrolling = new Scrolling();
  /** @type {Seen[]} The rows of the last view, from the top down. */
  #seen = [];
  /** The scroll offset of that view, and the height of the scroller's content. */
  #offset = 0;
  #height = -1;
  /** Whether the list removes or reuses its elements, which then cannot tell its rows apart. */
  #isVirtual = false;
  /** Whether the list had room for undrawn rows at the start. */
  #keepsRoom = false;
  #keys = new RowKeys();
  /** The furthest that one step may scroll. It shrinks when a step has passed over rows. */
  #stride = FAR;
  /** @type {Columns | null | undefined} Undefined until there are rows to measure. */
  #columns;
  /** How wide a row is with all its frozen parts; 0 if it has none. */
  #fullWidth = 0;
  /** @type {string | null} How the rows looked before a move that has not shown yet. */
  #stale = null;
  /** The longest that a move took to show, in milliseconds. */
  #slowest = 0;
  #mayEnlarge = true;
  #beganAtEnd = false;
  #isRereading = false;
  /** How many steps in a row have brought no further row. */
  #idleTurns = 0;

  /** @param {Source} source */
  constructor(source) {
    this.source = source;
  }

  #body() {
    return this.source.items().filter((item) => item.section === "body");
  }

  /**
   * The rows that scroll, without those whose frozen or other columns have yet to be drawn.
   * @param {Item[]} items
   */
  #divide(items) {
    const { flow, rest } = divide(items, this.#scrolling.element);
    return { flow: this.#fullWidth ? flow.filter((row) => widthOf(row) > this.#fullWidth - 16) : flow, rest };
  }

  #flow() {
    return this.#divide(this.#body()).flow;
  }

  async #start() {
    const [body, scrolling] = [this.#body(), this.#scrolling];
    const scroller = (scrolling.element = scrollerOf(body, false) ?? pageScroller());
    const around = body.length ? ancestorsOf(body[0].element) : [];
    for (const each of [...around, scroller]) scrolling.keepPosition(each);
    scrolling.observe(scroller);
    if (body.length && !scroller.contains(body[0].element)) scrolling.observe(rootOf(body[0].element));
    const joined = body.filter(({ elements }) => elements.length > 1);
    this.#fullWidth = joined.length * 2 > body.length ? Math.min(...joined.map(widthOf)) : 0;
    this.#keepsRoom = undrawnRoom(this.#flow(), scroller).length > 0;
    this.#beganAtEnd = scroller !== pageScroller() && scrolling.offset > 0 && scrolling.rest < 2;
    // What loads as it comes into view needs its scroller to be in view.
    if (scroller !== pageScroller()) scroller.scrollIntoView({ block: "nearest", behavior: "instant" });
    await this.#tryWheel(body);
    const pieces = this.#keepsRoom && !scrolling.wheelTarget ? this.#flow().flatMap(({ elements }) => elements) : [];
    const placeOf = (/** @type {AnyElement} */ each) => boundsOf(each).top - scrolling.view.top + scrolling.offset;
    const before = pieces.map((element) => ({ element, top: placeOf(element), text: textContentOf(element) }));
    await this.#toTop();
    // No earlier view shows that a row has moved, and has yet to be filled again.
    const isUnfilled = (/** @type {(typeof before)[0]} */ { element, top, text }) =>
      isConnected(element) && Math.abs(placeOf(element) - top) > 12 && textContentOf(element) === text;
    if (before.some(isUnfilled)) await scrolling.drawn(() => !before.some(isUnfilled));
    this.#offset = scrolling.offset;
  }

  /**
   * Some lists have no scroll offset: a script moves their rows when the wheel turns.
   * @param {Item[]} body
   */
  async #tryWheel(body) {
    const scrolling = this.#scrolling;
    const clip = clipOf(body, scrolling.element);
    if (!clip || (clip !== scrolling.element && this.#keepsRoom)) return;
    const target = () => {
      const middle = boundsOf(clip).top + clip.clientHeight / 2;
      return this.#body().find(({ box }) => box.bottom > middle)?.element;
    };
    const offsets = () => `${[clip, ...ancestorsOf(clip)].map((each) => each.scrollTop)}`;
    for (const direction of [1, -1]) {
      const [looks, before] = [appearanceOf(this.#body()), offsets()];
      const isTaken = turnWheel(target() ?? clip, (direction * clip.clientHeight) / 2);
      // Some rows may change by themselves, but not all.
      const lines = new Set(looks.split("\0"));
      const hasMoved = () => !this.#body().some((row) => lines.has(appearanceOf([row])));
      const timeout = isTaken ? 2 * DRAW_TIMEOUT : 0;
      if (!(await scrolling.drawn(hasMoved, timeout)) && !isTaken) continue;
      if (offsets() !== before) return;
      Object.assign(scrolling, { element: clip, wheelTarget: target });
      this.#isVirtual = true;
      return;
    }
  }

  async #toTop() {
    const scrolling = this.#scrolling;
    if (!scrolling.wheelTarget) return this.#moveTo(0);
    // A turn may count as a few rows, however far it goes.
    for (let turns = 0; turns < MAX_TURNS_TO_TOP && !this.#stale; turns++) await this.#moveTo(-FAR);
    if (!this.#stale) this.#keys.gaps++;
    this.#stale = null;
  }

  /** @param {Item[]} body */
  async #findColumns(body) {
    const across = body[0].cells.length ? scrollerOf(body, true) : null;
    const drawn = Math.max(...body.slice(0, 30).map(({ cells }) => cells.length));
    if (!across || !((this.source.facts().declaredColumns ?? 0) > drawn || reservesColumns(this.source.items()))) return null;
    this.#scrolling.observe(across);
    this.#fullWidth = 0;
    const columns = new Columns(across, this.source, this.#scrolling);
    await columns.measure();
    return columns;
  }

  /**
   * Whether rows cover all of the view that is kept for them.
   * @param {Item[]} flow
   */
  #coversView(flow) {
    const { view, element, wheelTarget } = this.#scrolling;
    if (!flow.length) return !this.#isVirtual && !this.#keepsRoom;
    const room = wheelTarget ? [] : undrawnRoom(flow, element);
    return !room.some(({ top, bottom }) => Math.min(bottom, view.bottom) - Math.max(top, view.top) > 12);
  }

  /**
   * Scroll, and wait for the rows of the new view. A grid that holds its rows still covers its
   * view with the old ones until it redraws, so they must also have moved or changed.
   * @param {number} offset
   */
  async #moveTo(offset) {
    const scrolling = this.#scrolling;
    const [before, from, changes] = [this.#flow(), scrolling.offset, scrolling.changes];
    const [looks, began] = [appearanceOf(before), performance.now()];
    scrolling.moveTo(offset);
    const distance = scrolling.wheelTarget ? FAR : Math.abs(scrolling.offset - from);
    const mayBeStale = (this.#keepsRoom || this.#isVirtual) && distance > 0;
    // Equal rows look the same after a move, and so do any after a move of less than a row.
    const mustShow =
      before.some(({ element }) => textContentOf(element) !== textContentOf(before[0].element)) &&
      before.every(({ box }) => distance > 1.5 * box.height);
    let hasShown = !mayBeStale;
    const isDrawn = () => {
      const flow = this.#flow();
      hasShown ||= appearanceOf(flow) !== looks || (!mustShow && scrolling.changes !== changes);
      return hasShown && this.#coversView(flow);
    };
    const timeout = Math.min(Math.max(DRAW_TIMEOUT, 2 * this.#slowest), 3 * DRAW_TIMEOUT);
    if (await scrolling.drawn(isDrawn, timeout)) this.#slowest = Math.max(this.#slowest, performance.now() - began);
    this.#stale = !hasShown && (mustShow || scrolling.wheelTarget) ? looks : null;
    if (this.#stale && scrolling.wheelTarget) scrolling.stayAt(offset < 0 ? 0 : from);
  }

  /**
   * Whether every element of the last view is still there, for the same row.
   * @param {Item[]} flow
   * @param {number} origin
   */
  #keepsElements(flow, origin) {
    const now = new Map(flow.map((item) => [item.element, item]));
    const isSameSize = this.#scrolling.element.scrollHeight === this.#height;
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
    const { top, bottom } = this.#scrolling.view;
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

  /**
   * Read through a larger view while much is left and rows come at once. What waits to be seen,
   * such as a picture or a feed's next batch, needs the real one.
   * @param {boolean} isWaiting
   */
  async #resizeView(isWaiting) {
    const scrolling = this.#scrolling;
    const { isEnlarged, element } = scrolling;
    this.#mayEnlarge &&= !isWaiting && !this.#seen.some(({ sign, cells }) => sign || this.source.isLazy(cells));
    const fits = this.#mayEnlarge && this.#isVirtual && !this.#stale && element.contains(this.#seen[0]?.item.element);
    const isDrawn = () => this.#coversView(this.#flow());
    if (fits && scrolling.enlarge() && (isEnlarged || (this.#mayEnlarge = await scrolling.drawn(isDrawn, 200)))) return;
    if (!scrolling.isEnlarged) return;
    scrolling.shrink();
    await scrolling.drawn(isDrawn);
  }

  /** Scroll on, as far as the rows that are known allow. */
  async #advance() {
    const { view, offset, wheelTarget } = this.#scrolling;
    const below = this.#seen.filter(({ top, height }) => top + height > offset + view.height + 1);
    const waiting = below.filter(({ sign, cells }) => sign || this.source.isLazy(cells));
    const tops = this.#seen.map(({ top }) => top).sort((a, b) => b - a);
    // The last few rows stay in view, to show how the next view follows on.
    const edge = waiting.reduce((least, { top }) => Math.min(least, top), tops[Math.min(2, tops.length - 1)] ?? 0);
    const slack = Math.min(view.height / 10, 80);
    const wanted = wheelTarget ? view.height / 2 : edge - offset - slack;
    const least = Math.min(view.height, innerHeight) * (this.#isVirtual ? 0.25 : 0.8);
    await this.#moveTo(offset + this.#inWholeRows(Math.min(Math.max(wanted, least), this.#stride)));
  }

  /**
   * A grid that scrolls by whole rows is where its offset says only after a step of whole rows.
   * @param {number} step
   */
  #inWholeRows(step) {
    const [first, second] = this.#seen;
    const pitch = second ? second.top - first.top : 0;
    return Math.max(pitch > 1 && step > pitch ? Math.floor(step / pitch) * pitch : step, 1);
  }

  /**
   * Read the view, after a move.
   * @param {Move} move
   */
  async step(move) {
    const scrolling = this.#scrolling;
    const isFirst = this.#height < 0;
    if (isFirst || !isConnected(scrolling.element)) await this.#start();
    const last = this.#seen.at(-1)?.item.element;
    if (move === "end" && last) await this.#revisitEnd(last);
    if (move === "top") await this.#toTop();
    // A view that was read while it was being filled is read again, but only once, as cells may tick.
    this.#isRereading = move === "down" && !this.#isRereading && !this.#columns && this.#isVirtual && this.#seen.some(hasChanged);
    if (this.#isRereading) move = "stay";
    else if (!isFirst) await this.#resizeView(move !== "down" && scrolling.isEnlarged);
    const [start, rest, lastKey] = [scrolling.offset, scrolling.rest, this.#seen.at(-1)?.key];
    if (move === "down") await this.#advance();
    if (this.#columns === undefined) {
      const body = this.#body();
      const hasRows = body.some((item) => !placeholderSign(item, this.source.read(item)));
      if (hasRows) this.#columns = await this.#findColumns(body);
    }
    for (;;) {
      const answer = await this.#read();
      if (answer) {
        this.#stride *= 1.1;
        const atEnd = scrolling.wheelTarget ? this.#stale !== null : scrolling.rest <= 2;
        this.#idleTurns = this.#seen.at(-1)?.key === lastKey ? this.#idleTurns + Number(move === "down") : 0;
        const isIdle = scrolling.wheelTarget ? this.#idleTurns > MAX_IDLE_TURNS : rest > 2 && scrolling.offset <= start;
        return {
          ...answer,
          atEnd,
          isStuck: move === "down" && !atEnd && isIdle,
          ...(atEnd && { pager: pagerBeside(this.source.items()) }),
        };
      }
      this.#stride = Math.max((scrolling.offset - this.#offset) / 2, 1);
      await this.#moveTo(this.#offset + this.#inWholeRows(this.#stride));
    }
  }

  /** @param {Item["element"]} last */
  async #revisitEnd(last) {
    const scrolling = this.#scrolling;
    await scrolling.revisitEnd(last);
    await scrolling.drawn(() => this.#coversView(this.#flow()));
    if (scrolling.wheelTarget) await this.#moveTo(scrolling.offset + scrolling.view.height / 2);
  }

  async #read() {
    const scrolling = this.#scrolling;
    const { items, read } = await this.#look();
    const [{ view, offset }, { flow, rest }] = [scrolling, this.#divide(items)];
    if (this.#stale !== null && this.#stale !== appearanceOf(this.#flow())) this.#stale = null;
    const isDrawn = this.#coversView(flow) && (this.#stale === null || scrolling.wheelTarget !== null);
    const origin = view.top - offset;
    const isStale = this.#stale !== null && !scrolling.wheelTarget;
    this.#isVirtual ||= isStale || !this.#keepsElements(flow, origin);
    const known = new Map(this.#isVirtual ? [] : this.#seen.map((row) => [row.item.element, row]));
    /** @param {Item} item */
    const inView = ({ box }) => box.bottom > view.top && box.top < view.bottom;
    /** @type {Seen[]} */
    const fresh = [];
    const rows = (isStale ? [] : this.#isVirtual ? runInView(flow, view) : flow).map((item) => {
      const old = known.get(item.element);
      const place = { item, top: item.box.top - origin, left: item.box.left, height: item.box.height };
      if (old && !old.sign && !inView(item) && !this.#columns) return { ...old, ...place };
      const cells = read(item);
      const sign = placeholderSign(item, cells);
      fresh.push({ ...place, ...textsOf(item), key: old?.key ?? 0, cells, sign });
      return fresh[fresh.length - 1];
    });
    if (!this.#isVirtual) this.#keys.numberNew(rows, known);
    else if (rows.length) {
      this.#seen.sort((a, b) => Math.round(a.top - b.top) || a.left - b.left);
      for (const row of [...rows, ...this.#seen]) if (this.#columns || row.item.cells.length) row.left = 0;
      const distance = Math.abs(offset - this.#offset);
      if (!this.#keys.assign(rows, this.#seen, distance, view.height, Boolean(scrolling.wheelTarget))) return null;
      markUnrefilled(rows, this.#seen);
    }
    if (rows.length) [this.#seen, this.#offset] = [rows, offset];
    else if (isDrawn) this.#offset = offset;
    this.#height = scrolling.element.scrollHeight;
    const middle = view.top + view.height / 2;
    /** @param {Item} item */
    const placeOf = ({ section, box }) => (section === "body" ? (box.top < middle ? "top" : "bottom") : section);
    const shown = rows.filter(({ item }) => inView(item));
    return {
      rows: fresh.map(({ key, cells, sign }) => [key, compacted(cells), sign]),
      fixed: rest.map((item) => [placeOf(item), compacted(read(item))]),
      sign: isDrawn ? (shown.find(({ sign }) => sign === "loading") ?? shown.find(({ sign }) => sign))?.sign : "undrawn",
      isLoading: showsLoading(flow),
      repeated: repeatedText(shown),
      gaps: this.#keys.gaps,
      missedCells: Boolean(this.#columns?.missed),
      beganAtEnd: this.#beganAtEnd,
      ...this.source.facts(),
    };
  }

  end() {
    this.#scrolling.end();
  }
}

/** @param {Item} row */
const textsOf = ({ element, elements }) => ({
  text: textContentOf(element),
  frozenText: elements.filter((each) => each !== element).map(textContentOf).join(""),
});

/** @param {Seen} row */
function hasChanged({ item, text, frozenText }) {
  const now = textsOf(item);
  return now.text !== text || now.frozenText !== frozenText;
}

/** @param {Item} row */
const widthOf = ({ elements }) => elements.reduce((sum, each) => sum + boundsOf(each).width, 0);

/**
 * A list may move an element to its new place first, and fill it later.
 * @param {Seen[]} rows
 * @param {Seen[]} before
 */
function markUnrefilled(rows, before) {
  const earlier = new Map(before.map((row) => [row.item.element, row]));
  for (const [at, row] of rows.entries()) {
    const old = earlier.get(row.item.element);
    const isEqualRun = [rows[at - 1], rows[at + 1]].every((other) => !other || other.text === row.text);
    const isKnown = before.some(({ key, text, sign }) => key === row.key && text === row.text && !sign);
    // A frozen part may be filled later than the rest.
    const lags = old && old.key !== row.key && row.frozenText && old.frozenText === row.frozenText;
    const isLagging = lags && [rows[at - 1], rows[at + 1]].some((other) => other && other.frozenText !== row.frozenText);
    if (!row.sign && (isLagging || (old?.text === row.text && !isEqualRun && !isKnown))) row.sign = "reused";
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

/** @param {Move} move */
export const scanStep = async (move) => JSON.stringify((await current?.step(move)) ?? null);

/** Put everything back where it was scrolled to. */
export function endScan() {
  current?.end();
  current = null;
}
