// Rows that a grid draws in pieces, side by side, to freeze some of its columns.

import { boundsOf, styleOf, textContentOf } from "../dom/natives.js";
import { hasText } from "../dom/strings.js";
import { isShown } from "../dom/visibility.js";
import { ancestorsOf, standsForPage } from "./scrollers.js";

/** @import { AnyElement } from "../types.js" */
/** @import { Row } from "./tables.js" */

// Pixels by which the pieces of one row may differ in their place.
const TOLERANCE = 2;
const SAMPLE = 12;
/** @type {WeakMap<Node, { of: Node | null, how: string }>} Two panes may disagree for a moment, while they redraw. */
const provedCopies = new WeakMap();

/**
 * The part of an element that its ancestors do not cut off.
 * @param {AnyElement} element
 * @param {AnyElement[]} ancestors
 */
export function visibleBox(element, ancestors) {
  let { left, top, right, bottom } = boundsOf(element);
  for (const each of ancestors) {
    if (standsForPage(each) || styleOf(each).overflow === "visible") continue;
    const box = boundsOf(each);
    [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
    [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
  }
  return { left, top, right, bottom };
}

/**
 * The lines that a person sees: for each, its pieces from different panes.
 * @param {Row[]} rows
 */
export function linesOf(rows) {
  /** @type {Map<string, Row[]>} */
  const byPlace = new Map();
  /** @type {Row[][]} */
  const lines = [];
  for (const row of rows) {
    // Some grids count the rows of their head and of their body apart.
    const kind = row.heads || row.section === "head" ? "head" : row.section;
    const top = Math.round(row.box.top);
    const near = [0, 1, -1, TOLERANCE, -TOLERANCE].map((by) => `${kind} at ${top + by}`);
    const places = row.index ? [`${kind === "head"} ${row.index}`] : near;
    const line = places.map((place) => byPlace.get(place)).find(Boolean);
    if (line && (row.index || !line.some(({ pane }) => pane === row.pane))) line.push(row);
    else {
      lines.push([row]);
      if (!line) byPlace.set(places[0], lines[lines.length - 1]);
    }
  }
  return lines;
}

/** @param {AnyElement} cell */
const shownText = (cell) => (isShown(cell) ? textContentOf(cell).trim() : "");

/**
 * Whether one pane's cells are a copy of another's from some column on, or stand in for blanks there.
 * @param {[AnyElement[], AnyElement[]][]} pairs The cells of the wider pane and of the narrower.
 * @param {(wide: AnyElement[], narrow: AnyElement[]) => number} startOf
 */
function repeats(pairs, startOf) {
  const compared = pairs.flatMap(([wide, narrow]) => narrow.map((cell, at) => [wide[startOf(wide, narrow) + at], cell]));
  /** @param {AnyElement[]} pair */
  const agrees = ([under, over]) =>
    under && (!isShown(over) || !hasText(shownText(under)) || shownText(under) === shownText(over));
  /** @param {AnyElement[]} pair */
  const isCopy = ([under, over]) =>
    !isShown(under) ||
    !isShown(over) ||
    (hasText(shownText(over)) && shownText(under) === shownText(over)) ||
    Math.abs(boundsOf(under).left - boundsOf(over).left) <= TOLERANCE ||
    (!under.firstElementChild && !hasText(textContentOf(under)) && boundsOf(under).left < boundsOf(over).left);
  return compared.every(agrees) && compared.some(isCopy);
}

/**
 * The cells of a line, with those that two panes draw taken once.
 * @param {AnyElement[]} left
 * @param {AnyElement[]} right
 * @param {string} how
 */
function merged(left, right, how) {
  if (how === "beside") return [...left, ...right];
  const [wide, narrow] = left.length >= right.length ? [left, right] : [right, left];
  const start = how === "start" ? 0 : wide.length - narrow.length;
  return wide.map((cell, at) => {
    const other = narrow[at - start];
    const isBetter = other && isShown(other) && (!isShown(cell) || (!shownText(cell) && other.hasChildNodes()));
    return isBetter ? other : cell;
  });
}

/**
 * One row for each line, with its cells in the order in which they are seen.
 * @param {Row[][]} lines
 */
export function joinPieces(lines) {
  /** @type {Map<unknown, number>} */
  const starts = new Map();
  /** @param {Row} row */
  const startOf = ({ pane, element }) => {
    if (!starts.has(pane)) {
      const { left, right } = visibleBox(element, ancestorsOf(element));
      starts.set(pane, Math.round(styleOf(element).direction === "rtl" ? -right : left));
    }
    return starts.get(pane) ?? 0;
  };
  const split = lines.filter((line) => line.length > 1);
  const unnumbered = split.filter((line) => !line.every((piece) => piece.hasColumnIndexes));
  for (const line of unnumbered) line.sort((a, b) => startOf(a) - startOf(b));
  const needsGeometry = new Set(unnumbered);
  for (const line of split) if (!needsGeometry.has(line)) for (const piece of line.splice(1)) line[0].join(piece);
  // Lines of the same panes are joined in the same way, so that chance in one row shifts no cell.
  const ids = new Map([...starts.keys()].map((pane, at) => [pane, at]));
  for (const alike of Map.groupBy(unnumbered, (line) => `${line.map(({ pane }) => ids.get(pane))}`).values()) {
    for (let at = 1; at < alike[0].length; at++) {
      const pairs = alike.slice(0, SAMPLE).map((line) => {
        const [a, b] = [line[0].cells, line[at].cells];
        return /** @type {[AnyElement[], AnyElement[]]} */ (a.length >= b.length ? [a, b] : [b, a]);
      });
      const isAtEnd = () => repeats(pairs, (wide, narrow) => wide.length - narrow.length);
      const panes = [alike[0][0].pane, alike[0][at].pane];
      const known = panes[1] && provedCopies.get(panes[1]);
      const found = repeats(pairs, () => 0) ? "start" : isAtEnd() ? "end" : "beside";
      const how = known && known.of === panes[0] ? known.how : found;
      // Texts that differ from row to row, and agree between the panes, are no coincidence.
      const edge = found === "start" ? 0 : -1;
      const texts = pairs.map((pair) => pair.map((cells) => shownText(/** @type {AnyElement} */ (cells.at(edge)))));
      const isProved = found !== "beside" && new Set(texts.filter(([a, b]) => a && a === b).map(([a]) => a)).size > 2;
      if (isProved && panes[1]) provedCopies.set(panes[1], { of: panes[0], how: found });
      for (const line of alike) line[0].join(line[at], merged(line[0].cells, line[at].cells, how));
    }
  }
  return lines.map(([row]) => row);
}
