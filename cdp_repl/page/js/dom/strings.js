// String helpers.

const COLLAPSIBLE_SPACE = /[\t\n\f\r]| {2}|^ | $/;

/** @param {string} text */
export function wordSet(text) {
  return new Set(text.trim().split(/\s+/));
}

/**
 * Text with its white space collapsed as CSS does it, which spares no-break spaces.
 * @param {string} text
 */
export function collapseSpace(text) {
  return COLLAPSIBLE_SPACE.test(text) ? text.replace(/[ \t\n\f\r]+/g, " ").replace(/^ | $/g, "") : text;
}

/** @param {string} text */
export const singleSpaced = (text) => (/[^\S ]| {2}/.test(text) ? text.replace(/\s+/g, " ") : text);

/** @param {string | null | undefined} text */
export const hasText = (text) => !!text && /[^ \t\n\f\r]/.test(text);

/**
 * @param {string} text
 * @param {number} limit
 */
export function truncate(text, limit) {
  return text.length <= limit ? text : text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "") + "…";
}

/**
 * @param {string} text
 * @param {boolean | undefined} exact
 */
export function normalizeText(text, exact) {
  const plain = text
    .replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .normalize();
  return exact ? plain : plain.toLowerCase();
}

/**
 * @param {string} text
 * @param {string} transform
 */
export function applyTextTransform(text, transform) {
  if (transform === "uppercase") return text.toUpperCase();
  if (transform === "lowercase") return text.toLowerCase();
  if (transform !== "capitalize") return text;
  return text.replace(/(?<![\p{L}\p{N}'\u2019])\p{L}/gu, (letter) => letter.toUpperCase());
}

/**
 * A link's URL, or null if it is none. `URL.parse` would need Chrome 126.
 * @param {string} text
 */
export const urlOf = (text) => (URL.canParse(text, document.baseURI) ? new URL(text, document.baseURI) : null);
