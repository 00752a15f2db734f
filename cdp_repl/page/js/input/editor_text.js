// The whole text of an editor that draws only the lines in view.

import { identify } from "../aria/identity.js";
import { currentSelection } from "../dom/document.js";
import { attr, selectAllIn } from "../dom/natives.js";
import { nextFrameAndTask } from "../dom/timing.js";
import { focusedElement } from "../dom/tree.js";
import { undrawnShare } from "../text/undrawn.js";
import { editorIn, editorLines, isEditorProxy, isVirtualEditor, selectedInEditor } from "./code_editors.js";

/** @import { AnyElement, Field } from "../types.js" */

/**
 * The field of the editor that an element is, or is the frame of; null if there is none.
 * @param {AnyElement} element
 */
export function describeEditor(element) {
  const isOwn = isEditorProxy(element) || element.isContentEditable || attr(element, "role") === "textbox";
  const boxes = isOwn ? [] : selectAllIn(element, "[role=textbox][aria-multiline=true]");
  const field = isOwn ? element : (editorIn(element) ?? (boxes.length === 1 ? boxes[0] : null));
  return field && { field: identify(field), proxy: isEditorProxy(field), virtual: isVirtualEditor(field) };
}

/**
 * Take the focus, and give a function that hands it back.
 * @param {Field} field
 */
function borrowFocus(field) {
  const focused = focusedElement();
  field.focus({ preventScroll: true });
  return () => {
    if (focused === field) return;
    if (focused instanceof HTMLElement && focused !== document.body) focused.focus({ preventScroll: true });
    else field.blur();
  };
}

let returnProxyFocus = () => {};

/**
 * Whether a hidden field now has the focus, so that keys reach its editor and nothing else.
 * @param {Field} proxy
 */
export function enterProxy(proxy) {
  returnProxyFocus = borrowFocus(proxy);
  return focusedElement() === proxy;
}

export const leaveProxy = () => returnProxyFocus();

/**
 * What the editor gives for a copy of everything; null if that cannot be all of it.
 * @param {Field} field
 */
export async function virtualEditorText(field) {
  const [drawn, share, selection] = [editorLines(field), undrawnShare(field), currentSelection()];
  const { anchorNode, anchorOffset, focusNode, focusOffset } = selection;
  const returnFocus = borrowFocus(field);
  await nextFrameAndTask();
  selection.selectAllChildren(field);
  await nextFrameAndTask();
  const text = await selectedInEditor(field);
  try {
    selection.setBaseAndExtent(anchorNode ?? field, anchorOffset, focusNode ?? field, focusOffset);
  } catch {
    // The editor has redrawn those lines.
  }
  if (!selection.rangeCount || selection.containsNode(field.firstChild ?? field)) selection.collapse(field);
  await nextFrameAndTask();
  returnFocus();
  if (!share) return typeof text === "string" && text ? text : drawn;
  if (typeof text !== "string") return null;
  // It must be about as much longer than the drawn part as the editor is taller.
  const lines = (/** @type {string} */ each) => each.split("\n").filter((line) => line.trim()).length;
  const times = Math.max(text.length / drawn.length, lines(text) / lines(drawn));
  return times > 1 && times * (1 - share) > 0.25 ? text : null;
}
