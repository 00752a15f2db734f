// Drag and drop.

import { scrollIntoView } from "../dom/scrolling.js";
import { nextFrameAndTask } from "../dom/timing.js";
import { allRoots, deepElementAt } from "../dom/tree.js";
import { clickTargetsOf } from "../dom/visibility.js";
import { candidatePoints, classifyHit } from "./hit_target.js";
import { interceptor, startInterceptor } from "./interceptor.js";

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

/** Watch for the browser's own drag and drop. */
export function watchDrag() {
  /** @param {Event} event @param {DragInterceptor} drag */
  const onEvent = (event, drag) => {
    if (event.type === "dragstart") drag.start = event;
    else if (event.type === "input") drag.changed = true;
    else if (event.type === "drop") drag.dropped = true;
    else drag.dropped ||= /** @type {DragEvent} */ (event).dataTransfer?.dropEffect !== "none";
  };
  const drag = startInterceptor(["dragstart", "drop", "dragend", "input"], onEvent, { lasts: true });
  const endInterceptor = drag.end;
  const changes = new MutationObserver(() => (drag.changed = true));
  for (const root of allRoots())
    changes.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  drag.end = () => (changes.disconnect(), endInterceptor());
}

export async function dragOutcome() {
  await nextFrameAndTask();
  const { start, dropped, changed } = /** @type {DragInterceptor} */ (interceptor);
  if (start && !start.defaultPrevented) return dropped ? "dropped" : "refused";
  return changed ? "changed" : "nothing";
}
