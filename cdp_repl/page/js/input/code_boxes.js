// A row of boxes that each hold one character of a code.

import { identify } from "../aria/identity.js";
import { boundsOf, isConnected } from "../dom/natives.js";
import { flatParent } from "../dom/tree.js";
import { isTextControl } from "./controls.js";
import { flatDescendants, isPerceptible } from "./widget_box.js";

/** @import { AnyElement, TextControl } from "../types.js" */

const MAX_BOX_WIDTH = 100;
const MIN_BOXES = 3;
const MAX_LEVELS = 4;

/**
 * A field and the boxes after it, if it is in a row of small ones that look alike.
 * @param {AnyElement} field
 * @returns {TextControl[]}
 */
export function boxesFrom(field) {
  const own = boundsOf(field);
  if (!isTextControl(field) || (own.width > MAX_BOX_WIDTH && field.maxLength !== 1)) return [];
  /** @param {AnyElement} each */
  const isAlike = (each) => {
    const { width, top } = boundsOf(each);
    return each.type === field.type && Math.abs(width - own.width) < 6 && Math.abs(top - own.top) < 6;
  };
  /** @type {TextControl[]} */
  let boxes = [];
  let around = flatParent(field);
  for (let level = 0; around && level < MAX_LEVELS; level++, around = flatParent(around)) {
    const fields = flatDescendants(around).filter(isTextControl).filter(isPerceptible);
    if (!fields.every(isAlike)) break;
    boxes = fields;
  }
  return boxes.length >= MIN_BOXES ? boxes.slice(boxes.indexOf(field)) : [];
}

/** @type {TextControl[]} */
let lastBoxes = [];

/** @param {TextControl[]} boxes */
export function describeBoxes(boxes) {
  lastBoxes = boxes;
  return boxes.map(identify);
}

/** What each of the boxes that were described last holds; null if they are gone. */
export const boxTexts = () => (lastBoxes.every(isConnected) ? lastBoxes.map((box) => box.value) : null);
