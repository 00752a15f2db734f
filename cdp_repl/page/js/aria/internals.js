// What custom elements say of themselves through ElementInternals. No script can read that, so CDP hands it in.

import { hasAttr, hasBox, matchesCss, tagOf } from "../dom/natives.js";
import { allElements } from "../dom/tree.js";

/** @import { AnyElement, Internals } from "../types.js" */

const MAX_ASKED = 5000;

/** @type {WeakMap<Element, Internals>} */
const known = new WeakMap();

// Asking makes Chrome build its accessibility tree, so a tag that proved to have no role is not asked about again.
/** @type {Map<string, boolean>} */
const tagHasRole = new Map();

/**
 * As of the last snapshot or search by role.
 * @param {AnyElement} element
 */
export const internalsOf = (element) => known.get(element);

/** @param {AnyElement} element */
export function mayHaveInternals(element) {
  const tag = tagOf(element);
  if (!tag.includes("-") || tagHasRole.get(tag) === false || !(element instanceof HTMLElement)) return false;
  return !hasAttr(element, "role") && matchesCss(element, ":defined") && hasBox(element);
}

/** The elements to ask Chrome about, or null. */
export function internalsCandidates() {
  const candidates = allElements().filter(mayHaveInternals);
  return candidates.length ? candidates.slice(0, MAX_ASKED) : null;
}

/**
 * @param {AnyElement[]} elements
 * @param {(Internals | false | null)[]} answers False for no role, and null if Chrome ignores the element.
 */
export function updateInternals(elements, answers) {
  elements.forEach((element, index) => {
    const [tag, answer] = [tagOf(element), answers[index]];
    if (answer) known.set(element, answer);
    else if (answer === false) known.delete(element);
    if (answer !== null) tagHasRole.set(tag, Boolean(answer || tagHasRole.get(tag)));
  });
}
