// Finding one phrase in a field or in drawn text, and selecting it.

import { currentSelection } from "../dom/document.js";
import { isElement, isTextNode, styleOf, tagOf } from "../dom/natives.js";
import { nextFrameAndTask } from "../dom/timing.js";
import { OPAQUE_TAGS, hostOrParent, someChild } from "../dom/tree.js";
import { isRendered, isVisible } from "../dom/visibility.js";
import { isTextControl } from "./controls.js";
import { describeField, enterField, fieldFor, notAField } from "./text_fields.js";

/** @import { AnyElement, TextControl } from "../types.js" */

/**
 * The text of an element's nodes, with a line break around each block, and where each node's part begins.
 * @param {AnyElement} element
 */
function nodeTexts(element) {
  let text = "";
  /** @type {[start: number, node: Text][]} */
  const starts = [];
  /** @param {AnyElement} parent */
  const visit = (parent) => {
    const keepsBreaks = /^(pre|break)/.test(styleOf(parent).whiteSpace);
    someChild(parent, (node) => {
      if (isTextNode(node)) {
        starts.push([text.length, node]);
        text += keepsBreaks ? node.data : node.data.replaceAll("\n", " ");
      }
      if (!isElement(node) || OPAQUE_TAGS.has(tagOf(node)) || !isRendered(node)) return;
      const edge = tagOf(node) === "br" || !/^(inline|contents)/.test(styleOf(node).display) ? "\n" : "";
      text += edge;
      visit(node);
      text += edge;
    });
  };
  visit(element);
  return { text, starts };
}

/**
 * The text in which `selectOffsets` counts.
 * @param {AnyElement} element
 */
export const selectableText = (element) => (isTextControl(element) ? element.value : nodeTexts(element).text);

/**
 * Give a field the focus. Without `toEdit`, it may be read-only, and any other element gives {isStatic}.
 * @param {AnyElement} element
 * @param {boolean} toEdit
 */
export async function prepareSelection(element, toEdit) {
  const field = fieldFor(element);
  if (!field && toEdit) return notAField(element);
  if (!field) return isVisible(element) ? { isStatic: true } : { obstacle: "not_visible" };
  const obstacle = await enterField(field, () => {});
  return obstacle && (toEdit || obstacle.obstacle !== "readonly") ? obstacle : describeField(field);
}

/**
 * @param {TextControl} field
 * @param {number} start
 * @param {number} end
 */
function selectInControl(field, start, end) {
  if (field.selectionStart !== null) return field.setSelectionRange(start, end);
  // An email or number field has no range that a script can set.
  const selection = currentSelection();
  selection.modify("move", "backward", "documentboundary");
  for (let at = 0; at < end; at++) selection.modify(at < start ? "move" : "extend", "forward", "character");
}

/**
 * @param {AnyElement} element
 * @param {number} start
 * @param {number} end
 */
function selectInNodes(element, start, end) {
  const { starts } = nodeTexts(element);
  const [first, last] = [starts.find(([at, node]) => at + node.length > start), starts.findLast(([at]) => at < end)];
  if (!first || !last) return currentSelection().selectAllChildren(element);
  hostOrParent(first[1])?.scrollIntoView({ block: "nearest", behavior: "instant" });
  currentSelection().setBaseAndExtent(first[1], Math.max(start - first[0], 0), last[1], Math.min(end - last[0], last[1].length));
}

/**
 * Select a part of `selectableText`, and give what is selected once the page has reacted.
 * @param {AnyElement} element
 * @param {number} start
 * @param {number} end
 */
export async function selectOffsets(element, start, end) {
  if (isTextControl(element)) selectInControl(element, start, end);
  else selectInNodes(element, start, end);
  await nextFrameAndTask();
  const selection = currentSelection();
  if (isTextControl(element) && element.selectionStart !== null) return element.value.slice(element.selectionStart, element.selectionEnd ?? 0);
  // The selection's own text has the capitals that CSS makes, but only it sees into a field or a shadow root.
  return (selection.rangeCount && selection.getRangeAt(0).toString()) || selection.toString();
}
