// Finding a table, with the other tables that draw its head, its foot or its frozen columns.

import { nameOf } from "../aria/names.js";
import { attr, boundsOf, hasAttr, hasTag, isConnected, isElement, matchesCss, selectAllIn, selectIn, styleOf, textContentOf } from "../dom/natives.js";
import { collapseSpace, hasText } from "../dom/strings.js";
import { allElements, closestFlat, flatParent, shadowOf } from "../dom/tree.js";
import { isRendered, isShown } from "../dom/visibility.js";
import { cellShape, readCell } from "./cells.js";
import { inColumn } from "./columns.js";
import { linksIn } from "./extract.js";
import { linesOf, visibleBox } from "./panes.js";
import { textOfCell } from "./placeholders.js";
import { ancestorsOf } from "./scrollers.js";
import { Row, arranged, canvasAround, descendRendered, isTableLike, rowsIn } from "./tables.js";

/** @import { AnyElement, Cell, CellShape, Item, Source } from "../types.js" */
/**
 * The tables that a person sees as one. `plainBody` holds rows that have no roles, and
 * `plainHeads` are the tables that are a head only by their place.
 * @typedef {{ tables: AnyElement[], plainBody?: AnyElement, plainHeads?: AnyElement[] }} Parts
 */

// The parts of one table lie this close above one another, and this close beside, in pixels.
const MAX_GAP = 24;
const MAX_GAP_BESIDE = 4;
// They are this few levels below a common ancestor, and this few tables apart.
const MAX_LEVELS = 7;
const MAX_APART = 8;
const MAX_HEAD_ROWS = 2;
const MAX_NOTICE_TEXTS = 3;
const TABLES = "table,[role=table],[role=grid],[role=treegrid]";
/** @type {CellShape} */
const ORDINARY = [false, 1, 1, 0];

/**
 * Whether a table has no headings of its own, and others in it have most of its text.
 * @param {AnyElement} table
 */
function holdsOthers(table) {
  if (!hasTag(table, "table") || hasAttr(table, "role") || !selectIn(table, TABLES)) return false;
  if (selectIn(table, ":scope > :is(caption, thead, tfoot), :scope > * > tr > th")) return false;
  const outermost = [...selectAllIn(table, TABLES)].filter((each) => each.parentElement?.closest(TABLES) === table);
  return 2 * outermost.reduce((sum, each) => sum + textContentOf(each).length, 0) > textContentOf(table).length;
}

/**
 * A grid may be made of several <table> elements, which are not tables of their own.
 * @param {AnyElement} table
 */
function gridAround(table) {
  const isCell = (/** @type {AnyElement} */ each) => matchesCss(each, "td,th,[role=row]") && attr(each, "role") !== "presentation";
  const outer = closestFlat(flatParent(table), (each) => isTableLike(each) || isCell(each));
  return outer && isTableLike(outer) ? outer : null;
}

/** @param {AnyElement} table */
const isDrawn = (table) => isShown(canvasAround(table) ?? table);

/**
 * The table that an element is, else those in it, else the one that it is in.
 * @param {AnyElement | Document} scope
 * @param {boolean} [mayBeItself]
 * @returns {AnyElement[]}
 */
function tablesAt(scope, mayBeItself = true) {
  const element = isElement(scope) ? scope : null;
  const isTable = mayBeItself && element && (hasTag(element, "table") || isTableLike(element));
  if (isTable && !holdsOthers(element)) return [gridAround(element) ?? element];
  const shadow = element && shadowOf(element);
  const inside = allElements(scope, shadow ? allElements(shadow) : []);
  /** @param {AnyElement} table */
  const isPart = (table) => {
    const grid = gridAround(table);
    return grid && inside.includes(grid);
  };
  const tables = inside.filter((each) => isTableLike(each) && isDrawn(each) && !holdsOthers(each) && !isPart(each));
  const around = !tables.length && closestFlat(element, (each) => isTableLike(each));
  return around ? [around] : tables;
}

