// The nodes that an element's events pass.

import { attr, isElement, ownerDocumentOf, parentNodeOf, tagOf } from "../dom/natives.js";
import { flatParent } from "../dom/tree.js";

/** @import { AnyElement } from "../types.js" */

/**
 * Its tag, with its id or its first class.
 * @param {AnyElement} element
 */
export function shortName(element) {
  const [id, [name]] = [attr(element, "id"), (attr(element, "class") ?? "").trim().split(/\s+/)];
  return tagOf(element) + (id ? `#${id}` : name && `.${name}`);
}

/**
 * From the element to its document, through slots and shadow roots.
 * @param {AnyElement} element
 */
export function eventPath(element) {
  /** @type {unknown[]} */
  const path = [];
  for (let each = /** @type {AnyElement | null} */ (element); each; each = flatParent(each)) {
    const parent = parentNodeOf(each);
    path.push(each, ...(parent instanceof ShadowRoot ? [parent] : []));
  }
  return [...path, ownerDocumentOf(element)];
}

/** @param {Node[]} nodes */
export const nodeLabels = (nodes) =>
  nodes.map((node) => (isElement(node) ? shortName(node) : node instanceof ShadowRoot ? "#shadow-root" : "document"));
