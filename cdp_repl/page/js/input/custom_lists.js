// Select widgets that a page draws itself: their control, their list and their state.

import { identify } from "../aria/identity.js";
import { controlFor } from "../aria/labels.js";
import { roleOf } from "../aria/roles.js";
import { attr, boundsOf, hasTag, isConnected, matchesCss, rootOf, styleOf, tagOf } from "../dom/natives.js";
import { nextFrameAndTask } from "../dom/timing.js";
import { allElements, closestFlat, deepElementAt, flatParent, focusedElement } from "../dom/tree.js";
import { isShown, isVisible } from "../dom/visibility.js";
import { currentVersionOf, isTextControl } from "./controls.js";
import { focusControl } from "./focus.js";
import {
  OPTIONS,
  TOGGLES,
  expanderOf,
  isOptionDisabled,
  isVirtual,
  matchOptions,
  optionsIn,
  paneOf,
  plainText,
  pressedPartOf,
  revealOption,
  scrollList,
} from "./list_options.js";
import { DIALOGS, beginPopup, isDrawn, popupAround } from "./popups.js";
import {
  chipAround,
  flatDescendants,
  isInside,
  isPerceptible,
  isRemover,
  isStandIn,
  removerOf,
  textBlocks,
  widgetBoxOf,
} from "./widget_box.js";

/** @import { AnyElement, CustomList, ListOption, WantedOption } from "../types.js" */

const LISTS = "[role=listbox],[role=menu],[role=tree],[role=radiogroup]";
const OPENERS = `[role=combobox],[aria-haspopup]:not([aria-haspopup=false]),input[aria-autocomplete],
  :is(button,[role=button],input):is([aria-expanded],[popovertarget])`;
const SELECTS_ALL = /^\(?(select )?all\)?$/i;
const MAX_LABELS = 50_000;
// A call that scrolls returns after this long, so that Python can keep its deadline.
const SCAN_MS = 250;

/**
 * The control that opens a list, or the list if it always shows, for an element that is or wraps one.
 * @param {AnyElement} given
 * @returns {AnyElement | null}
 */
export function listControlFor(given) {
  const element = controlFor(given);
  if (matchesCss(element, `${OPENERS},${LISTS}`)) return element;
  const parts = flatDescendants(element).filter(isShown);
  for (const kind of ["[role=combobox]", OPENERS, LISTS]) {
    const found = parts.filter((each) => matchesCss(each, kind));
    const outermost = found.filter((each) => !found.some((other) => other !== each && isInside(each, other)));
    const seen = outermost.length > 1 ? outermost.filter((each) => !isStandIn(each)) : outermost;
    if (found.length) return seen.length === 1 ? seen[0] : null;
  }
  const around = closestFlat(element, (each) => matchesCss(each, OPENERS));
  if (around) return around;
  // With no roles to go by, only what is no button or link: a click on those would do something else.
  if (isTextControl(element)) {
    // A field that draws suggestions of its own turns the browser's off.
    const suggests = hasTag(element, "input") && element.type !== "password" && !element.list && attr(element, "autocomplete") === "off";
    return element.readOnly || suggests ? element : null;
  }
  const invites = [element, ...parts].some(
    (each) => styleOf(each).cursor === "pointer" || matchesCss(each, "[tabindex],[onclick],input[type=text]"),
  );
  const isPlain = roleOf(element) === "generic" && !parts.some((each) => matchesCss(each, "select,a[href],button"));
  return isPlain && invites ? element : null;
}

/**
 * The widget that a page draws for a <select> that it hides: around it, or next to it.
 * @param {HTMLSelectElement} select
 */
