// Which element scrolls a list, and through which part of the viewport a person sees it.

import { boundsOf, selectAllIn, styleOf, textContentOf } from "../dom/natives.js";
import { hasText } from "../dom/strings.js";
import { flatParent } from "../dom/tree.js";

/** @import { AnyElement, Item } from "../types.js" */

// How far from its rows a separate scrollbar is, in levels of the DOM and in pixels.
const MAX_LEVELS = 8;
const MAX_DISTANCE = 40;

export const pageScroller = () => document.scrollingElement ?? document.documentElement;

/** @param {AnyElement} element */
export function ancestorsOf(element) {
  const ancestors = [];
  for (let each = flatParent(element); each; each = flatParent(each)) ancestors.push(each);
  return ancestors;
}

/**
 * The viewport takes its overflow from <html>, or from <body> if that sets none.
 * @param {AnyElement} element
 */
export const standsForPage = (element) =>
  element === document.documentElement ||
  (element === document.body && styleOf(document.documentElement).overflow === "visible");

/**
 * @param {AnyElement} element
 * @param {boolean} [across]
 */
export const rangeOf = (element, across = false) =>
  across ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight;

/**
 * How far it has scrolled from its top. A chat's `scrollTop` counts down from 0 at the bottom.
 * @param {AnyElement} scroller
 */
export function offsetOf(scroller) {
  const { display, flexDirection } = styleOf(scroller);
  const isReversed = flexDirection === "column-reverse" && display.endsWith("flex") && scroller !== pageScroller();
  return scroller.scrollTop + (isReversed ? rangeOf(scroller) : 0);
}

/**
 * The element that scrolls some items on one axis, if another than the page does.
 * @param {Item[]} items
 * @param {boolean} across
 * @returns {AnyElement | null}
 */
export function scrollerOf(items, across) {
  const middle = items[items.length >> 1];
  if (!middle) return null;
  const starts = across && middle.cells.length ? middle.cells : middle.elements;
  const inner = [...new Set(starts.flatMap(ancestorsOf))].filter((each) => !standsForPage(each));
  const least = across ? 20 : Math.min(middle.box.height / 2, 100);
  /** @param {RegExp} overflow @returns {(element: AnyElement) => boolean} */
  const scrolls = (overflow) => (element) =>
    rangeOf(element, across) > least &&
    element.clientHeight + element.clientWidth > 0 &&
    overflow.test(styleOf(element)[across ? "overflowX" : "overflowY"]);
  const natives = inner.filter(scrolls(/auto|scroll/));
  // Frozen columns have ancestors of their own, so the first found may not be the closest.
  const native = natives.find((each) => !natives.some((other) => ancestorsOf(other).includes(each)));
  // A grid that draws its own scrollbar hides the overflow, or scrolls by an empty element beside it.
  const bar = scrollbarBeside(middle, native, across, scrolls(/auto|scroll/));
  /** A frozen column's box cuts off the others. */
  const hasMost = (/** @type {AnyElement} */ box) =>
    starts.filter((each) => ancestorsOf(each).includes(box)).length * 2 >= starts.length;
  const clipped = inner.filter(scrolls(/hidden/)).find(hasMost);
  const isCloser = clipped && native?.contains(clipped) && rangeOf(clipped, across) > 10 * least && starts.length === 1;
  // A box may only cut off spare rows, while it is held in view inside the real scroller.
  const isWindow = () =>
    clipped && native &&
    (styleOf(clipped).position === "sticky" ||
      (rangeOf(native, across) > rangeOf(clipped, across) && textContentOf(native).length < 1.5 * textContentOf(clipped).length));
  return bar ?? (isCloser && !isWindow() ? clipped : (native ?? clipped ?? null));
}

/**
 * @param {Item} row
 * @param {AnyElement | undefined} outer The search ends at this ancestor.
 * @param {boolean} across
 * @param {(element: AnyElement) => boolean} scrolls
 */
function scrollbarBeside(row, outer, across, scrolls) {
  if (outer && row.elements.length > 1 && !outer.contains(row.element)) return null;
  for (const branch of ancestorsOf(row.element).slice(0, MAX_LEVELS)) {
    const siblings = branch.parentElement?.children ?? [];
    if (branch === outer || siblings.length > 30) break;
    for (const other of siblings) {
      if (other === branch || !other.firstElementChild || hasText(textContentOf(other))) continue;
      const bar = [other, ...selectAllIn(other, "*")].slice(0, 10).find(scrolls);
      if (!bar || bar.querySelector("img,canvas,svg,video")) continue;
      const [a, b] = [boundsOf(bar), boundsOf(branch).height ? boundsOf(branch) : row.box];
      const [dx, dy] = [Math.max(a.left - b.right, b.left - a.right), Math.max(a.top - b.bottom, b.top - a.bottom)];
      if (across ? dx < 0 && dy < MAX_DISTANCE : dy < 0 && dx < MAX_DISTANCE) return bar;
    }
  }
  return null;
}

/**
 * The box that cuts off a list which fills it, where no scrollbar shows that there is more.
 * @param {Item[]} items
 * @param {AnyElement} scroller
 */
export function clipOf(items, scroller) {
  if (items.length < 3) return null;
  const around = ancestorsOf(items[items.length >> 1].element);
  const within = around.slice(0, Math.min(around.indexOf(scroller) + 1, MAX_LEVELS));
  const clip = within.find((each) => !standsForPage(each) && /hidden|clip/.test(styleOf(each).overflowY));
  if (!clip) return null;
  const ends = [...items.slice(0, 200), ...items.slice(-200)].map(({ box }) => box);
  const span = Math.max(...ends.map(({ bottom }) => bottom)) - Math.min(...ends.map(({ top }) => top));
  return span > clip.clientHeight - 3 * ends[0].height ? clip : null;
}

/**
 * The part of the viewport through which a scroller shows its content.
 * @param {AnyElement} scroller
 */
export function windowOf(scroller) {
  if (scroller === pageScroller()) return new DOMRect(0, 0, innerWidth, innerHeight);
  const { left, top } = boundsOf(scroller);
  return new DOMRect(left + scroller.clientLeft, top + scroller.clientTop, scroller.clientWidth, scroller.clientHeight);
}
