// What an element draws outside a box of its own that has no area.

import { boundsOf, styleOf } from "./natives.js";
import { closestFlat } from "./tree.js";

/** @import { AnyElement } from "../types.js" */

/**
 * The box of a level or upright SVG line, which Chrome gives without its stroke.
 * @param {SVGGeometryElement} shape
 */
export function strokeBox(shape) {
  const own = boundsOf(shape);
  const { stroke, strokeWidth, vectorEffect, pointerEvents } = styleOf(shape);
  if ((!own.width && !own.height) || (stroke === "none" && !/^(stroke|all)$/.test(pointerEvents))) return own;
  const matrix = vectorEffect === "non-scaling-stroke" ? null : shape.getScreenCTM();
  const width = Math.max(1, parseFloat(strokeWidth) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1));
  return own.width
    ? new DOMRect(own.x, own.y - width / 2, own.width, width)
    : new DOMRect(own.x - width / 2, own.y, width, own.height);
}

/**
 * The boxes of a `::before` and an `::after` that are out of the flow. No script can measure one,
 * so they come from its resolved style.
 * @param {AnyElement} element
 * @returns {DOMRect[]}
 */
export function generatedBoxes(element) {
  return ["::before", "::after"].flatMap((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    if (style.content === "none" || style.display === "none" || style.visibility !== "visible") return [];
    /** @param {string[]} names */
    const sum = (...names) => names.reduce((total, name) => total + (parseFloat(style.getPropertyValue(name)) || 0), 0);
    /** @param {string} size @param {string[]} sides */
    const outer = (size, ...sides) =>
      sum(size) + (style.boxSizing === "border-box" ? 0 : sum(...sides.flatMap(edgesAt)));
    const [width, height] = [outer("width", "left", "right"), outer("height", "top", "bottom")];
    const isPlaced = /absolute|fixed/.test(style.position);
    if (!isPlaced && style.float === "none") return [];
    const own = boundsOf(element);
    const [x, y] = isPlaced
      ? containingCorner(element, style.position)
      : [style.float === "right" ? own.right - width : own.x, own.y];
    const { e, f } = new DOMMatrix(style.transform);
    return [new DOMRect(x + e + sum("left", "margin-left"), y + f + sum("top", "margin-top"), width, height)];
  });
}

/** @param {string} side */
const edgesAt = (side) => [`padding-${side}`, `border-${side}-width`];

/**
 * @param {AnyElement} element
 * @param {string} position
 */
function containingCorner(element, position) {
  /** @param {AnyElement} each */
  const contains = (each) =>
    styleOf(each).transform !== "none" || (position === "absolute" && styleOf(each).position !== "static");
  const block = closestFlat(element, contains);
  if (!block) return position === "fixed" ? [0, 0] : [-scrollX, -scrollY];
  const { x, y } = boundsOf(block);
  return [x + block.clientLeft - block.scrollLeft, y + block.clientTop - block.scrollTop];
}
