// The options of a custom list: reading them, matching them, and scrolling through them.

import { nameOf } from "../aria/names.js";
import { checkedState, isDisabled } from "../aria/states.js";
import { attr, boundsOf, hasAttr, matchesCss, styleOf, textContentOf } from "../dom/natives.js";
import { normalizeText } from "../dom/strings.js";
import { nextFrameAndTask, nextPostedTask } from "../dom/timing.js";
import { closestFlat, flatParent } from "../dom/tree.js";
import { clickTargetsOf, isVisible } from "../dom/visibility.js";
import { flatDescendants, isInside, isPerceptible, textBlocks } from "./widget_box.js";

/** @import { AnyElement, ListOption, WantedOption } from "../types.js" */

export const OPTIONS = "[role=option],[role=menuitemradio],[role=menuitemcheckbox],[role=menuitem],[role=treeitem]";
export const TOGGLES = "[role=radio],[role=checkbox],input[type=radio],input[type=checkbox]";
const TICK = /^[✓✔☑]|[✓✔☑]$/;
const DECORATION = /^[✓✔☑☐▸▾▶▼►]|[✓✔☑☐]$/g;

/**
 * @param {string} text
 * @param {boolean} [exact]
 */
export const plainText = (text, exact = false) => normalizeText(text, exact).trim();

/**
 * The checkbox or radio button that an option draws, and not one of an option nested in it.
 * @param {AnyElement} option
 */
const toggleOf = (option) =>
  flatDescendants(option).find(
    (each) => matchesCss(each, TOGGLES) && closestFlat(each, (outer) => outer === option || matchesCss(outer, OPTIONS)) === option,
  );

/**
 * @param {AnyElement} element
 * @returns {ListOption}
 */
function describeOption(element) {
  const texts = textBlocks(element, (each) => matchesCss(each, `${OPTIONS},[role=group]`)).map(({ text }) => text);
  const lines = texts.map((text) => text.replace(DECORATION, "").trim()).filter(Boolean);
  const toggle = matchesCss(element, TOGGLES) ? element : toggleOf(element);
  const name = attr(element, "aria-label") ?? attr(element, "title") ?? (toggle === element ? nameOf(element) : "");
  const ticked = toggle && !hasAttr(element, "aria-checked") ? String(checkedState(toggle)) : null;
  const state = ticked ?? attr(element, "aria-checked") ?? attr(element, "aria-selected") ?? (texts.some((text) => TICK.test(text)) ? "true" : null);
  return {
    element,
    toggle: toggle ?? null,
    label: lines.join(" ") || name,
    otherLabels: [name, lines.find((line) => /[\p{L}\p{N}]/u.test(line)) ?? ""].filter(Boolean),
    value: attr(element, "data-value") ?? attr(element, "value"),
    marked: state === null ? null : state === "true",
  };
}

/**
 * A radio button or a checkbox as an option. One that is hidden is pressed through its row.
 * @param {AnyElement} toggle
 * @param {AnyElement} list
 * @returns {ListOption}
 */
function describeToggle(toggle, list) {
  const option = describeOption(toggle);
  if (option.label && clickTargetsOf(toggle).length) return option;
  const row = closestFlat(toggle, (each) => each === list || textBlocks(each).length);
  return row && row !== list ? { ...describeOption(row), value: option.value } : option;
}

/**
 * What a click on an option should go to, and with which words. A tree's row may hold other rows.
 * @param {ListOption} option
 */
export function pressedPartOf({ element, toggle, otherLabels }) {
  if (!matchesCss(element, "[role=treeitem]")) return { part: element, words: null };
  return toggle && isPerceptible(toggle) ? { part: toggle, words: null } : { part: element, words: otherLabels.at(-1) ?? null };
}

/**
 * The arrow that opens a branch of a tree: what is drawn without words before its label and checkbox.
 * @param {ListOption} option
 */
export function expanderOf({ element, toggle }) {
  const parts = flatDescendants(element).filter((each) => isPerceptible(each) && !(toggle && (isInside(each, toggle) || isInside(toggle, each))));
  /** @param {AnyElement} each */
  const isIcon = (each) => !/[\p{L}\p{N}]/u.test(textContentOf(each)) && boundsOf(each).width < 48;
  /** @param {AnyElement} each */
  const isPressable = (each) => matchesCss(each, "button,[role=button],[aria-expanded],svg") || styleOf(each).cursor === "pointer" || textContentOf(each).trim();
  // What comes after the label may delete the row.
  const label = parts.findIndex((each) => !each.childElementCount && /[\p{L}\p{N}]/u.test(textContentOf(each)));
  return parts.slice(0, label < 0 ? 2 : label).find((each) => isIcon(each) && isPressable(each)) ?? null;
}

