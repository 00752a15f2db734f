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
  selectIn,
  tagOf,
} from "../dom/natives.js";
import { collapseSpace, wordSet } from "../dom/strings.js";
import { shadowOf } from "../dom/tree.js";
import { isRendered } from "../dom/visibility.js";
import { iconText } from "../text/icons.js";
import { plainText } from "../text/plain.js";
import { getText } from "./getters.js";

/** @import { AnyElement, Cell, CellShape } from "../types.js" */

const ONLY_IF_VISIBLE = { visibilityProperty: true };
const ONLY_IF_OPAQUE = { opacityProperty: true };
const WRAPPER_TAGS = wordSet("a b code em i span strong time");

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
 * The state of a "select all" box is no part of its column's name.
 * @param {AnyElement} element
 * @param {string} tag
 */
function valueInHeading(element, tag) {
  const value = displayedValue(element, tag);
  return value !== null && checkedState(element, "") !== null ? "" : value;
}

/**
 * Most cells are one line of text, perhaps in a link, or bare and empty. Null for the rest.
 * @param {AnyElement} cell
 * @returns {string | null}
 */
function simpleText(cell) {
  const only = firstChildOf(cell);
  if (shadowOf(cell) || (only && nextSiblingOf(only))) return null;
  if (!only) return cell.hasAttributes() || cell.parentElement?.hasAttributes() ? null : "";
  if (isTextNode(only)) return only.data.includes("\n") || !hasBox(cell, ONLY_IF_VISIBLE) ? null : collapseSpace(only.data).trim();
  if (!isElement(only) || !WRAPPER_TAGS.has(tagOf(only)) || !isTextNode(firstChildOf(only) ?? only)) return null;
  const text = hasBox(only, ONLY_IF_OPAQUE) && simpleText(only);
  return text && !getComputedStyle(only).textDecorationLine?.includes("line-through") ? text : null;
}

/**
 * The text of a cell or, if it has none, what its icons are.
 * @param {AnyElement} cell
 * @param {boolean} [isHeading]
 */
export function cellText(cell, isHeading = false) {
  const simple = simpleText(cell);
  if (simple !== null) return simple;
  if (!isRendered(cell)) return "";
  const text = plainText(cell, { capitals: false, field: isHeading ? valueInHeading : displayedValue })
    .replace(/[ \t]+/g, " ")
    .replace(/ ?\n[ \n]*/g, "\n")
    .trim();
  if (text) return text;
  const toggle = isHeading && selectIn(cell, "input");
  return (toggle && nameOf(toggle)) || iconText(cell, !isHeading);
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
