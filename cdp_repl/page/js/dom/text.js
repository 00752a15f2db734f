// The text that an element renders.

import {
  attr,
  hasBox,
  hasTag,
  innerTextOf,
  isElement,
  isTextNode,
  selectAllIn,
  styleOf,
  tagOf,
  textContentOf,
} from "./natives.js";
import { collapseSpace, singleSpaced, truncate } from "./strings.js";
import { OPAQUE_TAGS, shadowOf, someChild } from "./tree.js";
import { isRendered } from "./visibility.js";

/** @import { AnyElement } from "../types.js" */

const MAX_TEXT_NODES = 300;

/**
 * * The start of the text that an element shows, at a cost that does not grow with the element.
 * If `brief`, only up to the end of the first block that has a letter.
 * @param {AnyElement} element
 * @param {number} limit
 * @param {{ brief?: boolean, skip?: (element: AnyElement, tag: string) => boolean }} [options]
 */
export function leadingText(element, limit, { brief = false, skip = () => false } = {}) {
  let text = "";
  let budget = MAX_TEXT_NODES;
  const blockEnds = () => {
    text += " ";
    return brief && /\p{L}/u.test(text);
  };
  /** @param {Node} node @returns {boolean} */
  const add = (node) => {
    if (isTextNode(node)) text += singleSpaced(node.data.slice(0, 20 * limit));
    if (!isElement(node)) return text.length > limit && collapseSpace(text).length > limit;
    if (budget-- < 0) return true;
    const tag = tagOf(node);
    if (tag === "img") text += ` ${attr(node, "alt") ?? ""} `;
    if (tag === "br") return blockEnds();
    if (OPAQUE_TAGS.has(tag) || skip(node, tag)) return false;
    const { display, visibility } = styleOf(node);
    if (display === "none" || visibility !== "visible") return false;
    if (display === "inline" || display === "contents") return someChild(node, add, tag);
    return blockEnds() || someChild(node, add, tag) || blockEnds();
  };
  if (!OPAQUE_TAGS.has(tagOf(element))) someChild(element, add);
  return truncate(collapseSpace(text), limit);
}

/** @param {AnyElement} element */
const isDeferred = (element) => hasBox(element) && !hasBox(element, { contentVisibilityAuto: true });

/**
 * As innerText, but also through shadow roots, slots and what is laid out only once it is in view.
 * @param {AnyElement} element
 * @returns {string}
 */
export function renderedText(element) {
  const tag = tagOf(element);
  /** @param {AnyElement} each */
  const redirects = (each) => shadowOf(each) || hasTag(each, "slot") || styleOf(each).contentVisibility === "auto";
  if (!redirects(element) && !isDeferred(element) && ![...selectAllIn(element, "*")].some(redirects)) {
    return element instanceof HTMLElement ? innerTextOf(element) : collapseSpace(textContentOf(element));
  }
  let text = "";
  const shown = getComputedStyle(element).visibility === "visible";
  /** @param {Node} node */
  const add = (node) => {
    if (isTextNode(node) && shown) text += node.data.replace(/[ \t\n\r]+/g, " ");
    if (!isElement(node) || !isRendered(node) || OPAQUE_TAGS.has(tagOf(node))) return;
    const flows = /^(inline|contents)/.test(getComputedStyle(node).display) && !hasTag(node, "br");
    text += flows ? renderedText(node) : `\n${renderedText(node)}\n`;
  };
  someChild(element, add, tag);
  return text.replace(/ *\n[ \n]*/g, "\n");
}
