// Choosing the options of a <select>.

import { identify } from "../aria/identity.js";
import { hasTag, matchesCss } from "../dom/natives.js";
import { normalizeText, truncate } from "../dom/strings.js";
import { nextFrameAndTask } from "../dom/timing.js";
import { controlOfKind, currentVersionOf, dispatchChange, wrongKind } from "./controls.js";
import { takeFocus } from "./focus.js";
import { inertObstacle, stateObstacle } from "./obstacles.js";

/** @import { AnyElement } from "../types.js" */

const MAX_LISTED_OPTIONS = 12;

/**
 * @param {string} wanted
 * @param {boolean} exact
 * @returns {(option: HTMLOptionElement) => boolean}
 */
const hasLabel = (wanted, exact) => (option) =>
  normalizeText(option.label, exact).trim() === normalizeText(wanted, exact).trim();

/**
 * The options with a value or, failing that, a label. Disabled ones only if there is no other.
 * @param {HTMLSelectElement} select
 * @param {string} wanted
 * @param {boolean} byLabel
 * @returns {HTMLOptionElement[]}
 */
function findOptions(select, wanted, byLabel) {
  /** @param {HTMLOptionElement} option */
  const hasValue = (option) => !byLabel && option.value === wanted;
  for (const test of [hasValue, hasLabel(wanted, true), hasLabel(wanted, false)]) {
    const found = [...select.options].filter(test);
    const enabled = found.filter((option) => !matchesCss(option, ":disabled"));
    if (found.length) return enabled.length ? enabled : found;
  }
  return [];
}

/** @type {HTMLOptionElement[]} */
let chosenOptions = [];

/** @type {HTMLSelectElement} */
let lastSelect;

/**
 * @param {HTMLSelectElement} select
 * @param {HTMLOptionElement[]} options
 */
function readyForOptions(select, options) {
  const disabled = options.find((option) => matchesCss(option, ":disabled"));
  if (disabled) return { obstacle: "option_disabled", detail: JSON.stringify(disabled.label) };
  chosenOptions = options;
  return {
    field: identify(select),
    values: options.map((each) => each.value),
    labels: options.map((each) => each.label),
  };
}

/** @param {HTMLSelectElement} select */
const selectObstacle = (select) => stateObstacle(select, true) ?? inertObstacle(select);

/**
 * @param {AnyElement} element
 * @param {string[]} values
 * @param {boolean} byLabel
 */
export function prepareSelect(element, values, byLabel) {
  const select = /** @type {HTMLSelectElement | null} */ (controlOfKind(element, (each) => hasTag(each, "select")));
  if (!select) return wrongKind(element, "a <select>", "For a custom list, click it and then click its option.");
  if (values.length > 1 && !select.multiple) {
    return { refusal: "takes one option, not multiple", hint: "Quote a label that has spaces.", code: "bad_value" };
  }
  const obstacle = selectObstacle(select);
  if (obstacle) return obstacle;
  const matched = values.map((value) => findOptions(select, value, byLabel));
  const ambiguous = matched.find((found) => found.some((option) => option.value !== found[0].value));
  if (ambiguous) {
    const hint = `Give one of their values: ${ambiguous
      .slice(0, MAX_LISTED_OPTIONS)
      .map((each) => JSON.stringify(each.value))
      .join(", ")}.`;
    return {
      refusal: `has ${ambiguous.length} options labelled ${JSON.stringify(ambiguous[0].label)}, so that is ambiguous`,
      hint,
      code: "ambiguous",
    };
  }
  /** @type {(HTMLOptionElement | null)[]} */
  const options = matched.map((found) => found[0] ?? null);
  if (options.every((option) => option !== null)) {
    /** @param {string} value @param {number} at */
    const isLabelOfOther = (value, at) =>
      !hasLabel(value, true)(options[at]) && [...select.options].some(hasLabel(value, true));
    return { ...readyForOptions(select, options), alsoLabels: values.filter(isLabelOfOther) };
  }
  const labels = [...select.options].map((option) => JSON.stringify(truncate(option.label, 40)));
  const listed = labels.slice(0, MAX_LISTED_OPTIONS).join(", ") + (labels.length > MAX_LISTED_OPTIONS ? ", …" : "");
  return {
    obstacle: "no_option",
    detail: `${JSON.stringify(values[options.indexOf(null)])} (it has ${listed || "none"})`,
  };
}

/**
 * As `prepareSelect`, for an <option> that is clicked; null for any other element.
 * @param {AnyElement} option
 */
export function prepareOptionClick(option) {
  const select = hasTag(option, "option") && option.closest("select");
  if (!select || select.multiple || select.size > 1) return null;
  return selectObstacle(select) ?? readyForOptions(select, [option]);
}

/**
 * Choose the options that were found.
 * @param {HTMLSelectElement} select
 */
export function selectOptions(select) {
  takeFocus(select);
  if (select.multiple) for (const option of select.options) option.selected = chosenOptions.includes(option);
  else select.selectedIndex = chosenOptions[0].index;
  [chosenOptions, lastSelect] = [[], select];
  dispatchChange(select);
}

export async function chosenValues() {
  await nextFrameAndTask();
  return [...(currentVersionOf(lastSelect) ?? lastSelect).selectedOptions].map((each) => each.value);
}
