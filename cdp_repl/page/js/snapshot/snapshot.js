// The snapshot, as rows for Python to print.

import { identify } from "../aria/identity.js";
import { withLabelIndex } from "../aria/labels.js";
import { indexElements, setActiveIndex } from "../dom/element_index.js";
import { elementOf, idOf, sweepIds } from "../dom/ids.js";
import { isListening } from "../dom/listeners.js";
import { attr, tagOf } from "../dom/natives.js";
import { closestFlat, flatParent, topModal } from "../dom/tree.js";
import { isShown, visibleProxyOf } from "../dom/visibility.js";
import { ContextCache, contextLabel, contextsOf } from "../locate/context.js";
import { styledElements } from "./stylesheets.js";
import { SnapshotWalk } from "./walk.js";

/** @import { AnyElement, Context, SnapshotControl, SnapshotOptions } from "../types.js" */
/** @import { SnapshotNode } from "./walk.js" */

/** @param {SnapshotControl[]} controls */
function addContexts(controls) {
  const [groups, cache] = [new Map(), new ContextCache()];
  for (const node of controls) {
    if (node.role === "option") continue; // the list that they are under tells them apart
    if (!groups.has(node.role)) groups.set(node.role, []);
    groups.get(node.role).push(node);
  }
  /** @param {SnapshotControl[]} nodes */
  const byName = (nodes) => [...Map.groupBy(nodes, (node) => node.name).values()];
  for (const group of [...groups.values()].flatMap(byName)) {
    if (group.length === 1 || haveSameHref(group)) continue;
    const contexts = contextsOf(
      group.map((node) => node.element),
      cache,
    );
    const [first] = contexts;
    if (contexts.every((each) => each?.[1] === first?.[1] && !each?.[4])) continue; // twins
    group.forEach((node, index) => (node.context = contexts[index]));
  }
}

/** @param {SnapshotControl[]} group */
function haveSameHref(group) {
  const href = attr(group[0].element, "href");
  if (!href || href === "#" || href.startsWith("javascript:")) return false;
  return group.every(({ element }) => attr(element, "href") === href && !isListening(element));
}

/**
 * Eight fields a row, in one flat list, which is the quickest to send and to parse.
 * @param {SnapshotNode[]} nodes
 * @param {number} depth
 * @param {boolean} urls
 * @param {(string | number | Context)[]} rows
 */
function flatten(nodes, depth, urls, rows) {
  for (const { role, name, element, states, value, context, children } of nodes) {
    const href = urls && element && /^(a|area)$/.test(tagOf(element)) ? (element.href ?? "") : "";
    rows.push(
      depth,
      role,
      name,
      element ? idOf(element) : 0,
      states,
      value,
      context ?? 0,
      typeof href === "string" ? href : href.baseVal,
    );
    if (children.length) flatten(children, depth + 1, urls, rows);
  }
  return rows;
}

/**
 * The rows under the elements with some ids, or with none, of the whole document; or null.
 * @param {SnapshotOptions} options
 * @param {number[] | null} ids
 */
export function snapshot(options, ids) {
  const index = indexElements();
  const { roots } = index;
  const tops = new Set(ids ? ids.map(elementOf) : [topModal(roots) ?? document.documentElement]);
  return withLabelIndex(roots, () => {
    const styled = styledElements(index);
    const walk = new SnapshotWalk(options, index, !ids && styled.cursor);
    setActiveIndex({ ...index, ...styled });
    try {
      for (const top of tops) {
        if (top && !closestFlat(flatParent(top), (each) => tops.has(each))) walk.run(top);
      }
      addContexts(walk.controls);
    } catch (error) {
      if (error instanceof RangeError) return null; // the stack is too short for this page
      throw error;
    } finally {
      setActiveIndex(null);
    }
    const rows = flatten(walk.parent.children, 0, options.urls, []);
    return JSON.stringify([rows, sweepIds(), document.title, document.readyState]);
  });
}

/**
 * What a snapshot would now show of an element; null while it is hidden, when names differ.
 * @param {AnyElement} element
 * @param {Context | null} context
 */
export function appearance(element, context) {
  if (!isShown(visibleProxyOf(element))) return null;
  const [, role, name] = identify(element);
  return [role, name, context && contextLabel(element, context[2], context[3])];
}
