// Why an element cannot take input. An `obstacle` means "not yet", and a `refusal` "never".

import { isEffectivelyDisabled } from "../aria/states.js";
import { isScrolledAway } from "../dom/geometry.js";
import { attr, hasAttr, tagOf } from "../dom/natives.js";
import { truncate } from "../dom/strings.js";
import { leadingText } from "../dom/text.js";
import { allRoots, closestFlat, deepElementAt, topModal } from "../dom/tree.js";
import { extentOf, isVisible } from "../dom/visibility.js";
import { pressTargetsOf } from "./hit_target.js";
import { isClippedAway, isPerceptible } from "./widget_box.js";

/** @import { AnyElement, Obstacle, Point } from "../types.js" */

/** @param {AnyElement} element */
export function openingTag(element) {
  const name = ["id", "role", "class"].find((each) => attr(element, each));
  return `<${tagOf(element)}${name ? ` ${name}=${JSON.stringify(truncate(attr(element, name) ?? "", 60))}` : ""}>`;
}

/**
 * For messages: what is in the way, by the layer that it belongs to.
 * @param {AnyElement} hit
 * @param {AnyElement} element
 */
export function describeCover(hit, element) {
  /** @param {AnyElement} each */
  const holdsTarget = (each) => closestFlat(element, (outer) => outer === each);
  /** @param {AnyElement} each */
  const floats = (each) => holdsTarget(each) || /fixed|sticky/.test(getComputedStyle(each).position);
  const layer = closestFlat(hit, floats);
  const cover = layer && !holdsTarget(layer) ? layer : hit;
  const text = holdsTarget(cover) ? "" : leadingText(cover, 60);
  return openingTag(cover) + (text ? ` ${JSON.stringify(text)}` : "");
}

/**
 * @param {AnyElement} element
 * @returns {Obstacle | null}
 */
export function inertObstacle(element) {
  const modal = topModal(allRoots());
  const edge = closestFlat(element, (each) => each === modal || hasAttr(each, "inert"));
  if (edge === modal) return null;
  const detail = modal
    ? `the modal ${describeCover(modal, element)}`
    : `the inert ${openingTag(/** @type {AnyElement} */ (edge))}`;
  return { obstacle: "inert", detail };
}

/**
 * @param {AnyElement} element
 * @param {boolean} enabled
 * @returns {Obstacle | null}
 */
export function stateObstacle(element, enabled) {
  if (!pressTargetsOf(element).length) return { obstacle: "not_visible" };
  return enabled && isEffectivelyDisabled(element) ? { obstacle: "disabled" } : null;
}

/**
 * Whether it is in a fixed box that begins in the viewport and ends past it.
 * @param {AnyElement} target
 */
function isPinnedOutside(target) {
  const layer = closestFlat(target, (each) => getComputedStyle(each).position === "fixed");
  if (!layer) return false;
  const { left, top } = extentOf(layer);
  return left >= 0 && top >= 0 && left < innerWidth && top < innerHeight;
}

/** @param {HTMLIFrameElement} frame */
export const frameObstacle = (frame) => (isVisible(frame) ? inertObstacle(frame) : { obstacle: "not_visible" });

/**
 * @param {AnyElement} element
 * @param {Point | undefined} point
 * @returns {Obstacle}
 */
export function obstacleAt(element, point) {
  const target = pressTargetsOf(element)[0] ?? element;
  const hit = point && deepElementAt(...point);
  if (!isPerceptible(target) && !inertObstacle(element) && (!hit || isClippedAway(target))) return { obstacle: "stand_in" };
  if (!hit) return { obstacle: isPinnedOutside(target) ? "pinned_outside" : "out_of_view" };
  const inert = inertObstacle(element);
  if (inert) return inert;
  const detail = describeCover(hit, element);
  if (getComputedStyle(target).pointerEvents === "none") return { obstacle: "no_pointer", detail };
  return isScrolledAway(target, ...point) ? { obstacle: "out_of_view" } : { obstacle: "covered", detail, point };
}
