// Whether an element is rendered and visible, and which element shows for a hidden one.

import { generatedBoxes, strokeBox } from "./drawn_boxes.js";
import { boundsOf, hasAttr, hasBox, hasTag, isElement, isTextNode, tagOf } from "./natives.js";
import { flatParent, someChild } from "./tree.js";

/** @import { AnyElement } from "../types.js" */

/**
 * Whether an element takes part in layout, with a box of its own or without.
 * @param {AnyElement} element
 * @returns {boolean}
 */
export function isRendered(element) {
  if (hasBox(element)) return true;
  const tag = tagOf(element);
  if (tag !== "option" && tag !== "optgroup" && getComputedStyle(element).display !== "contents") {
    return false;
  }
  const parent = flatParent(element);
  if (!parent || (hasTag(parent, "details") && !hasAttr(parent, "open"))) return false;
  return getComputedStyle(element).display !== "none" && isRendered(parent);
}

/**
 * Rendered, and not hidden by `visibility`. It may yet be transparent, empty or off screen.
 * @param {AnyElement} element
 */
export function isShown(element) {
  return isRendered(element) && getComputedStyle(element).visibility === "visible";
}

/**
 * The box of an element; for a wrapper with no area, the box around what it holds and draws.
 * @param {AnyElement} element
 * @returns {DOMRect}
 */
export function extentOf(element) {
  const own = boundsOf(element);
  if (own.width && own.height) return own;
  if (element instanceof SVGGeometryElement) return strokeBox(element);
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  /** @param {DOMRect} box */
  const add = (box) => {
    if (!box.width || !box.height) return;
    [left, top] = [Math.min(left, box.left), Math.min(top, box.top)];
    [right, bottom] = [Math.max(right, box.right), Math.max(bottom, box.bottom)];
  };
  if (hasBox(element)) {
    if (getComputedStyle(element).overflow !== "visible") return own;
    generatedBoxes(element).forEach(add);
  }
  someChild(element, (node) => {
    if (isTextNode(node)) {
      const range = new Range();
      range.selectNode(node);
      add(range.getBoundingClientRect());
    } else if (isElement(node) && isShown(node)) add(extentOf(node));
  });
  return left < right ? new DOMRect(left, top, right - left, bottom - top) : own;
}

/**
 * Shown, with an area.
 * @param {AnyElement} element
 */
export function isVisible(element) {
  if (!isShown(element)) return false;
  const { width, height } = extentOf(element);
  return width > 0 && height > 0;
}

/**
 * What a person sees of a control: the visible label of an input that is hidden or parked.
 * @param {AnyElement} element
 * @returns {AnyElement}
 */
export function visibleProxyOf(element) {
  if (!hasTag(element, "input")) return element;
  const box = boundsOf(element);
  const offScreen = box.right + scrollX <= 0 || box.bottom + scrollY <= 0;
  if (isShown(element) && box.width > 1 && box.height > 1 && !offScreen) return element;
  // Read last, as it searches the whole document.
  return [...(element.labels ?? [])].find(isVisible) ?? element;
}

/** @param {AnyElement} element */
export const hasVisibleProxy = (element) => isVisible(visibleProxyOf(element));

/**
 * The visible elements that a click on an element may go to: itself, and an input's labels.
 * @param {AnyElement} element
 * @returns {AnyElement[]}
 */
export function clickTargetsOf(element) {
  const labels = hasTag(element, "input") ? (element.labels ?? []) : [];
  const targets = hasTag(element, "area")
    ? [imageOfArea(element)]
    : new Set([visibleProxyOf(element), element, ...labels]);
  return [...targets].filter((each) => each !== undefined).filter(isVisible);
}

/** @param {HTMLAreaElement} area */
function imageOfArea(area) {
  const map = area.closest("map");
  return [...document.images].find((image) => map && [map.name, map.id].includes(image.useMap.slice(1)));
}
