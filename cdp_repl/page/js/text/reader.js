// The one walk over what an element draws. A writer turns it into plain text or into HTML.

import { attr, boundsOf, firstChildOf, hasTag, isElement, isTextNode, nextSiblingOf, previousSiblingOf, selectIn, tagOf } from "../dom/natives.js";
import { OPAQUE_TAGS, flatParent, someChild } from "../dom/tree.js";
import { isRendered } from "../dom/visibility.js";
import { isLigature } from "./icons.js";

/** @import { AnyElement } from "../types.js" */

/**
 * @typedef {object} Drawn An element that takes part in the text.
 * @property {AnyElement} element
 * @property {string} tag
 * @property {CSSStyleDeclaration} style
 * @property {string} display
 * @property {boolean} isShown Else only what is inside it may be.
 */

/**
 * @typedef {object} Writer
 * @property {(text: string, parent: Drawn) => string} text
 * @property {(drawn: Drawn) => string} element It calls `readChildren` for what is inside.
 */

/**
 * @param {AnyElement} element
 * @returns {Drawn}
 */
export function drawnOf(element) {
  const style = getComputedStyle(element);
  return { element, tag: tagOf(element), style, display: style.display, isShown: style.visibility === "visible" };
}

/**
 * @param {Drawn} parent
 * @param {Writer} writer
 */
export function readChildren(parent, writer) {
  if (OPAQUE_TAGS.has(parent.tag) || (!flows(parent) && parent.style.contentVisibility === "hidden")) return "";
  let written = "";
  /** @param {Node} node */
  const add = (node) => {
    if (isTextNode(node) && parent.isShown) written += writer.text(node.data, parent);
    if (!isElement(node) || !isRendered(node)) return;
    const child = drawnOf(node);
    if (!isLeftOut(child, parent)) written += writer.element(child);
  };
  someChild(parent.element, add, parent.tag);
  return written;
}

/**
 * Whether it continues the line that it is in.
 * @param {Drawn} drawn
 */
export const flows = ({ display }) => /^(inline|contents|ruby|math)/.test(display);

/** @param {Drawn} drawn */
export const keepsSpace = ({ style }) => /^(preserve|break)/.test(style.whiteSpaceCollapse);

/**
 * @param {Drawn} drawn
 * @param {Drawn} parent
 */
function isLeftOut(drawn, parent) {
  const { element, tag } = drawn;
  // A box that the page styles is often a transparent one over a picture of it.
  if (tag === "input" || tag === "select") return false;
  if (isUnseen(drawn)) return !formulaIn(element);
  if (attr(element, "aria-hidden") === "true" && standsForFormula(element)) return true;
  const only = firstChildOf(element);
  if (!only || !isTextNode(only) || nextSiblingOf(only)) return false;
  const isLineNumber = /^\s*\d+\s*$/.test(only.data) && drawn.style.userSelect === "none" && keepsSpace(parent);
  return isLineNumber || isLigature(only.data, drawn.style, parent.style);
}

/**
 * Transparent, folded shut, or there only for screen readers.
 * @param {Drawn} drawn
 */
function isUnseen(drawn) {
  const { element, style, display } = drawn;
  if (style.opacity === "0") return !mayFadeIn(drawn) && !selectIn(element, "input:is([type=checkbox],[type=radio])");
  if (display === "inline" || display === "contents") return false;
  const isPlaced = style.position === "absolute";
  const clips = /^(hidden|clip)$/.test(style.overflowY);
  if (!isPlaced && !clips) return false;
  const { width, height, right, bottom } = boundsOf(element);
  // What is placed from further out is not clipped, as in a grid that measures its own room.
  if (clips && (width <= 1 || height <= 1)) return element !== document.body && !hasEscapingChild(drawn);
  if (!isPlaced) return false;
  const isParked = Number.parseFloat(style.left) < -900 && right + scrollX < 0;
  const isAbove = Number.parseFloat(style.top) < -900 && bottom + scrollY < 0;
  return isParked || isAbove || /^rect\(([01]px,? ?){4}\)$/.test(style.clip) || style.clipPath === "inset(50%)";
}

/** @param {Drawn} drawn */
const hasEscapingChild = ({ element, style }) =>
  someChild(element, (node) => {
    const position = isElement(node) && getComputedStyle(node).position;
    return position === "fixed" || (position === "absolute" && style.position === "static");
  });

/**
 * Pages fade in their sections as a reader scrolls to them.
 * @param {Drawn} drawn
 */
function mayFadeIn(drawn) {
  const { element, style } = drawn;
  if (flows(drawn) || /^(absolute|fixed)$/.test(style.position) || attr(element, "aria-hidden") === "true") return false;
  const { top, bottom } = boundsOf(element);
  return top > innerHeight * 0.8 || bottom < 0 || element.getAnimations().length > 0;
}

/** @param {AnyElement} element */
const formulaIn = (element) => tagOf(element) === "math" || tagOf(element.firstElementChild ?? element) === "math";

/**
 * Typesetters draw a formula with boxes, and keep its MathML out of sight beside them.
 * @param {AnyElement} element
 */
function standsForFormula(element) {
  const beside = /** @type {(AnyElement | null)[]} */ ([element.previousElementSibling, element.nextElementSibling]);
  return beside.some((each) => each && formulaIn(each) && isRendered(each) && isUnseen(drawnOf(each)));
}

/**
 * "sup" for raised text and "sub" for lowered, by its tag or by its style; else "".
 * @param {Drawn} drawn
 */
export function scriptOf(drawn) {
  const { element, tag, style } = drawn;
  if (tag === "sup" || tag === "sub") return tag;
  if (!flows(drawn)) return "";
  const align = style.verticalAlign;
  if (align === "super" || align === "sub") return align === "sub" ? "sub" : "sup";
  const only = firstChildOf(element);
  if (!only || !isTextNode(only) || !/^\d{1,3}$/.test(only.data)) return "";
  // The cents of a price are small, and are moved up in any of these ways.
  const isUp = align.endsWith("top") || Number.parseFloat(align) > 0 || Number.parseFloat(style.top) < 0;
  const around = isUp && getComputedStyle(flatParent(element) ?? element).fontSize;
  return around && Number.parseFloat(style.fontSize) < Number.parseFloat(around) * 0.9 ? "sup" : "";
}

/** @param {Drawn} drawn */
export const isStruck = ({ style }) => style.textDecorationLine?.includes("line-through") ?? false;

/**
 * Whether a gap or a box sets it off from its neighbours in the line, as with two badges.
 * @param {Drawn} drawn
 */
export function standsApart({ element, style, display }) {
  if (hasTag(element, "mark") || !(previousSiblingOf(element) || nextSiblingOf(element))) return false;
  // Animations give each letter of a word a box.
  if (display.startsWith("inline-") && element.textContent.length > 1) return true;
  const widest = (/** @type {string} */ sides) => Math.max(...sides.split(" ").map(Number.parseFloat));
  return widest(style.marginInline ?? "") >= 2 || widest(style.paddingInline ?? "") >= 3;
}
