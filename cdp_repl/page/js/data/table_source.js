// Finding a table, with the other tables that hold its head, body or foot.

import { nameOf } from "../aria/names.js";
import { isLayoutTable } from "../aria/roles.js";
import { attr, boundsOf, hasTag, isConnected, isElement, matchesCss, selectIn, textContentOf } from "../dom/natives.js";
import { hasText } from "../dom/strings.js";
import { allElements, closestFlat, flatParent, shadowOf } from "../dom/tree.js";
import { isRendered, isShown } from "../dom/visibility.js";
import { cellShape, readCell } from "./cells.js";
import { linksIn } from "./extract.js";
import { Row, arranged, descendRendered, isTableLike, rowsIn } from "./tables.js";
import { textOfCell } from "./virtual.js";

/** @import { AnyElement, CellShape, Item, Source } from "../types.js" */
/** @typedef {{ head?: AnyElement, body: AnyElement, foot?: AnyElement, hasNoRoles?: boolean }} Parts */

// The parts of one table lie this close, in pixels, and this few levels below a common ancestor.
const MAX_GAP = 24;
const MAX_LEVELS = 4;
/** @type {CellShape} */
const ORDINARY = [false, 1, 1, 0];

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
  // A grid may be made of several <table> elements, which are not tables of their own.
  /** @param {AnyElement} table */
  const isPart = (table) => {
    const outer = closestFlat(flatParent(table), (each) => isTableLike(each) || matchesCss(each, "td,th,[role=row]"));
    return outer && isTableLike(outer) && inside.includes(outer);
  };
  const tables = inside.filter((each) => isTableLike(each) && isShown(each) && !arranges(each) && !isPart(each));
  const around = !tables.length && closestFlat(element, (each) => isTableLike(each));
  return around ? [around] : tables;
}

/**
 * The element that is drawn right above or below a table, or a wrapper of it.
 * @param {AnyElement} table
 * @param {"previousElementSibling" | "nextElementSibling"} side
 */
function neighbourOf(table, side) {
  let branch = /** @type {AnyElement | null} */ (table);
  for (let level = 0; branch && level < MAX_LEVELS; level++, branch = flatParent(branch)) {
    let other = branch[side];
    while (other && !(isRendered(other) && hasText(textContentOf(other)))) other = other[side];
    if (!other) continue;
    const [upper, lower] = (side === "nextElementSibling" ? [branch, other] : [other, branch]).map(boundsOf);
    return Math.abs(lower.top - upper.bottom) <= MAX_GAP && Math.abs(lower.left - upper.left) <= MAX_GAP ? other : null;
  }
  return null;
}

/**
 * The table that is all that an element holds.
 * @param {AnyElement | null} element
 */
function soleTable(element) {
  if (!element) return null;
  const table = isTableLike(element) ? element : selectIn(element, "table,[role=table],[role=grid]");
  return table && textContentOf(table).trim() === textContentOf(element).trim() ? table : null;
}

/** @param {Row} row */
const isHead = (row) => row.section === "head" || row.heads;

/** @param {Row[]} rows */
function widthOf(rows) {
  /** @param {Row} row */
  const width = (row) => row.cells.reduce((sum, cell) => sum + (cellShape(cell)?.[1] ?? 1), 0);
  return Math.max(0, ...rows.slice(0, 5).map(width));
}

/**
 * Rows of plain elements, known by how their children line up with the headings.
 * @param {AnyElement} body
 * @param {Row[]} head
 */
function alignedRows(body, head) {
  const headings = head.flatMap((row) => row.cells).map(boundsOf);
  /** @param {DOMRect} box */
  const linesUp = ({ left, right }) =>
    headings.some((each) => Math.abs(each.left - left) < 3) &&
    headings.some((each) => Math.abs(each.right - right) < MAX_GAP);
  /** @type {Row[]} */
  const rows = [];
  const group = { section: "body" };
  descendRendered(body, (element) => {
    const cells = element.childElementCount > 1 ? [...element.children].filter(isRendered) : [];
    const boxes = cells.map(boundsOf);
    const sideBySide = new Set(boxes.map((box) => box.left)).size > 1 && boxes[1].top < boxes[0].bottom;
    // A pinned cell lines up with its heading only once both have moved.
    if (!sideBySide || boxes.filter(linesUp).length < boxes.length * 0.75) return true;
    rows.push(new Row(element, group, cells));
  });
  return rows;
}

/**
 * To scroll its body alone, a page puts the head, and any foot, in tables of their own.
 * @param {AnyElement} table
 * @param {Row[]} rows
 * @returns {Parts}
 */
