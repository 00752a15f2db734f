// Which elements scroll, and scrolling one into view.

import { boxesInView } from "./geometry.js";
import { firstElementOf, hasBox, scrollElementBy } from "./natives.js";
import { closestFlat, flatParent } from "./tree.js";
import { extentOf, visibleProxyOf } from "./visibility.js";

/** @import { AnyElement } from "../types.js" */

/**
 * @param {AnyElement} element
 * @param {boolean} across
 */
export function canScroll(element, across) {
  const [size, room] = across
    ? [element.scrollWidth, element.clientWidth]
    : [element.scrollHeight, element.clientHeight];
  if (size <= room) return false;
  /** @param {Element | null} each */
  const overflow = (each) => (each ? getComputedStyle(each)[across ? "overflowX" : "overflowY"] : "visible");
  // The viewport takes its overflow from <html> or, if that sets none, from <body>.
  const overflowSource = overflow(document.documentElement) === "visible" ? document.body : document.documentElement;
  if (element === document.scrollingElement) return !/hidden|clip/.test(overflow(overflowSource));
  return element !== overflowSource && /auto|scroll/.test(overflow(element));
}

/**
 * @param {AnyElement} target
 * @param {ScrollLogicalPosition | number} alignment
 */
export function scrollIntoView(target, alignment) {
  const boxed = hasBox(target)
    ? target
    : /** @type {Element} */ (firstElementOf(target) ?? closestFlat(target, hasBox));
  const place = typeof alignment === "number" ? "center" : alignment;
  Element.prototype.scrollIntoView.call(boxed, { block: place, inline: place, behavior: "instant" });
  if (place === alignment) return;
  const pane = closestFlat(flatParent(boxed), (each) => canScroll(each, false));
  if (pane) scrollElementBy(pane, { top: -alignment * pane.clientHeight, behavior: "instant" });
}

/** @param {AnyElement} element */
export function scrollForScreenshot(element) {
  const target = visibleProxyOf(element);
  const { top, left, bottom, right } = extentOf(target);
  const inView = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  const where = inView && window === window.top ? "nearest" : "center";
  Element.prototype.scrollIntoView.call(target, { block: where, inline: where, behavior: "instant" });
}

/**
 * A lazy frame loads only once it is near the view.
 * @param {HTMLIFrameElement} frame
 */
export const loadLazyFrame = (frame) =>
  frame.loading === "lazy" && !boxesInView(frame).length && scrollIntoView(frame, "center");
