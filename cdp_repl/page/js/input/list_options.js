// The options of a custom list: reading them, matching them, and scrolling through them.

import { isDisabled } from "../aria/states.js";
import { attr, boundsOf, matchesCss, styleOf } from "../dom/natives.js";
import { normalizeText } from "../dom/strings.js";
import { nextFrameAndTask, nextPostedTask } from "../dom/timing.js";
import { closestFlat, flatParent } from "../dom/tree.js";
import { isVisible } from "../dom/visibility.js";
import { flatDescendants, isInside, isPerceptible, textBlocks } from "./widget_box.js";

/** @import { AnyElement, ListOption, WantedOption } from "../types.js" */

export const OPTIONS = "[role=option],[role=menuitemradio],[role=menuitemcheckbox],[role=menuitem],[role=treeitem]";

/**
 * @param {string} text
 * @param {boolean} [exact]
 */
export const plainText = (text, exact = false) => normalizeText(text, exact).trim();

/**
 * @param {AnyElement} element
 * @returns {ListOption}
 */
function describeOption(element) {
  const lines = textBlocks(element, (each) => matchesCss(each, OPTIONS)).map(({ text }) => text);
  const name = attr(element, "aria-label") ?? attr(element, "title") ?? "";
  const state = attr(element, "aria-checked") ?? attr(element, "aria-selected");
  return {
    element,
    label: lines.join(" ") || name,
    otherLabels: [name, lines.find((line) => /[\p{L}\p{N}]/u.test(line)) ?? ""].filter(Boolean),
    value: attr(element, "data-value") ?? attr(element, "value"),
    marked: state === null ? null : state === "true",
  };
}

/** @param {ListOption} option */
export const isOptionDisabled = ({ element }) => isDisabled(element) || styleOf(element).cursor === "not-allowed";

/**
 * The options that a list draws. One without roles has its rows of text; of those, only the ones
 * that change the cursor if some do, as the others are headings.
 * @param {AnyElement} list
 * @returns {ListOption[]}
 */
export function optionsIn(list) {
  const withRoles = flatDescendants(list).filter((each) => matchesCss(each, OPTIONS) && isPerceptible(each));
  if (withRoles.length) return withRoles.map(describeOption);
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
