// Signs that a list has more than it has drawn: its scrollers, blank space and placeholders.

import { attr, boundsOf, isElement, matchesCss, selectAllIn, styleOf, textContentOf } from "../dom/natives.js";
import { hasText } from "../dom/strings.js";
import { closestFlat, flatParent, someChild } from "../dom/tree.js";
import { isVisible } from "../dom/visibility.js";

/** @import { AnyElement, Cell, Item } from "../types.js" */

const LOADING =
  /^\W*(loading|fetching|please wait|chargement|cargando|carregando|wird geladen|lädt|caricamento|загрузка|加载中|読み込み中)(?![a-z]).{0,24}$/i;
const SPINNERS = "[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])";

/** @param {Cell} cell */
export function textOfCell(cell) {
  if (typeof cell === "string" || !cell) return cell ?? "";
  return Array.isArray(cell) ? cell[0] : cell.all.join(" ");
}

export const pageScroller = () => document.scrollingElement ?? document.documentElement;

/**
 * @param {AnyElement} element
 * @param {boolean} across
 */
const rangeOf = (element, across) =>
  across ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight;

/**
 * The element that scrolls some items on one axis, if another than the page does.
 * @param {Item[]} items
 * @param {boolean} across
 * @returns {AnyElement | null}
 */
export function scrollerOf(items, across) {
  const middle = items[items.length >> 1];
  if (!middle) return null;
  const starts = across && middle.cells.length ? middle.cells : middle.elements;
  const around = new Set(starts.flatMap((start) => ancestorsOf(start)));
  const least = across ? 20 : Math.min(middle.box.height, 100);
  /** @param {RegExp} overflow @returns {(element: AnyElement) => boolean} */
  const scrolls = (overflow) => (element) =>
    rangeOf(element, across) > least &&
    element.clientHeight + element.clientWidth > 0 &&
    overflow.test(styleOf(element)[across ? "overflowX" : "overflowY"]);
  const inner = [...around].filter((each) => each !== document.documentElement && !standsForPage(each));
  const [native, clipped] = [inner.find(scrolls(/auto|scroll/)), inner.find(scrolls(/hidden/))];
  // A grid that draws its own scrollbar hides the overflow, or scrolls by an empty element beside it.
  if (native && !(clipped && native.contains(clipped) && rangeOf(clipped, across) > 5 * least && starts.length === 1)) {
    return native;
  }
  const grid = inner.find((each) => matchesCss(each, "[role=grid],[role=treegrid],[role=table]"));
  const bars = grid ? [...selectAllIn(grid, ":not([role=row] *)")].filter(scrolls(/auto|scroll/)) : [];
  return bars.find((each) => !hasText(textContentOf(each))) ?? clipped ?? null;
}

/**
 * The viewport takes its overflow from <body> if <html> sets none.
 * @param {AnyElement} element
 */
const standsForPage = (element) =>
  element === document.body && styleOf(document.documentElement).overflow === "visible";

/** @param {AnyElement} element */
export function ancestorsOf(element) {
  const ancestors = [];
  for (let each = flatParent(element); each; each = flatParent(each)) ancestors.push(each);
  return ancestors;
}

/**
 * The part of the viewport through which a scroller shows its content.
 * @param {AnyElement} scroller
 */
export function windowOf(scroller) {
  if (scroller === pageScroller()) return new DOMRect(0, 0, innerWidth, innerHeight);
  const { left, top } = boundsOf(scroller);
  return new DOMRect(left + scroller.clientLeft, top + scroller.clientTop, scroller.clientWidth, scroller.clientHeight);
}

/** @param {AnyElement} element */
const hasContent = (element) =>
  hasText(textContentOf(element)) ||
  matchesCss(element, "img,canvas,svg,video,iframe,:has(img,canvas,svg,video,iframe)");

