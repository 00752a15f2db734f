// Scrolling one part of an element after another into view, and back.

import { view } from "../dom/document.js";
import { boundsOf, hasBox, matchesCss, styleOf } from "../dom/natives.js";
import { flatParent } from "../dom/tree.js";

/** @import { AnyElement } from "../types.js" */

export const pageScroller = () => document.scrollingElement ?? document.documentElement;

/**
 * @param {AnyElement} scroller
 * @param {number} left
 * @param {number} top
 */
export const scrollTo = (scroller, left, top) =>
  Element.prototype.scrollTo.bind(scroller)({ left, top, behavior: "instant" });

/** On a phone, a page that is too wide is zoomed out, or shows only a part of its layout viewport. */
export const isZoomed = () => view().scale !== 1 || innerWidth - view().width > 20;

/**
 * The area in which a scroller shows its content.
 * @param {AnyElement} scroller
 */
export function scrollportOf(scroller) {
  if (scroller === pageScroller()) {
    return isZoomed() ? new DOMRect(0, 0, innerWidth, innerHeight) : new DOMRect(0, 0, view().width, view().height);
  }
  const box = boundsOf(scroller);
  if (!(scroller instanceof HTMLElement)) return box;
  const { clientLeft, clientTop, clientWidth, clientHeight, offsetWidth } = scroller;
  const scale = Math.abs(box.width - offsetWidth) < 1 ? 1 : box.width / offsetWidth;
  return new DOMRect(box.x + clientLeft * scale, box.y + clientTop * scale, clientWidth * scale, clientHeight * scale);
}

/** @param {CSSStyleDeclaration} style */
const holdsFixed = (style) =>
  [style.transform, style.translate, style.scale, style.rotate, style.filter, style.perspective].some(
    (value) => value !== "none",
  ) || /paint|layout|strict|content|transform/.test(style.contain + style.willChange);

/**
 * Whether an element's overflow is its own. The viewport takes that of <html> or else of <body>.
 * @param {AnyElement} element
 */
export const ownsOverflow = (element) =>
  element !== document.documentElement &&
  (element !== document.body || styleOf(document.documentElement).overflow !== "visible");

/**
 * What clips an element or scrolls it, innermost first. The page is the last, unless the element is fixed to it.
 * @param {AnyElement} element
 */
export function clippersOf(element) {
  const clippers = [];
  let { position } = styleOf(element);
  for (let inner = element, each; (each = flatParent(inner)); inner = each) {
    if (matchesCss(inner, ":modal,:popover-open")) break;
    const style = styleOf(each);
    const escapes = position === "fixed" || (position === "absolute" && style.position === "static");
    if (!hasBox(each) || (escapes && !holdsFixed(style))) continue;
    position = style.position;
    if (style.overflow !== "visible" && style.display !== "inline" && ownsOverflow(each)) clippers.push(each);
  }
  return position === "fixed" ? clippers : [...clippers, pageScroller()];
}

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
export function intersection(one, other) {
  const [x, y] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
  const [right, bottom] = [Math.min(one.right, other.right), Math.min(one.bottom, other.bottom)];
  return new DOMRect(x, y, Math.max(right - x, 0), Math.max(bottom - y, 0));
}

/**
 * The part of a box that a clipper lets through.
 * @param {DOMRect} box
 * @param {AnyElement} clipper
 */
export function clipped(box, clipper) {
  const [port, { overflowX, overflowY }] = [scrollportOf(clipper), styleOf(clipper)];
  if (clipper !== pageScroller() && overflowX === "visible") [port.x, port.width] = [box.x, box.width];
  if (clipper !== pageScroller() && overflowY === "visible") [port.y, port.height] = [box.y, box.height];
  return intersection(box, port);
}

/**
 * How far to scroll so that a span shows, or as much of its start as fits.
 * @param {number} start
 * @param {number} size
 * @param {number} portStart
 * @param {number} portSize
 */
function distanceTo(start, size, portStart, portSize) {
  const [before, after] = [start - portStart, start + size - portStart - portSize];
  if (before > -0.5 && after < 0.5) return 0;
  return Math.floor(size >= portSize ? before : (before + after) / 2);
}

/**
 * Scroll a box into view, and say whether anything moved.
 * @param {() => DOMRect} measure Gives the box, as it is now.
 * @param {AnyElement[]} clippers
 * @param {(scroller: AnyElement) => void} willScroll
 */
export function scrollToBox(measure, clippers, willScroll) {
  let moved = false;
  clippers.forEach((clipper, index) => {
    const [box, port] = [clippers.slice(0, index).reduce(clipped, measure()), scrollportOf(clipper)];
    const across = distanceTo(box.x, box.width, port.x, port.width);
    const down = distanceTo(box.y, box.height, port.y, port.height);
    if (!across && !down) return;
    willScroll(clipper);
    const { scrollLeft, scrollTop } = clipper;
    scrollTo(clipper, scrollLeft + across, scrollTop + down);
    moved ||= clipper.scrollLeft !== scrollLeft || clipper.scrollTop !== scrollTop;
  });
  return moved;
}