/**
 * The element that is drawn right below a table, or below a wrapper of it.
 * @param {AnyElement} table
 */
function elementBelow(table) {
  for (const branch of [table, ...ancestorsOf(table).slice(0, 3)]) {
    let other = branch.nextElementSibling;
    while (other && !(isRendered(other) && hasText(textContentOf(other)))) other = other.nextElementSibling;
    if (!other) continue;
    const [upper, lower] = [branch, other].map(boundsOf);
    return Math.abs(lower.top - upper.bottom) <= MAX_GAP && Math.abs(lower.left - upper.left) <= MAX_GAP ? other : null;
  }
  return null;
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
  const marked = new Set(head.flatMap((row) => [row.element, ...row.cells]));
  descendRendered(body, (element) => {
    if (marked.has(element) || hasTag(element, "colgroup")) return false;
    if ([...element.children].some((child) => marked.has(child))) return true;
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
 * Where each of two tables shows: as its own wrappers cut it, or as the one that scrolls it.
 * @param {AnyElement[]} pair
 */
function framesOf(pair) {
  const [first, second] = pair.map((table) => ancestorsOf(table).slice(0, MAX_LEVELS));
  const common = first.find((each) => second.includes(each));
  if (!common || first.includes(pair[1]) || second.includes(pair[0])) return null;
  return [first, second].map((around, at) => {
    const own = around.slice(0, around.indexOf(common));
    const scroller = own.find((each) => each.scrollTop > 0 || /auto|scroll/.test(styleOf(each).overflowY));
    const box = visibleBox(pair[at], own);
    const { top, bottom } = scroller ? visibleBox(scroller, own.slice(own.indexOf(scroller))) : box;
    return { ...box, top, bottom, isClipped: own.some((each) => styleOf(each).overflowY !== "visible") };
  });
}

/**
 * For each cell of a row, the number of the heading that it starts under; 0 if there is none.
 * @param {Item} row
 * @param {Item} head
 */
function columnsUnder(row, head) {
  const headings = head.cells.map(boundsOf);
  return row.cells.map(boundsOf).map(({ left, right }) => {
    const misfits = headings.map((each) => (Math.abs(each.left - left) < 3 ? Math.abs(each.right - right) : Infinity));
    const least = Math.min(...misfits);
    return least < Infinity ? misfits.indexOf(least) + 1 : 0;
  });
}

/**
 * @param {Row[]} upper
 * @param {Row[]} lower
 */
const linesUpUnder = (upper, lower) =>
  !isHead(lower[0]) && columnsUnder(lower[0], upper[upper.length - 1]).every(Boolean);

/**
 * Whether a table of ordinary cells is the head of another, which scrolls right under it.
 * @param {AnyElement[]} pair
 * @param {(table: AnyElement) => Row[]} rowsOf
 */
function isPlainHead(pair, rowsOf) {
  const [[upper, lower], [a, b] = []] = [pair.map(rowsOf), framesOf(pair) ?? []];
  if (!a || !b?.isClipped || !lower.length || !upper.length || upper.length > MAX_HEAD_ROWS) return false;
  const touches = Math.abs(b.top - a.bottom) <= MAX_GAP_BESIDE && Math.abs(a.left - b.left) <= MAX_GAP;
  return touches && linesUpUnder(upper, lower);
}

/**
 * Whether two tables, in the order of the DOM, draw parts of one.
 * @param {AnyElement[]} pair
 * @param {(table: AnyElement) => Row[]} rowsOf
 */
function belongTogether(pair, rowsOf) {
  const frames = framesOf(pair);
  if (!frames) return false;
  const [a, b] = frames;
  const [dx, dy] = [Math.max(a.left - b.right, b.left - a.right), Math.max(a.top - b.bottom, b.top - a.bottom)];
  if (dx > MAX_GAP_BESIDE || dy > MAX_GAP) return false;
  const [upper, lower] = (a.top <= b.top ? pair : pair.toReversed()).map(rowsOf);
  if (!upper.length || !lower.length) return false;
  // To freeze columns, a page draws them in a table beside the others, or over them.
  const shared = dy < -MAX_GAP_BESIDE ? upper.length + lower.length - linesOf([...upper, ...lower]).length : 0;
  if (shared * 2 > Math.min(upper.length, lower.length)) return true;
  // To scroll its body alone, it puts the head, and any foot, in tables of their own.
  if (Math.abs(a.left - b.left) > MAX_GAP) return false;
  if (lower.every((row) => row.section === "foot")) return !upper.some(isHead) || dy <= MAX_GAP_BESIDE;
  if (!upper.every(isHead)) return isPlainHead(a.top <= b.top ? pair : pair.toReversed(), rowsOf);
  // A virtual body may draw fewer columns than its head does.
  const isVirtual = (a.top <= b.top ? b : a).isClipped && linesUpUnder(upper, lower);
  return isVirtual || (!isHead(lower[0]) && [0, 1].includes(widthOf(upper) - widthOf(lower)));
}

/**
 * All the tables that draw one, from among those near it in the DOM.
 * @param {AnyElement} table
 * @param {AnyElement[]} nearby
 * @param {(table: AnyElement) => Row[]} rowsOf
 * @returns {Parts}
 */
function partsOf(table, nearby, rowsOf) {
  const places = [nearby.indexOf(table)];
  for (const place of places[0] < 0 ? [] : places) {
    for (let at = Math.max(place - MAX_APART, 0); at < Math.min(place + MAX_APART, nearby.length); at++) {
      const pair = [nearby[Math.min(at, place)], nearby[Math.max(at, place)]];
      if (!places.includes(at) && belongTogether(pair, rowsOf)) places.push(at);
    }
  }
  if (places.length > 1) {
    const tables = places.sort((a, b) => a - b).map((at) => nearby[at]);
    const isMarked = tables.some((each) => rowsOf(each).slice(0, 1).some(isHead));
    const headsOther = (/** @type {AnyElement} */ head) => tables.some((body) => isPlainHead([head, body], rowsOf));
    const head = isMarked ? undefined : tables.find(headsOther);
    const isLevel = (/** @type {AnyElement} */ each) => head && Math.abs(boundsOf(each).bottom - boundsOf(head).bottom) < 3;
    return { tables, plainHeads: tables.filter((each) => isLevel(each) && rowsOf(each).length <= MAX_HEAD_ROWS) };
  }
  const rows = rowsOf(table);
  if (!rows.length || !rows.every(isHead)) return { tables: [table] };
  if (alignedRows(table, rows).length) return { tables: [table], plainBody: table };
  const below = elementBelow(table);
  const isBody = below && !matchesCss(below, `${TABLES},:has(${TABLES})`) && alignedRows(below, rows).length;
  return isBody ? { tables: [table], plainBody: below } : { tables: [table] };
}

/**
 * @param {Parts} parts
 * @param {(table: AnyElement) => Row[]} rowsOf
 */
function rowsOfParts({ tables, plainBody, plainHeads }, rowsOf) {
  const each = tables.map(rowsOf);
  if (tables.length === 1 && !plainBody) return arranged(each[0]);
  const heads = each.filter((rows, at) => plainHeads?.includes(tables[at]) || rows.every(isHead));
  for (const row of heads.flat()) row.section = "head";
  if (plainBody) return [...each[0], ...arranged(alignedRows(plainBody, each[0]))];
  const order = ["head", "body", "foot"];
  return arranged(each.flat()).sort((a, b) => order.indexOf(a.section) - order.indexOf(b.section));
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
 * Whether a grid shows more text outside its rows than a notice such as "No data" would have.
 * @param {AnyElement} table
 * @param {Row[]} rows
 */
function hasTextOutside(table, rows) {
  const marked = new Set(rows.flatMap((row) => [...row.elements, ...row.cells]));
  let count = 0;
  descendRendered(table, (element, tag) => {
    if (marked.has(element) || tag === "caption") return false;
    if (!element.firstElementChild && hasText(textContentOf(element)) && isShown(element)) count++;
    return count <= MAX_NOTICE_TEXTS;
  });
  return count > MAX_NOTICE_TEXTS;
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
  const tables = tablesAt(scope);
  const around = isElement(scope) && tables.length ? (ancestorsOf(tables[0]).slice(0, MAX_LEVELS).at(-1) ?? scope) : null;
  // A selector may name only one part.
  const outside = around && selectAllIn(around, TABLES).length > tables.length ? tablesAt(around, false) : null;
  const nearby = outside?.includes(tables[0]) ? outside : tables;
  /** @type {Parts[]} */
  const distinct = [];
  const taken = new Set();
  for (const table of tables) {
    if (taken.has(table)) continue;
    distinct.push(partsOf(table, nearby, rowsOf));
    for (const each of distinct[distinct.length - 1].tables) taken.add(each);
  }
  const found = distinct.map((parts) => {
    const rows = rowsOfParts(parts, rowsOf);
    return { parts, rows, size: distinct.length > 1 ? rows.reduce((sum, row) => sum + row.cells.length, 0) : 0 };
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
  const isFallback = Boolean(canvasAround(parts.tables[0]));
  if (!isFallback && !isRendered(parts.tables[0])) return "hidden";
  if (parts.tables.some((table) => attr(table, "aria-busy") === "true")) return "busy";
  /** @param {string} name */
  const declared = (name) => parts.tables.map((table) => Number.parseInt(attr(table, name) ?? "", 10)).find(Boolean) ?? 0;
  /**
   * @param {AnyElement} element
   * @param {boolean} inHead
   * @returns {Cell}
   */
  const read = (element, inHead) => {
    const cell = isFallback ? collapseSpace(textContentOf(element)).trim() : readCell(element, inHead);
    const links = withLinks && !inHead && linksIn(element);
    if (!links && !isFallback) return cell;
    /** @type {[string, ...CellShape]} */
    const shaped = [textOfCell(cell), ...(cellShape(element) ?? ORDINARY)];
    return links ? [...shaped, links] : shaped;
  };
  let [headIsInBody, hasUnmarkedRows] = [false, false];
  /** @type {Row | null} A head with more columns than its body has drawn. */
  let widerHead = null;
  /** @param {Item} row */
  const readRow = (row) => {
    const cells = row.cells.map((cell) => read(cell, row.section === "head"));
    const columns = widerHead && row.section === "body" ? columnsUnder(row, widerHead) : [];
    return columns.length && columns.every(Boolean) ? cells.map((cell, at) => inColumn(cell, columns[at])) : cells;
  };
  return {
    items() {
      const all = [...parts.tables, parts.plainBody ?? parts.tables[0]];
      if (!all.every(isConnected)) parts = (largestTable(scope) ?? found).parts;
      const rows = unread ?? rowsOfParts(parts, rowsIn);
      unread = null;
      const first = markHead(rows).findIndex((row) => row.section === "body");
      headIsInBody = first > 0 && rows[first - 1].group === rows[first].group;
      const isSplit = first === 1 && parts.tables.length > 1 && !rows[1].hasColumnIndexes;
      const isWider = isSplit && widthOf([rows[0]]) === rows[0].cells.length && rows[0].cells.length > widthOf(rows.slice(1, 6));
      widerHead = isWider ? rows[0] : null;
      hasUnmarkedRows = first < 0 && parts.tables.some((table) => hasTextOutside(table, rows));
      return rows;
    },
    read: readRow,
    isLazy: () => false,
    facts: () => ({
      name: parts.tables.map((table) => nameOf(table)).find(Boolean) ?? "",
      tables: found.tables,
      headIsInBody,
      hasUnmarkedRows,
      isSplit: parts.tables.length > 1,
      declaredRows: declared("aria-rowcount"),
      declaredColumns: declared("aria-colcount"),
    }),
  };
}
