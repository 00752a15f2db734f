// What the controls and numbers around a list say of rows on other pages.

import { nameOf } from "../aria/names.js";
import { attr, boundsOf, hasTag, matchesCss, selectAllIn, textContentOf } from "../dom/natives.js";
import { collapseSpace, urlOf } from "../dom/strings.js";
import { leadingText } from "../dom/text.js";
import { isVisible } from "../dom/visibility.js";
import { uniqueSelector } from "../locate/css.js";
import { deepDescendants } from "./extract.js";
import { isOff } from "./pager.js";
import { ancestorsOf } from "./scrollers.js";

/** @import { AnyElement, Item } from "../types.js" */
/**
 * `hasNext` is null if it cannot be told. `page` and `total`, the rows of all pages, are 0 if they
 * are not shown. `countsMore` is whether its numbers alone say that pages follow.
 * @typedef {{ hasNext: boolean | null, selector: string | null, page: number, total: number, countsMore: boolean }} Pager
 */

const CONTROLS = "a,button,[role=button],[role=link],input[type=button],input[type=submit],[title],[aria-current],[onclick]";
const NEXT_PAGE = /^((go to )?(the )?next page|(load|show|view|see) (\d+ )?(more|older)( \w+)?|older( \w+)?)\W*$/i;
// A manual's pages have these too, so they count only beside a number, or if they stay on the page.
const NEXT =
  /^\W*(next|more|weiter|nächste|mehr|weitere|suivant|plus de|siguiente|más|próxim|mais|successiv|altri|volgende|meer|nästa|następn|więcej|далее|следующ|ещ[её]|下一|更多|次|もっと|다음|더 ?보기)|\b(mehr|plus|más|mais|meer|more)\W*$|(ещ[её]|更多)\W*$|^[›»>→]$/i;
const NUMBER = String.raw`(\d{1,3}(?:[,.\xa0\u202f]\d{3})+|\d+)`;
// "1–50 of 202" and "2 / 5", in any language.
const OF = String.raw`(?:\s*/\s*|\s+\p{L}[\p{L}\s]{0,11}\s)`;
const RANGE = new RegExp(String.raw`${NUMBER}(?:\s*[-–—~]\s*|\s\p{L}{1,4}\s)${NUMBER}${OF}${NUMBER}`, "u");
const SHARE = new RegExp(String.raw`${NUMBER}${OF}${NUMBER}`, "u");
// How far from its rows a pager is: in levels of the DOM, in pixels, and in the characters that it holds.
const MAX_LEVELS = 12;
const MAX_DISTANCE = 150;
const MAX_TEXT = 400;

/** @param {AnyElement} element */
const isLong = (element) => leadingText(element, MAX_TEXT).length >= MAX_TEXT;

/**
 * The short elements that are drawn right after a row, or before it.
 * @param {AnyElement} row
 * @param {AnyElement | undefined} neighbour Another item. What wraps the first alone is part of its card.
 * @param {"nextElementSibling" | "previousElementSibling"} side
 */
function* areasBeside(row, neighbour, side) {
  const [branches, shared] = [[row, ...ancestorsOf(row)], new Set(neighbour && ancestorsOf(neighbour))];
  const first = Math.max(branches.findIndex((each) => shared.has(each)) - 1, 0);
  for (const branch of branches.slice(first, first + MAX_LEVELS)) {
    let other = branch[side];
    for (let count = 0; other && count < 6; count++, other = other[side]) {
      if (!isVisible(other)) continue;
      // Past other content, a pager is that content's.
      if (isLong(other)) {
        if (count) break;
        return;
      }
      const [a, b] = [boundsOf(other), boundsOf(branch)];
      if (Math.max(a.top - b.bottom, b.top - a.bottom) > MAX_DISTANCE) break;
      yield other;
    }
  }
}

/**
 * What is said beside some rows of the others; null if nothing is.
 * @param {Item[]} items
 * @returns {Pager | null}
 */
export function pagerBeside(items) {
  if (!items.length) return null;
  const count = items.filter(({ section }) => section === "body").length;
  const last = items[items.length - 1];
  const neighbourOf = (/** @type {number} */ at) => (last.cells.length ? undefined : items.at(at)?.element);
  // A pager may be in the table's foot, or in a last row of one cell.
  const isOwnRow = last.section === "foot" || (last.cells.length === 1 && items[0].cells.length > 1);
  const below = [...(isOwnRow ? [last.element] : []), ...areasBeside(last.element, neighbourOf(-2), "nextElementSibling")];
  const found = pagerIn(below, count, true);
  if (found?.hasNext || found?.total) return found;
  return pagerIn([...areasBeside(items[0].element, neighbourOf(1), "previousElementSibling")], count, false) ?? found;
}

/** @param {AnyElement} control */
const labelOf = (control) => collapseSpace(nameOf(control) || textContentOf(control)).trim();

/**
 * Whether a control may show other rows of this list, and is no link to some other page.
 * @param {AnyElement} control
 */
function staysOnPage(control) {
  const url = urlOf(attr(control, "href") ?? "");
  if (!url || url.protocol === "javascript:") return true;
  return url.origin === location.origin && (url.pathname === location.pathname || /\bpage\W?\d/.test(url.pathname));
}

