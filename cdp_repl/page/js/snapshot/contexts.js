// Which rows of a snapshot get a context.

import { isListening } from "../dom/listeners.js";
import { attr, matchesCss } from "../dom/natives.js";
import { isDayName } from "../locate/calendar.js";
import { FIELDS } from "../locate/cells.js";
import { ContextCache, MONTH, cellContexts, contextsOf } from "../locate/context.js";

/** @import { SnapshotControl } from "../types.js" */

// No model reads a snapshot of this many controls whole. It searches, and the lines that it finds have contexts.
const LONG_SNAPSHOT = 10_000;

/**
 * Give the controls their contexts, and say whether links in lists went without.
 * @param {SnapshotControl[]} controls
 * @param {boolean} searched
 */
export function addContexts(controls, searched) {
  const cache = new ContextCache();
  const isLong = controls.length > LONG_SNAPSHOT && !searched;
  /** @type {Map<string, SnapshotControl[]>} */
  const byRole = new Map();
  let leftOut = false;
  for (const node of controls) {
    const month = isDayName(node.name) && cache.calendars.monthOf(node.element);
    if (month) node.context = [...month, MONTH, false];
    else if (isLong && node.inList && node.role === "link") leftOut = true;
    else if (node.role !== "option") {
      // The list that they are under tells options apart.
      if (!byRole.has(node.role)) byRole.set(node.role, []);
      byRole.get(node.role)?.push(node);
    }
  }
  for (const nodes of byRole.values()) {
    for (const [name, group] of Map.groupBy(nodes, (node) => node.name)) {
      if (group.length === 1) {
        const { element } = group[0];
        if (!name && matchesCss(element, FIELDS)) group[0].context = cellContexts([element], cache).get(element) ?? null;
      } else if (!haveSameHref(group)) tellApart(group, cache);
    }
  }
  return leftOut;
}

/**
 * @param {SnapshotControl[]} group
 * @param {ContextCache} cache
 */
function tellApart(group, cache) {
  const contexts = contextsOf(
    group.map((node) => node.element),
    cache,
  );
  const [first] = contexts;
  if (contexts.every((each) => each?.[1] === first?.[1] && !each?.[4])) return; // twins
  group.forEach((node, index) => (node.context = contexts[index]));
}

/** @param {SnapshotControl[]} group */
function haveSameHref(group) {
  const href = attr(group[0].element, "href");
  if (!href || href === "#" || href.startsWith("javascript:")) return false;
  return group.every(({ element }) => attr(element, "href") === href && !isListening(element));
}
