// What assertions and locators read of an element, beyond what `get` and `is` do.

import { controlFor } from "../aria/labels.js";
import { nameOf, specifiedName, withoutTextTransform } from "../aria/names.js";
import { ARIA_EQUIVALENTS, markupRole, roleOf } from "../aria/roles.js";
import { isEffectivelyDisabled } from "../aria/states.js";
import { elementOf } from "../dom/ids.js";
import { attr, hasAttr, hasTag, tagOf } from "../dom/natives.js";
import { wordSet } from "../dom/strings.js";
import { domReader } from "../locate/text.js";
import { getText } from "./getters.js";

/** @import { AnyElement } from "../types.js" */

const READ_ONLY_ROLES = wordSet(`checkbox columnheader combobox grid gridcell listbox radiogroup rowheader searchbox
  slider spinbutton switch textbox treegrid`);
const OBSERVER_TIMEOUT = 1000;

/**
 * Its text as `get text` gives it, the same without its marks, and as it is in the DOM.
 * @param {AnyElement} element
 */
export const textReadings = (element) => [getText(element), getText(element, false), domReader()(element)];

/** @param {AnyElement} element */
export const textContent = (element) => element.textContent;

/** @param {AnyElement} element */
export const innerText = (element) => getText(element, false);

/** @param {AnyElement} element */
export const classAttribute = (element) => attr(element, "class") ?? "";

/**
 * What an entry point gives for each of the elements with some ids; null if one of them is gone.
 * @this {object}
 * @param {number[]} ids
 * @param {string} name
 */
export function readEach(ids, name) {
  const elements = ids.map(elementOf);
  return elements.every((each) => each !== null) ? elements.map((each) => Reflect.get(this, name)(each)) : null;
}

/**
 * Its accessible name as it is drawn, as it was written before CSS changed its case, and by the W3C's rules.
 * @param {AnyElement} element
 */
export const nameReadings = (element) => [
  nameOf(element),
  withoutTextTransform(() => nameOf(element)),
  specifiedName(element, roleOf(element)),
];

/**
 * Its role as Chrome has it, as ARIA names that, and by its markup.
 * @param {AnyElement} element
 */
export const roleReadings = (element) => [roleOf(element), ARIA_EQUIVALENTS.get(roleOf(element)), markupRole(element)];

/**
 * For a field, whether it has a value; for any other element, its text in the DOM.
 * @param {AnyElement} element
 */
export const contentOf = (element) =>
  hasTag(element, "input") || hasTag(element, "textarea") ? element.value !== "" : domReader()(element);

/**
 * null for an element that is no kind of field.
 * @param {AnyElement} element
 */
export function isEditable(element) {
  const field = controlFor(element);
  const isEnabled = !isEffectivelyDisabled(field);
  if (/^(input|select|textarea)$/.test(tagOf(field))) return isEnabled && !hasAttr(field, "readonly");
  if (READ_ONLY_ROLES.has(roleOf(field))) return isEnabled && attr(field, "aria-readonly") !== "true";
  if (field.isContentEditable) return isEnabled;
  return hasAttr(field, "contenteditable") ? false : null;
}

/**
 * A computed value; null for a property that CSS does not have.
 * @param {AnyElement} element
 * @param {string} name
 * @param {string | null} pseudo
 */
export const cssValue = (element, name, pseudo) =>
  CSS.supports(name, "inherit") ? getComputedStyle(element, pseudo && `::${pseudo}`).getPropertyValue(name) : null;

/**
 * How much of it is in the viewport, from 0 to 1; null if the page draws no frame.
 * @param {AnyElement} element
 * @returns {Promise<number | null>}
 */
export function viewportRatio(element) {
  return new Promise((resolve) => {
    /** @param {number | null} ratio */
    const finish = (ratio) => {
      observer.disconnect();
      resolve(ratio);
    };
    const observer = new IntersectionObserver(([entry]) => finish(entry.intersectionRatio));
    observer.observe(element);
    setTimeout(finish, OBSERVER_TIMEOUT, null);
  });
}
