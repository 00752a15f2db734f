// What the cascade needs of the browser's own CSS parser and computed styles.

import { rootOf } from "../dom/natives.js";
import { flatParent } from "../dom/tree.js";
import { shortName } from "./event_path.js";

/** @import { AnyElement } from "../types.js" */

/**
 * An element and those that it inherits from, each with the pseudo-element that is meant.
 * @param {AnyElement} element
 * @param {string | null} pseudo
 */
function inheritanceChain(element, pseudo) {
  /** @type {[AnyElement, string | null][]} */
  const chain = pseudo ? [[element, pseudo]] : [];
  for (let each = /** @type {AnyElement | null} */ (element); each; each = flatParent(each)) chain.push([each, null]);
  return chain;
}

/** @param {AnyElement} element */
export const inheritsFrom = (element) => inheritanceChain(element, null).map(([each]) => each);

/**
 * For each link of that chain: its short name, its writing mode and its direction.
 * @param {AnyElement} element
 * @param {string | null} pseudo
 */
export function styleAncestors(element, pseudo) {
  return inheritanceChain(element, pseudo).map(([each, part]) => {
    const { writingMode, direction } = getComputedStyle(each, part);
    return [shortName(each), writingMode, direction];
  });
}

/**
 * @param {AnyElement} element
 * @param {string | null} pseudo
 * @param {number} depth
 */
export const styleRoot = (element, pseudo, depth) => rootOf(inheritanceChain(element, pseudo)[depth][0]);

/**
 * A value with its variables filled in; null if one has no value and no fallback.
 * @param {CSSUnparsedValue} value
 * @param {(name: string) => string | null} read
 * @returns {string | null}
 */
function substituted(value, read) {
  const parts = [...value].map((part) =>
    typeof part === "string" ? part : (read(part.variable) ?? (part.fallback && substituted(part.fallback, read))),
  );
  return parts.includes(null) ? null : parts.join(" ").replace(/ +([,)])/g, "$1").replace(/(\(| ) +/g, "$1").trim();
}

/**
 * The longhands that each declaration sets, with their values once its variables are filled in.
 * @param {AnyElement} element
 * @param {string | null} pseudo
 * @param {[depth: number, name: string, value: string][]} declarations
 */
export function expandDeclarations(element, pseudo, declarations) {
  const chain = inheritanceChain(element, pseudo);
  const { style } = /** @type {HTMLElement} */ (document.createElementNS("http://www.w3.org/1999/xhtml", "div"));
  /** @type {(name: string, value: string) => Record<string, string>} */
  const longhandsOf = (name, value) => {
    style.cssText = "";
    style.setProperty(name, value);
    return Object.fromEntries([...style].map((each) => [each, style.getPropertyValue(each) || value]));
  };
  return declarations.map(([depth, name, value]) => {
    const longhands = name.startsWith("--") ? { [name]: value } : longhandsOf(name, value);
    /** @type {string[]} */
    const variables = [];
    if (!/var\(/i.test(value) || !Object.keys(longhands).length) return { longhands, variables, usable: true };
    const [owner, part] = chain[depth];
    const filled = substituted(/** @type {CSSUnparsedValue} */ (CSSStyleValue.parse("--any", value)), (variable) => {
      variables.push(variable);
      const found = getComputedStyle(owner, part).getPropertyValue(variable);
      return found || (owner.computedStyleMap().has(variable) ? "" : null);
    });
    const final = filled === null ? {} : name.startsWith("--") ? { [name]: filled } : longhandsOf(name, filled);
    const usable = Object.keys(final).length > 0;
    return { longhands: usable ? final : longhands, variables, usable };
  });
}

/**
 * @param {AnyElement} element
 * @param {string | null} pseudo
 * @param {string[]} names
 */
export function computedValues(element, pseudo, names) {
  const style = getComputedStyle(element, pseudo);
  return names.map((name) => style.getPropertyValue(name));
}

/**
 * The transitions of an element, of what is in it, and of its ancestors.
 * @param {AnyElement} element
 */
export const runningTransitions = (element) =>
  inheritsFrom(element)
    .flatMap((each) => each.getAnimations({ subtree: each === element }))
    .filter((animation) => animation instanceof CSSTransition);

/**
 * Make the transitions that a forced state began jump to their end.
 * @param {AnyElement} element
 * @param {Animation[]} earlier
 */
export function skipTransitions(element, earlier) {
  // The end of one changes what the children inherit, which may begin another.
  for (let rounds = inheritsFrom(element).length + 1; rounds > 0; rounds--) {
    const begun = runningTransitions(element).filter((each) => !earlier.includes(each));
    if (!begun.length) return;
    for (const each of begun) each.cancel();
  }
}
