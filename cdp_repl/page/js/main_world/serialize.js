// Gives [JSON text, ...nodes and long strings]; values.py reads them back. What JSON lacks is
// written as {"$": [kind, data]}. Objects below `maxDepth` are left in the output's `live`.
//
// This runs in the page's own world, where any global or method of a built-in may have been
// replaced or deleted. So it uses syntax, and checks what it can get only from a built-in.

/** @typedef {{ [key: string]: unknown }} Fields */

(/** @type {unknown} */ root, /** @type {number} */ maxDepth) => {
  const LONG_STRING = 200; // from here on, CDP copies a string faster than we can quote it
  /** @type {unknown[] & { live?: unknown[], root?: unknown }} */
  const output = [""];
  /** @type {unknown[]} */
  const live = (output.live = []);
  const counts = { node: 0, string: 0 };
  /** @type {object[]} */
  const parents = [];
  /** @type {Fields} */
  const plain = {};

  /** @param {string} kind @param {string | number} data */
  const special = (kind, data) => `{"$":["${kind}",${data}]}`;

  /** @param {"node" | "string"} kind @param {unknown} value */
  const attach = (kind, value) => {
    output[output.length] = value;
    return special(kind, counts[kind]++);
  };

  /** @param {string} text */
  const quote = (text) => {
    let at = 0;
    while (at < text.length && text[at] !== '"' && text[at] !== "\\") at++;
    if (at === text.length) return `"${text}"`;
    let escaped = "";
    for (at = 0; at < text.length; at++) escaped += text[at] === '"' || text[at] === "\\" ? `\\${text[at]}` : text[at];
    return `"${escaped}"`;
  };

  /** @param {string} text */
  const string = (text) => (text.length < LONG_STRING ? quote(text) : attach("string", text));

  /** @param {string} kind */
  const broken = (kind) => new TypeError(`This page has replaced or deleted what reads a ${kind}. Return an array instead.`);

  /** @param {() => unknown} test */
  const holds = (test) => {
    try {
      return !!test();
    } catch {
      return false;
    }
  };

  // An object that occurs again is written once. Without a Map that works, it is written again.
  const hasMap = holds(() => new Map().set(plain, 1).get(plain) === 1);
  /** @type {Map<object, number> | undefined} */
  const written = hasMap ? new Map() : undefined;
  let shareable = 0;

  const { toString } = {};
  const hasToString = holds(() => toString.call([]) === "[object Array]" && toString.call(/x/) === "[object RegExp]");

  /**
   * As Object.prototype.toString. Without that, by the nearest native constructor.
   * @param {Fields} value
   */
  const tagOf = (value) => {
    if (hasToString) return toString.call(value);
    for (let at = /** @type {Fields} */ (value.__proto__); at; at = /** @type {Fields} */ (at.__proto__)) {
      const name = at.constructor?.name;
      if (`${at.constructor}` !== `function ${name}() { [native code] }`) continue;
      return `[object ${name !== "Object" && "stack" in value && "message" in value ? "Error" : name}]`;
    }
    return "[object Object]";
  };

  /** @param {ArrayLike<unknown>} items */
  const list = (items) => {
    let text = "";
    for (let at = 0; at < items.length; at++) text += (at ? "," : "") + write(items[at]);
    return `[${text}]`;
  };

  /**
   * By forEach or by the iterator, whichever the page has left.
   * @param {Set<unknown> | Map<unknown, unknown>} value
   * @param {"Set" | "Map"} kind
   */
  const entriesOf = (value, kind) => {
    /** @type {unknown[]} */
    let items = [];
    /** @param {unknown} item @param {unknown} key */
    const add = (item, key) => (items[items.length] = kind === "Map" ? [key, item] : item);
    if (holds(() => (value.forEach(add), items.length === value.size))) return items;
    if (holds(() => (items = [...value]).length === value.size)) return items;
    throw broken(kind);
  };

  /** @param {ArrayBuffer} buffer */
  const bytesOf = (buffer) => {
    if (holds(() => new Uint8Array(buffer).buffer === buffer)) return new Uint8Array(buffer);
    throw broken("buffer");
  };

  /** @param {Fields} value @param {boolean} isPlatform */
  const writeFields = (value, isPlatform) => {
    // A platform object, such as `navigator`, keeps its data in its prototype's getters.
    /** @type {Fields} */
    const fields = isPlatform ? value : { __proto__: null, ...value };
    const asPairs = "$" in fields;
    let text = "";
    for (const key in fields) {
      const item = fields[key];
      if (isPlatform && (key in plain || typeof item === "function" || (item && typeof item === "object"))) continue;
      text += (text && ",") + (asPairs ? `[${quote(key)},${write(item)}]` : `${quote(key)}:${write(item)}`);
    }
    return asPairs ? special("map", `[${text}]`) : `{${text}}`;
  };

  /** @param {unknown} error @param {number} depth @returns {string} */
  const errorText = (error, depth) => {
    let text = "[object]";
    holds(() => (text = `${error}`));
    if (!error || typeof error !== "object" || depth > 3) return text;
    const { cause, errors } = /** @type {{ cause?: unknown, errors?: unknown[] }} */ (error);
    for (let at = 0; errors && tagOf(/** @type {any} */ (errors)) === "[object Array]" && at < errors.length && at < 20; at++) {
      text += `\nError ${at + 1} of ${errors.length}: ${errorText(errors[at], depth + 1)}`;
    }
    return cause === undefined ? text : `${text}\nCaused by: ${errorText(cause, depth + 1)}`;
  };

  /** @param {object} value @returns {string} */
  const writeObject = (value) => {
    const fields = /** @type {Fields} */ (value);
    const tag = tagOf(fields);
    switch (tag) {
      case "[object Array]":
        return list(/** @type {unknown[]} */ (value));
      case "[object Date]":
        return +value === +value ? special("date", +value) : "null";
      case "[object Map]":
        return special("map", list(entriesOf(/** @type {Map<unknown, unknown>} */ (value), "Map")));
      case "[object Set]":
        return special("set", list(entriesOf(/** @type {Set<unknown>} */ (value), "Set")));
      case "[object ArrayBuffer]":
        return list(bytesOf(/** @type {ArrayBuffer} */ (value)));
      case "[object Window]":
        return '"[Window]"';
      case "[object Promise]":
        return '"[Promise]"';
      case "[object Error]":
        return string(errorText(value, 0));
      case "[object RegExp]":
      case "[object DOMException]":
      case "[object URL]":
      case "[object Location]":
        return string(`${value}`);
    }
    const isPlatform = tag !== "[object Object]";
    if (isPlatform && "ELEMENT_NODE" in value) return attach("node", value);
    if (isPlatform && "length" in value) {
      const items = /** @type {ArrayLike<unknown> & Iterable<unknown>} */ (value);
      // eslint-disable-next-line no-empty-pattern -- throws unless it is iterable, and needs no Symbol
      if (holds(() => ([] = items))) return list(items);
    }
    // A toJSON that a library has put on Object.prototype says nothing about this object.
    if (typeof fields.toJSON === "function" && fields.toJSON !== plain.toJSON) return write(fields.toJSON());
    return writeFields(fields, isPlatform);
  };

  /** @param {unknown} value @returns {string} */
  const write = (value) => {
    if (value === null || value === undefined) return "null";
    if (typeof value === "string") return string(value);
    if (typeof value === "function") return string(`[Function ${value.name || "(anonymous)"}]`);
    if (typeof value === "symbol") return string(`Symbol(${value.description ?? ""})`);
    if (typeof value !== "object") return `${value}`; // Python's parser takes NaN and long integers
    for (let at = 0; at < parents.length; at++) if (parents[at] === value) return '"[Circular]"';
    const id = written?.get(value);
    if (id !== undefined) return special("same", id);
    if (parents.length >= maxDepth) {
      live[live.length] = value;
      return special("live", live.length - 1);
    }
    parents[parents.length] = value;
    const text = writeObject(value);
    parents.length--;
    if (!written) return text;
    written.set(value, shareable);
    return special("shared", `[${shareable++},${text}]`);
  };

  output.root = root;
  output[0] = write(root);
  return output;
}
