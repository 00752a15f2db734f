// The checks around a press: the element is visible, enabled and stable, and receives the event.

import { isEffectivelyDisabled } from "../aria/states.js";
import { viewOrigin } from "../dom/document.js";
import { isScrolledAway } from "../dom/geometry.js";
import { attr, boundsOf, isConnected, matchesCss, scrollElementBy, tagOf } from "../dom/natives.js";
import { scrollIntoView } from "../dom/scrolling.js";
import { wordSet } from "../dom/strings.js";
import { nextFrame, scriptsEnabled } from "../dom/timing.js";
import { closestFlat, deepElementAt, flatParent } from "../dom/tree.js";
import { extentOf } from "../dom/visibility.js";
import { FOCUS_EVENTS, noteClickEvent, watchClick } from "./click_outcome.js";
import { candidatePoints, classifyHit, pressTargetsOf, reachablePoints } from "./hit_target.js";
import { cancelEvent, interceptor, startInterceptor } from "./interceptor.js";
import { describeCover, obstacleAt, stateObstacle } from "./obstacles.js";
import { positionOfWords } from "./word_position.js";

/** @import { AnyElement, Point, PressInterceptor, PressTarget, TextTest } from "../types.js" */

// Where in the view to scroll an element to. A number is a distance from the middle, in views.
/** @type {(ScrollLogicalPosition | number)[]} */
const ALIGNMENTS = ["center", "end", "start", 0.25, -0.25, 0.38, -0.38];

const MAX_POINTS = 25;

// Properties whose animation moves nothing.
const ONLY_PAINT =
  /color|opacity|shadow|background|filter|outline|fill|stroke|visibility|decoration|radius|^(offset|computedOffset|easing|composite)$/i;

const PRESS_STARTS = ["pointerdown", "mousedown", "touchstart"];
const PRESS_EVENTS = [
  ...PRESS_STARTS,
  "pointerup",
  "mouseup",
  "touchend",
  "click",
  "auxclick",
  "dblclick",
  "contextmenu",
];
const EMBEDS = wordSet("iframe frame object embed");

/**
 * @param {AnyElement} element
 * @param {number} attempt
 */
export const scrollWithAlignment = (element, attempt) =>
  scrollIntoView(pressTargetsOf(element)[0] ?? element, ALIGNMENTS[attempt % ALIGNMENTS.length]);

/** @type {PressTarget} */
let pressTarget;

/**
 * As `findPressPoints` for a plain press, but null if there is an obstacle or it would take scrolling.
 * @param {AnyElement} element
 * @param {TextTest | null} words
 */
export function findPressPointsInPlace(element, words) {
  interceptor?.end();
  if (stateObstacle(element, true)) return null;
  const [target] = pressTargetsOf(element);
  const onWords = words && positionOfWords(target, words);
  const points = onWords ? givenPoints(element, target, onWords, false) : reachablePoints(element, target, false, 1);
  if (!points.length) return null;
  pressTarget = { target, box: extentOf(target), hovered: false };
  return { points, origin: viewOrigin(), scrolled: false };
}

/**
 * {points} for a press, having scrolled only if need be. A frame's parent may want a choice.
 * @param {AnyElement} element
 * @param {boolean} enabled
 * @param {boolean} wantsChoice
 * @param {Point | null} position From the corner of its padding box, if not anywhere on it.
 * @param {boolean} force Give a point in view, whatever is there.
 * @param {TextTest | null} words The text that it was found by, which is the first choice.
 */
