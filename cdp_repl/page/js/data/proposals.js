// Finding a page's repeated structures, and the fields that each has.

import { attr, isTextNode, tagOf, textContentOf } from "../dom/natives.js";
import { hasText, wordSet } from "../dom/strings.js";
import { plainText } from "../text/plain.js";
import { OPAQUE_TAGS, allElements, allRoots, closestFlat, hostOrParent } from "../dom/tree.js";
import { isRendered, isVisible } from "../dom/visibility.js";
import { uniqueSelector } from "../locate/css.js";
import { cellText } from "./cells.js";
import { deepDescendants, itemsOf, readerOf } from "./extract.js";
import { isTableLike } from "./tables.js";

/** @import { AnyElement, Query } from "../types.js" */
/** @typedef {{ name: string, selector: string, attribute: string, sample: string }} Field */

const MIN_ITEMS = 3;
const MAX_SAMPLE = 20;
const MAX_FIELDS = 12;
const MAX_CANDIDATES = 30;
const MAX_PROPOSALS = 5;
const NO_ITEMS = wordSet("b br code col em g i option path span strong tbody td th");
const FIELD_NAMES = new Map(
  Object.entries({
    a: "link",
    h1: "title",
    h2: "title",
    h3: "title",
    h4: "title",
    h5: "title",
    h6: "title",
    time: "time",
  }),
);

/**
 * The classes that read as names. Those that a build made up come last, as they may change.
 * @param {AnyElement} element
 */
function classesOf(element) {
  const classes = (attr(element, "class") ?? "").split(/\s+/).filter((name) => /^[a-z_][\w-]*$/i.test(name));
  return classes.sort((a, b) => Number(/\d/.test(a)) - Number(/\d/.test(b)));
}

/**
 * Selectors that each match an element by itself, the most telling first.
 * @param {AnyElement} element
 */
function simpleSelectors(element) {
  const marks = ["itemprop", "data-testid", "role"].filter((name) => /^[a-z][\w-]*$/i.test(attr(element, name) ?? ""));
  return [
    ...marks.map((name) => `[${name}=${attr(element, name)}]`),
    ...classesOf(element).map((name) => `.${name}`),
    CSS.escape(tagOf(element)),
  ];
}

/**
 * @template Kind
 * @param {Kind[]} all
 */
const sampleOf = (all) => all.filter((_, at) => at % Math.ceil(all.length / MAX_SAMPLE) === 0);

/**
 * A selector that finds an element first in its item.
 * @param {AnyElement} element
 * @param {AnyElement} item
 * @param {AnyElement[]} inside
 */
function selectorWithin(element, item, inside) {
  if (element === item) return "";
  const simple = simpleSelectors(element);
  const ordered =
    FIELD_NAMES.has(tagOf(element)) || tagOf(element) === "img" ? [simple[simple.length - 1], ...simple] : simple;
  // It must be the only match, or an item that lacks it would give another element in its place.
  const found = ordered.find((selector) => inside.filter((each) => each.matches(selector)).length === 1);
  if (found) return found;
  const steps = [];
  for (let node = /** @type {AnyElement | null} */ (element); node && node !== item; node = hostOrParent(node)) {
    const place = [...(node.parentNode?.children ?? [])]
      .filter((each) => tagOf(each) === tagOf(/** @type {AnyElement} */ (node)))
      .indexOf(node);
    steps.unshift(`${CSS.escape(tagOf(node))}:nth-of-type(${place + 1})`);
  }
  return `>${steps.join(">")}`;
}

/**
 * @param {AnyElement} element
 * @param {string} attribute
 */
function fieldName(element, attribute) {
  if (attribute) return attribute === "href" ? "url" : "image";
  const own =
    attr(element, "itemprop") ??
    classesOf(element)
      .find((name) => !/\d/.test(name))
      ?.split(/__|-/)
      .at(-1);
  return (own ?? FIELD_NAMES.get(tagOf(element)) ?? "text").replace(/\W/g, "_").replace(/^[\d_]+/, "") || "text";
}

/**
 * The fields that some items have, without those that are the same in all.
 * @param {AnyElement[]} items
 * @returns {Field[]}
 */
