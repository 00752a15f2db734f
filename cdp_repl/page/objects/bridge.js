// Runs in the page's own world. A CDP binding carries one string and gives no answer, so the
// arguments and the promise of each call wait here, and Python is sent the call's number.

/**
 * Makes the global `name`, which is such a binding, the way to Python's functions.
 * @param {string} name
 */
export function bridge(name) {
  const scope = /** @type {Record<string, any>} */ (globalThis);
  const send = scope[name];
  if (typeof send !== "function") return send;
  const { Promise, Error, WeakRef, FinalizationRegistry } = globalThis;
  /** @type {Record<number, {args: unknown[], resolve(value: unknown): void, reject(error: Error): void}>} */
  const calls = {};
  /** @type {Record<number, {ref: {deref(): unknown}, uses: number}>} */
  const made = {};
  let count = 0;

  // Python keeps a function until each use that it has counted is given back.
  const collected =
    FinalizationRegistry &&
    new FinalizationRegistry((/** @type {{id: number, entry: {uses: number}}} */ { id, entry }) => {
      if (made[id] === entry) delete made[id];
      send(`free ${id} ${entry.uses}`);
    });

  /** @param {number} number */
  const take = (number) => {
    const call = calls[number];
    delete calls[number];
    return call;
  };

  const self = {
    /** The same function for the same id, so that a listener can be removed. @param {number} id */
    functionFor(id) {
      const known = made[id]?.ref.deref();
      if (known) {
        made[id].uses++;
        return known;
      }
      const python = (/** @type {unknown[]} */ ...args) =>
        new Promise((resolve, reject) => {
          calls[++count] = { args, resolve, reject };
          send(`call ${id} ${count}`);
        });
      made[id] = { ref: WeakRef ? new WeakRef(python) : { deref: () => python }, uses: 1 };
      collected?.register(python, { id, entry: made[id] });
      return python;
    },
    /** @param {number} number */
    args: (number) => calls[number].args,
    /** @param {number} number @param {unknown} value */
    resolve: (number, value) => take(number).resolve(value),
    /** @param {number} number @param {string} kind @param {string} message */
    reject(number, kind, message) {
      const error = new Error(message);
      error.name = kind;
      error.stack = `${kind}: ${message}`;
      take(number).reject(error);
    },
  };
  delete scope[name];
  Object.defineProperty(scope, name, { value: self, configurable: true, writable: true });
  return self;
}
