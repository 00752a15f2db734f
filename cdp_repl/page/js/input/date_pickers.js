// The calendar that a date field opens: the month that it shows, its arrows and its days.

import { identify } from "../aria/identity.js";
import { nameOf } from "../aria/names.js";
import { isEffectivelyDisabled } from "../aria/states.js";
import { boundsOf, firstElementOf, matchesCss, styleOf, textContentOf } from "../dom/natives.js";
import { leadingText } from "../dom/text.js";
import { nextFrameAndTask } from "../dom/timing.js";
import { allElements, closestFlat, flatParent } from "../dom/tree.js";
import { holdsMonth, isDayName, namesOfMonths, titleOf } from "../locate/calendar.js";
import { controlOfKind, currentVersionOf, dispatchChange, isTextControl, takesText } from "./controls.js";
import { stateObstacle } from "./obstacles.js";
import { DIALOGS, beginPopup, isDrawn } from "./popups.js";
import { flatDescendants, isInside, isPerceptible } from "./widget_box.js";

/** @import { AnyElement } from "../types.js" */

const OPENERS = "[aria-haspopup]:not([aria-haspopup=false]),[role=combobox],button[aria-expanded]";
const BACK = /prev|back|last|[‹«<←◀]/i;
const ON = /next|forward|[›»>→▶]/i;
// How far from its field a calendar that was open already may be.
const MAX_GAP = 80;

/** @type {{ control: AnyElement, drawnBefore: WeakSet<AnyElement> }} */
let picker;

/**
 * Begin with the field or the button that an element stands for. Null if it is neither, or takes typing.
 * @param {AnyElement} element
 * @param {boolean} evenIfTyped
 */
export function beginDatePicker(element, evenIfTyped) {
  const field = controlOfKind(element, takesText);
  const control = field ?? closestFlat(element, (each) => matchesCss(each, OPENERS));
  if (!control || (field && !(isTextControl(field) && (field.readOnly || evenIfTyped)))) return null;
  picker = { control, drawnBefore: beginPopup(control, () => openMonths()[0]?.panel ?? null) };
  return stateObstacle(control, true) ?? { control: identify(control) };
}

/** @param {AnyElement} element */
const isDay = (element) => !firstElementOf(element) && isDayName(textContentOf(element).trim()) && isDrawn(element);

/** The months that the control's calendar draws, each with the panel that it is in. */
function openMonths() {
  const { control, drawnBefore } = picker;
  const middles = allElements().filter((each) => isDay(each) && textContentOf(each).trim() === "15" && isPerceptible(each));
  return [...new Set(middles.map((each) => closestFlat(each, holdsMonth)))].flatMap((days) => {
    if (!days || isInside(control, days)) return [];
    /** @param {AnyElement | null} each */
    const isPage = (each) => !each || isInside(control, each);
    const panel = closestFlat(days, (each) => matchesCss(each, DIALOGS) || isPage(flatParent(each))) ?? days;
    const layer = closestFlat(days, (each) => isPage(each) || /absolute|fixed/.test(styleOf(each).position));
    const [own, box] = [boundsOf(days), boundsOf(control)];
    const isNear = own.top < box.bottom + 2 * MAX_GAP && own.bottom > box.top - MAX_GAP && own.left < box.right + MAX_GAP && own.right > box.left - MAX_GAP;
    return !drawnBefore.has(days) || (isNear && !isPage(layer)) ? [{ days, panel }] : [];
  });
}

/**
 * The month that a text names, from 0; -1 if it names none.
 * @param {string} text
 */
function monthIndexIn(text) {
  /** @type {string[]} */
  const words = text.toLowerCase().match(/\d{1,2}\s?[月월]|\p{L}+/gu) ?? [];
  const named = namesOfMonths().findIndex((name) => words.includes(name.toLowerCase()));
  return named >= 0 ? named % 12 : Number(/(\d{1,2})\s?[月월]/.exec(text)?.[1] ?? 0) - 1;
}

/**
 * A month as twelve times its year, plus its index. Null if its title cannot be read.
 * @param {AnyElement} days
 */
function monthNumberOf(days) {
  const title = titleOf(days);
  const [year, index] = [/\d{4}/.exec(title), monthIndexIn(title)];
  return year && index >= 0 ? 12 * Number(year[0]) + index : null;
}

/**
 * The buttons above the days that may turn the month, each with the way that it seems to go.
 * @param {AnyElement} days
 * @param {AnyElement} panel
 */
