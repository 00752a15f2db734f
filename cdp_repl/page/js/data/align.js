// Telling which rows of one view of a virtual list are in the next, where nothing numbers them.

import { textOfCell } from "./placeholders.js";

/** @import { Cell } from "../types.js" */
/** @typedef {{ cells: Cell[], top: number, left: number, height: number, sign: string }} Placed */

/**
 * The share of two rows' cells that agree. A placeholder agrees with anything.
 * @param {Placed} a
 * @param {Placed} b
 */
function likeness(a, b) {
  if (a.sign || b.sign) return 1;
  const same = a.cells.filter((cell, at) => textOfCell(cell) === textOfCell(b.cells[at] ?? null)).length;
  return same / Math.max(a.cells.length, b.cells.length, 1);
}

/**
 * The shift by which `after[n]` is `before[n + shift]`, or null if the views do not overlap.
 * `isSole` is whether content allows no other shift nearby, and `isExact` whether position confirms it.
 * Position alone misleads where a list corrects its estimated heights, and content alone where
 * rows are equal or change. So content chooses, and position decides between equal choices.
 * @param {Placed[]} before
 * @param {Placed[]} after
 */
export function shiftBetween(before, after) {
  let best = null;
  let fitting = 0;
  for (let shift = 1 - after.length; shift < before.length; shift++) {
    const [first, end] = [Math.max(0, -shift), Math.min(after.length, before.length - shift)];
    const [old, fresh] = [before[first + shift], after[first]];
    const distance = Math.abs(old.top - fresh.top) + Math.abs(old.left - fresh.left);
    const isInPlace = distance < Math.min(old.height, fresh.height) / 2;
    let [sum, evidence] = [0, 0];
    for (let at = first; at < end && (isInPlace || sum === at - first); at++) {
      sum += likeness(before[at + shift], after[at]);
      if (!before[at + shift].sign && !after[at].sign) evidence++;
    }
    const agreement = sum / (end - first);
    // In place and the same is best; then the same but moved; then in place, with cells that have changed.
    let rank = agreement === 1 && (isInPlace || evidence) ? (isInPlace ? 0 : 2) : 4;
    if (rank === 4 && isInPlace) rank = agreement >= 0.5 && distance < 1 ? 1 : 3;
    // Far from its place, a row that happens to be equal proves nothing.
    if (rank === 2 && evidence < 3 && distance > 3 * old.height) continue;
    if (agreement === 1 && evidence && distance < 3 * old.height) fitting++;
    if (rank < 4 && (!best || rank < best.rank || (rank === best.rank && distance < best.distance))) {
      best = { shift, rank, distance, isExact: distance < old.height / 4 };
    }
  }
  return best && { shift: best.shift, isChanged: best.rank === 3, isExact: best.isExact, isSole: fitting < 2 };
}