export function widgetFor(select) {
  if (!isStandIn(select)) return null;
  const around = closestFlat(flatParent(select), (each) => matchesCss(each, `${OPENERS},${LISTS}`));
  // It may be hidden by a wrapper of its own.
  const hidden = closestFlat(select, (each) => flatParent(each)?.childElementCount !== 1 || isPerceptible(flatParent(each) ?? each)) ?? select;
  const beside = [hidden.nextElementSibling, hidden.previousElementSibling].map((each) => {
    const control = each && !matchesCss(each, "label,select") && isPerceptible(each) && listControlFor(each);
    // The next field of the form is no stand-in for this one: that shows its choice, or a prompt.
    const texts = control ? textBlocks(/** @type {AnyElement} */ (each)).map(({ text }) => text) : [];
    const chosen = select.selectedOptions[0];
    return control && (!chosen?.value || texts.some((text) => text.includes(chosen.label))) ? control : null;
  });
  return around ?? beside.find(Boolean) ?? null;
}

/** @type {CustomList} */
let widget;

/**
 * Take a control as the one that the functions below are about.
 * @param {AnyElement} control
 * @param {HTMLSelectElement | null} select The hidden one that it stands for, if that is known.
 */
export function beginCustomList(control, select) {
  const drawnBefore = beginPopup(control, () => (isStanding() ? null : openList()));
  widget = { control, select, box: widgetBoxOf(control), place: boundsOf(control), drawnBefore, list: null, labels: new Set(), marks: new Map(), opened: new Set() };
  return identify(control);
}

const isStanding = () => matchesCss(widget.control, LISTS) && !matchesCss(widget.control, `${OPENERS},[aria-expanded]`);

/** The control, and the parts of its box that speak for it. */
const ariaParts = () =>
  [widget.control, widget.box, ...flatDescendants(widget.box)].filter(
    (each) => each === widget.control || matchesCss(each, OPENERS),
  );

/**
 * Some give the choices in their box the roles of a list.
 * @param {AnyElement} element
 */
function liesInBox(element) {
  const [own, box] = [boundsOf(element), boundsOf(widget.box)];
  return widget.drawnBefore.has(element) && isInside(element, widget.box) && own.top >= box.top && own.bottom <= box.bottom;
}

/** The list that the control names. That may be a stand-in of no size, beside the rows that show. */
function namedList() {
  for (const part of ariaParts()) {
    const ids = ["aria-controls", "aria-owns", "popovertarget"].flatMap((name) => attr(part, name)?.split(" ") ?? []);
    for (const named of ids.map((id) => rootOf(part).getElementById(id))) {
      const list = named && isShown(named) && closestFlat(named, isVisible);
      if (!list || isInside(widget.control, list)) continue;
      // Some name the text that shows their choice, too.
      if (!isInside(list, widget.box) || matchesCss(list, LISTS) || !widget.drawnBefore.has(list)) return list;
    }
  }
  return null;
}

/** What has appeared since the start, and is a list or lies next to the widget. */
function appearedList() {
  /** @param {AnyElement | null} each */
  const isNew = (each) => each && !widget.drawnBefore.has(each) && isDrawn(each) && boundsOf(each).height > 0;
  const appeared = allElements().filter(isNew);
  const list = appeared.find((each) => matchesCss(each, LISTS) && isPerceptible(each));
  // Several groups of radio buttons make one list.
  if (list) return matchesCss(list, "[role=radiogroup]") ? popupAround(list) : list;
  const option = appeared.find((each) => matchesCss(each, OPTIONS) && isPerceptible(each) && !liesInBox(flatParent(each) ?? each));
  if (option) return closestFlat(option, (each) => matchesCss(each, LISTS) || !isNew(flatParent(each)));
  const dialog = appeared.find((each) => matchesCss(each, DIALOGS) && isPerceptible(each));
  if (dialog && flatDescendants(dialog).some((each) => matchesCss(each, TOGGLES))) return dialog;
  if (widget.list && matchesCss(widget.list, LISTS)) return null;
  const box = boundsOf(widget.box);
  /** @param {AnyElement} each */
  const isBeside = (each) => {
    const { left, right, top, bottom } = boundsOf(each);
    const isNear = left < box.right && right > box.left && top < box.bottom + 40 && bottom > box.top - 40;
    return isNear && (top < box.top - 8 || bottom > box.bottom + 8) && !isInside(widget.control, each);
  };
  return appeared.find((each) => isBeside(each) && isPerceptible(each) && textBlocks(each).length) ?? null;
}

