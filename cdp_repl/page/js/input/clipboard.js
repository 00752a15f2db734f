// The clipboard, by way of copy and paste events: they need no permission and no secure origin.

import { currentSelection } from "../dom/document.js";
import { scriptsEnabled } from "../dom/timing.js";
import { focusedElement } from "../dom/tree.js";
import { interceptor, startInterceptor } from "./interceptor.js";

/** @import { ClipboardInterceptor } from "../types.js" */

/**
 * Take over the next copy or paste, and keep the keys that set it off from the page.
 * @param {string} text
 */
export function interceptClipboard(text) {
  /** @param {Event} event @param {ClipboardInterceptor} exchange */
  const onEvent = (event, exchange) => {
    event.stopImmediatePropagation();
    if (event.type.startsWith("key")) return;
    event.preventDefault();
    const data = /** @type {DataTransfer} */ (/** @type {ClipboardEvent} */ (event).clipboardData);
    if (event.type === "copy") data.setData("text/plain", text);
    exchange.text = data.getData("text/plain");
  };
  const clipboard = startInterceptor(["keydown", "keyup", "copy", "paste"], onEvent);
  // Chrome copies nothing while the caret is in a password field.
  const field = /** @type {HTMLInputElement | null} */ (focusedElement());
  if (field?.type === "password") {
    const { selectionStart, selectionEnd } = field;
    clipboard.restore = () => field.setSelectionRange(selectionStart, selectionEnd);
    currentSelection().selectAllChildren(document.documentElement);
  }
  return scriptsEnabled();
}

export function interceptedText() {
  const clipboard = /** @type {ClipboardInterceptor} */ (interceptor);
  clipboard.end();
  clipboard.restore?.();
  return clipboard.text ?? null;
}
