// Finding elements by their text.

import { BUTTON_DEFAULTS, inputName } from "../aria/names.js";
import { hasTag, isElement, isTextNode, tagOf } from "../dom/natives.js";
import { applyTextTransform, normalizeText } from "../dom/strings.js";
import { OPAQUE_TAGS, closestFlat, someChild } from "../dom/tree.js";
import { isRendered } from "../dom/visibility.js";

/** @import { AnyElement, TextSpan } from "../types.js" */

/**
 * The elements one of whose texts is the wanted one; failing that, contains it.
 * @param {AnyElement[]} elements
 * @param {(element: AnyElement) => string[]} textsOf
 * @param {string} wanted
 * @param {boolean | undefined} exact
 * @param {(text: string, part: string) => boolean} [contains]
 */
export function havingText(elements, textsOf, wanted, exact, contains = (text, part) => text.includes(part)) {
  wanted = normalizeText(wanted, exact).trim();
  const whole = [];
  const partial = [];
  for (const element of elements) {
    const texts = textsOf(element).map((text) => normalizeText(text, exact).trim());
    if (texts.includes(wanted)) whole.push(element);
    else if (!exact && wanted && texts.some((text) => contains(text, wanted))) partial.push(element);
  }
  return whole.length ? whole : partial;
}

/**
 * As `includes`, but "Invoice 7" is not in "Invoice 70".
 * @param {string} text
 * @param {string} words
 */
export function hasWords(text, words) {
  /** @param {number} at */
  const joins = (at) => /^[\p{Ll}\p{N}]{2}$/u.test(text.substring(at - 1, at + 1));
  for (let at = -1; (at = text.indexOf(words, at + 1)) >= 0;) {
    if (!joins(at) && !joins(at + words.length)) return true;
  }
  return false;
}

/**
 * All the document's text as one string, and for each piece of it the element that it is in.
 * @param {boolean} shownOnly
 * @param {boolean | undefined} exact
 */
export function indexText(shownOnly, exact) {
  /** @type {string[]} */
  const parts = [];
  /** @type {{ start: number, span: TextSpan | null }[]} */
  const pieces = [];
  let [length, afterSpace] = [0, true];
  /** @param {string} text @param {TextSpan | null} span */
  const append = (text, span) => {
    if (afterSpace && text[0] === " ") text = text.slice(1);
    if (!text) return;
    parts.push(text);
    pieces.push({ start: length, span });
    length += text.length;
    afterSpace = text.endsWith(" ");
  };
  /** @param {AnyElement} element @param {TextSpan | null} parent */
  const visit = (element, parent) => {
    const tag = tagOf(element);
    if (shownOnly && !isRendered(element)) return;
    const style = shownOnly ? getComputedStyle(element) : null;
    const apart = tag === "br" || (style && !/^(inline|contents)$/.test(style.display));
    /** @param {string} text */
    const add = (text) => {
      if (style && style.visibility !== "visible") return;
      append(normalizeText(style && exact ? applyTextTransform(text, style.textTransform) : text, exact), span);
    };
    if (apart) append(" ", parent);
    const span = { element, parent, start: length, end: 0 };
    if (hasTag(element, "input", tag) && BUTTON_DEFAULTS.has(element.type)) add(inputName(element) ?? "");
    if (!OPAQUE_TAGS.has(tag)) {
      /** @param {Node} node */
      const visitNode = (node) => {
        if (isTextNode(node)) add(node.data);
        else if (isElement(node)) visit(node, span);
      };
      someChild(element, visitNode, tag);
    }
    span.end = length;
    if (apart) append(" ", parent);
  };
  const top = document.body ?? document.documentElement;
  if (top) visit(top, null);
  return { text: parts.join(""), pieces };
}

/**
 * The innermost elements whose text is the wanted one; failing that, contains it.
 * @param {string} wanted
 * @param {boolean | undefined} exact
 * @param {boolean} shownOnly
 */
export function textMatches(wanted, exact, shownOnly) {
  wanted = normalizeText(wanted, exact).trim();
  const { text, pieces } = indexText(shownOnly, exact);
  const [whole, partial] = [new Set(), new Set()];
  let index = 0;
  for (let at = -1; wanted && (at = text.indexOf(wanted, at + 1)) >= 0;) {
    while (pieces[index + 1]?.start <= at) index++;
    let span = /** @type {TextSpan} */ (pieces[index].span);
    while (span.end < at + wanted.length) span = /** @type {TextSpan} */ (span.parent);
    const isWhole = span.end - span.start <= wanted.length + 2 && text.slice(span.start, span.end).trim() === wanted;
    if (isWhole) whole.add(span.element);
    else if (!exact) partial.add(span.element);
  }
  // A slot has no box to act on; the element around it has.
  /** @param {AnyElement} element */
  const boxed = (element) => /** @type {AnyElement} */ (closestFlat(element, (each) => !hasTag(each, "slot")));
  return [...new Set([...(whole.size ? whole : partial)].map(boxed))];
}
