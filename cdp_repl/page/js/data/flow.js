// Which rows of a list scroll with it, and which of those are around the view.

import { styleOf } from "../dom/natives.js";
import { ancestorsOf } from "./scrollers.js";

/** @import { AnyElement, Item } from "../types.js" */

/** @param {AnyElement} element */
const isOffset = (element) => styleOf(element).top !== "auto" || styleOf(element).bottom !== "auto";

/**
 * Whether a row stays where it is while the others scroll.
 * @param {Item} item
 * @param {AnyElement} scroller
 * @param {Map<AnyElement, boolean>} known
 */
function isPinned({ elements }, scroller, known) {
  /** @param {AnyElement} parent */
  const holdsStill = (parent) => {
    const around = [parent, ...ancestorsOf(parent)];
    const inside = around.slice(0, around.indexOf(scroller));
    return (
      !around.includes(scroller) || inside.some((each) => styleOf(each).position === "sticky" && isOffset(each))
    );
  };
  return elements.every((element) => {
    const parent = /** @type {AnyElement} */ (element.parentElement ?? element);
    if (!known.has(parent)) known.set(parent, holdsStill(parent));
    return known.get(parent);
  });
}

/**
 * The rows that scroll, from the top down, and the rest.
 * @param {Item[]} items
 * @param {AnyElement} scroller
 */
export function divide(items, scroller) {
  const body = items.filter((item) => item.section === "body");
  const known = new Map();
  let flow = body.filter((item) => !isPinned(item, scroller, known));
  // Some grids hold their rows still, and change what is in them.
  if (flow.length * 2 < body.length) flow = body;
  const inFlow = new Set(flow);
  return { flow, rest: items.filter((item) => !inFlow.has(item)) };
}

/**
 * The rows around the view, without one that is kept far away because it has the focus, or
 * that is stuck on top of the others as a group's heading is.
 * @param {Item[]} flow
 * @param {DOMRect} view
 */
export function runInView(flow, view) {
  /** @param {Item} item */
  const isStuck = (item) =>
    styleOf(item.element).position === "sticky" &&
    flow.some(
      ({ box }) => box !== item.box && Math.min(box.bottom, item.box.bottom) - Math.max(box.top, item.box.top) > 2,
    );
  const rows = flow
    .filter((item) => !isStuck(item))
    .sort((a, b) => Math.round(a.box.top - b.box.top) || a.box.left - b.box.left);
  let first = rows.findIndex(({ box }) => box.bottom > view.top);
  let last = rows.findLastIndex(({ box }) => box.top < view.bottom);
  if (first < 0 || last < 0) return [];
  /** @param {number} at */
  const touchesNext = (at) =>
    rows[at + 1].box.top - rows[at].box.bottom < Math.min(rows[at].box.height, rows[at + 1].box.height) * 0.9;
  while (first > 0 && touchesNext(first - 1)) first--;
  while (last + 1 < rows.length && touchesNext(last)) last++;
  return rows.slice(first, last + 1);
}
