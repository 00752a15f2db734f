// Which elements have a click listener.

import { hasAttr, isElement } from "./natives.js";

/** @import { AnyElement } from "../types.js" */

// A page's listeners are invisible from our world; CDP finds them and hands them in.
/** @type {WeakSet<Node>} */
export const clickListeners = new WeakSet();

/** @type {Map<number, WeakRef<Node>>} */
const listenersByBackendId = new Map();

/**
 * @param {number[]} goneIds
 * @param {number[]} newIds
 * @param {...Node} newNodes
 */
export function updateClickListeners(goneIds, newIds, ...newNodes) {
  for (const id of goneIds) {
    const node = listenersByBackendId.get(id)?.deref();
    if (node) clickListeners.delete(node);
    listenersByBackendId.delete(id);
  }
  newNodes.forEach((node, index) => {
    clickListeners.add(node);
    listenersByBackendId.set(newIds[index], new WeakRef(node));
  });
}

export function listeningElements() {
  const nodes = [...listenersByBackendId.values()].map((weak) => weak.deref());
  return nodes.filter((node) => node !== undefined).filter(isElement);
}

/** @param {AnyElement} element */
export function isListening(element) {
  return clickListeners.has(element) || hasAttr(element, "onclick");
}
