// Runs in the page's own world, where V8 stops it at any side effect, such as a proxy's.

/**
 * The names of an object's properties and of its prototypes', nearest first, by their kind.
 * @this {object}
 * @param {number} limit
 * @param {boolean} skipOwn for a long list, whose own names are its indexes
 */
export function names(limit, skipOwn) {
  const found = [];
  const isGlobal = this === globalThis; // its classes are made at the first look at them
  for (let at = skipOwn ? Object.getPrototypeOf(this) : this; at && found.length < limit; at = Object.getPrototypeOf(at)) {
    // The page's own globals are the newest of those that are enumerable, and the likeliest wanted.
    const first = at === globalThis ? Object.keys(at).reverse() : [];
    const level = [...first, ...Object.getOwnPropertyNames(at)].slice(0, limit);
    const isMethod = (/** @type {string} */ name) => typeof Object.getOwnPropertyDescriptor(at, name)?.value === "function";
    found.push([level, isGlobal ? [] : level.filter(isMethod)]);
    if (found.length > 100) break; // a proxy can make up prototypes without end
  }
  return JSON.stringify(found);
}
