// A grid's cell, and the editor that it opens.

import { identify } from "../aria/identity.js";
import { attr, boundsOf, isConnected, matchesCss, styleOf, tagOf } from "../dom/natives.js";
import { leadingText } from "../dom/text.js";
import { nextFrameAndTask } from "../dom/timing.js";
import { closestFlat, deepElementAt, flatParent, focusedElement } from "../dom/tree.js";
import { controlOfKind, takesText } from "./controls.js";
import { PRESSABLE } from "./hit_target.js";
import { stateObstacle } from "./obstacles.js";
import { flatDescendants, isPerceptible } from "./widget_box.js";

/** @import { AnyElement } from "../types.js" */

const CELLS = "[role=gridcell],[role=cell],td";
const MAX_TEXT = 10_000;

/** @type {{ cell: AnyElement, place: DOMRect }} */
let edited;

/** @param {AnyElement} element */
const isEditor = (element) => takesText(element) && !element.readOnly && isPerceptible(element) && styleOf(element).opacity !== "0";

/**
 * Begin with the cell that an element is or shows the text of: {cell}, or the {field} that it always has. Else null.
 * @param {AnyElement} element
 */
export function beginCell(element) {
  const cell = controlOfKind(element, takesText) ? null : closestFlat(element, (each) => matchesCss(each, `${CELLS},${PRESSABLE}`));
  if (!cell || !matchesCss(cell, CELLS)) return null;
  const parts = flatDescendants(cell).filter(isPerceptible);
  const fields = parts.filter((each) => isEditor(each) && !flatParent(each)?.isContentEditable);
  if (fields.length) return fields.length === 1 ? { field: identify(fields[0]) } : null;
  const isInGrid = matchesCss(cell, "[role=gridcell],[role=grid] *,[role=treegrid] *");
  if (!isInGrid && parts.some((each) => matchesCss(each, PRESSABLE))) return null;
  if (attr(cell, "aria-readonly") === "true") return { refusal: "is a read-only cell", hint: "Choose a cell that can be edited.", code: "readonly" };
  edited = { cell, place: boundsOf(cell) };
  const invites = isInGrid || matchesCss(cell, "[tabindex]") || /^(cell|text)$/.test(styleOf(cell).cursor);
  return stateObstacle(cell, true) ?? { cell: identify(cell), invites };
}

/** The cell, its row and what holds them, for a look at their listeners. */
export function cellAndAncestors() {
  const path = [];
  for (let /** @type {AnyElement | null} */ each = edited.cell; each; each = flatParent(each)) path.push(each);
  return path;
}

/** The cell, or the one that the grid has drawn in its place. */
function currentCell() {
  const { cell, place } = edited;
  if (!isConnected(cell)) {
    const hit = deepElementAt(place.x + place.width / 2, place.y + place.height / 2);
    edited.cell = closestFlat(hit, (each) => tagOf(each) === tagOf(cell) && matchesCss(each, CELLS)) ?? cell;
  }
  if (!isConnected(edited.cell)) return null;
  edited.place = boundsOf(edited.cell);
  return edited.cell;
}

/** What the cell and the rest of its row show, and its editor if one is open. */
export async function cellState() {
  await nextFrameAndTask();
  const cell = currentCell();
  const { left, right, top, bottom } = edited.place;
  /** @param {AnyElement} each */
  const liesOver = (each) => {
    const box = boundsOf(each);
    return box.left < right - 4 && box.right > left + 4 && box.top < bottom - 4 && box.bottom > top + 4;
  };
  const focused = focusedElement();
  const editor = [...(focused && liesOver(focused) ? [focused] : []), ...(cell ? flatDescendants(cell) : [])].find(isEditor);
  const others = cell ? [...(flatParent(cell)?.children ?? [])].filter((each) => each !== cell) : [];
  return {
    cell: cell && identify(cell),
    text: cell ? leadingText(cell, MAX_TEXT) : "",
    row: others.map((each) => leadingText(each, 100)),
    editor: editor ? identify(editor) : null,
  };
}
