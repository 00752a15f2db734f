// The nodes of a snapshot, and what each says of its element.

import { shownName } from "../aria/identity.js";
import { internalsOf } from "../aria/internals.js";
import { invalidReason, isInvalid } from "../aria/messages.js";
import { nameOf } from "../aria/names.js";
import { RANGE_ROLES } from "../aria/roles.js";
import { statesOf, valueOf } from "../aria/states.js";
import { truncate, wordSet } from "../dom/strings.js";

/** @import { AnyElement, Context } from "../types.js" */

const MAX_VALUE = 500;
const CELL_ROLES = wordSet("cell columnheader gridcell rowheader term tooltip");

/** Elements that are listed for what they contain. That may change while their refs stay good. */
export const containers = new WeakSet();

export class SnapshotNode {
  /**
   * @param {string} role
   * @param {string} [name]
   * @param {AnyElement | null} [element]
   */
  constructor(role, name = "", element = null) {
    this.role = role;
    this.name = name;
    this.element = element; // only if it gets a ref
    this.states = "";
    this.value = "";
    this.inList = false;
    /** @type {Context | null} */
    this.context = null;
    /** @type {SnapshotNode[]} */
    this.children = [];
    /** @type {Node | null} For a row without a ref: its element, or the first of its text nodes. */
    this.first = null;
    /** @type {Node | null} */
    this.last = null;
  }

  /**
   * @param {string} name
   * @param {string} text Nothing is added for an empty one.
   */
  addState(name, text) {
    if (text) this.states += `${this.states && ", "}${name}=${JSON.stringify(text)}`;
  }
}

/**
 * @param {AnyElement} element
 * @param {string} tag
 * @param {string} role
 * @param {boolean} disabled
 * @param {boolean} semantic
 */
function shownStates(element, tag, role, disabled, semantic) {
  const states = statesOf(element, tag, role, disabled, semantic);
  if (tag === "a" && !semantic) return states;
  const internal = internalsOf(element)?.states ?? [];
  states.push(...internal.filter((state) => !states.includes(state)));
  if (!isInvalid(element)) return states;
  const reason = invalidReason(element);
  return [...new Set([...states, "invalid"]), ...(reason ? [`reason=${JSON.stringify(reason)}`] : [])];
}

/**
 * Fill in a node that gets a ref. `marks` follow its states.
 * @param {SnapshotNode} node
 * @param {AnyElement} element
 * @param {string} tag
 * @param {boolean} semantic
 * @param {boolean} disabled
 * @param {string} marks
 */
export function describeControl(node, element, tag, semantic, disabled, marks) {
  const role = node.role;
  node.element = element;
  node.name = shownName(element, role, tag);
  const states = shownStates(element, tag, role, disabled, semantic);
  if (marks) states.push(marks);
  if (states.length) node.states = states.join(", ");
  if (tag !== "a" || semantic) {
    node.value = truncate(internalsOf(element)?.value || valueOf(element, tag, role), MAX_VALUE);
  }
  if (node.children.length !== 1) return;
  const [only] = node.children;
  if (only.role === "StaticText" && [node.name, node.value].includes(only.name)) node.children.length = 0;
}

/**
 * @param {SnapshotNode} node
 * @param {AnyElement} element
 * @param {string} tag
 * @param {boolean} semantic
 */
export function describeStructure(node, element, tag, semantic) {
  const { role, children } = node;
  const isText = children.length === 1 && children[0].role === "StaticText";
  if (CELL_ROLES.has(role) && !semantic) {
    if (isText) node.name = /** @type {SnapshotNode} */ (children.pop()).name;
  } else if (semantic || (tag !== "p" && tag !== "li")) node.name = nameOf(element, role, tag);
  if (isText && children[0]?.name === node.name) children.length = 0;
  if (semantic) node.states = shownStates(element, tag, role, false, true).join(", ");
  if (RANGE_ROLES.has(role)) node.value = internalsOf(element)?.value || valueOf(element, tag, role);
}

/**
 * @param {SnapshotNode} node
 * @param {string} tag
 * @param {boolean} compact
 */
export function isWorthARow(node, tag, compact) {
  if (node.element || node.name || node.value || node.states) return true;
  if (node.role === "alert" || node.role === "status") return !compact || node.children.length > 0;
  if (tag === "svg") return node.children.length > 1;
  return !compact || node.children.length > 1;
}
