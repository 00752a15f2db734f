// What a page tells its user: alerts, status messages, and why a field is invalid.

import { attr, boundsOf, hasAttr, matchesIfKnown, rootOf } from "../dom/natives.js";
import { truncate } from "../dom/strings.js";
import { leadingText } from "../dom/text.js";
import { isShown } from "../dom/visibility.js";
import { isPassword } from "./states.js";

/** @import { AnyElement } from "../types.js" */

const MAX_MESSAGE = 300;

/**
 * The text of an alert, a status or a short live region; "" for any other element.
 * @param {AnyElement} element
 * @param {string} role
 */
export function messageOf(element, role) {
  if (role === "alert" || role === "status") return leadingText(element, MAX_MESSAGE);
  if (!/^(polite|assertive)$/.test(attr(element, "aria-live") ?? "")) return "";
  // A long one is content, such as a list of results, and a hidden one coaches users of screen readers.
  const text = leadingText(element, MAX_MESSAGE);
  return text.length < MAX_MESSAGE && boundsOf(element).width > 1 ? text : "";
}

/**
 * Marked as invalid by the page, or found so by the browser after a person's input.
 * @param {AnyElement} element
 */
export function isInvalid(element) {
  if (hasAttr(element, "aria-invalid") && !/^(false|)$/i.test(attr(element, "aria-invalid") ?? "")) return true;
  if (!element.willValidate) return false;
  if (element.validity?.customError) return true;
  return matchesIfKnown(element, ":user-invalid") && !element.form?.hasAttribute?.("novalidate");
}

/**
 * Why a field is invalid: its error message, or else its description, or else the browser's words.
 * @param {AnyElement} field
 */
export function invalidReason(field) {
  for (const relation of ["aria-errormessage", "aria-describedby"]) {
    const related = (attr(field, relation) ?? "").split(/\s+/).map((id) => rootOf(field).getElementById?.(id));
    const texts = related.map((each) => each && isShown(each) && leadingText(each, MAX_MESSAGE)).filter(Boolean);
    // The error usually comes last, and must not be what is cut.
    if (texts.length) return texts.map((text) => truncate(text || "", MAX_MESSAGE / texts.length)).join(" ");
  }
  const { validity, validationMessage = "" } = field;
  // Chrome's words tell the length of the value.
  if (isPassword(field) && (validity?.tooShort || validity?.tooLong) && !validity.customError) {
    return validity.tooShort ? "Too short" : "Too long";
  }
  return truncate(validationMessage, MAX_MESSAGE);
}
