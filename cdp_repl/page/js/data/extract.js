// Repeated elements as rows: a field is the text or an attribute of an element inside each.

import {
  attr,
  boundsOf,
  hasAttr,
  hasBox,
  isElement,
  matchesCss,
  selectIn,
  tagOf,
  textContentOf,
} from "../dom/natives.js";
import { collapseSpace, wordSet } from "../dom/strings.js";
import { allElements, allRoots, closestFlat, hostOrParent, shadowOf } from "../dom/tree.js";
import { isRendered } from "../dom/visibility.js";
import { matchesChain, selectorChains } from "../locate/css.js";
import { matchesOf } from "../locate/query.js";
import { cellText } from "./cells.js";
import { getAttribute } from "./getters.js";

/** @import { AnyElement, Cell, Item, Query, RowsWanted, Source } from "../types.js" */

const URL_ATTRIBUTES = wordSet("action cite data-href data-src formaction href poster src xlink:href");
const BODY = { section: "body" };

/** One match. Most readings need no geometry, which is slow to get. */
class Match {
  section = "body";
  group = BODY;
  /** @type {AnyElement[]} */
  cells = [];
  /** @type {DOMRect | undefined} */
  #box;

  /** @param {AnyElement} element */
  constructor(element) {
    this.element = element;
    this.elements = [element];
    // aria-posinset starts again in each group of a list, and so cannot tell items apart.
    this.index = Number(attr(element, "aria-rowindex")) || 0;
  }

  get box() {
    return (this.#box ??= boundsOf(
      hasBox(this.element) ? this.element : (this.element.firstElementChild ?? this.element),
    ));
  }
}

/**
 * A test for a selector whose parts may lie in different shadow trees, closed ones too.
 * @param {string} selector
 */
function deepMatcher(selector) {
  const chains = selectorChains(selector);
  /** @param {AnyElement} element */
  return (element) => chains.some((chain) => matchesChain(element, chain, chain.length - 1));
}

/** @param {AnyElement} element */
export function deepDescendants(element) {
  const shadow = shadowOf(element);
  return allElements(element, shadow ? allElements(shadow) : []);
}

/**
 * A function that finds a field's element in an item.
 * @param {string} selector
 * @param {boolean} hasShadows
 * @returns {(item: AnyElement) => AnyElement | Node | null}
 */
function finderOf(selector, hasShadows) {
  if (!selector) return (item) => item;
  if (selector.startsWith("xpath=")) {
    // As in a locator's chain, a path from the root starts at the item.
    const path = document.createExpression(selector.slice("xpath=".length).replace(/^(\(*)\//, "$1./"));
    return (item) => path.evaluate(item, XPathResult.FIRST_ORDERED_NODE_TYPE).singleNodeValue;
  }
  const css = selector.replace(/^css=/, "").replace(/^(?=[>+~])/, ":scope ");
  document.createDocumentFragment().querySelector(css); // throws if it is invalid
  if (/^:scope\s*[+~]/.test(css)) {
    const [[, [combinator, compound], ...rest]] = selectorChains(css);
    return (item) => {
      let other = item.nextElementSibling;
      while (combinator === "~" && other && !matchesCss(other, compound)) other = other.nextElementSibling;
      if (!other || !matchesCss(other, compound)) return null;
      return rest.length ? selectIn(other, `:scope ${rest.flat().join(" ")}`) : other;
    };
  }
  if (!hasShadows) return (item) => selectIn(item, css);
  const child = /^:scope\s*>(.*)/s.exec(css)?.[1];
  const matches = deepMatcher(child ?? css);
  /** @param {AnyElement} item @param {AnyElement} each */
  const fits = (item, each) => matches(each) && (!child || hostOrParent(each) === item);
  return (item) => selectIn(item, css) ?? deepDescendants(item).find((each) => fits(item, each)) ?? null;
}

/**
 * @param {AnyElement} element
 * @param {string} name
 */
function attributeOf(element, name) {
  if (name === "value" && tagOf(element) === "input" && element.type !== "password") return `${element.value}`;
  const value = getAttribute(element, name);
  return value && URL_ATTRIBUTES.has(name) ? (URL.parse(value, document.baseURI)?.href ?? value) : value;
}

/** @param {AnyElement} element */
function textOf(element) {
  // A field that is asked for by name is wanted even if it is hidden.
  return (
    cellText(element) || (hasBox(element, { visibilityProperty: true }) ? "" : collapseSpace(textContentOf(element)))
  );
}

/**
 * @param {[selector: string, attribute: string]} field
 * @param {boolean} hasShadows
 * @returns {(item: AnyElement) => Cell}
 */
export function readerOf([selector, attribute], hasShadows) {
  const find = finderOf(selector, hasShadows);
  const isPlain = /^[\w.#[-]/.test(selector) && !/^(css|xpath)=/.test(selector);
  return (item) => {
    // A card that is itself the link has no other.
    const found = find(item) ?? (attribute && isPlain && matchesCss(item, selector) ? item : null);
    if (!found) return null;
    if (isElement(found)) return attribute ? attributeOf(found, attribute) : textOf(found);
    const { ownerElement, name } = /** @type {Attr} */ (found);
    return ownerElement ? attributeOf(ownerElement, name) : collapseSpace(found.textContent ?? "");
  };
}

/**
 * @param {Query} query
 * @param {boolean} hasShadows
 */
export function itemsOf(query, hasShadows) {
  if (query.by !== "css" || query.within) return matchesOf(query);
  const plain = [...document.querySelectorAll(query.value)];
  if (!hasShadows) return plain;
  const [light, matches] = [new Set(plain), deepMatcher(query.value)];
  return allElements().filter((each) => light.has(each) || matches(each));
}

/**
 * The rows of `extract`; else a word for why there are none, or which selector is invalid.
 * @param {AnyElement | Document} scope
 * @param {RowsWanted} wanted
 * @returns {Source | string}
 */
export function extractSource(scope, { query, fields = [] }) {
  const hasShadows = allRoots().length > 1;
  /** @type {((item: AnyElement) => Cell)[]} */
  const readers = [];
  let hidden = 0;
  const find = () => {
    const all = query ? itemsOf(query, hasShadows) : [/** @type {AnyElement} */ (scope)];
    const shown = all.filter(isRendered);
    hidden = all.length - shown.length;
    return shown;
  };
  /** @type {AnyElement[] | null} */
  let unread;
  try {
    for (const field of fields) readers.push(readerOf(field, hasShadows));
    unread = find();
  } catch (error) {
    if (error instanceof DOMException) return `invalid ${readers.length}`;
    throw error;
  }
  if (!unread.length) return hidden ? "hidden" : "none";
  const sized = closestFlat(unread[0], (each) => hasAttr(each, "aria-setsize"));
  const sizes = new Set([unread[0], unread[unread.length - 1]].map((each) => attr(each, "aria-setsize")));
  const showsPictures = fields.some(([, attribute]) => /src|style|poster/.test(attribute));
  return {
    items() {
      const elements = unread ?? find();
      unread = null;
      return elements.map((element) => new Match(element));
    },
    read: (/** @type {Item} */ { element }) => readers.map((read) => read(element)),
    isLazy: (cells) => showsPictures || !cells.every(Boolean),
    facts: () => ({ declaredRows: (sized === null || sizes.size > 1 ? 0 : Number([...sizes][0])) || 0, hidden }),
  };
}