/** The control, or the one of its kind that the page has drawn in its place. */
function currentControl() {
  const { control, place } = widget;
  /** @param {AnyElement} each */
  const isSame = (each) => tagOf(each) === tagOf(control) && roleOf(each) === roleOf(control) && !widget.drawnBefore.has(each);
  return currentVersionOf(control) ?? closestFlat(deepElementAt(place.x + Math.min(place.width / 2, 8), place.y + place.height / 2), isSame) ?? control;
}

/** The list, if it is open. */
function openList() {
  const control = currentControl();
  if (control !== widget.control || !isConnected(widget.box)) Object.assign(widget, { control, box: widgetBoxOf(control) });
  if (isStanding()) return control;
  const states = ariaParts().map((each) => attr(each, "aria-expanded"));
  const saysOpen = states.includes("true");
  widget.tellsState ||= saysOpen;
  if (widget.tellsState && !saysOpen) return null;
  const inner = () => flatDescendants(widget.box).find((each) => matchesCss(each, LISTS) && isVisible(each) && !liesInBox(each));
  const named = namedList();
  // A closed list may still be laid out, but transparent.
  const list = (named && (saysOpen || isDrawn(named)) ? named : null) ?? appearedList() ?? (saysOpen ? inner() : null);
  if (list) widget.list = list;
  return list ?? null;
}

/** The field in which typing narrows the list. */
function searchField() {
  const focused = focusedElement();
  /** @param {AnyElement | null} each */
  const takesTyping = (each) => each && isTextControl(each) && !each.readOnly && isShown(each);
  const list = openList();
  const isOurs = focused && (isInside(focused, widget.box) || !widget.drawnBefore.has(focused));
  const candidates = [isOurs ? focused : null, widget.control, ...flatDescendants(widget.box)];
  const popup = list && !isStanding() ? popupAround(list) : list;
  return [...candidates, ...(popup ? flatDescendants(popup) : [])].find(takesTyping) ?? null;
}

/**
 * @param {AnyElement | null} list
 * @param {ListOption[]} options
 */
const isMultiple = (list, options) =>
  options.some(({ toggle }) => toggle && matchesCss(toggle, "[role=checkbox],[type=checkbox]")) ||
  Boolean(widget.select?.multiple) ||
  [widget.control, ...(list ? [list, ...flatDescendants(list)] : [])].some((each) => matchesCss(each, "[aria-multiselectable=true],[role=menuitemcheckbox]"));

/** @param {AnyElement} list */
function readOptions(list) {
  const rows = optionsIn(list);
  const withRoles = rows.filter(({ element, toggle }) => toggle || matchesCss(element, OPTIONS));
  widget.hasRoles ||= withRoles.length > 0;
  const options = widget.hasRoles ? withRoles : rows; // or "No results" would be one
  // A list that marks only what is chosen, as with a tick, says the rest by that.
  widget.hasMarks ||= options.some(({ marked }) => marked);
  if (widget.hasMarks) for (const option of options) option.marked ??= false;
  if (widget.marksHighlight) for (const option of options) option.marked = null;
  const isSeveral = isMultiple(list, options);
  for (const option of widget.labels.size < MAX_LABELS ? options : []) {
    // These are ticked along with the options that they stand for.
    option.isSummary = isSeveral && Boolean(option.toggle) && (matchesCss(option.element, "[aria-expanded]") || SELECTS_ALL.test(option.label));
    widget.labels.add(option.label);
    if (option.marked !== null) widget.marks.set(option.label, Boolean(option.marked) && !option.isSummary);
  }
  return options;
}

