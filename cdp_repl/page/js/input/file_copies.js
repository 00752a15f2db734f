// Moving files to and from a browser that cannot see the caller's disk.

export const newFileInput = () =>
  Object.assign(document.createElementNS("http://www.w3.org/1999/xhtml", "input"), { type: "file", multiple: true });

/**
 * A file that is missing looks like an empty one until it is read.
 * @param {Blob} blob
 */
const isReadable = (blob) =>
  (blob.size ? blob.slice(-1) : blob).arrayBuffer().then(
    () => true,
    () => false,
  );

/** @param {HTMLInputElement} input */
export const describeFiles = (input) =>
  Promise.all(
    [...(input.files ?? [])].map(async (file) => {
      const { size, lastModified, type } = file;
      return { size, lastModified, type, readable: await isReadable(file) };
    }),
  );

/**
 * An input's file, as bytes: Chrome reads a blob of a text type as text, which would change them.
 * @param {HTMLInputElement} input
 */
export async function blobIn(input) {
  const file = input.files?.[0];
  return file && (await isReadable(file)) ? new Blob([file], { type: "application/octet-stream" }) : null;
}

/** @returns {Blob[]} */
export const newFileParts = () => [];

/**
 * @param {Blob[]} parts
 * @param {string} base64
 */
export function addFilePart(parts, base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  parts.push(new Blob([bytes]));
}

/**
 * Null if the browser could not store it.
 * @param {Blob[]} parts
 * @param {string} name
 * @param {FilePropertyBag} options
 */
export async function fileOfParts(parts, name, options) {
  const file = new File(parts, name, options);
  return (await isReadable(file)) ? file : null;
}

/**
 * @param {HTMLInputElement} input
 * @param {...File} files
 */
export function giveFiles(input, ...files) {
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  input.files = transfer.files;
  input.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  input.dispatchEvent(new Event("change", { bubbles: true }));
}
