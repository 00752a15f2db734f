// Taking a CSS selector apart, so that it can be matched across shadow roots.

import { BadStep } from "./errors.js";

/**
 * @typedef {{ name: "visible" } | { name: "has-text", text: string } | { name: "has" | "is" | "not", list: Complex[] }} Pseudo
 * @typedef {{ combinator: string, native: string, pseudos: Pseudo[] }} Compound
 *   `native` is the part that the browser can match. The combinator is "" for a descendant, and SELF for the scope.
 * @typedef {Compound[]} Complex
 */

export const SELF = ":scope";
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
 * Throws a BadStep unless all of it is understood. The browser alone would pass over a mistake in `:is()`.
 * @param {string} selector
 * @returns {Complex[]}
 */
export function parseCss(selector) {
  try {
    return parseList(selector, true);
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof DOMException)) throw error;
    throw new BadStep({ kind: "css", selector });
  }
}

/**
 * @param {string} selector
 * @param {boolean} isRelative It may start with `:scope` or a combinator.
 * @returns {Complex[]}
 */
function parseList(selector, isRelative) {
  return selectorChains(selector).map((chain) => {
    if (chain.length > 1 && !chain[0][1]) chain[0][1] = SELF;
    return chain.map(([combinator, source], index) => parseCompound(combinator, source, isRelative && !index));
  });
}

/**
 * The simple selectors of a compound one, such as "a", ".b" and ":not(c)".
 * @param {string} source
 */
function simpleSelectors(source) {
  const parts = [""];
  let depth = 0;
  for (const [token] of source.matchAll(CSS_TOKENS)) {
    if (!depth && /^[.#:[]$/.test(token)) parts.push("");
    if (token === "(" || token === "[") depth++;
    else if (token === ")" || token === "]") depth--;
    parts[parts.length - 1] += token;
  }
  if (depth || !source) throw new SyntaxError();
  return parts;
}

/**
 * @param {string} combinator
 * @param {string} source
 * @param {boolean} mayBeScope
 */
function parseCompound(combinator, source, mayBeScope) {
  /** @type {Compound} */
  const compound = { combinator, native: "", pseudos: [] };
  for (const part of simpleSelectors(source)) {
    const [, written = "", argument] = /^:([\w-]+)(?:\((.*)\))?$/s.exec(part) ?? [];
    const name = written.toLowerCase().replace(/^where$/, "is");
    // A pseudo-element is valid, and never matches.
    if (part === ":" || /^(before|after|first-line|first-letter)$/.test(name)) throw new SyntaxError();
    if (argument === undefined && name === "scope") {
      if (!mayBeScope) throw new SyntaxError();
      compound.combinator = SELF;
    } else if (argument === undefined && name === "visible") compound.pseudos.push({ name });
    else if (argument !== undefined && name === "has-text") compound.pseudos.push({ name, text: unquoted(argument) });
    else if (argument !== undefined && (name === "has" || name === "is" || name === "not")) {
      compound.pseudos.push({ name, list: parseList(argument, name === "has") });
    } else compound.native += part;
  }
  compound.native ||= "*";
  document.createDocumentFragment().querySelector(compound.native); // throws if it is invalid
  return compound;
}

/** @param {string} string A CSS string, in its quotes. */
function unquoted(string) {
  if (!/^("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')$/s.test((string = string.trim()))) throw new SyntaxError();
  return string
    .slice(1, -1)
    .replace(/\\(?:([\da-f]{1,6})\s?|(.))/gis, (_, hex, plain) => plain ?? String.fromCodePoint(Math.min(parseInt(hex, 16), 0x10ffff)));
}
