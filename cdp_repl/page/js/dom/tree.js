// The flat tree: the DOM as it is rendered, through shadow roots and slots.

import {
  assignedSlotOf,
  firstChildOf,
  firstElementOf,
  hasAttr,
  isElement,
  nextElementOf,
  nextSiblingOf,
  nodeTypeOf,
  openShadowOf,
  parentNodeOf,
  rootOf,
  tagOf,
} from "./natives.js";
import { wordSet } from "./strings.js";

/** @import { AnyElement, Root } from "../types.js" */

// Their child nodes are data or fallbacks, and are not drawn as text.
export const OPAQUE_TAGS = wordSet(`
  audio canvas datalist desc embed frame iframe img input metadata meter noscript object progress
  script select style template textarea title video`);

// Scripts cannot reach closed shadow roots; CDP finds them and hands them in.
/** @type {WeakMap<Node, ShadowRoot>} */
const closedRoots = new WeakMap();

let hasClosedRoots = false;

/** @param {ShadowRoot[]} roots */
export function registerClosedRoots(roots) {
  for (const root of roots) closedRoots.set(root.host, root);
  hasClosedRoots = true;
}

/** @param {AnyElement} element */
export function shadowOf(element) {
  return openShadowOf(element) ?? (hasClosedRoots ? (closedRoots.get(element) ?? null) : null);
}

/**
 * The document and the shadow roots in it, outer ones first.
 * @param {(element: Element) => ShadowRoot | null} [shadow]
 */
export function allRoots(shadow = shadowOf) {
  /** @type {Root[]} */
  const roots = [document];
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
    for (let element; (element = /** @type {AnyElement | null} */ (walker.nextNode()));) {
      const inner = shadow(element);
      if (inner) roots.push(inner);
    }
  }
  return roots;
}

/**
 * Every element, with a shadow root's right after its host.
 * @param {Node} [root]
 * @param {AnyElement[]} [elements]
 */
export function allElements(root = document, elements = []) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
  for (let element; (element = /** @type {AnyElement | null} */ (walker.nextNode()));) {
    elements.push(element);
    const shadow = shadowOf(element);
    if (shadow) allElements(shadow, elements);
  }
  return elements;
}

/**
 * Not `:scope > tag`, which searches all that the element holds.
 * @param {AnyElement} element
 * @param {string} tag
 */
export function childWithTag(element, tag) {
  let child = firstElementOf(element);
  while (child && tagOf(child) !== tag) child = nextElementOf(child);
  return child;
}

/**
 * Call `visit` on each child that is drawn in an element, until it returns true.
 * @param {AnyElement} element
 * @param {(node: Node) => unknown} visit
 * @param {string} [tag]
 * @returns {boolean}
 */
export function someChild(element, visit, tag = tagOf(element)) {
  if (tag === "slot") {
    const assigned = element.assignedNodes?.();
    if (assigned?.length) return assigned.some((node) => visit(node));
  } else if (tag === "details" && !hasAttr(element, "open")) {
    const summary = childWithTag(element, "summary");
    return Boolean(summary && visit(summary));
  }
  for (let node = firstChildOf(shadowOf(element) ?? element); node; node = nextSiblingOf(node)) {
    if (visit(node)) return true;
  }
  return false;
}

/**
 * The parent element, or the host of the shadow root that a node is at the top of.
 * @param {Node} node
 * @returns {AnyElement | null}
 */
export function hostOrParent(node) {
  const parent = parentNodeOf(node);
  if (!parent || isElement(parent)) return parent;
  return nodeTypeOf(parent) === Node.DOCUMENT_FRAGMENT_NODE ? (/** @type {ShadowRoot} */ (parent).host ?? null) : null;
}

/**
 * The element that an element is drawn in: its slot, if it has one.
 * @param {AnyElement} element
 * @returns {AnyElement | null}
 */
export function flatParent(element) {
  const parent = hostOrParent(element);
  const slots =
    hasClosedRoots && closedRoots.get(/** @type {Node} */ (parentNodeOf(element)))?.querySelectorAll("slot");
  const slot = slots ? [...slots].find((each) => each.assignedNodes().includes(element)) : assignedSlotOf(element);
  return slot ?? parent;
}

/**
 * The nearest element that passes a test, from this one outwards.
 * @param {AnyElement | null} element
 * @param {(element: AnyElement) => unknown} test
 */
export function closestFlat(element, test) {
  while (element && !test(element)) element = flatParent(element);
  return element;
}

/** @returns {AnyElement | null} */
export function focusedElement() {
  let element = document.activeElement;
  for (let inner; element && (inner = shadowOf(element)?.activeElement);) element = inner;
  return element;
}

/** @param {AnyElement} element */
export const hasFocusIn = (element) => Boolean(closestFlat(focusedElement(), (each) => each === element));

/**
 * The innermost element at a point, through shadow roots.
 * @param {number} x
 * @param {number} y
 * @returns {AnyElement | null}
 */
export function deepElementAt(x, y) {
  let element = document.elementFromPoint(x, y);
  for (let inner; element && (inner = shadowOf(element)?.elementFromPoint(x, y)); element = inner) {
    if (inner === element || rootOf(inner) !== shadowOf(element)) break;
  }
  return element;
}

/**
 * The modal dialog that makes the rest of the page inert, if there is one.
 * @param {Root[]} roots
 * @returns {AnyElement | null}
 */
export function topModal(roots) {
  const open = roots.flatMap((root) => [...root.querySelectorAll("dialog:modal")]);
  if (open.length < 2) return open[0] ?? null;
  // Only the top one can be hit, and its backdrop counts as itself.
  return open.findLast((dialog) => rootOf(dialog).elementFromPoint(0, 0) === dialog) ?? open[open.length - 1];
}