/** @param {AnyElement} element */
const isSizedByScript = (element) =>
  /(height|padding(-top|-bottom)?|margin-(top|bottom)): [^;]*\dpx/.test(attr(element, "style") ?? "");

/**
 * Whether there is room above or below the items that is kept for others, as a virtual list does.
 * @param {Item[]} items
 * @param {AnyElement} scroller
 */
export function reservedSpace(items, scroller) {
  const reserved = { above: false, below: false };
  if (!items.length) return reserved;
  const ends = items.length > 400 ? [...items.slice(0, 200), ...items.slice(-200)] : items;
  let top = Math.min(...ends.map(({ box }) => box.top));
  let bottom = Math.max(...ends.map(({ box }) => box.bottom));
  const heights = ends.map(({ box }) => box.height).sort((a, b) => a - b);
  const enough = Math.max(heights[heights.length >> 1] * 0.9, 16);
  const [view, own] = [windowOf(scroller), new Set(items.map(({ element }) => element))];
  // A virtual list fills its view; a short list in a tall box does not.
  if (bottom - top < Math.min(view.height / 3, 200)) return reserved;
  let child = items[items.length >> 1].element;
  for (const parent of ancestorsOf(child)) {
    let isSized = isSizedByScript(parent);
    const from = child;
    someChild(parent, (node) => {
      if (node === from || !isElement(node) || own.has(node)) return;
      if (!hasContent(node))
        return void (isSized ||= isSizedByScript(node) || [...node.children].some(isSizedByScript));
      const box = boundsOf(node);
      if (box.height) [top, bottom] = [Math.min(top, box.top), Math.max(bottom, box.bottom)];
    });
    const box = boundsOf(parent);
    const isScroller = parent === scroller && parent !== pageScroller();
    const [start, height] = isScroller ? [view.top - parent.scrollTop, parent.scrollHeight] : [box.top, box.height];
    if (height > view.height + 1 && (isSized || isScroller)) {
      // A style sheet's padding is never as much as a few rows.
      const least = isSized && !isScroller ? enough : Math.max(3 * enough, 120);
      reserved.above ||= top - start > least && start < view.top;
      reserved.below ||= start + height - bottom > least;
    }
    if (parent === scroller) break;
    if (box.height && !isScroller) [top, bottom] = [Math.min(top, box.top), Math.max(bottom, box.bottom)];
    child = parent;
  }
  return reserved;
}

/**
 * Whether there is room beside the cells that is kept for more columns.
 * @param {Item[]} rows
 */
export function reservesColumns(rows) {
  const scroller = rows[0]?.cells.length ? scrollerOf(rows, true) : null;
  if (!scroller) return false;
  /** @param {AnyElement} cell */
  const isFiller = (cell) => !cell.firstChild && Boolean(cell.style?.width) && !attr(cell, "aria-colindex");
  /** @param {Item} row */
  const widthOf = ({ cells }) =>
    cells.reduce(
      (sum, cell, at) => sum + ((!at || at === cells.length - 1) && isFiller(cell) ? 0 : boundsOf(cell).width),
      0,
    );
  const sample = rows.slice(0, 30);
  const drawn = Math.max(...sample.map(widthOf));
  const usual = drawn / Math.max(...sample.map(({ cells }) => cells.length));
  const isSpaced = styleOf(sample[0].element).display === "table-row" && !sample[0].cells.some(isFiller);
  const gap = Number.parseFloat(styleOf(sample[0].element).columnGap) || 0;
  const spare = scroller.scrollWidth - drawn - gap * sample[0].cells.length;
  const fillsView = drawn >= scroller.clientWidth - 20;
  // The scroller may be that wide for the sake of something else.
  const own = rows.flatMap(({ elements }) => elements).reduce((sum, each) => sum + textContentOf(each).length, 200);
  const isOwn = textContentOf(scroller).length < 2 * own;
  return !isSpaced && fillsView && isOwn && spare > Math.max(usual * 0.6, 40);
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