/** @param {ListOption} option */
export const isOptionDisabled = ({ element, toggle }) => isDisabled(element) || (toggle && isDisabled(toggle) && isPerceptible(toggle)) || styleOf(element).cursor === "not-allowed";

/**
 * The options that a list draws. One without roles has its radio buttons or checkboxes, or else its
 * rows of text; of those, only the ones
 * that change the cursor if some do, as the others are headings.
 * @param {AnyElement} list
 * @returns {ListOption[]}
 */
export function optionsIn(list) {
  const withRoles = flatDescendants(list).filter((each) => matchesCss(each, OPTIONS) && isPerceptible(each));
  if (withRoles.length) return withRoles.map(describeOption);
  const toggles = flatDescendants(list)
    .filter((each) => matchesCss(each, TOGGLES) && !closestFlat(flatParent(each), (outer) => matchesCss(outer, TOGGLES)))
    .map((each) => describeToggle(each, list))
    .filter(({ element, label }) => label && clickTargetsOf(element).length);
  if (toggles.length) return toggles;
  const blocks = textBlocks(list)
    .map(({ element }) => element)
    .filter(isVisible);
  const pointing = blocks.filter((each) => /pointer|not-allowed/.test(styleOf(each).cursor));
  /** @param {AnyElement} block */
  const rowOf = (block) =>
    closestFlat(block, (each) => {
      const parent = flatParent(each);
      if (each === list || parent === list || !parent || matchesCss(each, "li")) return true;
      return boundsOf(parent).height >= 1.9 * boundsOf(each).height && textBlocks(parent).length > 1;
    }) ?? block;
  return [...new Set((pointing.length ? pointing : blocks).map(rowOf))].map(describeOption);
}

/**
 * The options with a label or, failing that, a value. Disabled ones only if there is no other.
 * @param {ListOption[]} options
 * @param {WantedOption} wanted
 */
export function matchOptions(options, { text, byLabel }) {
  /** @type {((option: ListOption) => boolean)[]} */
  const tests = [
    ({ label }) => plainText(label, true) === plainText(text, true),
    ({ value }) => !byLabel && value === text,
    ({ label }) => plainText(label) === plainText(text),
    ({ otherLabels }) => otherLabels.some((each) => plainText(each) === plainText(text)),
  ];
  for (const test of tests) {
    const found = options.filter(test);
    const enabled = found.filter((option) => !isOptionDisabled(option));
    if (found.length) return enabled.length ? enabled : found;
  }
  return [];
}

/**
 * The pane that options scroll in. A virtual list may hide its overflow and draw its own bar.
 * @param {AnyElement} option
 * @param {AnyElement} list
 */
export function paneOf(option, list) {
  /** @param {AnyElement} each */
  const scrolls = (each) => each.scrollHeight > each.clientHeight + 4 && styleOf(each).overflowY !== "visible";
  const pane = closestFlat(flatParent(option), scrolls);
  if (!pane || matchesCss(pane, "html,body")) return null;
  return isInside(pane, list) || boundsOf(pane).width < boundsOf(list).width + 40 ? pane : null;
}

/**
 * Whether the rows that are drawn leave part of their pane's height to rows that are not.
 * @param {ListOption[]} options
 * @param {AnyElement} list
 */
export function isVirtual(options, list) {
  const pane = options.length > 0 && paneOf(options[0].element, list);
  if (!pane) return false;
  const boxes = options.map(({ element }) => boundsOf(element));
  return pane.scrollHeight - (boxes[boxes.length - 1].bottom - boxes[0].top) > 2 * boxes[0].height + 16;
}

/**
 * Scroll a pane, and wait until the list has drawn its rows for that place. False if it did not move.
 * @param {AnyElement} pane
 * @param {number} top
 * @param {AnyElement} list
 */
export async function scrollList(pane, top, list) {
  const [before, text] = [pane.scrollTop, list.textContent];
  pane.scrollTo({ top, behavior: "instant" });
  if (Math.abs(pane.scrollTop - before) < 1) return false;
  // The browser's own event comes with the next frame, which is too slow for thousands of rows.
  pane.dispatchEvent(new Event("scroll"));
  for (let turn = 0; turn < 6 && list.textContent === text; turn++) await (turn < 3 ? nextPostedTask : nextFrameAndTask)();
  return true;
}

/**
 * Scroll only the list, not the page, to an option. True if that moved it.
 * @param {AnyElement} option
 * @param {AnyElement} list
 */
export async function revealOption(option, list) {
  const pane = paneOf(option, list);
  if (!pane) return false;
  const [row, view] = [boundsOf(option), boundsOf(pane)];
  const middle = row.top + row.height / 2;
  if (middle > view.top + 2 && middle < view.bottom - 2) return false;
  return scrollList(pane, pane.scrollTop + middle - view.top - view.height / 2, list);
}
