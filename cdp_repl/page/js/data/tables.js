// Tables and ARIA grids, as the rows and cells that are drawn. Python lays out the spans.

import { nameOf } from "../aria/names.js";
import { isLayoutTable, roleOf } from "../aria/roles.js";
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
import { collapseSpace, hasText, wordSet } from "../dom/strings.js";
import { OPAQUE_TAGS, allElements, closestFlat, shadowOf, someChild } from "../dom/tree.js";
import { isRendered, isShown } from "../dom/visibility.js";
import { getText } from "./getters.js";

/** @import { AnyElement, RowGroup } from "../types.js" */

const TABLE_ROLES = wordSet("grid table treegrid");
const TABLE_CELL_ROLES = wordSet("cell columnheader gridcell rowheader");
const TABLE_SECTIONS = new Map(Object.entries({ thead: "head", tbody: "body", tfoot: "foot" }));

const ONLY_IF_VISIBLE = { visibilityProperty: true };

/**
 * @param {AnyElement} element
 * @param {string} tag
 */
export const ariaRoleOf = (element, tag) => (hasAttr(element, "role") ? roleOf(element, tag) : "");

/**
 * @param {AnyElement} element
 * @param {string} [tag]
 */
export function isTableLike(element, tag = tagOf(element)) {
  return (tag === "table" || hasAttr(element, "role")) && TABLE_ROLES.has(roleOf(element, tag));
}

/**
 * Visit the elements drawn under one, going into those for which `visit` returns true.
 * @param {AnyElement} element
 * @param {(element: AnyElement, tag: string) => boolean | void} visit
 */
function descendRendered(element, visit) {
  someChild(element, (node) => {
    if (!isElement(node) || !isRendered(node)) return;
    if (visit(node, tagOf(node))) descendRendered(node, visit);
  });
}

/** @param {AnyElement} row */
function cellsOfRow(row) {
  /** @type {AnyElement[]} */
  const cells = [];
  descendRendered(row, (element, tag) => {
    if (tag !== "td" && tag !== "th" && !TABLE_CELL_ROLES.has(ariaRoleOf(element, tag))) return true;
    cells.push(element);
  });
  return cells;
}

/**
 * [{section, rows}], where a row is its cells. No span reaches out of its group.
 * @param {AnyElement} table
 * @returns {RowGroup[]}
 */
export function rowGroupsOf(table) {
  /** @type {RowGroup[]} */
  const groups = [{ section: "body", rows: [] }];
  /** @type {Map<number, AnyElement[]>} */
  const numbered = new Map();
  let allNumbered = !hasTag(table, "table");
  descendRendered(table, (element, tag) => {
    if (tag === "tr" || ariaRoleOf(element, tag) === "row") {
      const [cells, number] = [cellsOfRow(element), Number(attr(element, "aria-rowindex"))];
      groups[groups.length - 1].rows.push(cells);
      if (number) numbered.set(number, [...(numbered.get(number) ?? []), ...cells]);
      else if (cells.length) allNumbered = false;
      return false;
    }
    if (TABLE_SECTIONS.has(tag) || ariaRoleOf(element, tag) === "rowgroup") {
      groups.push({ section: TABLE_SECTIONS.get(tag) ?? "body", rows: [] });
    }
    return tag !== "caption";
  });
  if (!allNumbered) return groups.filter((group) => group.rows.length);
  // A virtual grid reuses its rows in any order, and splits each around pinned columns.
  const rows = [...numbered].sort(([a], [b]) => a - b).map(([, cells]) => cells);
  return [{ section: "body", rows }];
}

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
 * @returns {string}
 */
function cellContent(element, labels) {
  const style = getComputedStyle(element);
  const [tag, shown] = [tagOf(element), style.visibility === "visible"];
  const field = shown ? displayedValue(element, tag) : null;
  if (field !== null) return ` ${field} `;
  if (shown) labels.push(attr(element, "aria-label") ?? attr(element, tag === "img" ? "alt" : "title"));
  if (OPAQUE_TAGS.has(tag)) return "";
  let text = "";
  const keepsBreaks = style.whiteSpaceCollapse !== "collapse";
  /** @param {Node} node */
  const add = (node) => {
    if (isElement(node) && isRendered(node)) text += cellContent(node, labels);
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
 */
function cellText(cell) {
  const only = firstChildOf(cell);
  const plain = only && !nextSiblingOf(only) && isTextNode(only);
  if (plain && !only.data.includes("\n") && !shadowOf(cell) && hasBox(cell, ONLY_IF_VISIBLE)) {
    return collapseSpace(only.data).trim();
  }
  /** @type {(string | null)[]} */
  const labels = [];
  const text = cellContent(cell, labels)
    .replace(/[ \t]+/g, " ")
    .replace(/ ?\n[ \n]*/g, "\n")
    .trim();
  return text || [...new Set(labels.filter(hasText))].join(" ");
}

/**
 * The table that an element is, else those in it, else the one that it is in.
 * @param {AnyElement | Document} scope
 * @returns {AnyElement[]}
 */
function tablesAt(scope) {
  const element = isElement(scope) ? scope : null;
  if (element && (hasTag(element, "table") || isTableLike(element))) return [element];
  const shadow = element && shadowOf(element);
  const inside = allElements(scope, shadow ? allElements(shadow) : []);
  /** @param {AnyElement} table */
  const arranges = (table) => hasTag(table, "table") && isLayoutTable(table) && selectIn(table, "table");
  const tables = inside.filter((each) => isTableLike(each) && isShown(each) && !arranges(each));
  const around = !tables.length && closestFlat(element, (each) => isTableLike(each));
  return around ? [around] : tables;
}

/**
 * The largest table at an element, as JSON; else a word for why not.
 * @param {AnyElement | Document} [scope]
 */
export function readTable(scope = document) {
  const found = tablesAt(scope).map((table) => {
    const groups = rowGroupsOf(table);
    const size = groups.reduce((sum, { rows }) => rows.reduce((n, cells) => n + cells.length, sum), 0);
    return { table, groups, size };
  });
  if (!found.length) return "none";
  const { table, groups } = found.reduce((best, each) => (each.size > best.size ? each : best));
  if (!isRendered(table)) return "hidden";
  if (attr(table, "aria-busy") === "true") return "busy";
  /** @param {AnyElement} element */
  const cell = (element) => {
    const shape = cellShape(element);
    return shape ? [cellText(element), ...shape] : cellText(element);
  };
  return JSON.stringify({
    groups: groups.map(({ section, rows }) => [section, rows.map((cells) => cells.map(cell))]),
    name: nameOf(table),
    declaredRows: Number.parseInt(attr(table, "aria-rowcount") ?? "", 10) || 0,
    tables: found.length,
  });
}
