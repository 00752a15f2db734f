// Repeated elements as rows: a field is the text or an attribute of an element inside each.

import {
  attr,
  boundsOf,
  hasAttr,
  hasBox,
  isElement,
  matchesCss,
  previousElementOf,
  selectAllIn,
  selectIn,
  tagOf,
  textContentOf,
} from "../dom/natives.js";
import { collapseSpace, urlOf, wordSet } from "../dom/strings.js";
import { allElements, allRoots, closestFlat, hostOrParent, shadowOf } from "../dom/tree.js";
import { isRendered, isShown } from "../dom/visibility.js";
import { matchesOf } from "../locate/chain.js";
import { selectorChains } from "../locate/css_parser.js";
import { BadStep } from "../locate/errors.js";
import { cellText } from "./cells.js";
import { getAttribute } from "./getters.js";
import { textOfCell } from "./placeholders.js";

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
 * @param {AnyElement} element
 * @param {string[][]} chain
 * @param {number} index
 * @returns {boolean}
 */
function matchesChain(element, chain, index) {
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
 * A function that finds a field's elements in an item, in order. Most callers take only the first.
 * @param {string} selector
 * @param {boolean} hasShadows
 * @returns {(item: AnyElement) => Iterable<AnyElement | Node>}
 */
function finderOf(selector, hasShadows) {
  if (!selector) return (item) => [item];
  if (selector.startsWith("xpath=")) {
    // As in a locator's chain, a path from the root starts at the item.
    const path = document.createExpression(selector.slice("xpath=".length).replace(/^(\(*)\//, "$1./"));
    return (item) => {
      const found = path.evaluate(item, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
      return Array.from({ length: found.snapshotLength }, (_, at) => /** @type {Node} */ (found.snapshotItem(at)));
    };
  }
  const css = selector.replace(/^css=/, "").replace(/^(?=[>+~])/, ":scope ");
  document.createDocumentFragment().querySelector(css); // throws if it is invalid
  if (/^:scope\s*[+~]/.test(css)) {
    const [[, [combinator, compound], ...rest]] = selectorChains(css);
    return function* (item) {
      for (let other = item.nextElementSibling; other; other = combinator === "~" ? other.nextElementSibling : null) {
        if (matchesCss(other, compound)) yield* rest.length ? selectAllIn(other, `:scope ${rest.flat().join(" ")}`) : [other];
      }
    };
  }
  const child = /^:scope\s*>(.*)/s.exec(css)?.[1];
  const matches = hasShadows && deepMatcher(child ?? css);
  return function* (item) {
    const first = selectIn(item, css);
    if (first) yield first;
    const light = first ? [...selectAllIn(item, css)] : [];
    yield* light.slice(1);
    if (!matches) return;
    for (const each of deepDescendants(item)) {
      if (matches(each) && (!child || hostOrParent(each) === item) && !light.includes(each)) yield each;
    }
  };
}

/**
 * @param {AnyElement} element
 * @param {string} name
 */
function attributeOf(element, name) {
  if (name === "value" && tagOf(element) === "input" && element.type !== "password") return `${element.value}`;
  const value = getAttribute(element, name);
  return value && URL_ATTRIBUTES.has(name) ? (urlOf(value)?.href ?? value) : value;
}

/**
 * The addresses of the links in an element, one a line.
 * @param {AnyElement} element
 */
export function linksIn(element) {
  const links = [element, ...deepDescendants(element)].filter((each) => matchesCss(each, "a[href]") && isShown(each));
  const addresses = links.map((link) => attributeOf(link, "href")).filter((url) => url && !/^javascript:/i.test(url));
  return [...new Set(addresses)].join("\n");
}

/** @param {AnyElement} element */
function textOf(element) {
  // A field that is asked for by name is wanted even if it is hidden.
  return (
    cellText(element) || (hasBox(element, { visibilityProperty: true }) ? "" : collapseSpace(textContentOf(element)))
  );
}

/** @param {AnyElement | Node} found */
function shows(found) {
  const element = isElement(found) ? found : (/** @type {Attr} */ (found).ownerElement ?? found.parentElement);
  return !element || hasBox(element, { visibilityProperty: true }) || isShown(element);
}

/**
 * @param {[selector: string, attribute: string, isList?: boolean]} field
 * @param {boolean} hasShadows
 * @returns {(item: AnyElement) => Cell}
 */
export function readerOf([selector, attribute, isList], hasShadows) {
  const find = finderOf(selector, hasShadows);
  const isPlain = /^[\w.#[-]/.test(selector) && !/^(css|xpath)=/.test(selector);
  /** @param {AnyElement | Node} found */
  const valueOf = (found) => {
    if (isElement(found)) return attribute ? attributeOf(found, attribute) : textOf(found);
    const { ownerElement, name } = /** @type {Attr} */ (found);
    return ownerElement ? attributeOf(ownerElement, name) : collapseSpace(found.textContent ?? "");
  };
  /** The matches that show or, as for a <meta>, the hidden ones if there are no others. */
  const matchesIn = (/** @type {AnyElement} */ item) => {
    const [shown, hidden] = /** @type {(AnyElement | Node)[][]} */ ([[], []]);
    for (const each of find(item)) {
      (shows(each) ? shown : hidden).push(each);
      if (shown.length && !isList) break;
    }
    if (shown.length || hidden.length) return shown.length ? shown : hidden;
    // A card that is itself the link has no other.
    return attribute && isPlain && matchesCss(item, selector) ? [item] : [];
  };
  return (item) => {
    // Nearly always the first match shows, and the others need not be found.
    const first = isPlain && !isList && selectIn(item, selector);
    if (first && attribute && shows(first)) return attributeOf(first, attribute);
    const text = first && !attribute && cellText(first);
    if (text) return text;
    const found = matchesIn(item);
    if (isList) return { all: found.map(valueOf).filter((value) => value !== null) };
    return found.length ? valueOf(found[0]) : null;
  };
}

/**
 * The items of a query, also those in closed shadow roots.
 * @param {Query} query
 */
export const itemsOf = ({ root, steps }) =>
  matchesOf({ root, steps: steps.map((step) => (step.kind === "css" ? { ...step, closed: true } : step)) });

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
    const all = query ? itemsOf(query) : [/** @type {AnyElement} */ (scope)];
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
    if (error instanceof DOMException || error instanceof BadStep) return `invalid ${readers.length}`;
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
    isLazy: (cells) => showsPictures || !cells.every(textOfCell),
    facts: () => ({ declaredRows: (sized === null || sizes.size > 1 ? 0 : Number([...sizes][0])) || 0, hidden }),
  };
}
