// Ids for the elements of this document. Python gives each id its ref.

import { isConnected, ownerDocumentOf } from "./natives.js";

/** @import { AnyElement } from "../types.js" */

/** @type {WeakMap<Element, number>} */
const idsByElement = new WeakMap();

/** @type {Map<number, WeakRef<AnyElement>>} */
const elementsById = new Map();

// A page may put back what it took out, as it does a cached view. This many such elements keep their ids.
const MAX_DETACHED = 2000;

let lastId = 0;
let sweepAt = 1000;

/** @param {AnyElement} element */
export function idOf(element) {
  let id = idsByElement.get(element);
  if (id === undefined) {
    idsByElement.set(element, (id = ++lastId));
    elementsById.set(id, new WeakRef(element));
  }
  return id;
}

/**
 * The element with an id, if it is still in this document.
 * @param {number} id
 */
export function elementOf(id) {
  const element = elementsById.get(id)?.deref();
  return element && isConnected(element) && ownerDocumentOf(element) === document ? element : null;
}

/**
 * Forget the ids of elements that have been garbage-collected, and say which. As Chrome may not collect for many
 * minutes, the oldest of those that have left the page are forgotten too.
 */
export function sweepIds() {
  if (elementsById.size < sweepAt) return [];
  const dead = [];
  let detached = 0;
  for (const [id, weak] of [...elementsById].reverse()) {
    const element = weak.deref();
    if (element && (isConnected(element) || ++detached <= MAX_DETACHED)) continue;
    if (element) idsByElement.delete(element);
    elementsById.delete(id);
    dead.push(id);
  }
  sweepAt = 2 * elementsById.size + 1000;
  return dead;
}
