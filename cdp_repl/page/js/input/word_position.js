// Where in an element the words are by which it was found.

import { isElement, isTextNode, styleOf, tagOf } from "../dom/natives.js";
import { OPAQUE_TAGS, someChild } from "../dom/tree.js";
import { extentOf, isRendered } from "../dom/visibility.js";

/** @import { AnyElement, Point, TextTest } from "../types.js" */

/**
 * @param {AnyElement} element
 * @param {Text[]} [found]
 */
function textNodesIn(element, found = []) {
  someChild(element, (node) => {
    if (isTextNode(node)) found.push(node);
    else if (isElement(node) && !OPAQUE_TAGS.has(tagOf(node)) && isRendered(node)) textNodesIn(node, found);
  });
  return found;
}

/**
 * The first match, as whole words if there is such a one.
 * @param {string} text
 * @param {TextTest} test
 */
function findWords(text, test) {
  if ("pattern" in test) return new RegExp(test.pattern, test.flags).exec(text);
  const source = test.text.trim().replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace(/\s+/g, "\\s*");
  const whole = String.raw`(?<![\p{L}\p{N}])${source}(?![\p{L}\p{N}])`;
  return new RegExp(whole, "iu").exec(text) ?? new RegExp(source, "iu").exec(text);
}

/**
 * The middle of the longest of the words, from the corner of the element's padding box. Null if it is not in that box.
 * @param {AnyElement} element
 * @param {TextTest} test
 * @returns {Point | null}
 */
export function positionOfWords(element, test) {
  const nodes = textNodesIn(element);
  const match = findWords(nodes.map((node) => node.data).join(""), test);
  if (!match?.[0].trim()) return null;
  const longest = match[0].split(/\s+/).reduce((one, other) => (other.length > one.length ? other : one));
  let offset = match.index + match[0].indexOf(longest) + Math.floor((longest.length - 1) / 2);
  const node = nodes.find((each) => offset < each.length || ((offset -= each.length), false));
  if (!node) return null;
  const range = new Range();
  range.setStart(node, offset);
  range.setEnd(node, offset + 1);
  const [letter, box, style] = [range.getBoundingClientRect(), extentOf(element), styleOf(element)];
  const [x, y] = [letter.x + letter.width * 0.4, letter.y + letter.height / 2];
  if (!letter.width || x < box.left || x > box.right || y < box.top || y > box.bottom) return null;
  return [x - box.left - parseFloat(style.borderLeftWidth), y - box.top - parseFloat(style.borderTopWidth)];
}
