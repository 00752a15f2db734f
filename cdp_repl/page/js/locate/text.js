// Comparing texts, and finding elements by their text.

import { BUTTON_DEFAULTS, inputName } from "../aria/names.js";
import { hasTag, isElement, isTextNode, styleOf, tagOf } from "../dom/natives.js";
import { applyTextTransform, normalizeText, wordSet } from "../dom/strings.js";
import { OPAQUE_TAGS, someChild } from "../dom/tree.js";
import { isRendered } from "../dom/visibility.js";
import { BadStep } from "./errors.js";

/** @import { AnyElement, TextTest } from "../types.js" */

const TEXTLESS_TAGS = wordSet("head noscript script style template");

/**
 * @typedef {object} Tester
 * @property {(text: string) => boolean} passes
 * @property {(text: string) => boolean} isWhole It passes, with nothing left over.
 * @property {(text: string) => boolean} mayBeIn False only if no part of the text can pass.
 * @property {(text: string) => boolean} passesInAnyCase
 * @property {boolean} mindsCase
 */

/**
 * @param {TextTest} test
 * @returns {Tester}
 */
export function testerOf(test) {
  if ("pattern" in test) {
    const passes = patternTester(test.pattern, test.flags);
    const mindsCase = !test.flags.includes("i");
    const passesInAnyCase = mindsCase ? patternTester(test.pattern, `${test.flags}i`) : passes;
    return { passes, isWhole: passes, mayBeIn: () => true, passesInAnyCase, mindsCase };
  }
  const { exact } = test;
  const wanted = normalizeText(test.text, exact).trim();
  /** @param {string} text */
  const isWhole = (text) => normalizeText(text, exact).trim() === wanted;
  /** @param {string} text */
  const mayBeIn = (text) => normalizeText(text, exact).includes(wanted);
  /** @param {string} text */
  const passesInAnyCase = (text) => normalizeText(text, false).includes(wanted.toLowerCase());
  return { passes: exact ? isWhole : mayBeIn, isWhole, mayBeIn, passesInAnyCase, mindsCase: exact };
}

/**
 * @param {string} source
 * @param {string} flags
 * @returns {(text: string) => boolean}
 */
function patternTester(source, flags) {
  try {
    const pattern = new RegExp(source, flags);
    return (text) => pattern.test(normalizeText(text, true).trim()) || pattern.test(text);
  } catch {
    throw new BadStep({ pattern: source });
  }
}

/**
 * Those of some elements that pass a test; all of them if none does.
 * @param {AnyElement[]} elements
 * @param {(element: AnyElement) => unknown} test
 */
export function preferring(elements, test) {
  const preferred = elements.filter(test);
  return preferred.length ? preferred : elements;
}

/**
 * As `includes`, but "Invoice 7" is not in "Invoice 70".
 * @param {string} text
 * @param {string} words
 */
export function hasWords(text, words) {
  /** @param {number} at */
  const joins = (at) => /^[\p{Ll}\p{N}]{2}$/u.test(text.substring(at - 1, at + 1));
  for (let at = -1; words && (at = text.indexOf(words, at + 1)) >= 0;) {
    if (!joins(at) && !joins(at + words.length)) return true;
  }
  return false;
}

/**
 * Each child in the flat tree, also those of a closed <details>.
 * @param {AnyElement} element
 * @param {(node: Node) => void} visit
 */
function eachChild(element, visit) {
  if (hasTag(element, "details")) element.childNodes.forEach(visit);
  else someChild(element, (node) => void visit(node));
}

/**
 * @param {AnyElement} element
 * @param {string} tag
 */
const buttonText = (element, tag) =>
  hasTag(element, "input", tag) && BUTTON_DEFAULTS.has(element.type) ? (inputName(element) ?? "") : "";

/** @typedef {(element: AnyElement) => string} Reader */

/**
 * @param {(element: AnyElement, read: Reader) => string} compute
 * @returns {Reader} It remembers, and so is good only while the page stands still.
 */
function remembering(compute) {
  /** @type {Map<AnyElement, string>} */
  const texts = new Map();
  /** @type {Reader} */
  const read = (element) => {
    let text = texts.get(element);
    if (text === undefined) texts.set(element, (text = compute(element, read)));
    return text;
  };
  return read;
}

/** A reader of all the text in an element, shown or not. */
export const domReader = () =>
  remembering((element, read) => {
    const tag = tagOf(element);
    if (TEXTLESS_TAGS.has(tag)) return "";
    let text = buttonText(element, tag);
    eachChild(element, (node) => (text += isTextNode(node) ? node.data : isElement(node) ? read(node) : ""));
    return text;
  });

/**
 * A reader of the text that an element shows, with a space around each block.
 * @param {boolean} withCapitals Those that CSS makes.
 */
export const drawnReader = (withCapitals) =>
  remembering((element, read) => {
    if (!isRendered(element)) return "";
    const [tag, style] = [tagOf(element), styleOf(element)];
    const isShown = style.visibility === "visible";
    /** @param {string} text */
    const drawn = (text) => (!isShown ? "" : withCapitals ? applyTextTransform(text, style.textTransform) : text);
    let text = tag === "input" ? drawn(buttonText(element, tag)) : "";
    if (!OPAQUE_TAGS.has(tag)) {
      someChild(element, (node) => void (text += isTextNode(node) ? drawn(node.data) : isElement(node) ? read(node) : ""));
    }
    return tag === "br" || !/^(inline|contents)$/.test(style.display) ? ` ${text} ` : text;
  });

/**
 * The innermost elements whose text passes a test, from `top` down.
 * @param {AnyElement} top
 * @param {Reader} read
 * @param {Tester} tester
 */
export function innermostWithText(top, read, { passes, mayBeIn }) {
  /** @type {AnyElement[]} */
  const found = [];
  /** @param {Node} node */
  const visit = (node) => {
    if (!isElement(node) || TEXTLESS_TAGS.has(tagOf(node)) || !mayBeIn(read(node))) return;
    const before = found.length;
    eachChild(node, visit);
    // A slot has no box to act on, so it leaves the match to the element around it.
    if (found.length === before && tagOf(node) !== "slot" && passes(read(node))) found.push(node);
  };
  visit(top);
  return found;
}

/**
 * Whether one of an element's own text nodes passes a test.
 * @param {AnyElement} element
 * @param {Tester} tester
 */
export function hasOwnText(element, { passes }) {
  const tag = tagOf(element);
  if (TEXTLESS_TAGS.has(tag)) return false;
  if (tag === "input") return passes(buttonText(element, tag));
  /** @param {Node} node @returns {boolean} */
  const isIt = (node) => (isTextNode(node) ? passes(node.data) : isElement(node) && tagOf(node) === "slot" && isIn(node));
  /** @param {AnyElement} parent */
  const isIn = (parent) => someChild(parent, isIt);
  return tag !== "slot" && isIn(element);
}
