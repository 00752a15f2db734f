// The row and column of a control in a table or a grid.

import { isLayoutTable, roleOf } from "../aria/roles.js";
import { attr, boundsOf, hasBox, matchesCss, selectAllIn, selectIn, styleOf, tagOf } from "../dom/natives.js";
import { leadingText } from "../dom/text.js";
import { closestFlat, flatParent } from "../dom/tree.js";
import { extentOf, isVisible } from "../dom/visibility.js";

/** @import { AnyElement } from "../types.js" */

export const FIELDS = `input:not([type=hidden],[type=button],[type=submit],[type=reset],[type=image]),select,textarea,
  [role=textbox],[role=combobox],[role=checkbox],[role=radio],[role=switch],[role=spinbutton],[role=slider]`;

const CELLS = "td,th,[role=cell],[role=gridcell],[role=rowheader],[role=columnheader]";
const ROWS = "tr,[role=row]";
export const TABLES = "table,[role=table],[role=grid],[role=treegrid]";
const [BRIEF_LABEL, LONG_LABEL] = [40, 100];

/**
 * @param {AnyElement | null} element
 * @param {string} selector
 */
const around = (element, selector) => element && closestFlat(flatParent(element), (each) => matchesCss(each, selector));

/**
 * Tables measure their columns with a row of no height. A grid's row may have no box of its own.
 * @param {AnyElement} part
 */
const hasHeight = (part) => isVisible(part) && (tagOf(part) === "tr" && hasBox(part) ? boundsOf(part) : extentOf(part)).height > 1;

/**
 * @param {AnyElement} table
 * @param {string} selector
 */
const partsOf = (table, selector) =>
  [...selectAllIn(table, selector)].filter((each) => around(each, TABLES) === table && hasHeight(each));

/** @param {AnyElement} element */
const holdsField = (element) => [...selectAllIn(element, FIELDS)].some((field) => hasBox(field));

/** @param {AnyElement} table */
function ownHeaders(table) {
  const headers = partsOf(table, "th,thead td,[role=columnheader]").filter(
    (cell) => matchesCss(cell, "thead > * > *") || roleOf(cell) === "columnheader",
  );
  if (headers.length || !isLayoutTable(table)) return headers;
  // Older pages head their columns with a first row in bold.
  const cells = [...(partsOf(table, "tr")[0]?.children ?? [])];
  /** @param {AnyElement} cell */
  const isBold = (cell) => Number(styleOf(cell.firstElementChild ?? cell).fontWeight) >= 600;
  return cells.length > 1 && cells.every((cell) => !holdsField(cell) && (!cell.textContent?.trim() || isBold(cell)))
    ? cells
    : [];
}

/**
 * The headers of a table that keeps them, to hold them still, in a table of their own right above it.
 * @param {AnyElement} table
 */
function splitHeaders(table) {
  for (let up = 0, /** @type {AnyElement | null} */ each = table; each && up < 4; up++, each = flatParent(each)) {
    const before = each.previousElementSibling;
    const head = before && (matchesCss(before, TABLES) ? before : selectIn(before, TABLES));
    if (!head) continue;
    const headers = ownHeaders(head);
    const isFlush = Math.abs(boundsOf(head).left - boundsOf(table).left) < 3;
    return isFlush && headers.length === partsOf(head, CELLS).length ? headers : [];
  }
  return [];
}

/** What is learnt of a page's tables while it stands still. */
export class Tables {
  /** @type {Map<Element, {headers: AnyElement[], numbers: Map<Element, number>}>} */
  layouts = new Map();

  /** @param {AnyElement} table */
  layoutOf(table) {
    let layout = this.layouts.get(table);
    if (!layout) {
      const own = ownHeaders(table);
      const headers = own.length ? own : splitHeaders(table);
      const heads = new Set(headers.map((cell) => around(cell, ROWS)));
      const rows = partsOf(table, ROWS).filter((row) => !heads.has(row));
      this.layouts.set(table, (layout = { headers, numbers: new Map(rows.map((row, index) => [row, index + 1])) }));
    }
    return layout;
  }

  /**
   * The headers over a control, outermost first. Going by position covers spans and hidden columns.
   * @param {AnyElement} control
   */
  columnOf(control) {
    const cell = around(control, CELLS);
    const table = around(cell, TABLES);
    if (!cell || !table) return "";
    const { left, right } = boundsOf(cell);
    const over = this.layoutOf(table).headers.filter((header) => {
      const box = boundsOf(header);
      const isBefore = header === cell || header.compareDocumentPosition(cell) & Node.DOCUMENT_POSITION_FOLLOWING;
      return isBefore && box.left <= left + 3 && box.right >= right - 3;
    });
    // Of headers that are repeated down the table, the nearest ones count.
    const start = over.findLastIndex((each, at) => at && boundsOf(each).top - boundsOf(over[at - 1]).bottom > 12);
    /** @param {AnyElement} header */
    const textOf = (header) =>
      leadingText(header, BRIEF_LABEL, { brief: true, skip: (node) => matchesCss(node, FIELDS) }) ||
      (attr(header, "aria-label") ?? "");
    const texts = over.slice(Math.max(start, 0)).map(textOf);
    return texts.filter(Boolean).join(" / ");
  }

  /**
   * From 1, among the rows that are not headers; "" outside those.
   * @param {AnyElement} control
   */
  rowNumberOf(control) {
    const row = around(control, ROWS);
    const table = around(row, TABLES);
    const number = row && table && this.layoutOf(table).numbers.get(row);
    if (!row || !number) return "";
    // A grid that draws only some of its rows numbers them itself, and counts its headers.
    const [index, first] = [attr(row, "aria-rowindex"), this.layoutOf(table).headers.at(-1)];
    const head = first && around(first, ROWS);
    return String(index ? Number(index) - Number((head && attr(head, "aria-rowindex")) ?? 0) : number);
  }
}

/** @param {AnyElement} control */
export const tableAround = (control) => around(around(control, CELLS), TABLES);

/**
 * The text of the first cell in a control's row that has no field; if `long`, of all such cells.
 * @param {AnyElement} control
 * @param {boolean} long
 */
export function rowLabelOf(control, long) {
  const row = around(control, ROWS);
  if (!row) return "";
  /** @param {AnyElement} node @param {string} tag */
  const skip = (node, tag) =>
    tag === "button" ||
    attr(node, "role") === "button" ||
    (matchesCss(node, CELLS) && (node.contains(control) || holdsField(node) || holdsOnlyAction(node, control)));
  const label = leadingText(row, long ? LONG_LABEL : BRIEF_LABEL, { brief: !long, skip });
  return /[\p{L}\p{N}]/u.test(label) ? label : "";
}

/**
 * A link such as "Remove", in a cell after the control, does not name the row.
 * @param {AnyElement} cell
 * @param {AnyElement} control
 */
function holdsOnlyAction(cell, control) {
  const link = tagOf(cell) === "td" && selectIn(cell, "a");
  const href = link && (attr(link, "href") ?? "#");
  const isAfter = control.compareDocumentPosition(cell) & Node.DOCUMENT_POSITION_FOLLOWING;
  return Boolean(href && isAfter && /^(#?$|javascript:)/.test(href));
}
