// Drag and drop.

import { elementOf } from "../dom/ids.js";
import { boundsOf, hasTag, isElement } from "../dom/natives.js";
import { scrollIntoView } from "../dom/scrolling.js";
import { truncate } from "../dom/strings.js";
import { nextFrameAndTask } from "../dom/timing.js";
import { allRoots, deepElementAt, hostOrParent } from "../dom/tree.js";
import { clickTargetsOf } from "../dom/visibility.js";
import { pointAt, positionRefusal, scrollToPoint } from "./actionability.js";
import { DragScene } from "./drag_outcome.js";
import { candidatePoints, classifyHit } from "./hit_target.js";
import { cancelEvent, interceptor, startInterceptor } from "./interceptor.js";
import { isInside } from "./widget_box.js";

/** @import { AnyElement, DragInterceptor, Point } from "../types.js" */

// A sortable makes room once the pointer is past a row's middle. A tree still takes this for the middle.
const OVERSHOOT = 0.12;

/**
 * Where to drop on an element, scrolled to if need be: at a position, or in the middle of what shows.
 * @param {AnyElement} element
 * @param {Point | null} position
 */
export function dropPoint(element, position) {
  const [target] = clickTargetsOf(element);
  if (!target) return { obstacle: "not_visible" };
  if (position) {
    const refusal = positionRefusal(target, position);
    if (!refusal) scrollToPoint(target, position);
    return refusal ?? { point: pointAt(target, position) };
  }
  const middle = () => candidatePoints(element, target, false).next().value;
  const before = middle();
  if (!before || !classifyHit(element, deepElementAt(...before))) scrollIntoView(target, "nearest");
  const point = middle();
  return point ? acrossMiddle(element, point) : { obstacle: "out_of_view" };
}

/**
 * A position in an element as a point, with no scrolling.
 * @param {AnyElement} element
 * @param {Point} position
 */
export const pointInPlace = (element, position) => positionRefusal(element, position) ?? { point: pointAt(element, position) };

/**
 * For a row of the source's own list: the {point} past its middle, and any {entry} to go to first.
 * @param {AnyElement} goal
 * @param {Point} middle
 */
function acrossMiddle(goal, [x, y]) {
  const { scene, pressedAt } = /** @type {Partial<DragInterceptor>} */ (interceptor ?? {});
  const [across, down] = scene?.peerSide ?? [0, 0];
  const { width, height } = boundsOf(goal);
  /** @type {(part: number) => Point} */
  const at = (part) => [x + across * part * width, y + down * part * height];
  const [point, entry] = [at(OVERSHOOT), at(-2 * OVERSHOOT)];
  if (!deepElementAt(...point)) return { point: [x, y] };
  // In a grid, the straight way to a later line's start leads over tiles that lie beyond the target.
  const passesBeyond = down && pressedAt && across * (x - pressedAt[0]) < -width / 2;
  return passesBeyond && deepElementAt(...entry) ? { point, entry } : { point };
}

/**
 * Watch for a drag, the browser's or the page's own, and note where everything is.
 * @param {AnyElement} source
 * @param {number | null} goalId Null if there is none, or it is in another document.
 */
export function watchDrag(source, goalId) {
  const goal = goalId === null ? null : (elementOf(goalId) ?? null);
  /** @param {Event} event @param {DragInterceptor} drag */
  const onEvent = (event, drag) => {
    if (event.type === "dragstart") drag.start = event;
    else if (event.type === "input") drag.changed ||= [source, goal].some((each) => each && event.composedPath().includes(each));
    else if (event.type === "scroll") drag.stirred ||= event.target === source;
    else if (event.type === "drop") drag.dropped = true;
    else if (event.type === "pointerup") drag.released = true;
    else if (event instanceof PointerEvent && event.type === "pointerdown")
      Object.assign(drag, { released: false, pressedAt: [event.clientX, event.clientY] });
    else if (event.type === "dragend") drag.dropped ||= /** @type {DragEvent} */ (event).dataTransfer?.dropEffect !== "none";
    else if (event.type === "click" && !drag.began) cancelEvent(event); // a try at a drag is no click
  };
  const types = ["dragstart", "drop", "dragend", "input", "scroll", "pointerdown", "pointermove", "pointerup", "click"];
  const facts = { lasts: true, source, goal, scene: new DragScene(source, goal), stirred: false };
  const drag = startInterceptor(types, onEvent, facts);
  const changes = new MutationObserver((records) => records.forEach((record) => noteChange(record, drag)));
  for (const root of allRoots())
    changes.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  const endInterceptor = drag.end;
  drag.end = () => (changes.disconnect(), endInterceptor());
  return { isCanvas: [source, goal].some((each) => each && (hasTag(each, "canvas") || each.querySelector("canvas"))) };
}

/**
 * @param {MutationRecord} record
 * @param {DragInterceptor} drag
 */
function noteChange({ type, target, addedNodes, attributeName }, drag) {
  const element = isElement(target) ? target : hostOrParent(target);
  if (!element) return;
  if (type === "attributes") {
    drag.stirred ||= attributeName === "style" || isInside(element, drag.source) || isInside(drag.source, element);
  } else if ([...addedNodes].some(isElement)) drag.stirred = true;
  // A text that changes before the drop, as a clock's does, is no sign of it.
  else if (!drag.released && !drag.start && ![drag.source, drag.goal].some((each) => each && isInside(element, each)))
    drag.scene.ticking.add(element);
}

/** Whether a drag shows, by what has changed since the last call. */
export async function dragBegan() {
  await nextFrameAndTask();
  const drag = /** @type {DragInterceptor} */ (interceptor);
  const began = Boolean(drag.stirred || drag.changed || (drag.start && !drag.start.defaultPrevented));
  drag.stirred = false;
  drag.prolong();
  return began;
}

/** From now on the page gets its clicks. */
export function commitToDrag() {
  /** @type {DragInterceptor} */ (interceptor).began = true;
}

/** Whether the page is still moving things after a drop. */
export async function dragIsSettling() {
  /** @param {Animation} animation */
  const endsSoon = ({ playState, effect }) => playState === "running" && Number(effect?.getComputedTiming().endTime) < 1000;
  await nextFrameAndTask();
  const drag = /** @type {DragInterceptor} */ (interceptor);
  const { stirred } = drag;
  drag.stirred = false;
  return stirred || document.getAnimations().some(endsSoon);
}

/**
 * What came of the drag: see `judgeDrop` and `judgeShift`. The browser's own drag was {refused} or {dropped}.
 * @param {Point} way From the press to the drop.
 * @param {boolean} hasTarget In this document or in another.
 */
export async function dragOutcome(way, hasTarget) {
  await nextFrameAndTask();
  const { start, dropped, changed, scene, source, pressedAt } = /** @type {DragInterceptor} */ (interceptor);
  const isNative = Boolean(start && !start.defaultPrevented);
  const selection = getSelection();
  return {
    ...(scene.goal ? scene.judgeDrop(scene.goal) : hasTarget ? { removed: !scene.sourceNow() } : scene.judgeShift(way, pressedAt ?? [0, 0])),
    refused: isNative && !dropped,
    dropped: isNative && Boolean(dropped),
    edited: Boolean(changed),
    selected: !selection?.isCollapsed && selection?.containsNode(source, true) ? truncate(String(selection).trim(), 80) : "",
    amongPeers: Boolean(scene.peerSide) && !scene.drewShapes(),
    pageChanged: scene.pageChanged(),
  };
}
