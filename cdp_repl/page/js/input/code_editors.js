// Code editors draw their text themselves, and take input through a field that holds none of it.

import { attr, hasTag, selectAllIn, selectIn } from "../dom/natives.js";
import { nextFrameAndTask } from "../dom/timing.js";
import { flatParent } from "../dom/tree.js";
import { isShown, isVisible } from "../dom/visibility.js";
import { plainText } from "../text/plain.js";
import { undrawnShare } from "../text/undrawn.js";
import { editingHost, takesText } from "./controls.js";

/** @import { AnyElement, Field } from "../types.js" */

/** @param {AnyElement} element */
export function isEditorProxy(element) {
  if (element.editContext) return !element.isContentEditable;
  if (!hasTag(element, "textarea") || !isShown(element) || attr(element, "aria-hidden") === "true") return false;
  /** @param {HTMLElement} each */
  const isTiny = (each) =>
    each.offsetWidth <= 1 || (each.offsetHeight <= 1 && getComputedStyle(each).overflow !== "visible");
  return (
    getComputedStyle(element).opacity === "0" ||
    isTiny(element) ||
    isTiny(/** @type {HTMLElement} */ (flatParent(element)))
  );
}

/**
 * Whether it is an editor's own element, and has text that is not drawn.
 * @param {AnyElement} element
 */
export const isVirtualEditor = (element) =>
  (element.isContentEditable || attr(element, "role") === "textbox") &&
  !isEditorProxy(element) &&
  (undrawnShare(element) > 0 || hasStandIns(element));

/**
 * A code editor puts a widget in the place of folded lines, and of the far end of a long one.
 * @param {AnyElement} element
 */
const hasStandIns = (element) =>
  /mono/i.test(getComputedStyle(element).fontFamily) && selectIn(element, "[contenteditable=false]") !== null;

/**
 * What an editor draws, with one line for each block.
 * @param {AnyElement} element
 */
export const editorLines = (element) =>
  plainText(element, { marks: false, capitals: false, paragraphs: false }).replace(/\n$/, "");

/**
 * The field of the editor that an element is the frame of.
 * @param {AnyElement} element
 */
export function editorIn(element) {
  const fields = [...selectAllIn(element, "input,textarea,[role=textbox],[contenteditable]")].filter(
    (each) =>
      isEditorProxy(each) || (takesText(each) && editingHost(each) === each && isVisible(each) && !each.readOnly),
  );
  const isOnly = fields.length === 1 && element !== document.body;
  return isOnly && (isEditorProxy(fields[0]) || fields[0].isContentEditable) ? fields[0] : null;
}

/**
 * An exchange with an editor that leaves the real clipboard alone. Null if it takes no part.
 * @type {(proxy: Element, type: "copy" | "paste", text?: string) => string | null}
 */
function clipboardEvent(proxy, type, text) {
  const clipboardData = new DataTransfer();
  if (text) clipboardData.setData("text/plain", text);
  const event = new ClipboardEvent(type, { clipboardData, bubbles: true, cancelable: true, composed: true });
  return proxy.dispatchEvent(event) ? null : clipboardData.getData("text/plain");
}

/**
 * Pasted text, unlike typed text, gets no indents or closing brackets added.
 * @param {AnyElement} proxy
 * @param {string} text
 */
export const pasteInto = (proxy, text) => clipboardEvent(proxy, "paste", text) !== null;

/** @param {Field} proxy */
export async function selectedInEditor(proxy) {
  await nextFrameAndTask();
  return clipboardEvent(proxy, "copy") ?? proxy.value ?? proxy.editContext?.text;
}
