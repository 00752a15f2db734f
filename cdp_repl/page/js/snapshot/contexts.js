// Which rows of a snapshot get a context.

import { isListening } from "../dom/listeners.js";
import { attr, boundsOf, matchesCss, styleOf } from "../dom/natives.js";
import { closestFlat, flatParent } from "../dom/tree.js";
import { isDayName } from "../locate/calendar.js";
import { FIELDS } from "../locate/cells.js";
import { ContextCache, DATE, MONTH, cellContexts, contextLabel, contextsOf } from "../locate/context.js";

/** @import { Context, ElementIndex, SnapshotControl } from "../types.js" */

// No model reads a snapshot of this many controls whole. It searches, and the lines that it finds have contexts.
const LONG_SNAPSHOT = 10_000;
const [MAX_CHIP_WIDTH, MAX_CHIP_HEIGHT, MAX_CHIP_LEVELS] = [320, 48, 3];
const REMOVES = /^([×✕✖⨯x\p{Co}]?|(clear|close|delete|deselect|remove)( (item|tag|option|chip))?)$/iu;

/**
 * Give the controls their contexts, and say whether links in lists went without.
 * @param {SnapshotControl[]} controls
 * @param {ElementIndex} index
 * @param {boolean} searched
 */
export function addContexts(controls, index, searched) {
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
  for (const node of controls) {
    if (!node.context && node.name.length < 16 && REMOVES.test(node.name)) node.context = chipContext(node);
  }
  addEventDates(controls, index, cache);
  return leftOut;
}

/**
 * The text of the small, filled box that a button which removes something is in.
 * @param {SnapshotControl} node
 * @returns {Context | null}
 */
function chipContext({ element }) {
  if (matchesCss(element, FIELDS) || boundsOf(element).width > MAX_CHIP_HEIGHT) return null;
  for (let up = 1, chip = flatParent(element); chip && up <= MAX_CHIP_LEVELS; up++, chip = flatParent(chip)) {
    const { width, height } = boundsOf(chip);
    if (width > MAX_CHIP_WIDTH || height > MAX_CHIP_HEIGHT) break;
    const { backgroundColor, borderTopWidth } = styleOf(chip);
    const isDrawn = backgroundColor !== "rgba(0, 0, 0, 0)" || parseFloat(borderTopWidth) > 0;
    const label = isDrawn && contextLabel(element, up, false);
    if (label) return ["in", label, up, false];
  }
  return null;
}

/** @param {Element} table */
const hasWeeks = (table) => table instanceof HTMLTableElement && table.rows[2]?.cells.length >= 7;

/**
 * @param {SnapshotControl[]} controls
 * @param {ElementIndex} index
 * @param {ContextCache} cache
 */
function addEventDates(controls, { dated, tables, semantic }, { events }) {
  const grids = [...tables.filter(hasWeeks), ...[...semantic].filter((each) => /^(grid|table)$/.test(attr(each, "role") ?? ""))];
  const calendars = new Set([...dated, ...grids.filter((grid) => events.monthOf(grid))]);
  for (const node of calendars.size ? controls : []) {
    const date = closestFlat(node.element, (each) => calendars.has(each)) && events.dateOf(node.element);
    if (date) node.context = ["on", date, DATE, false];
  }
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
