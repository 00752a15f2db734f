// The month of a day in a calendar, which is known by its look: the numbers from 1 to 28 in rows of seven.

import { attr, boundsOf, hasBox, matchesCss, previousElementOf, selectAllIn, textContentOf } from "../dom/natives.js";
import { leadingText } from "../dom/text.js";
import { flatParent } from "../dom/tree.js";

/** @import { AnyElement } from "../types.js" */

const MAX_LEVELS = 6;
const MAX_TITLE = 60;
const CHOOSERS = "select,input[type=number]";
const YEAR = /(?<!\d)[12]\d{3}(?!\d)/g;

/** @type {RegExp | undefined} */
let monthNames;

/** @param {string} name */
export const isDayName = (name) => name.length <= 2 && /^(0?[1-9]|[12]\d|3[01])$/.test(name);

/** The names of the months in the languages that the page may use, twelve at a time. */
export const namesOfMonths = () =>
  [document.documentElement.lang, navigator.language, "en"].flatMap((locale) =>
    /** @type {const} */ (["long", "short"]).flatMap((month) => {
      try {
        const format = new Intl.DateTimeFormat(locale, { month });
        return Array.from({ length: 12 }, (_, index) => format.format(new Date(2001, index)).replace(/\.$/, ""));
      } catch {
        return []; // not a language tag
      }
    }),
  );

function monthPattern() {
  const names = namesOfMonths();
  return new RegExp(String.raw`(?<![\p{Lu}\p{Ll}])(?:${names.join("|")})(?![\p{Lu}\p{Ll}])`, "giu");
}

/**
 * The one month that a text names, with its year; "" for none, and null for several.
 * @param {string} text
 */
function monthIn(text) {
  const [months, years] = [text.match((monthNames ??= monthPattern())) ?? [], text.match(YEAR) ?? []];
  if (new Set(months.map((name) => name.slice(0, 3).toLowerCase())).size > 1 || new Set(years).size > 1) return null;
  if (months.length) return [months[0], years[0]].filter(Boolean).join(" ");
  return years.length && text.length < MAX_TITLE / 2 && /\p{L}/u.test(text) ? text : ""; // in another language
}

/**
 * An element's text, with the values of the fields that choose a month and a year.
 * @param {AnyElement} element
 */
function titleText(element) {
  const fields = [element, ...selectAllIn(element, CHOOSERS)].filter((each) => matchesCss(each, CHOOSERS) && hasBox(each));
  const values = fields.map((field) => (field instanceof HTMLSelectElement ? field.selectedOptions[0]?.label : field.value));
  return [leadingText(element, MAX_TITLE * 2), ...values].join(" ").trim();
}

/** @param {AnyElement} element */
export function holdsMonth(element) {
  if (textContentOf(element).length > 20_000) return false;
  const numbers = leadingText(element, 1500).match(/\d+/g) ?? [];
  if (numbers.reduce((next, number) => next + Number(Number(number) === next), 1) <= 28) return false;
  const days = [...selectAllIn(element, "*")].filter((each) => isDayName(textContentOf(each).trim()) && hasBox(each));
  const rows = new Set(days.map((day) => Math.round((boundsOf(day).top + boundsOf(day).bottom) / 24)));
  return rows.size >= 4 && rows.size <= 14; // a row may round both ways
}

/**
 * The month that the label of some days, or the nearest text before them, names.
 * @param {AnyElement} days
 */
export function titleOf(days) {
  const inside = monthIn(leadingText(days, MAX_TITLE).replace(/(?<!\d)\d{1,2} \d{1,2}(?!\d).*/, ""));
  if (inside !== "") return inside ?? "";
  for (let up = 0, /** @type {AnyElement | null} */ each = days; each && up < MAX_LEVELS; up++, each = flatParent(each)) {
    const texts = [attr(each, "aria-label") ?? ""];
    for (let before = previousElementOf(each); before && texts.length < 6; before = previousElementOf(before)) {
      if (hasBox(before)) texts.unshift(titleText(before));
    }
    const month = monthIn(texts.join(" ").trim());
    if (month !== "") return month ?? "";
  }
  return "";
}

/** What is learnt of a page's calendars while it stands still. */
export class Calendars {
  /** @type {Map<Element, string | null>} */
  titles = new Map();

  /**
   * [where, month] for a control that is named by a number, if it is a day.
   * @param {AnyElement} control
   * @returns {[string, string] | null}
   */
  monthOf(control) {
    for (let up = 0, days = flatParent(control); days && up < MAX_LEVELS; up++, days = flatParent(days)) {
      if (!this.titles.has(days)) {
        // If the days are further in, the control is only beside a calendar.
        this.titles.set(days, holdsMonth(days) ? ([...days.children].some(holdsMonth) ? "" : titleOf(days)) : null);
      }
      const title = this.titles.get(days);
      if (title === null) continue;
      if (!title) return null;
      const [box, own] = [boundsOf(days), boundsOf(control)];
      const [day, height] = [parseInt(leadingText(control, 3)), (own.top + own.height / 2 - box.top) / box.height];
      if (day >= 22 && height < 0.5) return ["in the month before", title];
      return [day <= 14 && height > 0.7 ? "in the month after" : "in", title];
    }
    return null;
  }
}
