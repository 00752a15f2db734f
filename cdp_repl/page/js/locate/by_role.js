// Finding elements by the roles, names and states that a snapshot shows.

import { isStandIn, worksWhileAriaHidden } from "../aria/exposure.js";
import { shownName } from "../aria/identity.js";
import { internalsOf } from "../aria/internals.js";
import { LABELABLE_TAGS, labelsOf } from "../aria/labels.js";
import { contentName, nameOf, newNameState, specifiedName, withoutTextTransform } from "../aria/names.js";
import { ARIA_ROLES, CONTROL_ROLES, ROLE_SYNONYMS, TAG_ROLES } from "../aria/roles.js";
import { isAriaHidden, isEffectivelyDisabled, isPruned, statesOf } from "../aria/states.js";
import { attr, hasAttr, hasTag, matchesCss, tagOf } from "../dom/natives.js";
import { closestFlat } from "../dom/tree.js";
import { clickTargetsOf, isShown, isVisible } from "../dom/visibility.js";
import { BadStep } from "./errors.js";

/** @import { AnyElement } from "../types.js" */
/** @import { Tester } from "./text.js" */

const ROLES_BY_LOWER_CASE = new Map(
  [...ARIA_ROLES, ...CONTROL_ROLES, ...TAG_ROLES.values()].map((role) => [role.toLowerCase(), role]),
);

/**
 * A role as a snapshot spells it.
 * @param {string} written
 */
export function knownRole(written) {
  const role = ROLE_SYNONYMS.get(written.toLowerCase()) ?? ROLES_BY_LOWER_CASE.get(written.toLowerCase());
  if (!role) throw new BadStep({ role: written, roles: [...ARIA_ROLES] });
  return role;
}

/**
 * Whether an element is a link just if it listens for clicks, which only CDP can tell.
 * @param {AnyElement} element
 */
export const dependsOnListeners = (element) =>
  /^(a|area)$/.test(tagOf(element)) && !matchesCss(element, "[*|href],[onclick]");

/**
 * Whether a snapshot would list an element, as far as hiding goes.
 * @param {AnyElement} element
 * @param {string} role
 * @param {AnyElement | null} modal
 */
export function isExposed(element, role, modal) {
  /** @param {AnyElement} each */
  const isInTree = (each) => closestFlat(each, (up) => up === modal || isPruned(up)) === modal;
  if (hasTag(element, "area")) return clickTargetsOf(element).some(isInTree);
  if (isShown(element) && isInTree(element)) return !isStandIn(element, role);
  // Pages hide an input and style its label.
  if (!hasTag(element, "input") || !/^(checkbox|radio|file)$/.test(element.type)) return false;
  return [...labelsOf(element)].some((label) => isVisible(label) && isInTree(label));
}

/**
 * Whether a snapshot would list an element, and mark it as `aria-hidden`.
 * @param {AnyElement} element
 * @param {string} role
 * @param {AnyElement | null} modal
 */
export function isListedAsHidden(element, role, modal) {
  const part = CONTROL_ROLES.has(role) && closestFlat(element, isPruned);
  if (!part || closestFlat(element, (each) => each === modal || hasAttr(each, "inert")) !== modal) return false;
  return !isStandIn(element, role) && worksWhileAriaHidden(element, part);
}

/**
 * Whether an element is rendered and not `aria-hidden`, though it may be inert or only for screen readers.
 * @param {AnyElement} element
 */
export const isUnhidden = (element) => isShown(element) && !closestFlat(element, isAriaHidden);

/**
 * Whether an element's name passes a test, as it is drawn or else as it was written before CSS changed its case.
 * @param {AnyElement} element
 * @param {string} role
 * @param {Tester} tester
 * @param {boolean} orAsSpecified Its name by the W3C's rules will do too, as it always does for a row.
 */
export function isNamed(element, role, { passes, passesInAnyCase, mindsCase }, orAsSpecified) {
  if ((orAsSpecified || role === "row") && passes(specifiedName(element, role))) return true;
  const read = () => shownName(element, role, tagOf(element));
  const name = read();
  return passes(name) || (mindsCase && passesInAnyCase(name) && passes(withoutTextTransform(read)));
}

/**
 * @param {AnyElement} element
 * @param {string} role
 * @param {Record<string, string>} wanted Such as {checked: "true", level: "2"}.
 */
export function isInStates(element, role, wanted) {
  const own = statesOf(element, tagOf(element), role, isEffectivelyDisabled(element), true);
  const states = new Map([["level", attr(element, "aria-level")]]);
  for (const state of [...(internalsOf(element)?.states ?? []), ...own]) {
    const [key, setting = "true"] = state.split("=");
    states.set(key, setting);
  }
  // What cannot expand is not collapsed either.
  return Object.entries(wanted).every(([key, setting]) => (states.get(key) ?? (key === "expanded" ? "" : "false")) === setting);
}

/**
 * The texts that label an element: as drawn, without the capitals of CSS and, given a reader, as in the DOM.
 * @param {AnyElement} element
 * @param {((label: AnyElement) => string) | null} [domText]
 */
export function labelTexts(element, domText = null) {
  const tag = tagOf(element);
  const labels = LABELABLE_TAGS.has(tag) || tag.includes("-") ? [...labelsOf(element)] : [];
  const hasAriaLabel = matchesCss(element, "[aria-label],[aria-labelledby]");
  if (!labels.length && !hasAriaLabel) return [];
  const read = () => [
    ...labels.map((label) => contentName(label, "label", newNameState(element, !isShown(label)))),
    ...(hasAriaLabel ? [nameOf(element)] : []),
  ];
  return [...read(), ...withoutTextTransform(read), ...(domText ? labels.map(domText) : [])];
}
