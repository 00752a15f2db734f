// Icons, which are left out beside text, and are described where they are all that there is.

import { generatedText } from "../aria/generated_content.js";
import { attr, hasTag, matchesCss, selectIn, tagOf, textContentOf } from "../dom/natives.js";
import { collapseSpace } from "../dom/strings.js";
import { allElements, shadowOf } from "../dom/tree.js";
import { isShown, isVisible } from "../dom/visibility.js";

/** @import { AnyElement } from "../types.js" */

const MAX_ELEMENTS = 50;
const MAX_ICON_SIZE = 64;

/** @type {OffscreenCanvasRenderingContext2D | null | undefined} */
let ruler;

/**
 * An icon font draws a word such as "arrow_upward" as one glyph.
 * @param {string} text
 * @param {CSSStyleDeclaration} style
 * @param {CSSStyleDeclaration} around
 */
export function isLigature(text, style, around) {
  const word = /^\s*([a-z][a-z\d_]{2,40})\s*$/.exec(text)?.[1];
  if (!word || style.fontFamily === around.fontFamily) return false;
  ruler ??= globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext("2d");
  if (!ruler) return false;
  ruler.font = `100px ${style.fontFamily}`;
  const whole = ruler.measureText(word).width;
  let letters = 0;
  for (const letter of word) letters += ruler.measureText(letter).width;
  return whole < 130 && Math.abs(letters - whole) > whole * 0.4;
}

/**
 * What stands for an element that draws no text: the names of its icons, or else their looks.
 * @param {AnyElement} element
 * @param {boolean} withUnnamed
 */
export function iconText(element, withUnnamed) {
  const shadow = shadowOf(element);
  const inside = allElements(element, shadow ? allElements(shadow) : []);
  const parts = [element, ...inside.slice(0, MAX_ELEMENTS)].filter(isShown);
  /** @param {(part: AnyElement) => string | null | undefined} describe */
  const joined = (describe) => [...new Set(parts.map((each) => collapseSpace(describe(each) ?? "")).filter(Boolean))].join(" ");
  const named = joined(nameOf) || joined(unseenText);
  const isBusy = () => parts.some((each) => matchesCss(each, "[role=progressbar],animate,animateTransform") || each.getAnimations?.().length);
  if (named || !withUnnamed) return named;
  const looks = joined(looksOf);
  return looks && !isBusy() ? looks : "";
}

/** @param {AnyElement} element */
const nameOf = (element) =>
  attr(element, "aria-label") ??
  attr(element, hasTag(element, "img") ? "alt" : "title") ??
  (tagOf(element) === "svg" ? selectIn(element, "title")?.textContent : null);

/**
 * The word behind a ligature, or one that is there for screen readers.
 * @param {AnyElement} element
 */
const unseenText = (element) =>
  !element.firstElementChild && element.checkVisibility({ opacityProperty: true }) && !isFolded(element) ? textContentOf(element) : "";

/** @param {AnyElement} element */
const isFolded = (element) => !isVisible(element) || textContentOf(element).length > 80;

/**
 * Equal icons get equal texts, so that a tick and a cross can be told apart.
 * @param {AnyElement} element
 */
function looksOf(element) {
  const generated = `${generatedText(element, "::before")}${generatedText(element, "::after")}`.trim();
  const glyph = /\p{Co}/u.exec(generated)?.[0];
  if (generated) return glyph ? `[icon ${glyph.codePointAt(0)?.toString(16)}]` : generated;
  const isSvg = tagOf(element) === "svg";
  if (!(isSvg || hasTag(element, "img")) || !element.checkVisibility({ opacityProperty: true })) return "";
  const { width, height } = element.getBoundingClientRect();
  if (width < 2 || height < 2) return "";
  const use = isSvg && selectIn(element, "use");
  const address = use ? (attr(use, "href") ?? attr(use, "xlink:href")) : attr(element, "src");
  const file = address && !address.startsWith("data:") && /([^/#?]+)(\?[^#]*)?$/.exec(address)?.[1];
  const kind = Math.max(width, height) > MAX_ICON_SIZE ? "picture" : "icon";
  return `[${kind} ${file || shortHash(address ?? element.innerHTML.replace(/ (id|class)="[^"]*"/g, ""))}]`;
}

/** @param {string} text */
function shortHash(text) {
  let hash = 0;
  for (const character of text.slice(0, 5000)) hash = (hash * 31 + character.charCodeAt(0)) % 1_679_609;
  return hash.toString(36).padStart(4, "0");
}
