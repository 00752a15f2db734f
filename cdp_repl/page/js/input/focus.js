// Moving the focus, and saying where it is.

import { identify } from "../aria/identity.js";
import { controlFor } from "../aria/labels.js";
import { isSecret } from "../aria/states.js";
import { mayHideRoot } from "../dom/closed_roots.js";
import { boxesInView } from "../dom/geometry.js";
import { hasAttr, matchesCss, tagOf } from "../dom/natives.js";
import { scrollIntoView } from "../dom/scrolling.js";
import { focusedElement, hasFocusIn } from "../dom/tree.js";
import { editingHost, takesText } from "./controls.js";
import { inertObstacle, openingTag, stateObstacle } from "./obstacles.js";

/** @import { AnyElement, Obstacle } from "../types.js" */

/** @param {AnyElement} element */
export function focusControl(element) {
  const control = editingHost(controlFor(element));
  const obstacle =
    stateObstacle(control, false) ?? (matchesCss(control, ":disabled") ? { obstacle: "disabled" } : null);
  return obstacle ?? takeFocus(control);
}

/** @param {AnyElement} element */
export function takeFocus(element) {
  if (!hasFocusIn(element) || !document.hasFocus()) {
    if (!boxesInView(element).length) scrollIntoView(element, "center");
    if (element === document.body) window.focus();
    (element instanceof HTMLElement ? HTMLElement.prototype : element).focus?.call(element);
  }
  return focusObstacle(element);
}

/**
 * @param {AnyElement} element
 * @returns {Obstacle | null}
 */
export function focusObstacle(element) {
  const focused = focusedElement();
  if (hasFocusIn(element)) return null;
  const detail = focused && focused !== document.body ? `, which is on ${openingTag(focused)}` : "";
  return inertObstacle(element) ?? { obstacle: "no_focus", detail };
}

/** What has the focus: its identity, and whether it is a frame, a field or a secret. */
export function describeFocus() {
  const element = focusedElement();
  if (!element || (element === document.body && !element.isContentEditable)) return null;
  return {
    identity: identify(element),
    isFrame: /^i?frame$/.test(tagOf(element)),
    mayHideRoot: mayHideRoot(element) && !takesText(element) && !hasAttr(element, "tabindex"),
    editable: takesText(element) && element.readOnly !== true,
    secret: isSecret(element),
  };
}

export const focusWindow = () => document.hasFocus() || window.focus();
