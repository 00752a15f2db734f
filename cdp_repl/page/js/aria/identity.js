// The id, role and name by which Python knows an element.

import { idOf } from "../dom/ids.js";
import { hasTag, selectIn, tagOf } from "../dom/natives.js";
import { truncate } from "../dom/strings.js";
import { leadingText } from "../dom/text.js";
import { OPAQUE_TAGS, closestFlat, deepElementAt, flatParent } from "../dom/tree.js";
import { nameOf } from "./names.js";
import { CONTROL_ROLES, isEditor, roleOf } from "./roles.js";

/** @import { AnyElement } from "../types.js" */

const MAX_FALLBACK_NAME = 80;

/**
 * The accessible name; for a custom control, which has none, its text.
 * @param {AnyElement} element
 * @param {string} role
 * @param {string} tag
 */
export function shownName(element, role, tag) {
  const name = nameOf(element, role, tag);
  if (name || CONTROL_ROLES.has(role) || role.endsWith("dialog") || isEditor(element)) return name;
  const text = leadingText(element, MAX_FALLBACK_NAME);
  if (text || OPAQUE_TAGS.has(tag)) return text;
  const icon = selectIn(element, "[aria-label],[title]");
  return icon ? truncate(nameOf(icon), MAX_FALLBACK_NAME) : "";
}

/**
 * What Python makes an Element from.
 * @param {AnyElement} element
 * @returns {[id: number, role: string, name: string]}
 */
export function identify(element) {
  const [tag, role] = [tagOf(element), roleOf(element)];
  return [idOf(element), role, shownName(element, role, tag)];
}

/** @param {...AnyElement} elements */
export const identifyAll = (...elements) => elements.map(identify);

/** @param {AnyElement} element */
export const isControl = (element) => CONTROL_ROLES.has(roleOf(element)) || isEditor(element);

/**
 * The control that an element is part of, or the element itself.
 * @param {AnyElement} element
 * @returns {AnyElement}
 */
export function controlAround(element) {
  const control = closestFlat(element, (each) => isControl(each) || (hasTag(each, "label") && each.control));
  if (control)
    return hasTag(control, "label") && !isControl(control) ? /** @type {HTMLElement} */ (control.control) : control;
  /** @param {AnyElement | null} each */
  const points = (each) => each && !hasTag(each, "body") && getComputedStyle(each).cursor === "pointer";
  while (points(element) && points(flatParent(element))) element = /** @type {AnyElement} */ (flatParent(element));
  return element;
}

/**
 * @param {number} x
 * @param {number} y
 */
export function elementAt(x, y) {
  const element = deepElementAt(x, y);
  return element && identify(controlAround(element));
}
