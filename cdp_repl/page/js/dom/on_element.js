import { elementOf } from "./ids.js";

/**
 * Call an entry point on the element with an id: [result], or null if the element is gone.
 * @this {object}
 * @param {number} id
 * @param {string} name
 * @param {...unknown} args
 * @returns {Promise<[unknown] | null>}
 */
export async function onElement(id, name, ...args) {
  const element = elementOf(id);
  return element && [(await Reflect.get(this, name)(element, ...args)) ?? null];
}
