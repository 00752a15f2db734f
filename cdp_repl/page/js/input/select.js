// Choosing the options of a <select>.

import { identify } from "../aria/identity.js";
import { boundsOf, hasTag, matchesCss, matchesIfKnown } from "../dom/natives.js";
import { normalizeText, truncate } from "../dom/strings.js";
import { nextFrameAndTask } from "../dom/timing.js";
import { controlOfKind, currentVersionOf, dispatchChange, wrongKind } from "./controls.js";
import { beginCustomList, listControlFor, widgetFor } from "./custom_lists.js";
import { takeFocus } from "./focus.js";
import { inertObstacle, stateObstacle } from "./obstacles.js";
import { isStandIn } from "./widget_box.js";

/** @import { AnyElement, Obstacle } from "../types.js" */

const MAX_LISTED_OPTIONS = 12;

/** The options of a <select> by value and by label, so that choosing many does not search for each. */
class OptionIndex {
  /** @param {HTMLSelectElement} select */
  constructor(select) {
    this.options = [...select.options];
    this.byValue = Map.groupBy(this.options, (option) => option.value);
    /** @type {Map<string, HTMLOptionElement[]>[]} Loose, then exact. */
    this.byLabel = [];
  }

  /**
   * @param {string} label
   * @param {boolean} exact
   */
  labelled(label, exact) {
    /** @param {string} text */
    const key = (text) => normalizeText(text, exact).trim();
    const groups = (this.byLabel[Number(exact)] ??= Map.groupBy(this.options, (option) => key(option.label)));
    return groups.get(key(label));
  }

  /**
   * The options with a value or, failing that, a label. Disabled ones only if there is no other.
   * @param {string} wanted
   * @param {boolean} byLabel
   */
  find(wanted, byLabel) {
    const withValue = byLabel ? undefined : this.byValue.get(wanted);
    const found = withValue ?? this.labelled(wanted, true) ?? this.labelled(wanted, false) ?? [];
    const enabled = found.filter((option) => !matchesCss(option, ":disabled"));
    return enabled.length ? enabled : found;
  }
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
 * @param {number[]} indexes
 */
export function prepareSelect(element, values, byLabel, indexes) {
  const select = /** @type {HTMLSelectElement | null} */ (controlOfKind(element, (each) => hasTag(each, "select")));
  const isOwn = select && (select === element || hasTag(element, "label") || !isStandIn(select));
  const control = isOwn ? widgetFor(select) : listControlFor(element);
  if (!control) {
    if (select) return prepareNativeSelect(select, values, byLabel, indexes, selectObstacle(select));
    return wrongKind(element, "a <select> or one custom list", "If it opens a list, `click` it and then its option.");
  }
  const obstacle = stateObstacle(control, true) ?? inertObstacle(control);
  if (obstacle) return obstacle;
  // The hidden <select> knows the values, unless the widget loads its options or has taken them out.
  const known = isOwn && prepareNativeSelect(select, values, byLabel, indexes, null);
  if (known && "refusal" in known) return known;
  const isComplete = known && "labels" in known && (values.length > 0 || select.length > select.selectedOptions.length);
  return { ...(isComplete ? known : { labels: null }), custom: beginCustomList(control, select) };
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[]} values
 * @param {boolean} byLabel
 * @param {number[]} indexes
 * @param {Obstacle | null} obstacle
 */
function prepareNativeSelect(select, values, byLabel, indexes, obstacle) {
  if (values.length + indexes.length > 1 && !select.multiple) {
    return { refusal: "takes one option, not multiple", hint: "Quote a label that has spaces.", code: "bad_value" };
  }
  if (obstacle) return obstacle;
  const beyond = indexes.find((index) => index >= select.length);
  if (beyond !== undefined) return { obstacle: "no_option", detail: `at index ${beyond} (it has ${select.length})` };
  if (!values.length) return { ...readyForOptions(select, indexes.map((index) => select.options[index])), alsoLabels: [] };
  const known = new OptionIndex(select);
  const matched = values.map((value) => known.find(value, byLabel));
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
    const isLabelOfOther = (value, at) => known.labelled(value, true)?.includes(options[at]) === false;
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
  // The options of a list box, and of an open picker that the page styles, take real clicks.
  if (!select || select.multiple || select.size > 1 || boundsOf(option).height) return null;
  return selectObstacle(select) ?? readyForOptions(select, [option]);
}

/**
 * Choose the options that were found. With none, the one that has no value, if there is one.
 * @param {HTMLSelectElement} select
 */
export function selectOptions(select) {
  if (isOpen(select)) select.blur(); // which closes the browser's menu
  takeFocus(select);
  const chosen = new Set(chosenOptions);
  if (select.multiple) for (const option of [...select.options]) option.selected = chosen.has(option);
  else select.selectedIndex = (chosenOptions[0] ?? [...select.options].find((each) => !each.value))?.index ?? -1;
  [chosenOptions, lastSelect] = [[], select];
  dispatchChange(select);
  return { open: isOpen(select) };
}

/** @param {HTMLSelectElement} select */
const isOpen = (select) => matchesIfKnown(select, ":open");

export async function chosenValues() {
  await nextFrameAndTask();
  return [...(currentVersionOf(lastSelect) ?? lastSelect).selectedOptions].map((each) => each.value);
}
