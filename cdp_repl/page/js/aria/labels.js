// The <label> elements of a control.

import { hasTag } from "../dom/natives.js";
import { wordSet } from "../dom/strings.js";

/** @import { AnyElement, Root } from "../types.js" */

export const LABELABLE_TAGS = wordSet("button input meter output progress select textarea");

/** @type {((element: Element) => HTMLLabelElement[]) | null} */
let labelIndex = null;

/**
 * @param {AnyElement} element
 * @returns {Iterable<AnyElement>}
 */
export const labelsOf = (element) => labelIndex?.(element) ?? element.labels ?? [];

/**
 * Run `work` with the labels indexed: `element.labels` searches the whole document each time.
 * @template Result
 * @param {Root[]} roots
 * @param {() => Result} work
 */
export function withLabelIndex(roots, work) {
  /** @type {Map<Element, HTMLLabelElement[]>} */
  const index = new Map();
  for (const root of roots) {
    for (const label of root.querySelectorAll("label")) {
      const control = label.control;
      if (control) index.set(control, [...(index.get(control) ?? []), label]);
    }
  }
  labelIndex = (element) => index.get(element) ?? [];
  try {
    return work();
  } finally {
    labelIndex = null;
  }
}

/**
 * @param {AnyElement} element
 * @returns {AnyElement}
 */
export const controlFor = (element) => (hasTag(element, "label") && element.control) || element;
