// The rows that `table` and `extract` read, with what the page shows of any others.

import { textContentOf } from "../dom/natives.js";
import { hasText } from "../dom/strings.js";
import { hasContent, reservesColumns, undrawnRoom, waysToGrow } from "./coverage.js";
import { extractSource } from "./extract.js";
import { controlOf, pagerPosition } from "./pager.js";
import { pagerBeside } from "./pagination.js";
import { placeholderSign, showsLoading } from "./placeholders.js";
import { beginScan } from "./scan.js";
import { pageScroller, scrollerOf } from "./scrollers.js";
import { tableSource } from "./table_source.js";
import { inGroups } from "./tables.js";

/** @import { AnyElement, Item, RowsWanted, Source } from "../types.js" */

/** @type {{ element: WeakRef<AnyElement>, text: string }[]} The rows before a pager was clicked. */
let remembered = [];
/** @type {WeakRef<Node>[]} Those of the last reading whose listeners could bring more rows. */
let watched = [];

/**
 * @param {AnyElement | null} scope
 * @param {RowsWanted} wanted
 * @returns {Source | string}
 */
function sourceOf(scope, wanted) {
  const source = wanted.fields
    ? extractSource(scope ?? document, wanted)
    : tableSource(scope ?? document, wanted.links);
  const { next } = wanted;
  if (typeof source === "string" || !next) return source;
  const items = () => {
    const all = source.items();
    const { found } = controlOf(next);
    /** @param {Item} item */
    const isPager = ({ element, cells }) =>
      found.some((control) => element.contains(control)) &&
      cells.filter((cell) => hasText(textContentOf(cell))).length < 2;
    return found.length ? all.filter((item) => !isPager(item)) : all;
  };
  return { ...source, items };
}

/** @param {Item[]} items */
const bodyOf = (items) => items.filter((item) => item.section === "body");

/**
 * How many rows at the start were there before the click, if others have been added after them.
 * @param {Item[]} body
 */
function countKept(body) {
  const first = remembered.findIndex(({ element }) => element.deref() === body[0]?.element);
  const kept = first < 0 ? [] : remembered.slice(first);
  /** @param {number} at */
  const isSame = (at) =>
    kept[at].element.deref() === body[at].element && kept[at].text === textContentOf(body[at].element);
  return kept.length < body.length && kept.every((_, at) => isSame(at)) ? kept.length : 0;
}

/**
 * Note which rows there are, before a click that may add to them.
 * @param {AnyElement | null} scope
 * @param {RowsWanted} wanted
 */
export function rememberRows(scope, wanted) {
  const source = sourceOf(scope, wanted);
  const body = typeof source === "string" ? [] : bodyOf(source.items());
  remembered = body.map(({ element }) => ({ element: new WeakRef(element), text: textContentOf(element) }));
}

/**
 * The rows that are drawn, as JSON; else a word for why there are none.
 * @param {AnyElement | null} scope
 * @param {RowsWanted} wanted
 * @param {boolean} onlyNew Leave out the remembered rows, if others have been added to them.
 */
export function readRows(scope, wanted, onlyNew) {
  const source = sourceOf(scope, wanted);
  if (typeof source === "string") return source;
  const items = source.items();
  const body = bodyOf(items);
  const kept = onlyNew ? countKept(body) : 0;
  const skipped = new Set(body.slice(0, kept));
  let [loading, blank] = [0, 0];
  /** @param {Item} item */
  const read = (item) => {
    const cells = source.read(item);
    const sign = item.section === "body" && cells.length ? placeholderSign(item, cells) : "";
    if (sign === "loading") loading++;
    if (sign === "blank") blank++;
    return cells;
  };
  const groups = inGroups(kept ? items.filter((item) => !skipped.has(item)) : items);
  const scroller = scrollerOf(body, false) ?? pageScroller();
  const { wheeled, scrolled, endsLikeFeed, mayObserve } = waysToGrow(body, scroller);
  const scrollsPage = scrolled === pageScroller();
  const targets = new Set([...(scrolled ? [scrollsPage ? document : scrolled] : []), ...wheeled]);
  watched = [...targets].map((each) => new WeakRef(each));
  const control = wanted.next && controlOf(wanted.next).control;
  return JSON.stringify({
    groups: groups.map(({ section, rows }) => [section, rows.map(read)]),
    ...source.facts(),
    kept,
    loading,
    blank,
    isLoading: showsLoading(body),
    reservesRows: undrawnRoom(body, scroller).length > 0,
    endsInEmptyRows: body.length > 3 && body.slice(-3).every(({ element }) => !hasContent(element)),
    endsScroller: scrolled && (scrollsPage ? "page" : "element"),
    isClipped: wheeled.length > 0,
    endsLikeFeed,
    mayObserve,
    reservesColumns: reservesColumns(items),
    pager: pagerBeside(items),
    position: control && body.length ? pagerPosition(control, body[0].element) : "",
    isRedrawn: onlyNew && remembered[0]?.element.deref() !== body[0]?.element,
  });
}

/** The scroller or document that the last reading's rows end, and then the boxes that clip them. */
export const watchedElements = () => watched.map((each) => each.deref()).filter(Boolean);

/**
 * Get ready for `scanStep`. As `readRows`, it gives a word if there are no rows.
 * @param {AnyElement | null} scope
 * @param {RowsWanted} wanted
 */
export function startScan(scope, wanted) {
  const source = sourceOf(scope, wanted);
  if (typeof source === "string") return source;
  beginScan(source);
  return "{}";
}