/**
 * The text of some elements, with what their fields hold.
 * @param {AnyElement[]} areas
 */
function textIn(areas) {
  /** @param {Node} node @returns {string} */
  const read = (node) => {
    if (!(node instanceof Element)) return node.nodeType === Node.TEXT_NODE ? (node.textContent ?? "") : "";
    if (hasTag(node, "input")) return node.type === "password" ? "" : node.value || node.placeholder;
    if (hasTag(node, "select")) return node.selectedOptions[0]?.text ?? "";
    return matchesCss(node, "script,style") ? "" : [...(node.shadowRoot ?? node).childNodes].map(read).join(" ");
  };
  return areas.map(read).join(" ").replace(/[ \t\n]+/g, " ");
}

/**
 * @param {RegExp} pattern
 * @param {string} text
 */
const numbersIn = (pattern, text) => (pattern.exec(text) ?? []).slice(1).map((each) => Number(each.replace(/\D/g, "")));

/**
 * In a row of page numbers with none marked as current, the one that is not a link.
 * @param {AnyElement[]} areas
 */
function unlinkedNumber(areas) {
  const numbers = areas
    .flatMap((area) => [area, ...selectAllIn(area, "*")])
    .filter((each) => !each.childElementCount && /^\s*\d+\s*$/.test(textContentOf(each)));
  /** @param {AnyElement} each */
  const isLink = (each) => Boolean(each.closest("a[href],button:enabled"));
  /** @param {AnyElement} each */
  const numberOf = (each) => Number(textContentOf(each));
  const links = numbers.filter(isLink).map(numberOf);
  return numbers.find((each) => !isLink(each) && links.some((link) => Math.abs(link - numberOf(each)) === 1));
}

/**
 * @param {AnyElement[]} areas
 * @param {number} count How many rows are drawn.
 * @param {boolean} isBelow Above a list are toolbars, so only plain words and numbers count there.
 * @returns {Pager | null}
 */
function pagerIn(areas, count, isBelow) {
  const inside = areas.flatMap((area) => [area, ...deepDescendants(area)]);
  const controls = inside.filter((each) => matchesCss(each, CONTROLS) && isVisible(each));
  const enabled = controls.filter((each) => !isOff(each));
  const text = textIn(areas);
  const marked =
    controls.find((each) => /^(page|true|)$/.test(attr(each, "aria-current") ?? "no")) ?? unlinkedNumber(areas);
  const numbered = enabled.map((each) => Number(textContentOf(each))).filter(Boolean);
  // An icon font draws a word such as chevron_right as one sign.
  const icons = controls.filter((each) => matchesCss(each, "a,button,li,[role],[onclick]")).filter(
    (each) => !/[\p{L}\d]/u.test(textContentOf(each).replace(/\w+_\w+/g, "")) && !each.value && staysOnPage(each),
  );
  /** @param {AnyElement} each */
  const leadsOn = (each) => {
    const label = labelOf(each);
    if (NEXT_PAGE.test(label)) return isBelow || /next/i.test(label);
    const isLikely = staysOnPage(each) || (isBelow && (numbered.length > 0 || controls.length === 1));
    const isNamed = (NEXT.test(label) && label.length < 30) || attr(each, "rel") === "next";
    const opensMenu = matchesCss(each, "[aria-haspopup],[aria-expanded]") || /^more \w/i.test(label);
    return isNamed && isLikely && !opensMenu && (isBelow || /\d/.test(text));
  };
  const next = enabled.find(leadsOn);
  const hasControls = Boolean(next) || icons.length > 1 || numbered.length > 0 || controls.some(leadsOn);
  const [first, last, all] = numbersIn(RANGE, text);
  const isRange = first <= last && last <= all && (hasControls || Math.abs(last - first + 1 - count) <= 2);
  const [part, whole] = isRange ? [] : numbersIn(SHARE, text);
  const isRowCount = part === count && part > 1 && part <= whole && icons.length < 2 && !/page/i.test(text);
  const hasField = inside.some((each) => hasTag(each, "input") && Number(each.value || each.placeholder) === part);
  const pages = (hasControls || hasField || /page/i.test(text)) && !isRowCount && part >= 1 && part <= whole ? whole : 0;
  const total = isRange ? all : isRowCount ? whole : 0;
  const markedPage = Number(marked && textContentOf(marked)) || 0;
  const page = markedPage || (pages ? part : isRange && first > 1 ? Math.ceil(first / (last - first + 1)) : 0);
  const countsMore = isRange ? last < all : page < pages || (page > 0 && numbered.includes(page + 1));
  const name = next && attr(next, "aria-label");
  const selector = name ? `[aria-label=${JSON.stringify(name)}]` : next ? uniqueSelector(next) : null;
  const facts = { selector, page, total, countsMore };
  if (next || countsMore) return { hasNext: true, ...facts };
  if (page > 1 || total || pages) return { hasNext: false, ...facts };
  // Controls that look like a pager's, and that nothing explains.
  const isPair = icons.some((each) => !isOff(each)) && icons.length > 1 && (icons.some(isOff) || /\b\d{1,3}\b/.test(text));
  const isSeries = numbered.some((number) => numbered.includes(number + 1));
  return (isBelow && isPair) || isSeries ? { hasNext: null, ...facts } : null;
}
