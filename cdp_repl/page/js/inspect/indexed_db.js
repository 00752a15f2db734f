// Listing a document's IndexedDB, without creating or upgrading a database.

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @template T
 * @param {string} name
 * @param {(database: IDBDatabase) => T | Promise<T>} use
 */
async function withDatabase(name, use) {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.transaction?.abort(); // it was deleted just now
  const database = await resultOf(opening);
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

/**
 * A value as JSON can hold it. What JSON lacks is described in a string, such as "Blob(3 bytes)".
 * @param {any} value
 * @param {unknown[]} outer
 * @returns {unknown}
 */
function plain(value, outer = []) {
  if (value === null || ["string", "boolean"].includes(typeof value) || Number.isFinite(value)) return value;
  if (typeof value !== "object" || value instanceof RegExp || value instanceof Error) return String(value);
  if (outer.includes(value)) return "(circular)";
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  const inner = (/** @type {unknown} */ each) => plain(each, [...outer, value]);
  if (Array.isArray(value) || value instanceof Set || value instanceof Map) return Array.from(value, inner);
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (kind === "Object") return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, inner(each)]));
  const size = value.byteLength ?? value.size;
  return `${kind}(${size === undefined ? "" : `${size} bytes`})`;
}

export async function listDatabases() {
  const describe = (/** @type {IDBDatabase} */ { name, version, objectStoreNames }) => ({
    database: name,
    version,
    stores: [...objectStoreNames],
  });
  return Promise.all((await indexedDB.databases()).map(({ name = "" }) => withDatabase(name, describe)));
}

/** @param {string} name */
export const listStores = (name) =>
  withDatabase(name, (database) =>
    Promise.all(
      Array.from(database.objectStoreNames, async (each) => {
        const store = database.transaction(each).objectStore(each);
        return { store: each, keyPath: store.keyPath, indexes: [...store.indexNames], records: await resultOf(store.count()) };
      }),
    ),
  );

/**
 * The first records of a store, with keys and values as JSON text, and how many it has.
 * @param {string} name
 * @param {string} storeName
 * @param {number} limit
 * @param {number} maxCharacters
 */
export const listRecords = (name, storeName, limit, maxCharacters) =>
  withDatabase(name, async (database) => {
    const store = database.transaction(storeName).objectStore(storeName);
    const total = await resultOf(store.count());
    const request = store.openCursor();
    const records = [];
    for (let size = 0; records.length < limit && size < maxCharacters; ) {
      const cursor = await resultOf(request);
      if (!cursor) break;
      const [key, value] = [cursor.key, cursor.value].map((each) => JSON.stringify(plain(each)));
      records.push({ key, value });
      size += key.length + value.length;
      cursor.continue();
    }
    return { records, total };
  });
