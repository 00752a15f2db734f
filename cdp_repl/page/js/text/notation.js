// Spelling in a line of text what the page says by position: scripts, formulas and list numbers.

import { attr, hasTag, tagOf, textContentOf } from "../dom/natives.js";
import { collapseSpace } from "../dom/strings.js";
import { isRendered } from "../dom/visibility.js";

/** @import { AnyElement } from "../types.js" */

const FIGURES = "0123456789+-−";
const SCRIPTS = { sup: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻", sub: "₀₁₂₃₄₅₆₇₈₉₊₋₋" };
// These read the same on the line: the ends of ordinals, signs such as ® and *, and [1].
const NEEDS_NO_MARK = /^(st|nd|rd|th|e|er|re|ème|TM|\[.*\]|[^\p{L}\p{N}]*)$/su;

/** @param {string} text */
const grouped = (text) => (/^([\d.]+|\p{L}+|.)$/u.test(text) ? text : `(${text})`);

/**
 * @param {"sup" | "sub"} script
 * @param {string} text
 */
export function scripted(script, text) {
  if (/^[+−-]?\d+[+−-]?$/.test(text)) return text.replace(/./g, (each) => SCRIPTS[script][FIGURES.indexOf(each)]);
  return NEEDS_NO_MARK.test(text) ? text : `${script === "sup" ? "^" : "_"}${grouped(text)}`;
}

/**
 * MathML on one line, such as (a+b)/2 or 10³.
 * @param {AnyElement} element
 * @returns {string}
 */
export function formulaText(element) {
  const tag = tagOf(element);
  if (/^(annotation|mphantom)/.test(tag)) return "";
  if (!element.firstElementChild) return collapseSpace(textContentOf(element)).replace(/[\u2061-\u2064]/g, "");
  const parts = [...element.children].map((each) => formulaText(/** @type {AnyElement} */ (each)));
  const [first, second = "", third = ""] = parts;
  // The space keeps 1¾ from becoming 13/4.
  const afterNumber = tagOf(element.previousElementSibling ?? element) === "mn" ? " " : "";
  if (tag === "mfrac") return `${afterNumber}${grouped(first)}/${grouped(second)}`;
  if (tag === "msup" || tag === "mover") return first + scripted("sup", second);
  if (tag === "msub" || tag === "munder") return first + scripted("sub", second);
  if (tag === "msubsup" || tag === "munderover") return first + scripted("sub", second) + scripted("sup", third);
  if (tag === "msqrt") return `√${grouped(parts.join(""))}`;
  if (tag === "mroot") return `${grouped(first)}^(1/${second})`;
  return parts.join(tag === "mtable" ? "; " : tag === "mtr" ? ", " : "");
}

/** The numbers of the items of ordered lists, for one reading of the page. */
export class ListNumbers {
  /** @type {Map<Element, number>} */
  #numbers = new Map();

  /**
   * Null for a bullet, or no marker.
   * @param {AnyElement} item
   * @param {CSSStyleDeclaration} style
   */
  of(item, style) {
    const kind = style.listStyleType;
    if (!/^decimal|-(alpha|latin|roman)$/.test(kind) || !item.parentElement) return null;
    if (!this.#numbers.has(item)) this.#count(item.parentElement);
    const number = this.#numbers.get(item) ?? 1;
    const spelled = number < 1 ? null : kind.endsWith("roman") ? roman(number) : kind.includes("-") && !kind.startsWith("decimal") ? letters(number) : null;
    return spelled && kind.startsWith("upper") ? spelled.toUpperCase() : (spelled ?? `${number}`);
  }

  /** @param {HTMLElement} list */
  #count(list) {
    const children = /** @type {AnyElement[]} */ ([...list.children]);
    const items = children.filter((each) => isRendered(each) && getComputedStyle(each).display.includes("list-item"));
    const step = hasTag(list, "ol") && list.reversed ? -1 : 1;
    /** @type {(element: Element, name: string, usual: number) => number} */
    const given = (element, name, usual) => {
      const number = Number.parseInt(attr(element, name) ?? "", 10);
      return Number.isNaN(number) ? usual : number;
    };
    let number = given(list, "start", step > 0 ? 1 : items.length) - step;
    for (const item of items) this.#numbers.set(item, (number = given(item, "value", number + step)));
  }
}

/** @type {(number: number) => string} */
const letters = (number) => (number ? letters(Math.floor((number - 1) / 26)) + String.fromCharCode(97 + ((number - 1) % 26)) : "");

const NUMERALS = Object.entries({ m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 });

/** @param {number} number */
function roman(number) {
  if (number >= 4000) return null;
  let spelled = "";
  for (const [numeral, value] of NUMERALS) for (; number >= value; number -= value) spelled += numeral;
  return spelled;
}