function partsOf(table, rows) {
  /** @param {Row[]} head @param {Row[]} body */
  const fit = (head, body) =>
    head.length &&
    head.every(isHead) &&
    body.length &&
    !isHead(body[0]) &&
    [0, 1].includes(widthOf(head) - widthOf(body));
  /** @type {Parts} */
  let parts = { body: table };
  if (rows.length && rows.every(isHead)) {
    const below = neighbourOf(table, "nextElementSibling");
    const body = soleTable(below) ?? (below && selectIn(below, "table"));
    if (body && fit(rows, rowsIn(body))) parts = { head: table, body };
    else if (below && !body && alignedRows(below, rows).length) parts = { head: table, body: below, hasNoRoles: true };
  } else if (rows.length && !isHead(rows[0])) {
    const head = soleTable(neighbourOf(table, "previousElementSibling"));
    if (head && fit(rowsIn(head), rows)) parts = { head, body: table };
  }
  const foot = parts.head && soleTable(neighbourOf(parts.body, "nextElementSibling"));
  return foot && rowsIn(foot).every((row) => row.section === "foot") ? { ...parts, foot } : parts;
}

/**
 * @param {Parts} parts
 * @param {(table: AnyElement) => Row[]} rowsOf
 */
function rowsOfParts({ head, body, foot, hasNoRoles }, rowsOf) {
  const above = head ? rowsOf(head) : [];
  for (const row of above) row.section = "head";
  return [...above, ...arranged(hasNoRoles ? alignedRows(body, above) : rowsOf(body)), ...(foot ? rowsOf(foot) : [])];
}

/**
 * Where no element says which rows are the head, it is those of headings at the start.
 * @param {Row[]} rows
 */
function markHead(rows) {
  const isMarked = rows.some((row) => row.section === "head");
  for (const [at, row] of rows.entries()) {
    if (row.section === "foot") continue;
    if (isMarked || !row.heads) break;
    // One heading right across starts a section, and one before blank cells is its row's.
    const [first, last] = [cellShape(row.cells[0]), cellShape(row.cells[row.cells.length - 1])];
    const isSection = row.cells.length === 1 && (first?.[1] ?? 1) > 1 && rows[0].cells.length > 1;
    if (at && (isSection || (first?.[0] && !last?.[0]))) break;
    row.section = "head";
  }
  // A table of nothing but <th> has one row of headings.
  const isAllHead = !isMarked && rows.every((row) => row.section === "head" && hasTag(row.element, "tr"));
  if (isAllHead) for (const row of rows.slice(1)) row.section = "body";
  return rows;
}

/**
 * The largest table at an element, and how many there are.
 * @param {AnyElement | Document} scope
 */
function largestTable(scope) {
  /** @type {Map<AnyElement, Row[]>} */
  const known = new Map();
  /** @param {AnyElement} table */
  const rowsOf = (table) => known.get(table) ?? /** @type {Row[]} */ (known.set(table, rowsIn(table)).get(table));
  const all = tablesAt(scope).map((table) => partsOf(table, rowsOf(table)));
  const joined = new Set(all.flatMap(({ head, foot }) => [head, foot]));
  const distinct = new Map(all.filter(({ body }) => !joined.has(body)).map((parts) => [parts.body, parts]));
  const found = [...distinct.values()].map((parts) => {
    const rows = rowsOfParts(parts, rowsOf);
    return { parts, rows, size: distinct.size > 1 ? rows.reduce((sum, row) => sum + row.cells.length, 0) : 0 };
  });
  return found.length
    ? { ...found.reduce((best, each) => (each.size > best.size ? each : best)), tables: found.length }
    : null;
}

/**
 * The rows of the largest table at an element; else a word for why there are none.
 * @param {AnyElement | Document} scope
 * @param {boolean} [withLinks]
 * @returns {Source | string}
 */
export function tableSource(scope, withLinks = false) {
  const found = largestTable(scope);
  if (!found) return "none";
  let { parts } = found;
  /** @type {Row[] | null} */
  let unread = found.rows;
  if (!isRendered(parts.body)) return "hidden";
  if (attr(parts.body, "aria-busy") === "true") return "busy";
  /** @param {string} name */
  const declared = (name) =>
    Number.parseInt(attr(parts.body, name) ?? attr(parts.head ?? parts.body, name) ?? "", 10) || 0;
  let headIsInBody = false;
  return {
    items() {
      if (!isConnected(parts.body)) parts = (largestTable(scope) ?? found).parts;
      const rows = unread ?? rowsOfParts(parts, rowsIn);
      unread = null;
      const first = markHead(rows).findIndex((row) => row.section === "body");
      headIsInBody = first > 0 && rows[first - 1].group === rows[first].group;
      return rows;
    },
    read: (/** @type {Item} */ row) =>
      row.cells.map((element) => {
        const cell = readCell(element, row.section === "head");
        const links = withLinks && row.section !== "head" && linksIn(element);
        return links ? [textOfCell(cell), ...(cellShape(element) ?? ORDINARY), links] : cell;
      }),
    isLazy: () => false,
    facts: () => ({
      name: nameOf(parts.head ?? parts.body) || (parts.hasNoRoles ? "" : nameOf(parts.body)),
      tables: found.tables,
      headIsInBody,
      declaredRows: declared("aria-rowcount"),
      declaredColumns: declared("aria-colcount"),
    }),
  };
}
