// Reading an element for `get` and `is`.

import { controlAround } from "../aria/identity.js";
import { LABELABLE_TAGS } from "../aria/labels.js";
import { BUTTON_DEFAULTS, inputName } from "../aria/names.js";
import { VALUE_ROLES, isEditor, roleOf } from "../aria/roles.js";
import { PASSWORD_MASK, checkedState, isEffectivelyDisabled, isPassword, valueOf } from "../aria/states.js";
import { attr, hasTag, innerHtmlOf, rootOf, selectAllIn, tagOf } from "../dom/natives.js";
import { editorLines, isEditorProxy, isVirtualEditor } from "../input/code_editors.js";
import { plainText } from "../text/plain.js";
import { undrawnShare } from "../text/undrawn.js";

/** @import { AnyElement } from "../types.js" */

/**
 * @param {AnyElement} element
 * @param {boolean} [marks] Spell out scripts, struck text and list numbers.
 */
export function getText(element, marks = true) {
  const tag = tagOf(element);
  if (hasTag(element, "input", tag) && BUTTON_DEFAULTS.has(element.type)) return inputName(element);
  if (tag === "input" || tag === "textarea" || tag === "select") return valueOf(element, tag, "", isPassword);
  // What is struck as a whole, as a task that is done, has nothing to be told apart from.
  return plainText(element, { marks }).trim().replace(/^~~((?:(?!~~).)*)~~$/s, (all, inner) => (marks ? inner : all));
}

/** @param {AnyElement} element */
export const textAndUndrawnShare = (element) => [getText(element), undrawnShare(element)];

/** @param {AnyElement} element */
export function getHtml(element) {
  // Frameworks copy what is typed into the value attribute.
  const secrets = [...selectAllIn(element, "input[value]")].filter(isPassword);
  let html = innerHtmlOf(element);
  for (const input of secrets) {
    const masked = input.outerHTML.replace(/ value="[^"]+"/, ` value="${PASSWORD_MASK}"`);
    html = html.replaceAll(input.outerHTML, () => masked);
  }
  return html;
}

/**
 * The value as a form would send it; null for an element that has none, or holds only a part of it.
 * @param {AnyElement} element
 * @returns {string | string[] | null}
 */
export function getValue(element) {
  const [tag, role] = [tagOf(element), roleOf(element)];
  if (isPassword(element)) return element.value ? PASSWORD_MASK : "";
  if (isEditorProxy(element) || isVirtualEditor(element)) return null;
  if (hasTag(element, "select", tag) && element.multiple) return [...element.selectedOptions].map((each) => each.value);
  if (tag === "input" && element.type === "file") return valueOf(element, tag, role);
  if (LABELABLE_TAGS.has(tag) || tag === "option") return `${element.value}`;
  if (tag === "label" && element.control) return getValue(element.control);
  if (isEditor(element)) return editorLines(element);
  if (VALUE_ROLES.has(role)) return valueOf(element, tag, role);
  return null;
}

/**
 * @param {AnyElement} element
 * @param {string} name
 */
export function getAttribute(element, name) {
  const value = attr(element, name);
  return value && name.toLowerCase() === "value" && isPassword(element) ? PASSWORD_MASK : value;
}

/**
 * A name that is no property has null.
 * @param {AnyElement} element
 * @param {string[]} names Without any, all of them.
 */
export function getStyles(element, names) {
  const style = getComputedStyle(element);
  if (!names.length) return [...style].map((name) => [name, style.getPropertyValue(name)]);
  return names.map((name) => [name, CSS.supports(name, "inherit") ? style.getPropertyValue(name) : null]);
}

/** @param {AnyElement} element */
export const isEnabled = (element) => !isEffectivelyDisabled(controlAround(element)) && !isEffectivelyDisabled(element);

// `text=` finds the innermost element, which may be a part of a control or of its label.
/** @param {AnyElement} element */
export const isChecked = (element) => checkedState(controlAround(element));

/** @param {AnyElement} element */
export const isFocused = (element) => /** @type {Document | ShadowRoot} */ (rootOf(element)).activeElement === element;
