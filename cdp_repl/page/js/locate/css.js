// CSS selectors that pierce open shadow roots: a root's children count as its host's.

import { attr, matchesCss, openShadowOf, previousElementOf, tagOf } from "../dom/natives.js";
import { allElements, allRoots, hostOrParent } from "../dom/tree.js";

/** @import { AnyElement } from "../types.js" */

const CSS_TOKENS = /\\[\da-f]{1,6}\s?|\\.|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\s*[>+~,]\s*|\s+|./gis;

/**
 * A selector list as chains of [combinator, compound selector].
 * @param {string} selector
 */
export function selectorChains(selector) {
  const chains = [[["", ""]]];
  let depth = 0;
  for (const [token] of selector.trim().matchAll(CSS_TOKENS)) {
    if (token === "(" || token === "[") depth++;
    else if (token === ")" || token === "]") depth--;
    const chain = chains[chains.length - 1];
    if (depth || !/^[\s>+~,]+$/.test(token)) chain[chain.length - 1][1] += token;
    else if (token.includes(",")) chains.push([["", ""]]);
    else chain.push([token.trim(), ""]);
  }
  return chains;
}

/**
 * @param {AnyElement} element
 * @param {string[][]} chain
 * @param {number} index
 * @returns {boolean}
 */
export function matchesChain(element, chain, index) {
  const [combinator, compound] = chain[index];
  if (!matchesCss(element, compound)) return false;
  if (index === 0) return true;
  const step = combinator === "+" || combinator === "~" ? previousElementOf : hostOrParent;
  for (let other = step(element); other; other = step(other)) {
    if (matchesChain(other, chain, index - 1)) return true;
    if (combinator === ">" || combinator === "+") break;
  }
  return false;
}

/** @param {string} selector */
export function cssMatches(selector) {
  const plain = [...document.querySelectorAll(selector)];
  const shadows = allRoots(openShadowOf).slice(1);
  if (!shadows.length) return plain;
  const found = new Set(plain);
  for (const chain of selectorChains(selector)) {
    for (const root of shadows) {
      for (const element of root.querySelectorAll(chain[chain.length - 1][1])) {
        if (matchesChain(element, chain, chain.length - 1)) found.add(element);
      }
    }
  }
  return found.size > plain.length ? allElements().filter((each) => found.has(each)) : plain;
}

// Frameworks make up ids such as ":r1:" and "ember412", which change from one load to the next.
/** @param {string} id */
export const looksStable = (id) => /^[a-z][\w-]*$/i.test(id) && !/\d{3}|[a-f\d]{8}/i.test(id);

/**
 * A short selector that matches only this element, or null if none can.
 * @param {AnyElement} element
 * @returns {string | null}
 */
export function uniqueSelector(element) {
  let selector = "";
  for (let node = /** @type {AnyElement | null} */ (element); node; node = hostOrParent(node)) {
    const tag = CSS.escape(tagOf(node));
    const id = attr(node, "id");
    const steps = ["data-testid", "name", "title"]
      .filter((name) => attr(node, name))
      .map((name) => `${tag}[${name}="${attr(node, name)?.replace(/["\\\n]/g, CSS.escape)}"]`);
    if (id && looksStable(id)) steps.unshift(`#${id}`);
    let position = 1;
    for (let other = previousElementOf(node); other; other = previousElementOf(other)) position++;
    steps.push(tag, `${tag}:nth-child(${position})`);
    for (const step of steps) {
      const found = cssMatches(step + selector);
      if (found.length === 1 && found[0] === element) return step + selector;
    }
    selector = ` > ${steps.at(-1)}${selector}`;
  }
  return null;
}