/** What the widget shows, and what its list says is chosen, once the page has reacted. */
export async function customListState() {
  await nextFrameAndTask();
  const list = openList();
  const { box } = widget;
  /** @param {AnyElement} each */
  const isApart = (each) =>
    each === widget.list || matchesCss(each, "label,legend") || (matchesCss(each, LISTS) && !widget.drawnBefore.has(each));
  const blocks = isStanding() ? [] : textBlocks(box, isApart).filter(({ text }) => !/^[×✕✖]$/.test(text));
  const parts = [box, ...flatDescendants(box)];
  const inputs = parts.filter((each) => isTextControl(each) && isPerceptible(each) && styleOf(each).opacity !== "0");
  const chips = blocks.flatMap(({ element, text }) => {
    const chip = chipAround(element, box);
    const remover = chip && removerOf(chip);
    return chip ? [{ label: text.replace(/^[×✕✖]|[×✕✖]$/, "").trim(), remover: remover && identify(remover) }] : [];
  });
  const options = list ? readOptions(list) : [];
  const clearer = parts.find((each) => each !== box && isPerceptible(each) && isRemover(each) && !chipAround(each, box));
  const search = searchField();
  return {
    open: Boolean(list),
    standing: isStanding(),
    lingers: !list && Boolean(widget.list && isVisible(widget.list) && isDrawn(widget.list)),
    control: isConnected(widget.control) ? identify(widget.control) : null,
    multiple: isMultiple(list, options),
    full: options.every((each) => each.marked || isOptionDisabled(each)),
    radios: options.length > 0 && options.every(({ toggle }) => toggle && matchesCss(toggle, "[role=radio],[type=radio]")),
    texts: blocks.map(({ text }) => text),
    inputs: inputs.map((each) => String(each.value)).filter(Boolean),
    chips,
    marked: options.filter((each) => each.marked && !each.isSummary).map((each) => each.label),
    marks: options.some((each) => each.marked !== null),
    search: search && { field: identify(search), text: search.value, isInBox: isInside(search, box) && !(list && isInside(search, popupAround(list))) },
    held: widget.select?.multiple ? [...widget.select.selectedOptions].filter((each) => each.value).length : 0,
    clearer: clearer ? identify(clearer) : null,
  };
}

/** An option in view that the pointer can rest on, and that is not marked. */
export function unmarkedOption() {
  const list = openList();
  const options = list ? optionsIn(list) : [];
  const at = options.findIndex(({ marked }) => marked);
  const other = [options[at + 1], options[at - 1]].find((each) => each && !each.marked && !isOptionDisabled(each));
  return other ? identify(other.element) : null;
}

/** From now on, take no mark for a choice. */
export function ignoreMarks() {
  widget.marksHighlight = true;
  widget.marks.clear();
}

/**
 * The labels of the options that have been seen, in the order in which they were.
 * @param {number} limit
 */
export const seenLabels = (limit) => [...widget.labels].slice(0, limit);

/**
 * The labels that have been seen and that occur in some texts.
 * @param {string[]} texts
 */
export const knownLabels = (texts) => [...widget.labels].filter((label) => label && texts.some((text) => text.includes(label)));

/**
 * Look for an option among those that are drawn: {option}, how many if {several} match, or null.
 * @param {WantedOption} wanted
 */
export async function findOption(wanted) {
  for (let tries = 0; ; tries++) {
    const list = openList();
    const found = list ? matchOptions(readOptions(list), wanted) : [];
    const option = found[wanted.nth ?? 0];
    if (!list || !option) return null;
    if (wanted.nth === null && found.some(({ value }) => found.length > 1 && (value === null || value !== option.value)))
      return { several: found.length };
    // A virtual list draws its rows anew as it scrolls.
    if (tries < 2 && (await revealOption(option.element, list))) continue;
    const [{ label, otherLabels, value, marked }, { part, words }] = [option, pressedPartOf(option)];
    return { option: identify(part), words, label, otherLabels, value, marked, disabled: Boolean(isOptionDisabled(option)) };
  }
}

