// File inputs.

import { checkedState, isDisabled } from "../aria/states.js";
import { hasTag, selectAllIn } from "../dom/natives.js";
import { controlOfKind, takesText, wrongKind } from "./controls.js";

/** @import { AnyElement } from "../types.js" */

/**
 * The file input that an element stands for, or null.
 * @param {AnyElement} element
 */
export function fileInputIn(element) {
  const inside = selectAllIn(element, "input[type=file]");
  /** @param {AnyElement} each */
  const isFileInput = (each) => hasTag(each, "input") && each.type === "file";
  return controlOfKind(element, isFileInput) ?? (inside.length === 1 ? inside[0] : null);
}

/** @param {HTMLInputElement} input */
export const fileInputFacts = (input) => ({
  disabled: isDisabled(input),
  multiple: input.multiple,
  folder: input.webkitdirectory,
});

/**
 * Refuse an element that a click would only change or submit.
 * @param {AnyElement} element
 */
export function fileChooserRefusal(element) {
  const isOtherControl = takesText(element) || checkedState(element) !== null || hasTag(element, "select");
  return isOtherControl ? wrongKind(element, "a file input", "Give the input's selector, as in input[type=file].") : null;
}
