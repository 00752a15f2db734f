// Which elements have a click listener or a drop listener.

import { hasAttr, isElement } from "./natives.js";

/** @import { AnyElement } from "../types.js" */

/** @typedef {[backendId: number, kind: "click" | "drop"]} Listener */

// A page's listeners are invisible from our world; CDP finds them and hands them in.
/** @type {WeakSet<Node>} */
export const clickListeners = new WeakSet();

/** @type {Record<Listener[1], Map<number, WeakRef<Node>>>} */
const byBackendId = { click: new Map(), drop: new Map() };

/**
 * @param {Listener[]} gone
 * @param {Listener[]} added
 * @param {...Node} addedNodes
 */
export function updateListeners(gone, added, ...addedNodes) {
  for (const [id, kind] of gone) {
    const node = byBackendId[kind].get(id)?.deref();
    if (node && kind === "click") clickListeners.delete(node);
    byBackendId[kind].delete(id);
  }
  added.forEach(([id, kind], index) => {
    if (kind === "click") clickListeners.add(addedNodes[index]);
    byBackendId[kind].set(id, new WeakRef(addedNodes[index]));
  });
}

/** @param {Listener[1]} kind */
export function listeningElements(kind) {
  const nodes = [...byBackendId[kind].values()].map((weak) => weak.deref());
  return nodes.filter((node) => node !== undefined).filter(isElement);
}

/** @param {AnyElement} element */
export function isListening(element) {
  return clickListeners.has(element) || hasAttr(element, "onclick");
}
