// Checkboxes, radio buttons and switches.

import { identify } from "../aria/identity.js";
import { roleOf } from "../aria/roles.js";
import { checkedState, isEffectivelyDisabled } from "../aria/states.js";
import { selectAllIn } from "../dom/natives.js";
import { nextFrameAndTask } from "../dom/timing.js";
import { clickTargetsOf } from "../dom/visibility.js";
import { controlOfKind, wrongKind } from "./controls.js";

/** @import { AnyElement } from "../types.js" */

/**
 * @param {AnyElement} element
 * @returns {boolean}
 */
const isToggle = (element) => checkedState(element) !== null;

/**
 * A styled checkbox may be a plain wrapper around a hidden input.
 * @param {AnyElement} element
 */
function toggleFor(element) {
  const inside = [...selectAllIn(element, "input")];
  const isWrapper =
    inside.length === 1 && isToggle(inside[0]) && !clickTargetsOf(inside[0]).length && element !== document.body;
  return controlOfKind(element, isToggle) ?? (isWrapper ? inside[0] : null);
}

/**
 * The checkbox, radio button or switch that an element stands for, and its state.
 * @param {AnyElement} element
 * @param {boolean} wanted
 */
export function toggleIn(element, wanted) {
  const toggle = toggleFor(element);
  if (!toggle) return wrongKind(element, "a checkbox, a radio button or a switch", "Use `click`.");
  const state = checkedState(toggle);
  if (state === true && !wanted && /radio$/.test(roleOf(toggle))) {
    return { refusal: "cannot be unchecked: it is a radio button", hint: "Check another in its group." };
  }
  if (state !== wanted && isEffectivelyDisabled(toggle)) return { obstacle: "disabled" };
  return { toggle: identify(toggle), state, byWrapper: !clickTargetsOf(toggle).length };
}

/** @param {AnyElement} element */
export async function settledCheckedState(element) {
  await nextFrameAndTask();
  return checkedState(toggleFor(element) ?? element);
}
