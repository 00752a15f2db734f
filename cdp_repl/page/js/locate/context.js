// Telling same-named controls apart by the text around them.

import { LABELABLE_TAGS, labelsOf } from "../aria/labels.js";
import { authoredName, nameOf, newNameState } from "../aria/names.js";
import { roleOf } from "../aria/roles.js";
import { activeIndex, indexElements } from "../dom/element_index.js";
import { matchesCss, parentNodeOf, rootOf, selectAllIn, styleOf, tagOf } from "../dom/natives.js";
import { collapseSpace, hasText, truncate, wordSet } from "../dom/strings.js";
import { leadingText } from "../dom/text.js";
import { flatParent } from "../dom/tree.js";
import { isShown } from "../dom/visibility.js";
import { adjacentText, isButton } from "./adjacent_text.js";
import { Calendars } from "./calendar.js";
import { FIELDS, Tables, rowLabelOf, tableAround } from "./cells.js";
import { EventDates } from "./event_dates.js";

/** @import { AnyElement, Context, Place, Refinement, Root } from "../types.js" */

const CONTAINER_ROLES = wordSet(`
  alertdialog article banner complementary contentinfo dialog figure form group listitem menu
  navigation radiogroup region row search tabpanel toolbar treeitem`);

const [BRIEF_CONTEXT, LONG_CONTEXT] = [40, 100];
const MAX_FIELDS = 4;

// In place of the number of levels up to a container, the other sources of a label.
const [ADJACENT, ROW_LABEL, ROW_NUMBER, COLUMN] = [0, -1, -2, -3];
export const [MONTH, DATE] = [-4, -5];

/**
 * Whether an element is another item of the same custom list.
 * @param {AnyElement} element
 * @param {AnyElement} control
 */
const isPeer = (element, control) =>
  parentNodeOf(element) === parentNodeOf(control) &&
  [element, control].every((each) => tagOf(each) === "div" && styleOf(each).cursor === "pointer");

/**
 * The text that names `container`, for a control inside it.
 * @param {AnyElement} container
 * @param {AnyElement} control
 * @param {boolean} long
 */
function containerLabel(container, control, long) {
  const limit = long ? LONG_CONTEXT : BRIEF_CONTEXT;
  const tag = tagOf(container);
  const authored = authoredName(container, tag, newNameState(control));
  if (authored && hasText(authored) && !long) return truncate(collapseSpace(authored), limit);
  const own = LABELABLE_TAGS.has(tagOf(control)) ? [...labelsOf(control)] : [];
  if (own.includes(container)) return "";
  /** @param {AnyElement} node @param {string} tag */
  const skip = (node, tag) => node === control || isButton(node, tag) || own.includes(node) || isPeer(node, control);
  const label = leadingText(container, limit, { brief: !long, skip });
  return /[\p{L}\p{N}]/u.test(label) ? label : "";
}

/** What is learnt of a page while it stands still. Look-alikes share ancestors and headings. */
export class ContextCache {
  /** @type {Map<Element, Place>} */
  places = new Map();
  /** @type {Map<Element, string>} */
  headingTexts = new Map();
  /** @type {Map<Root, Element[]> | null} */
  headingsByRoot = null;
  tables = new Tables();
  calendars = new Calendars();
  events = new EventDates();

  /**
   * An element with its role, and the place that it is drawn in.
   * @param {AnyElement | null} element
   * @returns {Place | null}
   */
  placeOf(element) {
    let place = element && this.places.get(element);
    if (element && !place) {
      const parent = this.placeOf(flatParent(element));
      this.places.set(element, (place = { element, role: roleOf(element), parent, group: null, shared: false }));
    }
    return place ?? null;
  }

  /**
   * For each of some controls, the places around it that hold no other of them, innermost first.
   * @param {AnyElement[]} controls
   */
  ownPlaces(controls) {
    const parents = controls.map((control) => this.placeOf(flatParent(control)));
    for (let place of parents) {
      for (; place && place.group !== parents; place = place.parent) [place.group, place.shared] = [parents, false];
      if (place) place.shared = true;
    }
    return parents.map((place) => {
      const own = [];
      for (; place && !place.shared; place = place.parent) own.push(place);
      return own;
    });
  }

  /**
   * The text of the last visible heading before a control, in its own tree or else in its host's.
   * @param {AnyElement} control
   */
  headingBefore(control) {
    this.headingsByRoot ??= Map.groupBy((activeIndex ?? indexElements()).headings.filter(isShown), (each) =>
      rootOf(each),
    );
    for (let node = control; node; node = /** @type {ShadowRoot} */ (rootOf(node)).host) {
      const headings = this.headingsByRoot.get(rootOf(node)) ?? [];
      let [low, high] = [0, headings.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (headings[middle].compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING) low = middle + 1;
        else high = middle;
      }
      const heading = headings[low - 1];
      if (!heading) continue;
      if (!this.headingTexts.has(heading)) this.headingTexts.set(heading, leadingText(heading, BRIEF_CONTEXT));
      return this.headingTexts.get(heading) ?? "";
    }
    return "";
  }
}

/**
 * A context's label as it is now. The container is `up` levels up.
 * @param {AnyElement} control
 * @param {number} up
 * @param {boolean} long
 */
