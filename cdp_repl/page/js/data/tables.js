// Tables and ARIA grids, as the rows that are drawn. Python lays out the spans.

import { roleOf } from "../aria/roles.js";
import { isAriaHidden } from "../aria/states.js";
import { attr, boundsOf, hasAttr, hasTag, isElement, matchesCss, parentNodeOf, selectIn, styleOf, tagOf, textContentOf } from "../dom/natives.js";
import { hasText, wordSet } from "../dom/strings.js";
import { closestFlat, flatParent, someChild } from "../dom/tree.js";
import { isRendered, isShown } from "../dom/visibility.js";
import { ariaRoleOf, cellShape, cellText } from "./cells.js";
import { joinPieces, linesOf } from "./panes.js";

/** @import { AnyElement, RowGroup } from "../types.js" */

const TABLE_ROLES = wordSet("grid table treegrid");
const TABLE_CELL_ROLES = wordSet("cell columnheader gridcell rowheader");
const CELLS = "td,th,[role=cell],[role=gridcell]";
const TABLE_SECTIONS = new Map(Object.entries({ thead: "head", tbody: "body", tfoot: "foot" }));

/**
 * @param {AnyElement} element
 * @param {string} [tag]
 */
export function isTableLike(element, tag = tagOf(element)) {
  return (tag === "table" || hasAttr(element, "role")) && TABLE_ROLES.has(roleOf(element, tag));
}

/**
 * The canvas that draws what an element describes. Such fallback content has no boxes.
 * @param {AnyElement} element
 */
export const canvasAround = (element) => (isRendered(element) ? null : closestFlat(element, (each) => hasTag(each, "canvas")));

/** @param {AnyElement} element */
const isNotHidden = (element) => styleOf(element).display !== "none";

/**
 * Visit the elements drawn under one, going into those for which `visit` returns true.
 * @param {AnyElement} element
 * @param {(element: AnyElement, tag: string) => boolean | void} visit
 * @param {(element: AnyElement) => boolean} [isDrawn]
 */
export function descendRendered(element, visit, isDrawn = isRendered) {
  someChild(element, (node) => {
    if (!isElement(node) || !isDrawn(node)) return;
    if (visit(node, tagOf(node))) descendRendered(node, visit, isDrawn);
  });
}

/**
 * @param {AnyElement} row
 * @param {(element: AnyElement) => boolean} [isDrawn]
 */
function cellsOfRow(row, isDrawn) {
  /** @type {AnyElement[]} */
  const cells = [];
  /** @param {AnyElement} element @param {string} tag */
  const visit = (element, tag) => {
    if (tag !== "td" && tag !== "th" && !TABLE_CELL_ROLES.has(ariaRoleOf(element, tag))) return true;
    cells.push(element);
  };
  descendRendered(row, visit, isDrawn);
  return cells;
}

/**
 * Whether a <tr> only lays out the tables that hold the real rows.
 * @param {AnyElement} row
 */
function isLayoutRow(row) {
  const first = row.firstElementChild;
  if (!first || (!hasAttr(row, "role") && !hasAttr(first, "role") && !first.firstElementChild)) return false;
  if (attr(row, "role") === "row" || !selectIn(row, "tr,[role=row]")) return false;
  const isPlain = (/** @type {AnyElement} */ each) => matchesCss(each, "[role=presentation],[role=none]");
  return isPlain(row) || [...row.children].every(isPlain) || isPlain(row.closest("table") ?? row);
}

/** @param {AnyElement} cell */
const columnIndexOf = (cell) => Number(attr(cell, "aria-colindex")) || 0;

/** One row. A grid with pinned columns draws it as several elements. */
export class Row {
  /** @type {AnyElement[] | undefined} */
  #cells;

  /**
   * @param {AnyElement} element
   * @param {{ section: string }} group
   * @param {AnyElement[]} [cells]
   */
  constructor(element, group, cells) {
    this.element = element;
    /** @type {Node | null} The table or container that draws this piece. */
    this.pane = parentNodeOf(element);
    this.group = group;
    this.section = group.section;
    this.index = Number(attr(element, "aria-rowindex")) || 0;
    /** @type {AnyElement[]} */
    this.elements = [element];
    this.#cells = cells;
    this.box = boundsOf(element);
    // Cells that are positioned, or in a CSS grid, leave their row without a height.
    if (this.box.height <= 1) this.box = this.cells.map(boundsOf).reduce(taller, this.box);
  }

