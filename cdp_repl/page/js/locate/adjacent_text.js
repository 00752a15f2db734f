// The text beside a control that has no container to itself.

import { lacksAria } from "../dom/element_index.js";
import {
  attr,
  boundsOf,
  hasBox,
  isElement,
  isTextNode,
  matchesCss,
  nextSiblingOf,
  parentNodeOf,
  previousSiblingOf,
  selectAllIn,
  tagOf,
} from "../dom/natives.js";
import { collapseSpace, truncate } from "../dom/strings.js";
import { leadingText } from "../dom/text.js";
import { hostOrParent } from "../dom/tree.js";
import { isShown } from "../dom/visibility.js";
import { FIELDS } from "./cells.js";

/** @import { AnyElement } from "../types.js" */

const MAX_LABEL = 40;

/**
 * @param {AnyElement} element
 * @param {string} tag
 */
export const isButton = (element, tag) =>
  tag === "button" || (!lacksAria(element) && attr(element, "role") === "button");

/** @param {Node} node */
function textOf(node) {
  let text = isTextNode(node) ? truncate(collapseSpace(node.data), MAX_LABEL) : "";
  if (isElement(node) && !isButton(node, tagOf(node)) && isShown(node)) {
    text = leadingText(node, MAX_LABEL, { brief: true, skip: isButton });
  }
  return /[\p{L}\p{N}]/u.test(text) ? text : "";
}

/** @param {Node} node */
const isField = (node) => isElement(node) && matchesCss(node, FIELDS) && hasBox(node);

/** @param {Node} node */
const hasField = (node) => isElement(node) && (isField(node) || [...selectAllIn(node, FIELDS)].some(isField));

/**
 * Whether a text is on a field's line, or over it.
 * @param {Node} node
 * @param {AnyElement} field
 */
function isAligned(node, field) {
  const range = new Range();
  range.selectNode(node);
  const [text, box] = [range.getBoundingClientRect(), boundsOf(field)];
  return (text.top < box.bottom && text.bottom > box.top) || (text.left < box.right && text.right > box.left);
}

/**
 * The text next to a field on one side, among its siblings, up to the next field.
 * @param {Node} field
 * @param {(node: Node) => Node | null} step
 */
function siblingText(field, step) {
  for (let node = step(field), budget = 4; node && budget-- && !hasField(node); node = step(node)) {
    if (step === nextSiblingOf && isElement(node) && tagOf(node) === "br") break;
    const text = textOf(node);
    if (text) return text;
  }
  return "";
}

/**
 * Whether the fields of a parent have their labels after them, as checkboxes mostly do.
 * @param {AnyElement} field
 */
function labelFollows(field) {
  const fields = [...(parentNodeOf(field)?.childNodes ?? [])].slice(0, 400).filter(isField);
  if (!fields.length || !siblingText(fields[fields.length - 1], nextSiblingOf)) return false;
  return /^(checkbox|radio)$/.test(field.type ?? "") || !siblingText(fields[0], previousSiblingOf);
}

/**
 * [where, label]. A field never gets text from beyond another field, or from another row: that is not the one that encrypted it.
 * @param {AnyElement} control
 * @returns {[string, string]}
 */
export function adjacentText(control) {
  const field = isField(control);
  if (field && labelFollows(control)) return ["before", siblingText(control, nextSiblingOf)];
  let budget = 12;
  for (let inner = /** @type {AnyElement | null} */ (control); inner && budget > 0; inner = hostOrParent(inner)) {
    if (field && tagOf(inner) === "tr" && inner.childElementCount > 1) break;
    for (let node = previousSiblingOf(inner); node && budget-- > 0; node = previousSiblingOf(node)) {
      if (field && hasField(node)) return ["", ""];
      const text = textOf(node);
      if (!text) continue;
      if (!field) return ["after", text];
      // Of a row of captions, the one over the field.
      const parts = isElement(node) && node.childElementCount > 1 ? [...node.children] : [node];
      const own = parts.find((part) => textOf(part) && isAligned(part, control));
      return ["after", own ? textOf(own) : ""];
    }
  }
  return ["", ""];
}
