// Finding elements by selector, text, role, label or attribute.

import { identify, shownName } from "../aria/identity.js";
import { LABELABLE_TAGS, labelsOf, withLabelIndex } from "../aria/labels.js";
import { contentName, nameOf, newNameState } from "../aria/names.js";
import { ARIA_ROLES, CONTROL_ROLES, ROLE_SYNONYMS, TAG_ROLES, roleOf } from "../aria/roles.js";
import { isPruned } from "../aria/states.js";
import { elementOf } from "../dom/ids.js";
import { attr, hasAttr, isElement, matchesCss, tagOf } from "../dom/natives.js";
import { allElements, allRoots, closestFlat, hostOrParent, topModal } from "../dom/tree.js";
import { isShown, isVisible, visibleProxyOf } from "../dom/visibility.js";
import { contextLabel, contextsOf } from "./context.js";
import { cssMatches } from "./css.js";
import { hasWords, havingText, textMatches } from "./text.js";

/** @import { AnyElement, Query } from "../types.js" */

/** @param {string} expression */
function xpathMatches(expression) {
  const result = document.evaluate(expression, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const nodes = Array.from(
    { length: result.snapshotLength },
    (_, index) => /** @type {Node} */ (result.snapshotItem(index)),
  );
  const elements = nodes.map((node) =>
    isElement(node) ? node : (/** @type {Attr} */ (node).ownerElement ?? hostOrParent(node)),
  );
  return [...new Set(elements.filter((element) => element !== null))];
}

/**
 * Whether a snapshot would list an element, as far as hiding goes.
 * @param {AnyElement} element
 * @param {AnyElement | null} modal
 */
function isExposed(element, modal) {
  const target = visibleProxyOf(element);
  const edge = closestFlat(target, (each) => each === modal || isPruned(each));
  return edge === modal && isShown(target);
}

/** @param {string} role */
function isKnownRole(role) {
  const all = [ARIA_ROLES, CONTROL_ROLES, TAG_ROLES.values(), ROLE_SYNONYMS.keys()];
  return all.flatMap((roles) => [...roles]).some((each) => each.toLowerCase() === role.toLowerCase());
}

/**
 * @param {Query} query
 * @param {AnyElement | null} modal
 */
function roleMatches({ value, name, exact }, modal) {
  const wanted = ROLE_SYNONYMS.get(value.toLowerCase()) ?? value.toLowerCase();
  const found = allElements().filter(
    (element) => roleOf(element).toLowerCase() === wanted && isExposed(element, modal),
  );
  if (name === null || name === undefined) return found;
  return havingText(found, (each) => [shownName(each, roleOf(each), tagOf(each))], name, exact);
}

/** @param {AnyElement} element */
function labelTexts(element) {
  const tag = tagOf(element);
  const labels = LABELABLE_TAGS.has(tag) || tag.includes("-") ? [...labelsOf(element)] : [];
  const texts = labels.map((label) => contentName(label, "label", newNameState(element, !isShown(label))));
  if (matchesCss(element, "[aria-label],[aria-labelledby]")) texts.push(nameOf(element));
  return texts;
}

/**
 * @param {Query} query
 * @param {AnyElement | null} modal
 */
function semanticMatches(query, modal) {
  const { by, value, exact } = query;
  if (by === "role") return roleMatches(query, modal);
  if (by === "testid") return allElements().filter((each) => attr(each, "data-testid") === value);
  /** @type {(element: AnyElement) => string[]} */
  const textsOf = by === "label" ? labelTexts : (each) => (hasAttr(each, by) ? [attr(each, by) ?? ""] : []);
  const candidates = allElements().filter((each) => textsOf(each).length);
  const shown = havingText(
    candidates.filter((each) => isShown(visibleProxyOf(each))),
    textsOf,
    value,
    exact,
  );
  return shown.length ? shown : havingText(candidates, textsOf, value, exact);
}

/**
 * Every element that a query matches, in document order.
 * @param {Query} query
 * @returns {AnyElement[]}
 */
export function matchesOf(query) {
  const { by, value, exact, within } = query;
  const roots = by === "css" || by === "xpath" ? [] : allRoots();
  let found;
  if (by === "css") found = cssMatches(value);
  else if (by === "xpath") found = xpathMatches(value);
  else if (by === "text") {
    found = textMatches(value, exact, true);
    if (!found.length) found = textMatches(value, exact, false);
  } else found = withLabelIndex(roots, () => semanticMatches(query, topModal(roots)));
  if (!within) return found;
  const contexts = new Map(contextsOf(found).map((context, index) => [found[index], context]));
  /** @param {AnyElement} element */
  const labels = (element) => {
    const [, label, up = 0, , outer] = contexts.get(element) ?? [];
    if (!label) return [];
    return [label, contextLabel(element, up, false), contextLabel(element, up, true), outer?.[1] ?? ""];
  };
  return havingText(found, labels, within, exact, hasWords);
}

/**
 * {count, found}: `found` identifies the matches from `start` to `end`, as for `slice`.
 * @param {Query} query
 * @param {number} start
 * @param {number | null} end
 */
export function search(query, start, end) {
  if (query.by === "role" && !isKnownRole(query.value)) return { roles: [...ARIA_ROLES] };
  let all;
  try {
    all = matchesOf(query);
  } catch (error) {
    if (query.by !== "css" && query.by !== "xpath") throw error;
    return { invalid: true };
  }
  return { count: all.length, found: all.slice(start, end ?? undefined).map(identify) };
}

/**
 * For each of some elements: its context or null, and whether it is visible.
 * @param {number[]} ids
 */
export function describeMatches(ids) {
  const elements = ids.map(elementOf);
  if (!elements.every((element) => element !== null)) return ids.map(() => [null, true]);
  return contextsOf(elements).map((context, index) => [context, isVisible(visibleProxyOf(elements[index]))]);
}
