// The box that a person sees as a select widget, and what it shows. Its input is often a small or
// transparent part of that.

import { nameOf } from "../aria/names.js";
import { attr, boundsOf, hasTag, isElement, isTextNode, matchesCss, styleOf, tagOf } from "../dom/natives.js";
import { collapseSpace } from "../dom/strings.js";
import { OPAQUE_TAGS, closestFlat, flatParent, someChild } from "../dom/tree.js";
import { extentOf, isShown } from "../dom/visibility.js";

/** @import { AnyElement } from "../types.js" */

const MAX_LEVELS = 5;
const FIELDS = "input,select,textarea,[role=combobox]";
const REMOVES = /^[×✕✖x]$|\b(clear|remove|delete|deselect|close)\b/i;

/**
 * @param {AnyElement | null} inner
 * @param {AnyElement} outer
 */
export const isInside = (inner, outer) => Boolean(closestFlat(inner, (each) => each === outer));

/**
 * The elements that are drawn in one, through shadow roots and slots.
 * @param {AnyElement} element
 * @param {AnyElement[]} [found]
 */
export function flatDescendants(element, found = []) {
  someChild(element, (node) => {
    if (!isElement(node)) return;
    found.push(node);
    flatDescendants(node, found);
  });
  return found;
}

/**
 * Large enough to see, unlike the text and the inputs that are there only for assistive software.
 * @param {AnyElement} element
 */
export function isPerceptible(element) {
  if (!isShown(element)) return false;
  const { width, height, right } = extentOf(element);
  if (width <= 2 || height <= 2 || right + scrollX < -999) return false;
  return !closestFlat(element, isClippedAway);
}

/**
 * A field that only holds a widget's value. A transparent one that takes the pointer is the real thing.
 * @param {AnyElement} field
 */
export const isStandIn = (field) =>
  !isPerceptible(field) || (styleOf(field).opacity === "0" && styleOf(field).pointerEvents === "none");

/** @param {AnyElement} element */
export function isClippedAway(element) {
  const { clip, clipPath, overflow, display } = styleOf(element);
  if (/^rect\([01]px,? [01]px/.test(clip) || /^inset\((50|100)%/.test(clipPath)) return true;
  if (overflow === "visible" || display === "contents" || /^(html|body)$/.test(tagOf(element))) return false;
  const { width, height } = boundsOf(element);
  return width <= 1 && height <= 1;
}

/** @param {AnyElement} element */
const hasBackground = (element) => !/^rgba\(.*, 0\)$|\/ 0\)$/.test(styleOf(element).backgroundColor);

/** @param {AnyElement} element */
function hasFrame(element) {
  const { borderBottomWidth, boxShadow, opacity } = styleOf(element);
  return opacity !== "0" && (parseFloat(borderBottomWidth) > 0 || boxShadow !== "none");
}

/**
 * The frame that is drawn around a combobox's input, or else the most that holds no other field.
 * @param {AnyElement} control
 */
export function widgetBoxOf(control) {
  // An arrow that opens a list is only a part of its widget.
  const isArrow = extentOf(control).width < 64 && !hasFrame(control) && !textBlocks(control).length;
  if (!matchesCss(control, "input,textarea") && isPerceptible(control) && !isArrow) return control;
  /** @param {AnyElement} each */
  const isOtherField = (each) =>
    matchesCss(each, FIELDS) && !isInside(control, each) && styleOf(each).opacity !== "0" && isPerceptible(each);
  let box = control;
  for (let level = 0; level < MAX_LEVELS && !(hasFrame(box) && isPerceptible(box)); level++) {
    const parent = flatParent(box);
    if (!parent || matchesCss(parent, "body,form,dialog,fieldset")) break;
    const growth = extentOf(parent).height - extentOf(box).height;
    if ((level > 1 && growth > 24) || growth > 200 || flatDescendants(parent).some(isOtherField)) break;
    box = parent;
  }
  return box;
}

/**
 * The box of an input that opens a list; null for any other element.
 * @param {AnyElement} element
 */
export const comboboxAround = (element) =>
  hasTag(element, "input") && matchesCss(element, "[role=combobox],[aria-haspopup=listbox]") && isShown(element)
    ? widgetBoxOf(element)
    : null;

/**
 * The runs of text in a box, each with the block that holds it.
 * @param {AnyElement} box
 * @param {(element: AnyElement) => boolean} [skip]
 */
export function textBlocks(box, skip = () => false) {
  /** @type {Map<AnyElement, string>} */
  const blocks = new Map();
  /** @param {AnyElement} element @param {AnyElement} block */
  const visit = (element, block) =>
    someChild(element, (node) => {
      if (isTextNode(node) && styleOf(element).visibility === "visible")
        blocks.set(block, (blocks.get(block) ?? "") + node.data);
      if (!isElement(node) || OPAQUE_TAGS.has(tagOf(node)) || skip(node)) return;
      const { display, textIndent } = styleOf(node);
      const isIcon = attr(node, "aria-hidden") === "true" && /^[✓✔▼▾▲▴⌄\s]+$/.test(node.textContent ?? "");
      if (display === "none" || isIcon || parseFloat(textIndent) < -999 || isClippedAway(node)) return;
      visit(node, /^(inline|contents)$/.test(display) ? block : node);
    });
  visit(box, box);
  return [...blocks]
    .map(([element, text]) => ({ element, text: collapseSpace(text.replaceAll("\u200b", "")) }))
    .filter(({ text }) => text.trim());
}

/**
 * The tag, with a background of its own, in which a widget shows one of several choices.
 * @param {AnyElement | null} element
 * @param {AnyElement} box
 */
export function chipAround(element, box) {
  const chip = closestFlat(element, (each) => each === box || (hasBackground(each) && textBlocks(each).length > 0));
  if (!chip || chip === box || flatDescendants(chip).some((each) => matchesCss(each, FIELDS))) return null;
  return boundsOf(chip).width < 0.85 * boundsOf(box).width ? chip : null;
}

/**
 * Whether an element says, by its name or by its cross, that it takes a choice away.
 * @param {AnyElement} element
 */
export const isRemover = (element) =>
  REMOVES.test(attr(element, "aria-label") ?? attr(element, "title") ?? "") ||
  /^[×✕✖]$/.test(element.textContent?.trim() ?? "") ||
  (matchesCss(element, "button,[role=button]") && REMOVES.test(nameOf(element)));

/**
 * The button of a chip: one that says so, or else the icon at its end.
 * @param {AnyElement} chip
 */
export function removerOf(chip) {
  const parts = flatDescendants(chip).filter(isPerceptible);
  const { x, width } = boundsOf(chip);
  /** @param {AnyElement} each */
  const isEndIcon = (each) =>
    matchesCss(each, "button,svg") && boundsOf(each).x > x + width / 2 !== (styleOf(chip).direction === "rtl");
  return parts.find(isRemover) ?? parts.find(isEndIcon) ?? null;
}