function arrowsOf(days, panel) {
  const [firstRow, own] = [boundsOf(flatDescendants(days).find(isDay) ?? days), boundsOf(days)];
  /** @param {AnyElement | null} each */
  const isPressable = (each) => each && (matchesCss(each, "button,a,[role=button]") || styleOf(each).cursor === "pointer");
  /** @param {AnyElement} each */
  const isSmall = (each) => boundsOf(each).width < own.width / 3 && isDrawn(each) && isPerceptible(each);
  const buttons = flatDescendants(panel).filter((each) => isPressable(each) && isSmall(each) && boundsOf(each).bottom <= firstRow.top);
  return buttons
    .filter((each) => !buttons.some((outer) => outer !== each && isInside(each, outer)))
    .filter((each) => !matchesCss(each, "select,input") && !isEffectivelyDisabled(each) && boundsOf(each).height > 10)
    .flatMap((each) => {
      const [name, { x }] = [nameOf(each) || leadingText(each, 30), boundsOf(each)];
      // Any other with words, such as Today, would choose a day or another view.
      const bySide = /[\p{L}\p{N}]/u.test(name) && /[\p{L}\p{N}]/u.test(leadingText(each, 30)) ? 0 : Math.sign(x - own.x - own.width / 2);
      const way = BACK.test(name) ? -1 : ON.test(name) ? 1 : /today|clear|close|view/i.test(name) ? 0 : bySide;
      return way ? [{ arrow: identify(each), way, key: `${way} ${name} ${Math.round((x - own.x) / 16)}` }] : [];
    });
}

/** What the control shows and, if its calendar is open, the months and the arrows of that. */
export async function datePickerState() {
  await nextFrameAndTask();
  const control = (picker.control = currentVersionOf(picker.control) ?? picker.control);
  const months = openMonths();
  const text = isTextControl(control) ? control.value : leadingText(control, 100);
  const fields = months.length ? flatDescendants(months[0].panel).filter(isPerceptible) : [];
  const yearField = fields.find((each) => isTextControl(each) && !each.readOnly && /^\d{4}$/.test(each.value));
  return {
    text,
    namedMonth: monthIndexIn(text) + 1,
    months: months.map(({ days }) => monthNumberOf(days)),
    arrows: months.flatMap(({ days, panel }, at) => (at ? [] : arrowsOf(days, panel))),
    yearField: yearField ? identify(yearField) : null,
  };
}

/**
 * Set a <select> of years, or else one of months, that does not show the wanted one. False if there is none.
 * @param {number} year
 * @param {number} index
 */
export function chooseMonth(year, index) {
  const panel = openMonths()[0]?.panel;
  const selects = (panel ? flatDescendants(panel) : []).filter((each) => each instanceof HTMLSelectElement);
  /** @type {((label: string) => boolean)[]} */
  const tests = [(label) => label.trim() === String(year), (label) => monthIndexIn(label) === index];
  for (const test of tests) {
    for (const select of selects) {
      const option = [...select.options].find((each) => test(each.label) && !each.disabled);
      if (!option || option.selected) continue;
      option.selected = true;
      dispatchChange(select);
      return true;
    }
  }
  return false;
}

/**
 * A day of a month that shows, and not one of the months around it.
 * @param {number} month As `monthNumberOf` gives it.
 * @param {number} day
 */
export function findDay(month, day) {
  const days = openMonths().find((each) => monthNumberOf(each.days) === month)?.days;
  let [next, last] = [1, /** @type {AnyElement | null} */ (null)];
  const cells = (days ? flatDescendants(days) : []).filter(isDay);
  /** @param {AnyElement | undefined} cell */
  const numberOf = (cell) => cell && Number(textContentOf(cell));
  // A week's number may be the one that comes next. Unlike a day, it is alone in a column of eight.
  const columns = [...new Set(cells.map((each) => Math.round((boundsOf(each).left + boundsOf(each).right) / 16)))].sort((a, b) => a - b);
  const hasWeeks = columns.filter((each, at) => !at || each - columns[at - 1] > 1).length > 7;
  for (const cell of cells) {
    if (hasWeeks && (boundsOf(cell).left + boundsOf(cell).right) / 16 < columns[0] + 1.5) continue;
    if (next <= day && numberOf(cell) === next) [next, last] = [next + 1, cell];
  }
  if (!last || next <= day) return null;
  /** @param {AnyElement} each */
  const refuses = (each) => each !== days && (styleOf(each).cursor === "not-allowed" || matchesCss(each, ":disabled,[aria-disabled=true]"));
  const edge = closestFlat(last, (each) => each === days || refuses(each));
  const button = closestFlat(last, (each) => each === days || styleOf(each).pointerEvents !== "none");
  return { day: identify(button && button !== days ? button : last), disabled: edge !== days || textContentOf(button ?? last).length > 40 };
}
