// Finding elements by selector, text, role, label or attribute.

import { isStandIn, worksWhileAriaHidden } from "../aria/exposure.js";
import { identify, shownName } from "../aria/identity.js";
import { LABELABLE_TAGS, labelsOf, withLabelIndex } from "../aria/labels.js";
import { contentName, nameOf, newNameState } from "../aria/names.js";
import { ARIA_EQUIVALENTS, ARIA_ROLES, CONTROL_ROLES, ROLE_SYNONYMS, TAG_ROLES, roleOf } from "../aria/roles.js";
import { isPruned } from "../aria/states.js";
import { elementOf } from "../dom/ids.js";
import { attr, hasAttr, isElement, matchesCss, tagOf } from "../dom/natives.js";
import { allElements, allRoots, closestFlat, hostOrParent, topModal } from "../dom/tree.js";
import { isShown, isVisible, visibleProxyOf } from "../dom/visibility.js";
import { isDayName } from "./calendar.js";
import { ContextCache, contextLabel, contextsOf } from "./context.js";
import { cssMatches } from "./css.js";
import { hasWords, havingText, textMatches } from "./text.js";

/** @import { AnyElement, Query } from "../types.js" */

/**
 * @param {string} expression
 * @param {Node} [context]
 */
export function xpathMatches(expression, context = document) {
  const result = document.evaluate(expression, context, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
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
export function isExposed(element, modal) {
  const target = visibleProxyOf(element);
  const edge = closestFlat(target, (each) => each === modal || isPruned(each));
  return edge === modal && isShown(target);
}

/**
 * Whether a snapshot would list an element, and mark it as `aria-hidden`.
 * @param {AnyElement} element
 * @param {AnyElement | null} modal
 */
function isListedAsHidden(element, modal) {
  const part = closestFlat(element, isPruned);
  if (!part || closestFlat(element, (each) => each === modal || hasAttr(each, "inert")) !== modal) return false;
  return worksWhileAriaHidden(element, part);
}

/** @param {string} role */
export function isKnownRole(role) {
  const all = [ARIA_ROLES, CONTROL_ROLES, TAG_ROLES.values(), ROLE_SYNONYMS.keys()];
  return all.flatMap((roles) => [...roles]).some((each) => each.toLowerCase() === role.toLowerCase());
}

/**
 * @param {Query} query
 * @param {AnyElement | null} modal
 */
function roleMatches({ value, name, exact }, modal) {
  const wanted = ROLE_SYNONYMS.get(value.toLowerCase()) ?? value.toLowerCase();
  const { own = [], equivalent = [] } = Object.groupBy(allElements(), (element) => {
    const role = roleOf(element);
    if (role.toLowerCase() === wanted) return isStandIn(element, role) ? "other" : "own";
    return ARIA_EQUIVALENTS.get(role) === wanted ? "equivalent" : "other";
  });
  // The later kinds count only where there is none of an earlier one, so they make no locator ambiguous.
  const kinds = [
    () => own.filter((element) => isExposed(element, modal)),
    () => equivalent.filter((element) => isExposed(element, modal)),
    () => [...own, ...equivalent].filter((element) => isListedAsHidden(element, modal)),
  ];
  /** @param {AnyElement} element */
  const namesOf = (element) => [shownName(element, roleOf(element), tagOf(element))];
  for (const kind of kinds) {
    const found = name === null || name === undefined ? kind() : havingText(kind(), namesOf, name, exact);
    if (found.length) return found;
  }
  return [];
}

/** @param {AnyElement} element */
export function labelTexts(element) {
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
  const cache = new ContextCache();
  const contexts = new Map(contextsOf(found, cache).map((context, index) => [found[index], context]));
  /** @param {AnyElement} element */
  const labels = (element) => {
    const [, label, up = 0, , outer] = contexts.get(element) ?? [];
    const month = isDayName(query.name ?? value) && cache.calendars.monthOf(element);
    if (month && month[0] === "in") return [month[1]];
    if (!label) return [];
    // A cell is named by its row and its column together.
    const texts = up < 0 && outer ? [`${label}, ${outer[1]}`] : [];
    if (up >= 0) texts.push(contextLabel(element, up, false), contextLabel(element, up, true));
    return [label, outer?.[1] ?? "", ...texts];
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
