// Where elements are. Boxes are [x, y, width, height] in the viewport.

import { view, viewOrigin } from "./document.js";
import { elementOf } from "./ids.js";
import { boundsOf, hasTag, tagOf } from "./natives.js";
import { closestFlat, deepElementAt, flatParent } from "./tree.js";
import { extentOf, isRendered, isVisible, visibleProxyOf } from "./visibility.js";

/** @import { AnyElement } from "../types.js" */

export const MAX_LINES = 8;

/** @param {DOMRect} box */
const asBox = ({ x, y, width, height }) => [x, y, width, height];

/** @param {AnyElement} element */
export function boxOf(element) {
  const target = visibleProxyOf(element);
  return isRendered(target) ? asBox(extentOf(target)) : null;
}

/**
 * The boxes of a target that lie in the viewport, cut to it: one for each line of a wrapped link.
 * @param {AnyElement} target
 */
export function boxesInView(target) {
  const lines = [...Element.prototype.getClientRects.call(target)].filter((box) => box.width && box.height);
  const [[x, y], { width, height }] = [viewOrigin(), view()];
  return (lines.length ? lines : [extentOf(target)])
    .map(({ left, top, right, bottom }) => [
      Math.max(left, x),
      Math.max(top, y),
      Math.min(right, x + width),
      Math.min(bottom, y + height),
    ])
    .filter(([left, top, right, bottom]) => right - left >= 0.99 && bottom - top >= 0.99)
    .slice(0, MAX_LINES);
}

/**
 * Where a frame's content is drawn: its box, and the scale that it is drawn at.
 * @param {HTMLIFrameElement} frame
 */
export function frameBox(frame) {
  const { x, y, width, height } = boundsOf(frame);
  const style = getComputedStyle(frame);
  const [scaleX, scaleY] = [width / frame.offsetWidth || 1, height / frame.offsetHeight || 1];
  const [left, top] = [parseFloat(style.paddingLeft), parseFloat(style.paddingTop)];
  const box = [
    x + (frame.clientLeft + left) * scaleX,
    y + (frame.clientTop + top) * scaleY,
    (frame.clientWidth - left - parseFloat(style.paddingRight)) * scaleX,
    (frame.clientHeight - top - parseFloat(style.paddingBottom)) * scaleY,
  ];
  return [box, scaleX, scaleY];
}

/**
 * Whether something in view is scrolled away or covered at a point of its box.
 * @param {AnyElement} target
 * @param {number} x
 * @param {number} y
 */
function isObscuredAt(target, x, y) {
  if (x < 0 || y < 0 || x >= innerWidth || y >= innerHeight) return isScrolledAway(target, x, y);
  /** @param {AnyElement} each */
  const isPart = (each) => each === target || (hasTag(each, "label") && each.control === target);
  return !closestFlat(deepElementAt(x, y), isPart) && getComputedStyle(target).pointerEvents !== "none";
}

/**
 * @param {AnyElement} target
 * @param {number} x
 * @param {number} y
 */
export function isScrolledAway(target, x, y) {
  /** @param {AnyElement} each */
  const clips = (each) => {
    if (/^(html|body)$/.test(tagOf(each)) || getComputedStyle(each).overflow === "visible") return false;
    const { left, top, right, bottom } = boundsOf(each);
    return x < left || x > right || y < top || y > bottom;
  };
  return Boolean(closestFlat(flatParent(target), clips));
}

/**
 * For each id, the first box (a line, if it wraps) that a screenshot would show, or else null.
 * @param {number[]} ids
 */
export const visibleBoxes = (ids) =>
  ids.map((id) => {
    const element = elementOf(id);
    const target = element && visibleProxyOf(element);
    if (!target || !isVisible(target)) return null;
    const box = extentOf(target);
    const lines = [...Element.prototype.getClientRects.call(target), box];
    /** @param {DOMRect} line */
    const isSeen = ({ x, y, width, height }) =>
      [0.5, 0.1, 0.9].some((part) => !isObscuredAt(target, x + width * part, y + height * part));
    const seen = lines.find((line) => line.width && line.height && isSeen(line));
    return seen ? asBox(seen) : null;
  });
