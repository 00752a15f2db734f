// What the boxes around an element clip away.

import { boundsOf, styleOf, tagOf } from "./natives.js";
import { flatParent } from "./tree.js";
import { extentOf, isVisible } from "./visibility.js";

/** @import { AnyElement } from "../types.js" */

// A box that is narrower too hides a field or a text for assistive software, and is no panel.
const MIN_PANEL_EDGE = 8;
// A taller box that hides its overflow may be scrolled by a script.
const MAX_FOLDED_HEIGHT = 80;

/**
 * The next element out whose overflow applies to this one. A positioned box escapes those between.
 * @param {AnyElement} element
 */
export function containerOf(element) {
  const { position } = styleOf(element);
  if (position === "fixed") return null;
  let parent = flatParent(element);
  while (parent && position === "absolute" && styleOf(parent).position === "static" && styleOf(parent).transform === "none") {
    parent = flatParent(parent);
  }
  return parent && !/^(html|body)$/.test(tagOf(parent)) ? parent : null;
}

/** @param {AnyElement} element */
export function clipsContent(element) {
  const { overflow, display } = styleOf(element);
  return /hidden|clip|auto|scroll/.test(overflow) && display !== "inline" && display !== "contents";
}

/**
 * Whether it is a panel that is folded to no height or no width.
 * @param {AnyElement} element
 */
export function isShutPanel(element) {
  const [width, height] = [element.clientWidth, element.clientHeight];
  if (Math.min(width, height) > 1 || Math.max(width, height) < MIN_PANEL_EDGE || !clipsContent(element)) return false;
  return styleOf(element)[height <= 1 ? "overflowY" : "overflowX"] !== "visible" && !/^(html|body)$/.test(tagOf(element));
}

/**
 * Whether an element is in a shut panel, or lies wholly below one that is folded down to its header.
 * @param {AnyElement} element
 */
export function isFoldedAway(element) {
  for (let panel = containerOf(element); panel; panel = containerOf(panel)) {
    if (!clipsContent(panel)) continue;
    if (isShutPanel(panel)) return true;
    const { height, bottom } = boundsOf(panel);
    const isFolded = height > 1 && height <= MAX_FOLDED_HEIGHT && /hidden|clip/.test(styleOf(panel).overflowY);
    if (isFolded && extentOf(element).top >= bottom) return true;
  }
  return false;
}

/**
 * What `is visible` says.
 * @param {AnyElement} element
 */
export const isUnclipped = (element) => isVisible(element) && !isFoldedAway(element);