export function findPressPoints(element, enabled, wantsChoice, position, force, words) {
  interceptor?.end();
  const obstacle = stateObstacle(element, enabled && !force);
  if (obstacle) return obstacle;
  const targets = pressTargetsOf(element);
  const before = extentOf(targets[0]);
  for (const alignment of [null, ...ALIGNMENTS]) {
    for (const target of alignment ? targets : targets.slice(0, 1)) {
      if (alignment) scrollIntoView(target, alignment);
      const spot = position ?? (words && positionOfWords(target, words));
      if (alignment && spot) scrollToPoint(target, spot);
      const points = spot || force ? givenPoints(element, target, spot, force) : [];
      if (!points.length && !position && !force && (alignment || !spot))
        points.push(...reachablePoints(element, target, Boolean(alignment), 1));
      if (!points.length) continue;
      pressTarget = { target, box: extentOf(target), hovered: false };
      if (wantsChoice) {
        addEventListener("mousemove", markHovered, { capture: true, once: true });
        if (!position && !force) points.push(...reachablePoints(element, target, true, MAX_POINTS));
      }
      const now = extentOf(targets[0]);
      return { points, origin: viewOrigin(), scrolled: now.x !== before.x || now.y !== before.y };
    }
  }
  scrollIntoView(targets[0], "center");
  if (!position) return obstacleAt(element, candidatePoints(element, targets[0], false).next().value);
  scrollToPoint(targets[0], position);
  return positionRefusal(targets[0], position) ?? obstacleAt(element, pointAt(targets[0], position));
}

/**
 * @param {AnyElement} target
 * @param {Point} position
 */
export function positionRefusal(target, position) {
  const [[x, y], { left, top, right, bottom }] = [pointAt(target, position), extentOf(target)];
  if (x >= left && y >= top && x < right && y < bottom) return null;
  const size = `${Math.round(right - left)} by ${Math.round(bottom - top)} px`;
  return { refusal: `is ${size}, and the position lies outside it`, hint: "Count from its top left corner.", code: "bad_value" };
}

/**
 * @param {AnyElement} target
 * @param {Point} position
 * @returns {Point}
 */
export function pointAt(target, [x, y]) {
  const { left, top } = extentOf(target);
  const { borderLeftWidth, borderTopWidth } = getComputedStyle(target);
  return [left + parseFloat(borderLeftWidth) + x, top + parseFloat(borderTopWidth) + y];
}

/**
 * The one point that was asked for, or the middle, if a press may go there.
 * @param {AnyElement} element
 * @param {AnyElement} target
 * @param {Point | null} position
 * @param {boolean} force
 */
function givenPoints(element, target, position, force) {
  const point = position ? pointAt(target, position) : candidatePoints(element, target, false).next().value;
  const hit = point && deepElementAt(...point);
  return hit && (classifyHit(element, hit) || (force && !isScrolledAway(target, ...point))) ? [point] : [];
}

/**
 * Scroll each pane that hides a point of an element which is larger than it.
 * @param {AnyElement} target
 * @param {Point} position
 */
export function scrollToPoint(target, position) {
  for (let pane = flatParent(target); pane; pane = flatParent(pane)) {
    const isPage = pane === document.scrollingElement;
    const { left, top } = isPage ? { left: 0, top: 0 } : boundsOf(pane);
    const [x, y] = pointAt(target, position);
    /** @param {number} at @param {number} size */
    const excess = (at, size) => (at < 0 || at >= size ? at - size / 2 : 0);
    scrollElementBy(pane, { left: excess(x - left, pane.clientWidth), top: excess(y - top, pane.clientHeight), behavior: "instant" });
  }
}

/**
 * What a forced press at a point goes to, unless that is the element and it is enabled.
 * @param {AnyElement} element
 * @param {Point} point
 */
export function describeHit(element, point) {
  const hit = deepElementAt(...point);
  const other = hit && !classifyHit(element, hit) ? describeCover(hit, element) : null;
  return { other, disabled: isEffectivelyDisabled(element) };
}

function markHovered() {
  pressTarget.hovered = true;
}

/**
 * The effects of the running animations that may move an element.
 * @param {AnyElement} target
 * @returns {KeyframeEffect[]}
 */
function animationsMoving(target) {
  /** @param {ComputedKeyframe} keyframe */
  const moves = (keyframe) => Object.keys(keyframe).some((name) => !ONLY_PAINT.test(name));
  const found = [];
  for (let each = /** @type {AnyElement | null} */ (target); each; each = flatParent(each))
    found.push(...Element.prototype.getAnimations.call(each));
  return found
    .filter((each) => each.playState === "running" && each.timeline === document.timeline)
    .map((each) => /** @type {KeyframeEffect} */ (each.effect))
    .filter((effect) => effect.getKeyframes().some(moves));
}

