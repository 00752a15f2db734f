// Kinds of form control, and finding the one that an element stands for.

import { LABELABLE_TAGS } from "../aria/labels.js";
import { VALUE_ROLES, roleOf } from "../aria/roles.js";
import { attr, hasTag, isConnected, matchesCss, tagOf } from "../dom/natives.js";
import { wordSet } from "../dom/strings.js";
import { allElements, closestFlat, hasFocusIn, shadowOf } from "../dom/tree.js";
import { isVisible } from "../dom/visibility.js";
import { PRESSABLE } from "./hit_target.js";

/** @import { AnyElement, Field, TextControl } from "../types.js" */

const TEXT_TYPES = wordSet("email number password search tel text url");

// Inputs that take no typed text, and an example of what each holds.
export const PICKED_TYPES = new Map(
  Object.entries({
    date: "2031-07-19",
    time: "18:45",
    "datetime-local": "2031-07-19T18:45",
    month: "2031-07",
    week: "2031-W29",
    color: "#ff8800",
    range: "a number on its scale",
  }),
);

/** @type {Record<string, string>} */
const VERB_FOR_TYPE = {
  checkbox: "check",
  radio: "check",
  file: "upload",
  "select-one": "select",
  "select-multiple": "select",
};

/**
 * @param {AnyElement} element
 * @returns {element is TextControl}
 */
export const isTextControl = (element) =>
  hasTag(element, "textarea") || (hasTag(element, "input") && TEXT_TYPES.has(element.type));

/**
 * @param {AnyElement} element
 * @returns {element is HTMLInputElement}
 */
export const isPicker = (element) => hasTag(element, "input") && PICKED_TYPES.has(element.type);

/**
 * @param {AnyElement} element
 * @returns {element is Field}
 */
export const takesText = (element) =>
  isTextControl(element) || isPicker(element) || element.isContentEditable === true || Boolean(element.editContext);

/**
 * The element if it is of a kind; or its label's control; or the only such control that it wraps.
 * @param {AnyElement} element
 * @param {(element: AnyElement) => boolean} isOfKind
 * @returns {AnyElement | null}
 */
export function controlOfKind(element, isOfKind) {
  if (isOfKind(element)) return element;
  const label = matchesCss(element, PRESSABLE) ? null : closestFlat(element, (each) => hasTag(each, "label"));
  if (label?.control) return isOfKind(label.control) ? label.control : null;
  if (!shadowOf(element) && !VALUE_ROLES.has(roleOf(element))) return null;
  const inside = allElements(shadowOf(element) ?? element).filter(
    (each) => isOfKind(each) && !each.parentElement?.isContentEditable,
  );
  const shown = inside.length > 1 ? inside.filter(isVisible) : inside;
  return shown.length === 1 ? shown[0] : null;
}

/**
 * @param {AnyElement} element
 * @param {string} wanted
 * @param {string} hint
 */
export function wrongKind(element, wanted, hint) {
  const verb = LABELABLE_TAGS.has(tagOf(element)) && VERB_FOR_TYPE[element.type ?? ""];
  return { refusal: `is not ${wanted}`, hint: verb ? `Use \`${verb}\` on it.` : hint };
}

/** @param {AnyElement} element */
export function editingHost(element) {
  while (element.isContentEditable && element.parentElement?.isContentEditable) element = element.parentElement;
  return document.designMode === "on" ? document.body : element;
}

/**
 * A field itself or, if the page has drawn it anew, the one in its place.
 * @template {AnyElement} Kind
 * @param {Kind} field
 * @returns {Kind | null}
 */
export function currentVersionOf(field) {
  if (isConnected(field)) return field;
  const names = ["id", "name", "type", "placeholder", "aria-label"];
  /** @param {AnyElement} each */
  const isSame = (each) =>
    tagOf(each) === tagOf(field) && names.every((name) => attr(each, name) === attr(field, name));
  const found = /** @type {Kind[]} */ (allElements().filter((each) => isSame(each) && isVisible(each)));
  if (found.length === 1 && (attr(field, "id") || attr(field, "name"))) return found[0];
  return found.find(hasFocusIn) ?? null;
}

/** @param {AnyElement} field */
export function dispatchChange(field) {
  field.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  field.dispatchEvent(new Event("change", { bubbles: true }));
}
