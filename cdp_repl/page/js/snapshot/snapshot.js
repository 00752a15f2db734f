// The snapshot, as rows for Python to print.

import { identify } from "../aria/identity.js";
import { internalsOf, mayHaveInternals } from "../aria/internals.js";
import { withLabelIndex } from "../aria/labels.js";
import { indexElements, setActiveIndex } from "../dom/element_index.js";
import { elementOf, idOf, sweepIds } from "../dom/ids.js";
import { tagOf } from "../dom/natives.js";
import { closestFlat, flatParent, topModal } from "../dom/tree.js";
import { isShown, visibleProxyOf } from "../dom/visibility.js";
import { contextLabel } from "../locate/context.js";
import { addContexts } from "./contexts.js";
import { foldTables } from "./folding.js";
import { addHints } from "./hints.js";
import { containers } from "./nodes.js";
import { placesOf } from "./places.js";
import { styledElements } from "./stylesheets.js";
import { SnapshotWalk } from "./walk.js";

/** @import { AnyElement, Context, SnapshotOptions } from "../types.js" */
/** @import { SnapshotNode } from "./nodes.js" */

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
 * The rows under the elements with some ids, or with none, of the whole document.
 * Null if CDP must first be asked about custom elements.
 * @param {SnapshotOptions} options
 * @param {number[] | null} ids
 * @param {boolean} hasInternals
 */
export function snapshot(options, ids, hasInternals) {
  const index = indexElements();
  if (!hasInternals && index.custom.some(mayHaveInternals)) return null;
  for (const element of index.custom.filter(internalsOf)) {
    index.semantic.add(element);
    index.candidates.push(element);
  }
  const { roots } = index;
  const tops = new Set(ids ? ids.map(elementOf) : [topModal(roots) ?? document.documentElement]);
  return withLabelIndex(roots, () => {
    const styled = styledElements(index);
    const walk = new SnapshotWalk(options, index, !ids && styled.cursor);
    setActiveIndex({ ...index, ...styled });
    let lacksContexts;
    try {
      for (const top of tops) {
        if (top && !closestFlat(flatParent(top), (each) => tops.has(each))) walk.run(top);
      }
      if (options.folds) foldTables(walk, tops);
      lacksContexts = addContexts(walk.controls, index, options.searched);
      addHints(walk.controls, options.interactive);
    } finally {
      setActiveIndex(null);
    }
    const rows = flatten(walk.parent.children, 0, options.urls, []);
    const places = options.placed ? placesOf(walk.parent.children) : [];
    return JSON.stringify([rows, sweepIds(), document.title, document.readyState, lacksContexts, places]);
  });
}

/**
 * What a snapshot would now show of an element; null while it is hidden, when names differ.
 * A container's name is null, as it is only the start of what it contains.
 * @param {AnyElement} element
 * @param {Context | null} context
 */
export function appearance(element, context) {
  if (!isShown(visibleProxyOf(element))) return null;
  const [, role, name] = identify(element);
  return [role, containers.has(element) ? null : name, context && contextLabel(element, context[2], context[3])];
}

/**
 * As `appearance`, for several elements; also null for one that is gone.
 * @param {[id: number, context: Context | null][]} shown
 */
export const appearances = (shown) =>
  shown.map(([id, context]) => {
    const element = elementOf(id);
    return element && appearance(element, context);
  });
