// Reads and writes an origin's IndexedDB, in the form of Playwright's storage state.
// The file is one expression: a function that gives { databases, leftOut }.
/**
 * @param {any[] | null} given The databases to write; null to read.
 * @param {number} maxSize A database whose JSON is longer is left out.
 */
async (given, maxSize) => {
  /** @type {Record<string, any>} */
  const TYPED_ARRAYS = {
    i8: Int8Array, ui8: Uint8Array, ui8c: Uint8ClampedArray, i16: Int16Array, ui16: Uint16Array,
    i32: Int32Array, ui32: Uint32Array, f32: Float32Array, f64: Float64Array,
    bi64: BigInt64Array, bui64: BigUint64Array,
  };
  const CONSTANTS = new Map(Object.entries({
    undefined, null: null, NaN, Infinity, "-Infinity": -Infinity, "-0": -0,
  }));
  /** @type {Set<string>} */
  const leftOut = new Set();
  class Unsupported extends Error {}

  /** @param {Uint8Array} bytes */
  const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  /** @param {string} text */
  const fromBase64 = (text) => Uint8Array.from(atob(text), (char) => char.charCodeAt(0)).buffer;

  /** @param {IDBRequest} request @returns {Promise<any>} */
  const result = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

  /** A record's `key` or `value` if JSON can hold it, and else its `keyEncoded` or `valueEncoded`.
   * @param {string} name @param {any} root */
  function encodeField(name, root) {
    const ids = new Map();
    let isJson = true;
    /** @param {any} value @returns {any} */
    function encode(value) {
      if (value === null) return { v: "null" };
      if (["string", "boolean"].includes(typeof value)) return value;
      if (Number.isFinite(value) && !Object.is(value, -0)) return value;
      const isPlain = Object.prototype.toString.call(value) === "[object Object]";
      if (!(isPlain || Array.isArray(value)) || ids.has(value)) isJson = false;
      if (ids.has(value)) return { ref: ids.get(value) };
      for (const [v, constant] of CONSTANTS) if (Object.is(value, constant)) return { v };
      if (typeof value === "bigint") return { bi: String(value) };
      if (value instanceof Date) return { d: value.toJSON() ?? "Invalid Date" };
      if (value instanceof RegExp) return { r: { p: value.source, f: value.flags } };
      if (value instanceof Error) return { e: { n: value.name, m: value.message, s: value.stack } };
      if (value instanceof ArrayBuffer) return { ab: { b: toBase64(new Uint8Array(value)) } };
      for (const [k, kind] of Object.entries(TYPED_ARRAYS)) {
        if (!(value instanceof kind)) continue;
        return { ta: { b: toBase64(new Uint8Array(value.buffer, value.byteOffset, value.byteLength)), k } };
      }
      ids.set(value, ids.size + 1);
      if (Array.isArray(value)) return ["a", ...Array.from(value, encode)];
      if (value instanceof Set) return ["s", ...Array.from(value, encode)];
      if (value instanceof Map) return ["m", ...[...value].flat().map(encode)];
      if (isPlain) return ["o", ...Object.entries(value).flat().map(encode)];
      throw new Unsupported(value.constructor.name);
    }
    const encoded = encode(root);
    return isJson ? { [name]: root } : { [`${name}Encoded`]: encoded };
  }

  /** @param {any} record @param {string} name */
  function decodeField(record, name) {
    /** @type {any[]} */
    const seen = [];
    /** @param {string} tag @param {any[]} parts */
    function container(tag, parts) {
      /** @type {any} */
      const made = tag === "a" ? [] : tag === "s" ? new Set() : tag === "m" ? new Map() : Object.create(null);
      seen.push(made);
      const items = parts.map(decode);
      items.forEach((item, at) => {
        if (tag === "a") made.push(item);
        else if (tag === "s") made.add(item);
        else if (at % 2 && tag === "m") made.set(items[at - 1], item);
        else if (at % 2) made[items[at - 1]] = item;
      });
      return made;
    }
    /** @param {any} value @returns {any} */
    function decode(value) {
      if (typeof value !== "object" || !value) return value;
      if (Array.isArray(value)) return container(value[0], value.slice(1));
      // Older releases of Playwright write arrays and objects so.
      if ("a" in value) return container("a", value.a);
      if ("o" in value) return container("o", value.o.flatMap((/** @type {any} */ { k, v }) => [k, v]));
      if ("ref" in value) return seen[value.ref - 1];
      if ("v" in value) return CONSTANTS.get(value.v);
      if ("bi" in value) return BigInt(value.bi);
      if ("d" in value) return new Date(value.d);
      if ("r" in value) return new RegExp(value.r.p, value.r.f);
      if ("e" in value) return Object.assign(new Error(value.e.m), { name: value.e.n, stack: value.e.s });
      if ("ab" in value) return fromBase64(value.ab.b);
      if ("ta" in value) return new TYPED_ARRAYS[value.ta.k](fromBase64(value.ta.b));
      throw new Error("a value has an unknown encoding");
    }
    return name in record ? record[name] : decode(record[`${name}Encoded`]);
  }

  /** @param {IDBObjectStore | IDBIndex} source */
  const keyPathOf = ({ keyPath }) => (Array.isArray(keyPath) ? { keyPathArray: keyPath } : { keyPath: keyPath ?? undefined });

  /** @param {string} name */
  async function read(name) {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.transaction?.abort(); // it was deleted just now
    /** @type {IDBDatabase} */
    const database = await result(opening);
    try {
      const names = [...database.objectStoreNames];
      const transaction = names.length ? database.transaction(names) : null;
      const stores = [];
      let size = 0;
      for (const store of transaction ? names.map((each) => transaction.objectStore(each)) : []) {
        const records = [];
        const request = store.openCursor();
        for (let cursor; (cursor = await result(request)); cursor.continue()) {
          try {
            const key = store.keyPath === null ? encodeField("key", cursor.key) : {};
            const record = { ...key, ...encodeField("value", cursor.value) };
            size += JSON.stringify(record).length;
            records.push(record);
          } catch (error) {
            if (!(error instanceof Unsupported)) throw error;
            leftOut.add(`the records with a ${error.message} in "${name}"`);
          }
          if (size > maxSize) throw new Error(`it has over ${maxSize / 1e6} MB`);
        }
        const indexes = Array.from(store.indexNames, (each) => store.index(each)).map((index) => (
          { name: index.name, ...keyPathOf(index), multiEntry: index.multiEntry, unique: index.unique }
        ));
        stores.push({ name: store.name, autoIncrement: store.autoIncrement, ...keyPathOf(store), records, indexes });
      }
      return { name, version: database.version, stores };
    } finally {
      database.close();
    }
  }

  /** @param {{ name: string, version: number, stores: any[] }} wanted */
  async function write({ name, version, stores }) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      const database = opening.result;
      for (const { name, autoIncrement, keyPath, keyPathArray, indexes } of stores) {
        const store = database.objectStoreNames.contains(name)
          ? /** @type {IDBTransaction} */ (opening.transaction).objectStore(name)
          : database.createObjectStore(name, { autoIncrement, keyPath: keyPathArray ?? keyPath });
        for (const index of indexes ?? []) {
          if (!store.indexNames.contains(index.name)) store.createIndex(index.name, index.keyPathArray ?? index.keyPath, index);
        }
      }
    };
    /** @type {IDBDatabase} */
    const database = await result(opening);
    try {
      if (!stores.length) return;
      const transaction = database.transaction(stores.map((store) => store.name), "readwrite");
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        try {
          for (const { name, records } of stores) {
            const store = transaction.objectStore(name);
            for (const record of records ?? []) store.put(decodeField(record, "value"), decodeField(record, "key"));
          }
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      });
    } finally {
      database.close();
    }
  }

  const databases = [];
  for (const each of given ?? (await indexedDB.databases())) {
    try {
      if (given) await write(each);
      else databases.push(await read(each.name));
    } catch (error) {
      leftOut.add(`"${each.name}" (${/** @type {Error} */ (error).message})`);
    }
  }
  return { databases, leftOut: [...leftOut] };
};
