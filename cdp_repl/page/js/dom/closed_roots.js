// Finding closed shadow roots, with the help of CDP.

import { firstChildOf, isElement, tagOf } from "./natives.js";
import { wordSet } from "./strings.js";
import { allElements, allRoots, registerClosedRoots, shadowOf } from "./tree.js";

/** @import { AnyElement } from "../types.js" */

const HOST_TAGS = wordSet(`
  article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span`);

/** @param {AnyElement} element */
export const mayHideRoot = (element) =>
  (HOST_TAGS.has(tagOf(element)) || tagOf(element).includes("-")) && !shadowOf(element);

/**
 * The elements that might host a closed root. Most real hosts are custom, or look empty.
 * @param {boolean} onlyLikely
 */
export const possibleHosts = (onlyLikely) =>
  allElements().filter(
    (each) => mayHideRoot(each) && (!onlyLikely || tagOf(each).includes("-") || !firstChildOf(each)),
  );

/**
 * Take in closed roots, and give the elements in them that might host more.
 * @param {...ShadowRoot} roots
 */
export function addClosedRoots(...roots) {
  registerClosedRoots(roots);
  return roots.flatMap((root) => allElements(root)).filter(mayHideRoot);
}

/** How many nodes we can reach. If DOM.performSearch counts more, a closed root is hiding them. */
export function countNodes() {
  /** @param {Node} node */
  const count = (node) =>
    document.evaluate("count(descendant-or-self::node())", node, null, XPathResult.NUMBER_TYPE).numberValue;
  let total = document.documentElement ? count(document.documentElement) : 0;
  for (const root of allRoots().slice(1)) {
    for (const node of root.childNodes) total += isElement(node) ? count(node) : 1;
  }
  return total;
}