export function contextLabel(control, up, long) {
  if (up === ADJACENT) return adjacentText(control)[1];
  if (up === ROW_LABEL) return rowLabelOf(control, long);
  if (up === ROW_NUMBER) return new Tables().rowNumberOf(control);
  if (up === COLUMN) return new Tables().columnOf(control);
  if (up === MONTH) return new Calendars().monthOf(control)?.[1] ?? "";
  if (up === DATE) return new EventDates().dateOf(control);
  /** @type {AnyElement | null} */
  let container = control;
  while (container && up--) container = flatParent(container);
  return container ? containerLabel(container, control, long) : "";
}

/** @param {string} role */
const inside = (role) => (CONTAINER_ROLES.has(role) ? `in ${role}` : "in");

/**
 * @param {AnyElement} control
 * @param {Place[]} own
 * @returns {Context | null}
 */
function nearestContext(control, own) {
  for (const asContainer of [true, false]) {
    for (let up = 1; up <= own.length; up++) {
      const { element, role } = own[up - 1];
      // So much of the page, as when a look-alike is in a portal, is not about this control.
      if (!asContainer && !CONTAINER_ROLES.has(role) && selectAllIn(element, FIELDS).length > MAX_FIELDS) break;
      const label = CONTAINER_ROLES.has(role) === asContainer && containerLabel(element, control, false);
      if (label) return [inside(role), label, up, false];
    }
  }
  const [where, label] = adjacentText(control);
  return label ? [where, label, ADJACENT, false] : null;
}

/**
 * The row and column of those of some look-alikes that need them: bare fields, and those that share a row.
 * @param {AnyElement[]} controls
 * @param {ContextCache} cache
 */
export function cellContexts(controls, { tables }) {
  /** @type {Map<AnyElement, Context>} */
  const contexts = new Map();
  const isBare = controls.length > 0 && matchesCss(controls[0], FIELDS) && !nameOf(controls[0]);
  if (!isBare && !controls.some((control) => matchesCss(control, FIELDS))) return contexts;
  for (const [table, inTable] of Map.groupBy(controls, tableAround)) {
    const columns = new Map(table ? inTable.map((control) => [control, tables.columnOf(control)]) : []);
    const headed = inTable.filter((control) => columns.get(control));
    const rows = headed.map((control) => tables.rowNumberOf(control));
    if (!isBare && new Set(rows).size === rows.length) continue;
    const [brief, long] = [false, true].map((long) => {
      const labels = headed.map((control) => rowLabelOf(control, long));
      const rowsWith = Map.groupBy(rows, (_, index) => labels[index]);
      return labels.map((label) => (rowsWith.get(label)?.every((row, _, [first]) => row === first) ? label : ""));
    });
    headed.forEach((control, index) => {
      const column = columns.get(control) ?? "";
      const [label, row] = [brief[index] || long[index], rows[index]];
      if (!row) contexts.set(control, ["in column", column, COLUMN, false]);
      else if (label) contexts.set(control, ["in row", label, ROW_LABEL, !brief[index], ["column", column]]);
      else contexts.set(control, ["in row", row, ROW_NUMBER, false, ["column", column]]);
    });
  }
  return contexts;
}

/**
 * [where, label] for the outermost named element that a control has to itself.
 * @param {AnyElement} control
 * @param {Place[]} own
 * @returns {[string, string] | null}
 */
function namedAncestor(control, own) {
  for (const { element, role } of own.toReversed()) {
    const name = authoredName(element, tagOf(element), newNameState(control));
    if (name && hasText(name)) return [inside(role), truncate(collapseSpace(name), BRIEF_CONTEXT)];
  }
  return null;
}

/**
 * The groups of two or more controls whose contexts read the same.
 * @param {AnyElement[]} controls
 * @param {Map<AnyElement, Context | null>} contexts
 */
function stillAlike(controls, contexts) {
  const groups = Map.groupBy(controls, (control) => `${contexts.get(control)?.[1]} ${contexts.get(control)?.[4]}`);
  return [...groups.values()].filter((group) => group.length > 1);
}

/**
 * For each of some look-alikes, [where, label, up, long] or null. If those labels are alike too,
 * a fifth item, [where, label], may name what is further out.
 * @param {AnyElement[]} controls
 * @param {ContextCache} [cache]
 */
export function contextsOf(controls, cache = new ContextCache()) {
  const own = cache.ownPlaces(controls);
  const cells = cellContexts(controls, cache);
  const contexts = new Map(
    controls.map((control, index) => [control, cells.get(control) ?? nearestContext(control, own[index])]),
  );
  /** @type {Refinement} */
  const longer = (control, [where, , up]) => (up ? [where, contextLabel(control, up, true), up, true] : null);
  /** @type {Refinement} */
  const inNamed = (control, [where, label, up, long], own) => [where, label, up, long, namedAncestor(control, own)];
  /** @type {Refinement} */
  const underHeading = (control, [where, label, up, long]) => {
    const heading = cache.headingBefore(control);
    return heading ? [where, label, up, long, ["under", heading]] : null;
  };
  let groups = stillAlike(
    controls.filter((control) => !cells.has(control)),
    contexts,
  );
  for (const refine of [inNamed, longer, underHeading]) {
    for (const group of groups) {
      const own = cache.ownPlaces(group);
      const refined = group.map((each, index) => {
        const context = contexts.get(each);
        return context ? refine(each, context, own[index]) : null;
      });
      const wordings = new Set(refined.filter((each) => each?.[1]).map((each) => `${each?.[1]} ${each?.[4]}`));
      if (wordings.size < 2) continue;
      group.forEach((each, index) => refined[index]?.[1] && contexts.set(each, refined[index]));
    }
    groups = groups.flatMap((group) => stillAlike(group, contexts));
  }
  return controls.map((control) => contexts.get(control) ?? null);
}
