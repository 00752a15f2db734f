// Rows that an interactive snapshot does without.

import { nameOf } from "../aria/names.js";
import { roleOf } from "../aria/roles.js";
import { boundsOf, matchesCss } from "../dom/natives.js";
import { wordSet } from "../dom/strings.js";
import { closestFlat } from "../dom/tree.js";
import { TABLES } from "../locate/cells.js";
import { SnapshotNode, containers } from "./nodes.js";

/** @import { AnyElement } from "../types.js" */

const MAX_CELLS = 100;
const CELL_ROLES = wordSet("cell gridcell LayoutTableCell");
const PRESSED_ROLES = wordSet("button link menuitem tab");

/**
 * Whether a child of a control is only a part of it: it says nothing new, and a click on the control lands on it.
 * @param {SnapshotNode} child
 * @param {SnapshotNode} control
 * @param {boolean} urls
 */
export function repeatsControl(child, control, urls) {
  if (!PRESSED_ROLES.has(control.role) || !child.element || !control.element) return false;
  if (child.children.length || child.value || (child.name && child.name !== control.name)) return false;
  if (!/^(|clickable|focusable)(, aria-hidden)?$/.test(child.states) || (urls && child.role === "link")) return false;
  if (!child.states && !PRESSED_ROLES.has(child.role)) return false;
  if (control.role === "button" && child.name) return true;
  const [own, { x, y, width, height }] = [boundsOf(child.element), boundsOf(control.element)];
  return own.left <= x + width / 2 && own.right >= x + width / 2 && own.top <= y + height / 2 && own.bottom >= y + height / 2;
}

/**
 * Put one line in the place of the clickable cells of each large table. The controls in the cells stay.
 * @param {import("./walk.js").SnapshotWalk} walk
 * @param {Set<AnyElement | null>} tops A table that was asked for by itself is not folded.
 */
export function foldTables(walk, tops) {
  const cells = walk.controls.filter((node) => CELL_ROLES.has(node.role));
  if (cells.length <= MAX_CELLS) return;
  /** @type {Map<SnapshotNode, SnapshotNode[]>} */
  const replacements = new Map();
  const tables = Map.groupBy(cells, ({ element }) => closestFlat(element, (each) => tops.has(each) || matchesCss(each, TABLES)));
  for (const [table, own] of tables) {
    if (!table || tops.has(table) || own.length <= MAX_CELLS) continue;
    const line = new SnapshotNode(roleOf(table), nameOf(table), table);
    line.value = `${own.length.toLocaleString("en")} clickable cells; with this ref, \`table\` reads them and \`snapshot -i -s\` lists them`;
    containers.add(table);
    own.forEach((cell, at) => replacements.set(cell, at ? cell.children : [line, ...cell.children]));
  }
  /** @param {SnapshotNode} node */
  const prune = (node) => {
    node.children.forEach(prune);
    node.children = node.children.flatMap((child) => replacements.get(child) ?? child);
  };
  prune(walk.parent);
  walk.controls = walk.controls.filter((node) => !replacements.has(node));
}
