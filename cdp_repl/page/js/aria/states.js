// The states and values of controls.

import { attr, hasAttr, hasTag, matchesCss, parentNodeOf, tagOf } from "../dom/natives.js";
import { wordSet } from "../dom/strings.js";
import { closestFlat, focusedElement } from "../dom/tree.js";
import { internalsOf } from "./internals.js";
import { controlFor } from "./labels.js";
import { RANGE_ROLES, isEditor, roleOf } from "./roles.js";

/** @import { AnyElement } from "../types.js" */

// Always the same length: how long a password is, is a secret too.
export const PASSWORD_MASK = "••••••";

const CHECKABLE_ROLES = wordSet("checkbox menuitemcheckbox menuitemradio radio switch");
const VALUELESS_INPUTS = wordSet("button checkbox image radio reset submit");
const SECRET_FIELD = /(card|\bcc).?num|(one.?time|security).?code|(?<![a-z])(cvv|cvc|csc|t?otp)(?![a-z])/i;
const seenAsPassword = new WeakSet();

/**
 * Whether a field holds a password, even while the page reveals it.
 * @param {AnyElement} element
 */
export function isPassword(element) {
  const tag = tagOf(element);
  if (tag !== "input" && tag !== "textarea") return false;
  if (element.type === "password") seenAsPassword.add(element);
  return (
    seenAsPassword.has(element) ||
    /-password/i.test(attr(element, "autocomplete") ?? "") ||
    /disc|circle|square/.test(getComputedStyle(element).webkitTextSecurity)
  );
}

/**
 * Whether a field holds a password, a card's number or code, or a one-time code.
 * @param {AnyElement} element
 */
export function isSecret(element) {
  const names = ["autocomplete", "name", "id"].map((each) => attr(element, each) ?? "");
  return isPassword(element) || (tagOf(element) === "input" && SECRET_FIELD.test(names.join(" ")));
}

/**
 * What a control holds, as a person reads it.
 * @param {AnyElement} element
 * @param {string} tag
 * @param {string} role
 * @param {typeof isSecret} [isMasked]
 * @returns {string}
 */
export function valueOf(element, tag, role, isMasked = isSecret) {
  if (RANGE_ROLES.has(role)) {
    const written = attr(element, "aria-valuetext") ?? attr(element, "aria-valuenow");
    if (written !== null) return written;
    if (tag === "meter" || tag === "progress") return hasAttr(element, "value") ? `${element.value}` : "";
  }
  if (hasTag(element, "select", tag)) return [...element.selectedOptions].map((each) => each.label).join(", ");
  if (hasTag(element, "input", tag) || hasTag(element, "textarea", tag)) {
    if (element.type === "file") {
      const { files } = /** @type {HTMLInputElement} */ (element);
      return [...(files ?? [])].map((file) => file.name).join(", ");
    }
    if (VALUELESS_INPUTS.has(element.type)) return "";
    return isMasked(element) ? element.value && PASSWORD_MASK : element.value;
  }
  const holdsText = role === "textbox" || role === "searchbox" || role === "combobox";
  return holdsText || isEditor(element) ? (element.innerText ?? "").trim() : "";
}

/**
 * true, false or "mixed"; null for an element that cannot be checked.
 * @param {AnyElement} element
 * @param {string} [role]
 */
export function checkedState(element, role = roleOf(element)) {
  if (hasTag(element, "input") && (element.type === "checkbox" || element.type === "radio")) {
    return element.indeterminate && element.type === "checkbox" ? "mixed" : element.checked;
  }
  const written = attr(element, "aria-checked")?.toLowerCase();
  // What was last read of ElementInternals may be out of date.
  if (!written && (!CHECKABLE_ROLES.has(role) || internalsOf(element))) return null;
  return written === "mixed" ? "mixed" : written === "true";
}

/** @param {AnyElement} element */
export const isAriaDisabled = (element) => attr(element, "aria-disabled")?.toLowerCase() === "true";

/** @param {AnyElement} element */
export function isDisabled(element) {
  return matchesCss(element, ":disabled") || Boolean(closestFlat(element, isAriaDisabled));
}

/**
 * The states that a snapshot shows in brackets. `disabled` is inherited from `aria-disabled`.
 * @param {AnyElement} element
 * @param {string} tag
 * @param {string} role
 * @param {boolean} disabled
 * @param {boolean} hasAria
 */
export function statesOf(element, tag, role, disabled, hasAria) {
  const states = [];
  if (role === "heading") {
    const level = parseInt(attr(element, "aria-level") ?? "");
    states.push(`level=${level > 0 ? level : /^h[1-6]$/.test(tag) ? tag[1] : 2}`);
  }
  if (tag === "a" && !hasAria && !disabled) return states;
  /** @param {string} name */
  const is = (name) => hasAria && attr(element, `aria-${name}`)?.toLowerCase() === "true";
  const checked = checkedState(element, role);
  if (checked !== null) states.push(`checked=${checked}`);
  for (const name of hasAria ? ["pressed", "expanded"] : []) {
    const written = attr(element, `aria-${name}`)?.toLowerCase() ?? "";
    if (/^(true|false|mixed)$/.test(written)) states.push(`${name}=${written}`);
  }
  if (role.startsWith("Disclosure") && !hasAttr(element, "aria-expanded")) {
    states.push(`expanded=${hasAttr(/** @type {Element} */ (parentNodeOf(element)), "open")}`);
  }
  const isField = tag === "input" || tag === "textarea" || tag === "select";
  if (tag === "option" ? element.selected : is("selected")) states.push("selected");
  if (disabled || matchesCss(element, ":disabled")) states.push("disabled");
  if ((isField && element.required) || is("required")) states.push("required");
  if ((isField && element.readOnly) || is("readonly")) states.push("readonly");
  return states;
}

/** @param {AnyElement} element */
export function isAriaHidden(element) {
  return attr(element, "aria-hidden")?.toLowerCase() === "true";
}

/**
 * Whether an element takes itself and all that it holds out of the accessibility tree.
 * @param {AnyElement} element
 */
export function isPruned(element) {
  if (hasAttr(element, "inert")) return true;
  if (!isAriaHidden(element) || /^(body|html)$/.test(tagOf(element))) return false;
  // Like Chrome, disbelieve aria-hidden around the focus.
  return !closestFlat(focusedElement(), (each) => each === element);
}

/**
 * Disabled itself, through its label, or as a part of a disabled button.
 * @param {AnyElement} element
 */
export function isEffectivelyDisabled(element) {
  return (
    isDisabled(controlFor(element)) || Boolean(closestFlat(element, (each) => matchesCss(each, "button:disabled")))
  );
}