/** @param {PressTarget} planned */
function hasMoved({ target, box }) {
  const now = extentOf(target);
  /** @param {number} one @param {number} other */
  const near = (one, other) => Math.abs(one - other) < 0.01;
  if (!near(box.x + box.width / 2, now.x + now.width / 2) || !near(box.y + box.height / 2, now.y + now.height / 2))
    return true;
  // An animation that has just begun has moved nothing yet. One that pulses in place never will.
  const timings = animationsMoving(target).map((effect) => effect.getComputedTiming());
  if (timings.some((each) => each.progress !== null && Number(each.endTime) - Number(each.localTime) < 2000))
    return true;
  return !timings.length && !(near(box.width, now.width) && near(box.height, now.height));
}

/**
 * After a frame, with the pointer there by now: is the element where `findPressPoints` saw it?
 * @param {AnyElement} element
 * @param {Point} point
 * @param {boolean} enabled
 * @param {boolean} intercepts
 * @param {boolean} needsHover
 */
export async function checkStable(element, point, enabled, intercepts, needsHover) {
  await nextFrame();
  if (!isConnected(element)) return { obstacle: "not_visible" };
  const obstacle = stateObstacle(element, enabled);
  if (obstacle) return obstacle;
  if (hasMoved(pressTarget)) return { obstacle: "moving" };
  const hovered = pressTarget.hovered || !scriptsEnabled() || matchesCss(document.documentElement, ":hover");
  if (needsHover && !hovered) return { obstacle: "moving" };
  if (!intercepts) return null;
  if (!classifyHit(element, deepElementAt(...point))) return obstacleAt(element, point);
  interceptPress(element, point);
  return null;
}

/**
 * @param {AnyElement} element
 * @param {Point} point
 */
function interceptPress(element, point) {
  /** @param {Event} event @param {PressInterceptor} press */
  const onEvent = (event, press) => {
    if (!press.began && PRESS_STARTS.includes(event.type)) {
      press.began = true;
      const { clientX, clientY } =
        /** @type {Partial<TouchEvent>} */ (event).touches?.[0] ?? /** @type {MouseEvent} */ (event);
      const isOnTarget =
        Math.hypot(clientX - point[0], clientY - point[1]) < 2 || classifyHit(element, deepElementAt(clientX, clientY));
      if (!isConnected(element)) press.missed = { obstacle: "moving" };
      else if (!isOnTarget) press.missed = { obstacle: "astray" };
      else if (!classifyHit(element, deepElementAt(...point))) press.missed = obstacleAt(element, point);
      else press.missed = stateObstacle(element, true);
    }
    if (!press.missed) noteClickEvent(event);
    else if (!FOCUS_EVENTS.includes(event.type)) cancelEvent(event);
  };
  const press = startInterceptor([...PRESS_EVENTS, ...FOCUS_EVENTS], onEvent, { element, point });
  const [endInterceptor, endWatch] = [press.end, watchClick(element, point)];
  press.end = () => (endWatch(), endInterceptor());
}

/**
 * The address of the link that an element is, or is in.
 * @param {AnyElement} element
 */
export function linkAround(element) {
  const link = closestFlat(element, (each) => matchesCss(each, ":any-link"));
  return link && attr(link, "href");
}

/**
 * With the button down: {missed} if the interceptor kept the press out; {lost} if it never came or
 * cannot become a click; or the {point} to let go at if the press has shifted the element, as when
 * the field that lost the focus shows a message.
 */
export function pressOutcome() {
  const { element, point, missed, began } = /** @type {PressInterceptor} */ (interceptor);
  if (missed) return { missed };
  if (!isConnected(element)) return {};
  // A listener of the page's may have come before ours, and kept the event from it.
  const hit = deepElementAt(...point);
  const arrived =
    began || !scriptsEnabled() || matchesCss(document.documentElement, ":active") || (hit && EMBEDS.has(tagOf(hit)));
  if (!arrived) return { lost: "unheard" };
  if (isEffectivelyDisabled(element)) return { lost: "disabled" };
  if (classifyHit(element, hit)) return {};
  const shifted = hasMoved(pressTarget) && reachablePoints(element, pressTarget.target, true, 1)[0];
  return shifted ? { point: shifted } : {};
}
