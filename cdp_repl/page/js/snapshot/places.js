// Where the rows of a snapshot are, and what part of each one's surroundings is in view.

import { clipsContent, containerOf } from "../dom/clipping.js";
import { view, viewOrigin } from "../dom/document.js";
import { boundsOf, hasBox, isElement } from "../dom/natives.js";
import { hostOrParent } from "../dom/tree.js";
import { extentOf, visibleProxyOf } from "../dom/visibility.js";

/** @import { AnyElement } from "../types.js" */
/** @import { SnapshotNode } from "./nodes.js" */

/** @typedef {[left: number, top: number, right: number, bottom: number]} Edges */

class Views {
  /** @type {Map<AnyElement, Edges>} */
  #inside = new Map();

  /**
   * The part of the viewport in which an element's content can show.
   * @param {AnyElement | null} element
   * @returns {Edges}
   */
  inside(element) {
    if (!element) {
      const [x, y] = viewOrigin();
      return [x, y, x + view().width, y + view().height];
    }
    let edges = this.#inside.get(element);
    if (!edges) {
      edges = this.inside(containerOf(element));
      if (clipsContent(element) && element !== document.body) {
        const { left, top, right, bottom } = boundsOf(element);
        edges = [Math.max(edges[0], left), Math.max(edges[1], top), Math.min(edges[2], right), Math.min(edges[3], bottom)];
      }
      this.#inside.set(element, edges);
    }
    return edges;
  }
}

/**
 * @param {SnapshotNode} node
 * @param {Views} views
 */
function placeOf({ element, first, last }, views) {
  const source = element ?? first;
  if (!source) return null;
  if (isElement(source)) {
    const drawn = visibleProxyOf(source);
    const box = extentOf(drawn);
    if (!box.width && !box.height && !hasBox(drawn)) return null;
    return [box.left, box.top, box.right, box.bottom, ...views.inside(containerOf(drawn))];
  }
  const [start, end] = [source, last ?? source].map((text) => {
    const range = new Range();
    range.selectNodeContents(text);
    return range.getBoundingClientRect();
  });
  const box = [Math.min(start.left, end.left), start.top, Math.max(start.right, end.right), Math.max(start.bottom, end.bottom)];
  return [...box, ...views.inside(hostOrParent(source))];
}

/**
 * For each row: its edges, and then those of the view that it is in. Null if it has no box of its own.
 * @param {SnapshotNode[]} nodes
 * @returns {(number[] | null)[]}
 */
export function placesOf(nodes, views = new Views()) {
  return nodes.flatMap((node) => [placeOf(node, views)?.map(Math.round) ?? null, ...placesOf(node.children, views)]);
}