/** A closed branch of a tree that has not been tried, and its arrow if it draws one. */
export async function closedBranch() {
  const list = openList();
  /** @param {ListOption} option */
  const keyOf = ({ element, label }) => `${attr(element, "aria-level")} ${label}`;
  // Some trees mark a branch only once it is open.
  /** @param {ListOption} option */
  const isClosed = (option) =>
    matchesCss(option.element, "[role=treeitem][aria-expanded=false]") ||
    (matchesCss(option.element, "[role=treeitem]:not([aria-expanded])") && Boolean(expanderOf(option)?.matches("button")));
  const branch = list && optionsIn(list).find((each) => isClosed(each) && !widget.opened.has(keyOf(each)));
  if (!branch) {
    widget.opened.clear();
    return null;
  }
  widget.opened.add(keyOf(branch));
  await revealOption(branch.element, list);
  const arrow = expanderOf(branch);
  return { branch: identify(branch.element), arrow: arrow && identify(arrow) };
}

/** Forget the marks that have been seen, and say whether it takes scrolling to see them all. */
export function forgetMarks() {
  widget.marks.clear();
  const list = openList();
  return Boolean(list && isVirtual(readOptions(list), list));
}

/** The labels of the options that said they were chosen when last seen. Null if none says either. */
export const markedLabels = () => (widget.marks.size ? [...widget.marks].filter(([, marked]) => marked).map(([label]) => label) : null);

/**
 * Whether a text has come to show in the page, outside the list.
 * @param {string} label
 */
export const hasAppeared = (label) =>
  allElements().some(
    (each) =>
      !widget.drawnBefore.has(each) &&
      plainText(each.textContent ?? "").includes(plainText(label)) &&
      isPerceptible(each) &&
      !(widget.list && (isInside(each, widget.list) || isInside(widget.list, each))),
  );

/**
 * Scroll on through the list until an option is drawn: "found", "more" or "end".
 * With an index, until that many are known.
 * @param {WantedOption | number} wanted
 * @param {boolean} fromTop
 */
export async function scanOptions(wanted, fromTop) {
  const until = performance.now() + SCAN_MS;
  for (let list; (list = openList()); fromTop = false) {
    const [first] = optionsIn(list);
    const pane = first && paneOf(first.element, list);
    if (fromTop) {
      if (pane) await scrollList(pane, 0, list);
      widget.order = [];
    }
    const options = readOptions(list);
    const known = new Set(widget.order);
    if (typeof wanted === "number") widget.order?.push(...options.map(({ label }) => label).filter((each) => !known.has(each)));
    if (typeof wanted === "number" ? wanted < (widget.order?.length ?? 0) : matchOptions(options, wanted).length)
      return "found";
    if (!pane || !options.length) break;
    const drawn = boundsOf(options[options.length - 1].element).top - boundsOf(pane).top;
    if (!(await scrollList(pane, pane.scrollTop + Math.max(drawn, pane.clientHeight / 2), list))) break;
    if (performance.now() > until) return "more";
  }
  return "end";
}

/**
 * After a scan for an index: that option, as its label and its place among those with that label.
 * @param {number} index
 * @returns {WantedOption}
 */
export function optionAtIndex(index) {
  const order = widget.order ?? [];
  const nth = order.slice(0, index).filter((each) => each === order[index]).length;
  return { text: order[index], byLabel: true, nth };
}

/**
 * Focus a search field and select its text. Control+A might select a widget's chips too.
 * @param {HTMLInputElement} field
 */
export function enterSearch(field) {
  const obstacle = focusControl(field);
  if (!obstacle) field.select();
  return !obstacle;
}

/** Whether its list has been seen. */
export const hasOpened = () => Boolean(widget.list);

/** Take the focus from the widget's input, which closes most lists with no key that a dialog might hear. */
export function leaveCustomList() {
  const focused = focusedElement();
  if (!focused || !isTextControl(focused) || !isInside(focused, widget.box)) return false;
  focused.blur();
  return true;
}