  get cells() {
    return (this.#cells ??= inColumnOrder(cellsOfRow(this.element)));
  }

  /** Whether it holds only headings, but for blanks such as a corner. */
  get heads() {
    const isHeading = (/** @type {AnyElement} */ cell) => cellShape(cell)?.[0];
    return this.cells.every((cell) => isHeading(cell) || !hasText(textContentOf(cell))) && this.cells.some(isHeading);
  }

  /** Whether it is there only to measure the columns, or to stand for rows that are not drawn. */
  get isSpacer() {
    const { element, box } = this;
    if (box.height <= 1) return this.cells.length > 0;
    if (!hasAttr(element, "style") && !isAriaHidden(element) && element.childElementCount > 1) return false;
    if (!isShown(element) && !this.cells.some(isShown)) return true;
    if (hasText(textContentOf(element)) || this.cells.some((cell) => cellText(cell))) return false;
    const sized = [element, ...this.cells].some((each) => each.style?.height || each.style?.paddingTop);
    return isAriaHidden(element) || (sized && this.cells.length <= 1 && !this.index);
  }

  get hasColumnIndexes() {
    return this.cells.every(columnIndexOf);
  }

  /**
   * @param {Row} other
   * @param {AnyElement[]} [cells] Those of both, if they have no column indexes to order them by.
   */
  join(other, cells) {
    this.#cells = cells ?? inColumnOrder([...this.cells, ...other.cells]);
    this.elements.push(other.element);
  }
}

/**
 * @param {DOMRect} a
 * @param {DOMRect} b
 */
const taller = (a, b) => (b.height > a.height ? b : a);

/**
 * Virtual grids reuse cells in any order, and some draw a pinned one twice.
 * @param {AnyElement[]} cells
 */
function inColumnOrder(cells) {
  if (cells.length < 2 || (tagOf(cells[0]) === "td" && !cells[0].hasAttributes())) return cells;
  if (cells.every(columnIndexOf)) {
    /** @param {AnyElement} cell */
    const identity = (cell) => `${columnIndexOf(cell)} ${textContentOf(cell)}`;
    const distinct = new Map(cells.map((cell) => [identity(cell), cell]));
    return [...distinct.values()].sort((a, b) => columnIndexOf(a) - columnIndexOf(b));
  }
  if (new Set(cells.map(parentNodeOf)).size > 1 || styleOf(cells[0]).position !== "absolute") return cells;
  const direction = styleOf(cells[0]).direction === "rtl" ? -1 : 1;
  return cells.sort((a, b) => direction * (boundsOf(a).left - boundsOf(b).left));
}

/**
 * The rows of cells that have roles, where no element has that of a row.
 * @param {AnyElement[]} cells
 */
function rowsOfCells(cells) {
  const rowIndexOf = (/** @type {AnyElement} */ cell) => Number(attr(cell, "aria-rowindex")) || 0;
  // Pinned rows may be numbered apart from the others.
  const places = new Set(cells.map((cell) => `${rowIndexOf(cell)} ${columnIndexOf(cell)}`));
  const isNumbered = places.size === cells.length && cells.every(rowIndexOf);
  const group = { section: "body" };
  return [...Map.groupBy(cells, flatParent)].flatMap(([parent, siblings]) => {
    const lines = Map.groupBy(siblings, isNumbered ? rowIndexOf : (cell) => Math.round(boundsOf(cell).top));
    return [...lines].map(([key, line]) => {
      const ordered = inColumnOrder(line);
      const isWrapped = parent && lines.size === 1 && boundsOf(parent).height < 2 * boundsOf(line[0]).height;
      const row = new Row(isWrapped ? parent : ordered[0], group, ordered);
      row.index = isNumbered ? key : 0;
      return row;
    });
  });
}

/**
 * The rows under an element, in the order of the DOM.
 * @param {AnyElement} table
 */
export function rowsIn(table) {
  /** @type {Row[]} */
  const rows = [];
  /** @type {AnyElement[]} */
  const looseHeadings = [];
  /** @type {AnyElement[]} */
  const looseCells = [];
  let group = { section: "body" };
  const canvas = canvasAround(table);
  const isDrawn = canvas ? isNotHidden : isRendered;
  /** @param {AnyElement} element @param {string} tag */
  const visit = (element, tag) => {
    const role = tag === "tr" && !isLayoutRow(element) ? "row" : ariaRoleOf(element, tag);
    // Some lists give the box around their rows that role too.
    if (role === "row" && tag !== "tr" && element.firstElementChild?.role === "row") return true;
    if (role === "row") rows.push(new Row(element, group, canvas ? inColumnOrder(cellsOfRow(element, isDrawn)) : undefined));
    else if (role === "columnheader") looseHeadings.push(element);
    else if (TABLE_CELL_ROLES.has(role) && !selectIn(element, "tr,[role=row]")) looseCells.push(element);
    else {
      if (TABLE_SECTIONS.has(tag) || role === "rowgroup") group = { section: TABLE_SECTIONS.get(tag) ?? "body" };
      return tag !== "caption";
    }
  };
  descendRendered(table, visit, isDrawn);
  for (const row of rowsOfCells(looseCells)) rows.push(row);
  for (const row of rows) if (hasTag(row.element, "tr")) row.pane = row.element.closest("table") ?? row.pane;
  if (looseHeadings.length) rows.unshift(new Row(looseHeadings[0], { section: "head" }, looseHeadings));
  if (!canvas) return rows.filter((row) => !row.isSpacer);
  // A canvas describes the rows in view, which between them fill it.
  const { left, top, width, height } = boundsOf(canvas);
  for (const [at, row] of rows.entries()) {
    row.box = new DOMRect(left, top + (at * height) / rows.length, width, height / rows.length);
  }
  return rows;
}

/**
 * Rows in the order in which they are seen, each in one piece. A virtual grid reuses its rows in
 * any order, and splits each around pinned columns.
 * @param {Row[]} rows
 */
export function arranged(rows) {
  const last = rows.at(-1);
  if (!last) return rows;
  // Rows that each have a number of their own are in one piece, which spares a look at their cells.
  if (rows.every((row) => row.index) && new Set(rows.map((row) => row.index)).size === rows.length) {
    return rows.filter((row) => selectIn(row.element, CELLS) || row.cells.length).sort((a, b) => a.index - b.index);
  }
  const isNumbered = rows.some((row) => row.index) && hasUsableIndexes(rows);
  if (!isNumbered) for (const row of rows) row.index = 0;
  const { display, position } = styleOf(last.element);
  const isInOrder = !isNumbered && display === "table-row" && position !== "absolute";
  if (isInOrder && rows.every(({ pane }) => pane === last.pane)) return rows;
  const joined = joinPieces(linesOf(rows.filter((row) => row.cells.length)));
  const numbered = joined.filter((row) => row.index).sort((a, b) => b.index - a.index);
  if (isNumbered) return joined.map((row) => (row.index ? /** @type {Row} */ (numbered.pop()) : row));
  // Only among siblings: a row that has scrolled up is above its heading.
  const placed = joined.filter((row) => styleOf(row.element).position === "absolute");
  const siblings = Map.groupBy(placed, (row) => parentNodeOf(row.element));
  for (const each of siblings.values()) each.sort((a, b) => b.box.top - a.box.top);
  const isPlaced = new Set(placed);
  return joined.map((row) => (isPlaced.has(row) && siblings.get(parentNodeOf(row.element))?.pop()) || row);
}

/** @param {Row[]} rows */
function hasUsableIndexes(rows) {
  const numbered = rows.filter((row) => row.index);
  const siblings = Map.groupBy(numbered, (row) => parentNodeOf(row.element));
  /** @param {Row[]} each */
  const differ = (each) => new Set(each.map((row) => `${row.index} ${row.heads}`)).size === each.length;
  return [...siblings.values()].every(differ);
}

/**
 * Neighbours that belong to one group. No span reaches out of its group.
 * @template {{ group: unknown, section: string, index: number }} Kind
 * @param {Kind[]} rows
 */
export function inGroups(rows) {
  /** @type {{ section: string, rows: Kind[] }[]} */
  const groups = [];
  for (const [at, row] of rows.entries()) {
    const before = rows[at - 1];
    const continues = before?.section === row.section && (before.group === row.group || row.index);
    if (continues) groups[groups.length - 1].rows.push(row);
    else groups.push({ section: row.section, rows: [row] });
  }
  return groups;
}

/**
 * [{section, rows}], where a row is its cells.
 * @param {AnyElement} table
 * @returns {RowGroup[]}
 */
export function rowGroupsOf(table) {
  const groups = inGroups(arranged(rowsIn(table)));
  return groups.map(({ section, rows }) => ({ section, rows: rows.map((row) => row.cells) }));
}
