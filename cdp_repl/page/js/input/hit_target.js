// The points at which the pointer reaches an element. Points are [x, y] in this viewport.

import { controlFor } from "../aria/labels.js";
import { CONTROL_ROLES, roleOf } from "../aria/roles.js";
import { MAX_LINES, boxesInView } from "../dom/geometry.js";
import { boundsOf, hasTag, matchesCss, selectAllIn, styleOf, textContentOf } from "../dom/natives.js";
import { closestFlat, deepElementAt } from "../dom/tree.js";
import { clickTargetsOf } from "../dom/visibility.js";
import { chipAround, comboboxAround, isInside, isPerceptible, isRemover } from "./widget_box.js";

/** @import { AnyElement, Point } from "../types.js" */

export const PRESSABLE = "a[href],button,input,select,textarea,summary,[role=button],[role=link]";
const ITEMS = "[role=tab],[role^=menuitem],[role=option],[role=treeitem]";
const POINT_FRACTIONS = [0.5, 0.25, 0.75, 0.05, 0.95];

/**
 * The visible elements that a press on an element may go to. A combobox's input has its widget's box.
 * @param {AnyElement} element
 */
export function pressTargetsOf(element) {
  const [targets, box] = [clickTargetsOf(element), comboboxAround(element)];
  if (!box || box === element || !isPerceptible(box)) return targets;
  return isPerceptible(element) ? [element, box] : [box];
}

/**
 * The link that is all the text of a tab or a menu's item, and so is what a person presses.
 * @param {AnyElement} element
 */
function linkOfItem(element) {
  const links = matchesCss(element, ITEMS) ? selectAllIn(element, "a[href]") : [];
  return links.length === 1 && textContentOf(links[0]).trim() === textContentOf(element).trim() ? links[0] : null;
}

/**
 * @param {AnyElement} target
 * @param {Point} point
 */
function isOnBorder(target, [x, y]) {
  const [{ left, top, right, bottom }, style] = [boundsOf(target), styleOf(target)];
  const depths = { Left: x - left, Top: y - top, Right: right - x, Bottom: bottom - y };
  return Object.entries(depths).some(([side, depth]) => depth >= 0 && depth < parseFloat(style.getPropertyValue(`border-${side}-width`)));
}

/**
 * Whether a press there would take a choice away, where one on the rest of a widget opens it.
 * @param {AnyElement} hit
 * @param {AnyElement} box
 */
const removesChoice = (hit, box) => chipAround(hit, box) || closestFlat(hit, (each) => each === box || isRemover(each)) !== box;

/**
 * "own" if a press on `hit` is a press on the element, "inner" if on a control inside it.
 * @param {AnyElement} element
 * @param {AnyElement | null} hit
 * @returns {"own" | "inner" | null}
 */
export function classifyHit(element, hit) {
  /** @param {AnyElement} each */
  const isOwn = (each) => each === element || (hasTag(each, "label") && each.control === element);
  const own = hit && closestFlat(hit, isOwn);
  if (!own) {
    // A select widget draws its value over its input.
    const box = hit && comboboxAround(element);
    if (box && isInside(hit, box)) {
      /** @param {AnyElement} each */
      const isApart = (each) => each === box || matchesCss(each, PRESSABLE) || styleOf(each).position === "fixed";
      if (closestFlat(hit, isApart) !== box || closestFlat(hit, (each) => each === box || isRemover(each)) !== box) return null;
      return chipAround(hit, box) ? "inner" : "own";
    }
    // The text or icon of a button may leave the pointer to the button, and a label to its input.
    const around = closestFlat(element, (each) => matchesCss(each, PRESSABLE));
    const delegate = around === element ? null : (around ?? (hasTag(element, "label") && element.control));
    return delegate && hit && closestFlat(hit, (each) => each === delegate) ? "own" : null;
  }
  if (matchesCss(own, "[role=combobox]") && removesChoice(hit, own)) return "inner";
  const control = closestFlat(hit, (each) => each === own || matchesCss(each, PRESSABLE));
  if (control === own || control === controlFor(element) || control === linkOfItem(own)) return "own";
  if (hasTag(own, "label") && own !== element) return null;
  return hasTag(own, "label") || CONTROL_ROLES.has(roleOf(own)) ? "inner" : "own";
}

/**
 * @param {AnyElement} element
 * @param {AnyElement} target
 * @param {boolean} thorough
 * @returns {Generator<Point, undefined>}
 */
export function* candidatePoints(element, target, thorough) {
  if (hasTag(element, "area")) yield middleOfArea(element, target);
  const link = linkOfItem(element);
  if (link) yield* candidatePoints(link, link, false);
  const [boxes, parts] = [boxesInView(target), thorough ? POINT_FRACTIONS : POINT_FRACTIONS.slice(0, 1)];
  for (const down of parts) {
    for (const across of parts) {
      for (const [left, top, right, bottom] of boxes)
        yield [left + (right - left) * across, top + (bottom - top) * down];
    }
  }
  if (!thorough) return;
  if (target instanceof SVGGeometryElement) {
    for (const part of POINT_FRACTIONS) {
      const { x, y } = target
        .getPointAtLength(target.getTotalLength() * part)
        .matrixTransform(target.getScreenCTM() ?? undefined);
      yield [x, y];
    }
  }
  // A wrapper may be mostly empty, or draw nothing but its children.
  for (const child of [...selectAllIn(target, "*")].slice(0, MAX_LINES)) yield* candidatePoints(child, child, false);
}

/**
 * @param {HTMLAreaElement} area
 * @param {Element} image
 * @returns {Point}
 */
function middleOfArea(area, image) {
  const numbers = area.coords
    .split(/[\s,]+/)
    .map(Number)
    .slice(0, /^circ/.test(area.shape) ? 2 : undefined);
  /** @param {number} axis */
  const mean = (axis) =>
    numbers.filter((_, index) => index % 2 === axis).reduce((a, b) => a + b, 0) / (numbers.length / 2);
  const { left, top } = boundsOf(image);
  return [left + mean(0), top + mean(1)];
}

/**
 * Up to `limit` points at which a press would reach the element, the best first.
 * @param {AnyElement} element
 * @param {AnyElement} target
 * @param {boolean} thorough
 * @param {number} limit
 */
export function reachablePoints(element, target, thorough, limit) {
  /** @type {{ own: Point[], inner: Point[], border: Point[] }} */
  const found = { own: [], inner: [], border: [] };
  for (const point of candidatePoints(element, target, thorough)) {
    const kind = classifyHit(element, deepElementAt(...point));
    if (kind) found[thorough && isOnBorder(target, point) ? "border" : kind].push(point);
    if (found.own.length >= limit) break;
  }
  return found.own.length || !thorough ? found.own : [...found.inner, ...found.border];
}
