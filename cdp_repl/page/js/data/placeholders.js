// Signs that a row stands for one that has yet to load, or that a list is loading more.

import { attr, matchesCss, selectAllIn, styleOf, textContentOf } from "../dom/natives.js";
import { closestFlat } from "../dom/tree.js";
import { isVisible } from "../dom/visibility.js";
import { ancestorsOf } from "./scrollers.js";

/** @import { AnyElement, Cell, Item } from "../types.js" */

const LOADING =
  /^\W*(loading|fetching|please wait|chargement|cargando|carregando|wird geladen|lädt|caricamento|загрузка|加载中|読み込み中)(?![a-z]).{0,24}$/i;
const SPINNERS = "[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])";

/** @param {Cell} cell */
export function textOfCell(cell) {
  if (typeof cell === "string" || !cell) return cell ?? "";
  return Array.isArray(cell) ? cell[0] : cell.all.join(" ");
}

/**
 * Why a row may stand for one that has yet to load: "loading" or "blank"; else "".
 * @param {Item} item
 * @param {Cell[]} cells
 */
export function placeholderSign({ element }, cells) {
  const texts = cells.map(textOfCell).filter(Boolean);
  // A placeholder often shows its number.
  const words = texts.filter((text) => /\p{L}/u.test(text));
  if (
    words.length &&
    words.every((text) => LOADING.test(text)) &&
    (texts.length === words.length || texts.length < cells.length)
  ) {
    return "loading";
  }
  if (texts.length > 1 && texts.length * 2 > cells.length && !texts.every((text) => /^(\.{3}|…)$/.test(text)))
    return "";
  if (matchesCss(element, `[aria-busy=true]`) || (!words.length && element.querySelector(SPINNERS))) return "loading";
  if (!texts.length && LOADING.test(textContentOf(element).trim())) return "loading";
  return texts.every((text) => /^(\.{3}|…)$/.test(text)) ? "blank" : "";
}

/**
 * Whether the page shows, around or right after some items, that it is loading more.
 * @param {Item[]} items
 */
export function showsLoading(items) {
  const last = items.at(-1);
  if (!last) return false;
  if (closestFlat(last.element, (each) => attr(each, "aria-busy") === "true")) return true;
  for (const branch of [last.element, ...ancestorsOf(last.element).slice(0, 4)]) {
    let next = branch.nextElementSibling;
    for (let count = 0; next && count < 3; count++, next = next.nextElementSibling) {
      const signs = [next, ...selectAllIn(next, "*")].slice(0, 20);
      /** @param {AnyElement} each */
      const says = (each) =>
        matchesCss(each, SPINNERS) || (!each.childElementCount && LOADING.test(textContentOf(each).trim()));
      if (signs.some((each) => says(each) && isVisible(each) && styleOf(each).opacity !== "0")) return true;
    }
  }
  return false;
}
