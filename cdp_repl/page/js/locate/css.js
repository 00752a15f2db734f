// CSS selectors that pierce shadow roots: a root's children count as its host's.

import { attr, firstElementOf, isElement, matchesCss, nextElementOf, openShadowOf, previousElementOf, selectAllIn, tagOf } from "../dom/natives.js";
import { normalizeText } from "../dom/strings.js";
import { allElements, allRoots, hostOrParent } from "../dom/tree.js";
import { isVisible } from "../dom/visibility.js";
import { SELF, parseCss } from "./css_parser.js";
import { BadStep } from "./errors.js";
import { domReader } from "./text.js";

/** @import { AnyElement, Root } from "../types.js" */
/** @import { Complex, Compound, Pseudo } from "./css_parser.js" */

const NOT_NATIVE = /:(has-text|visible|scope)|:has\(.*:has\(/is;

/** A function that sorts elements as `allElements` lists them. It is good while the page stands still. */
export function documentOrder() {
  /** @type {Map<AnyElement, number> | undefined} */
  let positions;
  /** @param {Iterable<AnyElement>} elements */
  return (elements) => {
    const unique = [...new Set(elements)];
    if (unique.length < 2) return unique;
    const known = (positions ??= new Map(allElements().map((each, index) => [each, index])));
    return unique.sort((one, other) => (known.get(one) ?? 0) - (known.get(other) ?? 0));
  };
}

/** Matches selectors while the page stands still. It goes from left to right, so that many scopes cost one pass. */
export class CssSearch {
  /** @type {Map<string, Complex[]>} */
  parsed = new Map();
  /** @type {Map<Complex[], Set<AnyElement>>} */
  matchesOfLists = new Map();
  textOf = domReader();
  inOrder = documentOrder();

  /** @param {(element: Element) => ShadowRoot | null} shadowOf Gives the roots to pierce. */
  constructor(shadowOf = openShadowOf) {
    this.shadowOf = shadowOf;
    this.roots = allRoots(shadowOf);
  }

  /**
   * The matches in document order. Inside a scope, every part of the selector must be inside it.
   * @param {string} selector
   * @param {AnyElement[] | null} scopes null for the document.
   * @returns {AnyElement[]}
   */
  select(selector, scopes = null) {
    const list = this.parsed.get(selector) ?? parseCss(selector);
    this.parsed.set(selector, list);
    if (!scopes && /^\s*[>+~]/.test(selector)) throw new BadStep({ kind: "css", selector });
    const isNative = !scopes && this.roots.length === 1 && !NOT_NATIVE.test(selector) && !list.some(isRelative);
    return isNative ? [...document.querySelectorAll(selector)] : this.inOrder(this.follow(list, scopes));
  }

  /**
   * @param {Complex[]} list
   * @param {AnyElement[] | null} scopes
   * @returns {AnyElement[]} In no order.
   */
  follow(list, scopes) {
    return list.flatMap((complex) => {
      let found = scopes;
      for (const compound of complex) {
        found = this.related(found, compound).filter((each) => compound.pseudos.every((pseudo) => this.has(each, pseudo)));
      }
      return found ?? [];
    });
  }

  /**
   * What a compound's combinator leads to from some elements, and its native part matches.
   * @param {AnyElement[] | null} elements
   * @param {Compound} compound
   * @returns {AnyElement[]}
   */
  related(elements, { combinator, native }) {
    if (!combinator) {
      const tops = elements ? outermost(elements).flatMap((each) => this.withRoots(each)) : this.roots;
      return tops.flatMap((top) => [...select(top, native)]);
    }
    /** @type {Set<AnyElement>} */
    const found = new Set();
    /** @param {AnyElement | null | undefined} first */
    const addFrom = (first) => {
      for (let each = first; each && !found.has(each); each = combinator === "+" ? null : nextElementOf(each)) found.add(each);
    };
    for (const element of elements ?? [document.documentElement]) {
      if (combinator === SELF) found.add(element);
      else if (combinator !== ">") addFrom(nextElementOf(element));
      else [firstElementOf(element), this.shadowOf(element)?.firstElementChild].forEach(addFrom);
    }
    return [...found].filter((each) => matchesCss(each, native));
  }

  /**
   * An element, and the shadow roots in it.
   * @param {AnyElement} element
   */
  withRoots(element) {
    /** @type {(AnyElement | Root)[]} */
    const tops = [element];
    for (const top of this.roots.length > 1 ? tops : []) {
      for (const each of [...(top === element ? [element] : []), ...select(top, "*")]) {
        const root = this.shadowOf(each);
        if (root) tops.push(root);
      }
    }
    return tops;
  }

  /**
   * @param {AnyElement} element
   * @param {Pseudo} pseudo
   * @returns {boolean}
   */
  has(element, pseudo) {
    if (pseudo.name === "visible") return isVisible(element);
    if (pseudo.name === "has-text") {
      return normalizeText(this.textOf(element), false).includes(normalizeText(pseudo.text, false).trim());
    }
    if (pseudo.name === "has") return this.follow(pseudo.list, [element]).length > 0;
    const matches = this.matchesOfLists.get(pseudo.list) ?? new Set(this.follow(pseudo.list, null));
    this.matchesOfLists.set(pseudo.list, matches);
    return matches.has(element) === (pseudo.name === "is");
  }
}

/** @param {Complex} complex */
const isRelative = ([first]) => first.combinator === SELF;

/**
 * @param {AnyElement | Root} top
 * @param {string} selector
 * @returns {Iterable<AnyElement>}
 */
const select = (top, selector) => (isElement(top) ? selectAllIn(top, selector) : top.querySelectorAll(selector));

/**
 * Those of some elements that are inside no other of them.
 * @param {AnyElement[]} elements
 */
export function outermost(elements) {
  if (elements.length < 2) return elements;
  const all = new Set(elements);
  return elements.filter((element) => {
    let up = hostOrParent(element);
    while (up && !all.has(up)) up = hostOrParent(up);
    return !up;
  });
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
  const search = new CssSearch();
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
      const found = search.select(step + selector);
      if (found.length === 1 && found[0] === element) return step + selector;
    }
    selector = ` > ${steps.at(-1)}${selector}`;
  }
  return null;
}
