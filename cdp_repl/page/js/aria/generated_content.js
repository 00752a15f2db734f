// The text of CSS generated content.

import { applyTextTransform } from "../dom/strings.js";

/** @import { AnyElement } from "../types.js" */

const CSS_CONTENT_PARTS = /[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^)])*\)|"((?:[^"\\]|\\.)*)"|\/|[\w-]+/gs;
const CSS_QUOTES = new Map(Object.entries({ "open-quote": "“", "close-quote": "”" }));

/**
 * The text of ::before or ::after, or the alternative that follows its slash.
 * @param {AnyElement} element
 * @param {string} pseudo
 */
export function generatedText(element, pseudo) {
  const style = getComputedStyle(element, pseudo);
  const content = style.content;
  if (content === "none" || content === "normal" || content === "") return "";
  if (style.display === "none" || style.visibility !== "visible") return "";
  let text = "";
  let apart = style.display !== "inline" && style.display !== "contents";
  for (const [part, string] of content.matchAll(CSS_CONTENT_PARTS)) {
    if (part === "/") [text, apart] = ["", true];
    else text += string === undefined ? (CSS_QUOTES.get(part) ?? "") : cssUnescaped(string);
  }
  return text && apart ? ` ${text} ` : applyTextTransform(text, style.textTransform);
}

/** @param {string} string */
function cssUnescaped(string) {
  return string.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gis, (_, code, character) =>
    code ? String.fromCodePoint(parseInt(code, 16)) : character,
  );
}
