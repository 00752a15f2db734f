// A short sample of an element's text, for names and descriptions.

import { attr, isElement, isTextNode, styleOf, tagOf } from "./natives.js";
import { collapseSpace, singleSpaced, truncate } from "./strings.js";
import { OPAQUE_TAGS, someChild } from "./tree.js";

/** @import { AnyElement } from "../types.js" */

const MAX_TEXT_NODES = 300;

/**
 * The start of the text that an element shows, at a cost that does not grow with the element.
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
