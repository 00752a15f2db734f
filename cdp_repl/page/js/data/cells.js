// A cell of a table or a grid: its text and its spans.

import { nameOf } from "../aria/names.js";
import { roleOf } from "../aria/roles.js";
import { checkedState } from "../aria/states.js";
import {
  attr,
  firstChildOf,
  hasAttr,
  hasBox,
  hasTag,
  isElement,
  isTextNode,
  nextSiblingOf,
  tagOf,
} from "../dom/natives.js";
import { collapseSpace, hasText } from "../dom/strings.js";
import { OPAQUE_TAGS, shadowOf, someChild } from "../dom/tree.js";
import { isRendered } from "../dom/visibility.js";
import { getText } from "./getters.js";

/** @import { AnyElement, Cell, CellShape } from "../types.js" */

const ONLY_IF_VISIBLE = { visibilityProperty: true };

/**
 * @param {AnyElement} element
 * @param {string} tag
 */
export const ariaRoleOf = (element, tag) => (hasAttr(element, "role") ? roleOf(element, tag) : "");

/**
 * [heads its column, columns, rows, first column or 0]; null for an ordinary cell.
 * @param {AnyElement} cell
 */
export function cellShape(cell) {
  const tag = tagOf(cell);
  if (tag === "td" && !cell.hasAttributes()) return null;
  const role = ariaRoleOf(cell, tag);
  const heads = role ? role === "columnheader" : hasTag(cell, "th", tag) && !cell.scope.startsWith("row");
  /** @param {number | undefined} native @param {string} name */
  const span = (native, name) => (hasAttr(cell, name) && native !== undefined ? native : aria(name, 1));
  /** @param {string} name @param {number} usual */
  const aria = (name, usual) => {
    const number = Number.parseInt(attr(cell, `aria-${name}`) ?? "", 10);
    return number >= 0 ? number : usual;
  };
  /** @type {CellShape} */
  const shape = [heads, span(cell.colSpan, "colspan"), span(cell.rowSpan, "rowspan"), aria("colindex", 0)];
  return heads || shape[1] !== 1 || shape[2] !== 1 || shape[3] ? shape : null;
}

/**
 * What a field shows; null for any other element.
 * @param {AnyElement} element
 * @param {string} tag
 */
export function displayedValue(element, tag) {
  if (tag !== "input" && tag !== "select" && tag !== "textarea") return null;
  const checked = checkedState(element, "");
  return checked === null ? getText(element) : `${checked}`;
}

/**
 * @param {AnyElement} element
 * @param {(string | null)[]} labels
 * @param {boolean} isHeading
 * @returns {string}
 */
function cellContent(element, labels, isHeading) {
  const style = getComputedStyle(element);
  const [tag, shown] = [tagOf(element), style.visibility === "visible"];
  const field = shown ? displayedValue(element, tag) : null;
  // The state of a "select all" box is no part of its column's name.
  const isToggle = isHeading && field !== null && checkedState(element, "") !== null;
  if (isToggle) labels.push(nameOf(element));
  if (field !== null) return isToggle ? " " : ` ${field} `;
  if (shown) labels.push(attr(element, "aria-label") ?? attr(element, tag === "img" ? "alt" : "title"));
  if (OPAQUE_TAGS.has(tag)) return "";
  let text = "";
  const keepsBreaks = style.whiteSpaceCollapse !== "collapse";
  /** @param {Node} node */
  const add = (node) => {
    if (isElement(node) && isRendered(node)) text += cellContent(node, labels, isHeading);
    if (!isTextNode(node) || !shown) return;
    text += keepsBreaks ? node.data : node.data.replace(/[\n\r]/g, " ");
  };
  someChild(element, add, tag);
  if (style.display === "table-cell") return ` ${text} `;
  return tag !== "br" && /^(inline|contents|ruby)/.test(style.display) ? text : `\n${text}\n`;
}

/**
 * The text of a cell or, if it has none, the labels of its icons.
 * @param {AnyElement} cell
 * @param {boolean} [isHeading]
 */
export function cellText(cell, isHeading = false) {
  const only = firstChildOf(cell);
  const plain = only && !nextSiblingOf(only) && isTextNode(only);
  if (plain && !only.data.includes("\n") && !shadowOf(cell) && hasBox(cell, ONLY_IF_VISIBLE)) {
    return collapseSpace(only.data).trim();
  }
  /** @type {(string | null)[]} */
  const labels = [];
  const text = cellContent(cell, labels, isHeading)
    .replace(/[ \t]+/g, " ")
    .replace(/ ?\n[ \n]*/g, "\n")
    .trim();
  return text || [...new Set(labels.filter(hasText))].join(" ");
}

/**
 * A cell as Python takes it: its text, with its shape if it is no ordinary one.
 * @param {AnyElement} element
 * @param {boolean} inHead
 * @returns {Cell}
 */
export function readCell(element, inHead) {
  const shape = cellShape(element);
  const text = cellText(element, inHead);
  return shape ? [text, ...shape] : text;
}
