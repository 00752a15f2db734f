// The date of an event in a calendar: that of its cell, or of the day numbers that it is drawn under.

import { attr, boundsOf, hasAttr, matchesCss, nextElementOf, previousElementOf, textContentOf } from "../dom/natives.js";
import { closestFlat, flatParent } from "../dom/tree.js";
import { isDayName, titleOf } from "./calendar.js";

/** @import { AnyElement } from "../types.js" */

const MAX_TEXTS = 1500;
const MAX_LEVELS = 12;
export const GRIDS = "table,[role=table],[role=grid]";

/**
 * @typedef {object} Month
 * @property {string} title
 * @property {DOMRect[]} days The box of each day's number.
 * @property {number} pitch The width of a column.
 * @property {number} left Where the first column begins.
 */

/**
 * The boxes of the numbers 1, 2, 3 and so on in an element.
 * @param {AnyElement} grid
 */
function dayNumbersIn(grid) {
  const days = [];
  const walker = document.createTreeWalker(grid, NodeFilter.SHOW_TEXT);
  for (let node, budget = MAX_TEXTS; budget-- && days.length < 31 && (node = walker.nextNode()); ) {
    const text = (node.nodeValue ?? "").trim();
    if (isDayName(text) && Number(text) === days.length + 1) days.push(node);
  }
  if (days.length < 28) return [];
  const range = new Range();
  return days.map((text) => (range.selectNode(text), range.getBoundingClientRect()));
}

/**
 * @param {AnyElement} grid
 * @returns {Month | null}
 */
function monthIn(grid) {
  const days = dayNumbersIn(grid);
  if (!days.length) return null;
  const lefts = days.slice(9, 16).map((box) => box.left);
  const pitch = (Math.max(...lefts) - Math.min(...lefts)) / 6;
  const isInWeeks = days.slice(7).every((box, at) => box.top > days[at].top && Math.abs(box.left - days[at].left) < pitch / 2);
  const title = pitch > 20 && isInWeeks && titleOf(grid);
  // From the right, as week numbers may take a column on the left.
  return title ? { title, days, pitch, left: boundsOf(grid).right - 7 * pitch } : null;
}

/**
 * @param {AnyElement} event
 * @param {Month} month
 */
function daysUnder(event, { title, days, pitch, left }) {
  const box = boundsOf(event);
  /** @param {number} x */
  const columnOf = (x) => Math.floor((x - left) / pitch);
  const week = days.findLast((day) => day.top <= box.top + box.height / 2)?.top;
  const inset = Math.min(box.width, pitch) / 2;
  const [from, to] = [columnOf(box.left + inset), columnOf(box.right - inset)];
  const numbers = days.flatMap((day, at) => {
    const column = columnOf(day.left + day.width / 2);
    return week !== undefined && Math.abs(day.top - week) < 6 && column >= from && column <= to ? [at + 1] : [];
  });
  // Partly or wholly in another month, or in a week after the last one.
  const height = days[14].top - days[7].top;
  if (numbers.length !== to - from + 1 || box.top > (week ?? 0) + height * 1.5) return "";
  return `${numbers[0]}${numbers.length > 1 ? ` to ${numbers.at(-1)}` : ""} ${title}`;
}

/**
 * One of several dated cells side by side. A dated row of a list is not one.
 * @param {AnyElement} element
 */
const isDatedCell = (element) =>
  hasAttr(element, "data-date") &&
  [previousElementOf(element), nextElementOf(element)].some(
    (each) => each && hasAttr(each, "data-date") && Math.abs(boundsOf(each).top - boundsOf(element).top) < 2,
  );

/** What is learnt of a page's calendars while it stands still. */
export class EventDates {
  /** @type {Map<AnyElement, Month | null>} */
  #months = new Map();

  /** @param {AnyElement} grid */
  monthOf(grid) {
    if (!this.#months.has(grid)) this.#months.set(grid, monthIn(grid));
    return this.#months.get(grid) ?? null;
  }

  /**
   * "" for a control that is no event, such as a day's own number.
   * @param {AnyElement} control
   */
  dateOf(control) {
    if (hasAttr(control, "data-date") || matchesCss(control, "td,th,[role=gridcell],[role=columnheader]")) return "";
    if (/^\s*\d{0,2}\s*$/.test(textContentOf(control))) return "";
    const cell = closestFlat(flatParent(control), isDatedCell);
    const written = cell && /^\d{4}-\d\d-\d\d/.exec(attr(cell, "data-date") ?? "")?.[0];
    if (written) return written;
    for (let up = 0, grid = flatParent(control); grid && up < MAX_LEVELS; up++, grid = flatParent(grid)) {
      const month = matchesCss(grid, GRIDS) && this.monthOf(grid);
      if (month) return daysUnder(control, month);
    }
    return "";
  }
}
