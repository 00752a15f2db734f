// Drag and drop.

import { elementOf } from "../dom/ids.js";
import { attr, attributeNamesOf, boundsOf, hasTag, isElement, isTextNode, matchesCss, styleOf } from "../dom/natives.js";
import { scrollIntoView } from "../dom/scrolling.js";
import { nextFrameAndTask } from "../dom/timing.js";
import { allElements, allRoots, closestFlat, deepElementAt, hostOrParent, someChild } from "../dom/tree.js";
import { clickTargetsOf } from "../dom/visibility.js";
import { candidatePoints, classifyHit } from "./hit_target.js";
import { cancelEvent, interceptor, startInterceptor } from "./interceptor.js";
import { isInside } from "./widget_box.js";

/** @import { AnyElement, DragInterceptor } from "../types.js" */

/**
 * The middle of what shows of a drop's target, scrolled to if need be.
 * @param {AnyElement} element
 */
export function dropPoint(element) {
  const [target] = clickTargetsOf(element);
  if (!target) return { obstacle: "not_visible" };
  const middle = () => candidatePoints(element, target, false).next().value;
  const before = middle();
  if (!before || !classifyHit(element, deepElementAt(...before))) scrollIntoView(target, "nearest");
  const point = middle();
  return point ? { point } : { obstacle: "out_of_view" };
}

/** @param {AnyElement} element */
const attributesOf = (element) => attributeNamesOf(element).map((name) => attr(element, name));

/**
 * The place and text of each element that shows, in terms that scrolling does not change.
 * @param {AnyElement | null} goal Its attributes count too.
 */
function readLayout(goal) {
  /** @type {Map<AnyElement, { place: string, text: string }>} */
  const layout = new Map();
  for (const each of allElements()) {
    const { width, height } = boundsOf(each);
    if (width <= 1 && height <= 1) continue;
    let text = "";
    someChild(each, (node) => void (text += isTextNode(node) ? node.data : ""));
    const isPinned = each instanceof HTMLElement && /sticky|fixed/.test(styleOf(each).position);
    const transform = styleOf(each).transform.replace("matrix(1, 0, 0, 1, 0, 0)", "none");
    const place =
      each instanceof HTMLElement
        ? [isPinned || [each.offsetLeft, each.offsetTop], each.offsetWidth, each.offsetHeight, transform, attr(each, "src")]
        : attributesOf(each);
    layout.set(each, { place: `${place} ${each === goal ? [attr(each, "class"), styleOf(each).backgroundImage] : ""}`, text });
  }
  return layout;
}

/**
 * Watch for a drag, the browser's or the page's own, and note where everything is.
 * @param {AnyElement} source
 * @param {number | null} goalId Null if it is in another document.
 */
export function watchDrag(source, goalId) {
  const goal = goalId === null ? null : (elementOf(goalId) ?? null);
  /** @param {Event} event @param {DragInterceptor} drag */
  const onEvent = (event, drag) => {
    if (event.type === "dragstart") drag.start = event;
    else if (event.type === "input") drag.changed = true;
    else if (event.type === "drop") drag.dropped = true;
    else if (event.type === "pointerup") drag.released = true;
    else if (event.type === "pointerdown") drag.released = false;
    else if (event.type === "dragend") drag.dropped ||= /** @type {DragEvent} */ (event).dataTransfer?.dropEffect !== "none";
    else if (event.type === "click" && !drag.began) cancelEvent(event); // a try at a drag is no click
  };
  const types = ["dragstart", "drop", "dragend", "input", "pointerdown", "pointermove", "pointerup", "click"];
  const facts = { lasts: true, source, goal, layout: readLayout(goal), ticking: new Set(), stirred: false };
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
    drag.ticking.add(element);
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

/** @param {DragInterceptor} drag */
function hasChanged({ layout, goal, ticking }) {
  /** @param {ReturnType<typeof readLayout>} each */
  const written = (each) =>
    [...each]
      .filter(([element]) => !closestFlat(element, (outer) => ticking.has(outer) || matchesCss(outer, "[role=tooltip]")))
      .map(([, { place, text }]) => place + text)
      .join();
  const now = readLayout(goal);
  if (written(now) !== written(layout)) return true;
  // Rows that look alike may have changed places.
  const [kept, old] = [[...now.keys()].filter((each) => layout.has(each)), [...layout.keys()].filter((each) => now.has(each))];
  return kept.some((each, at) => each !== old[at]);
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

/** Whether the browser's drag was {refused} or {dropped}, and whether anything has {moved} for good. */
export async function dragOutcome() {
  await nextFrameAndTask();
  const drag = /** @type {DragInterceptor} */ (interceptor);
  const isNative = Boolean(drag.start && !drag.start.defaultPrevented);
  return {
    refused: isNative && !drag.dropped,
    dropped: isNative && Boolean(drag.dropped),
    moved: Boolean(drag.changed) || hasChanged(drag),
  };
}