function fieldsOf(items) {
  const [sample, hasShadows] = [sampleOf(items), allRoots().length > 1];
  /** @type {Map<string, Omit<Field, "sample">>} */
  const candidates = new Map();
  for (const item of sample) {
    const inside = deepDescendants(item).slice(0, 200);
    /** @type {Set<AnyElement>} */
    const texts = new Set();
    for (const element of [item, ...inside].filter(isRendered)) {
      const tag = tagOf(element);
      const hasOwnText =
        !OPAQUE_TAGS.has(tag) && [...element.childNodes].some((node) => isTextNode(node) && hasText(node.data));
      // Emphasis in a sentence is a part of that field.
      const isText =
        (hasOwnText || /^h\d$/.test(tag)) && !closestFlat(element, (each) => each !== item && texts.has(each));
      if (isText) texts.add(element);
      const attribute = (tag === "a" && attr(element, "href") && "href") || (tag === "img" && "src");
      for (const kind of [...(isText ? [""] : []), ...(attribute ? [attribute] : [])]) {
        const selector = selectorWithin(element, item, inside);
        candidates.set(`${selector}@${kind}`, { name: fieldName(element, kind), selector, attribute: kind });
      }
    }
  }
  const read = [...candidates.values()].slice(0, 60).map((field) => {
    const values = sample.map(readerOf([field.selector, field.attribute], hasShadows)).map((value) => `${value ?? ""}`);
    return { ...field, values, sample: values[0] };
  });
  const distinct = [...new Map(read.toReversed().map((field) => [field.values.join("\n"), field])).values()].reverse();
  const varying = distinct.filter(({ values }) => new Set(values).size > 1);
  return (varying.length ? varying : distinct)
    .slice(0, MAX_FIELDS)
    .map(({ name, selector, attribute, sample }) => ({ name, selector, attribute, sample }));
}

/**
 * A selector for some siblings, and for their like under other parents.
 * @param {AnyElement[]} siblings
 */
function selectorFor(siblings) {
  const [first] = siblings;
  const parent = /** @type {AnyElement} */ (hostOrParent(first));
  const own = simpleSelectors(first).filter((selector) => siblings.every((each) => each.matches(selector)));
  /** @param {AnyElement} each */
  const kind = (each) => `${tagOf(each)} ${simpleSelectors(hostOrParent(each) ?? each)} ${depthOf(each)}`;
  const above = [...simpleSelectors(parent).slice(0, -1), uniqueSelector(parent)].filter(Boolean);
  for (const selector of [...own, ...above.map((outer) => `${outer} > ${own[0]}`)]) {
    const items = itemsOf({ steps: [{ kind: "css", value: selector }] }).filter(isRendered);
    const isTagOnly = selector === tagOf(first) && !selector.includes("-") && items.length > siblings.length;
    if (
      !isTagOnly &&
      sampleOf(items)
        .concat(items.slice(-1))
        .every((each) => kind(each) === kind(first))
    )
      return { selector, items };
  }
  return null;
}

/** @param {AnyElement | null} element */
function depthOf(element) {
  let depth = 0;
  for (; element; element = hostOrParent(element)) depth++;
  return depth;
}

/**
 * The repeated structures in an element or the page, the most promising first.
 * @param {AnyElement | null} scope
 */
export function proposeItems(scope) {
  const elements = (scope ? deepDescendants(scope) : allElements(document.body ?? document)).filter(
    (each) => !NO_ITEMS.has(tagOf(each)) && !OPAQUE_TAGS.has(tagOf(each)),
  );
  /** @param {AnyElement[]} items */
  const textLength = (items) => {
    const sample = sampleOf(items);
    return (
      (sample.reduce((sum, each) => sum + cellText(each).replace(/\s/g, "").length, 0) / sample.length) * items.length
    );
  };
  const groups = [...Map.groupBy(elements, hostOrParent).values()]
    .filter((children) => children.length >= 2)
    .flatMap((children) => [...Map.groupBy(children, (each) => `${tagOf(each)} ${classesOf(each)[0]}`).values()])
    .map((siblings) => (siblings.length >= 2 ? siblings.filter(isVisible) : []))
    .filter((siblings) => siblings.length >= 2 && !closestFlat(siblings[0], (each) => isTableLike(each)))
    .map((siblings) => ({ siblings, size: siblings.length * Math.sqrt(textContentOf(siblings[0]).length + 20) }))
    .sort((a, b) => b.size - a.size);
  /** @type {Set<AnyElement>} */
  const taken = new Set();
  const found = [];
  for (const { siblings } of groups) {
    if (found.length >= MAX_CANDIDATES) break;
    const match = taken.has(siblings[0]) ? null : selectorFor(siblings);
    for (const item of match?.items ?? []) taken.add(item);
    const fields = match && match.items.length >= MIN_ITEMS ? fieldsOf(match.items) : [];
    if (!match || !fields.length) continue;
    const text = textLength(match.items);
    const isMenu = closestFlat(siblings[0], (each) => each.matches("nav,header,footer,[role=navigation],[role=menu]"));
    found.push({
      ...match,
      fields,
      text,
      isMenu: Boolean(isMenu),
      score: Math.sqrt(text * match.items.length) * Math.min(fields.length, 4) * (isMenu ? 0.1 : 1),
    });
  }
  const whole = (scope ?? document.body) ? plainText(scope ?? document.body, { marks: false }).replace(/\s/g, "").length : 0;
  return found
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_PROPOSALS)
    .map(({ selector, items, fields, text, isMenu }) => ({
      selector,
      count: items.length,
      fields,
      isMenu,
      share: text / (whole || 1),
    }));
}

/**
 * The fields of the elements that a query matches, or of one element.
 * @param {AnyElement | null} scope
 * @param {Query | null} query
 */
export function proposeFields(scope, query) {
  const items = query ? itemsOf(query).filter(isRendered) : [/** @type {AnyElement} */ (scope)];
  return fieldsOf(items);
}
