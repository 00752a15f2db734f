// The controls that lead to more rows: a pager's "next", or a "load more".

import { controlAround, identify } from "../aria/identity.js";
import { nameOf } from "../aria/names.js";
import { isEffectivelyDisabled } from "../aria/states.js";
import { attr, boundsOf, matchesCss, selectAllIn, styleOf, textContentOf } from "../dom/natives.js";
import { collapseSpace } from "../dom/strings.js";
import { leadingText } from "../dom/text.js";
import { plainText } from "../text/plain.js";
import { closestFlat } from "../dom/tree.js";
import { isVisible } from "../dom/visibility.js";
import { matchesOf } from "../locate/chain.js";
import { uniqueSelector } from "../locate/css.js";
import { ancestorsOf } from "./virtual.js";

/** @import { AnyElement, Item, Query } from "../types.js" */

const CONTROLS = "a,button,[role=button],[role=link],input[type=button],[title],[aria-current]";
const NEXT_PAGE = /^((go to )?(the )?next page|(load|show|view|see) (\d+ )?more( \w+)?)\W*$/i;
// A manual's pages have these too, so they count only beside a number.
const NEXT = /^(next\W*|[›»>→])$/i;
// How far from its rows a pager is: in levels of the DOM, in pixels, and in the characters that it holds.
const MAX_LEVELS = 12;
const MAX_DISTANCE = 150;
const MAX_TEXT = 400;

/**
 * Pagers also switch a control off with a style alone.
 * @param {AnyElement} element
 */
function isOff(element) {
  const inner = element.childElementCount === 1 ? [/** @type {AnyElement} */ (element.firstElementChild)] : [];
  const control = controlAround(element);
  return (
    [element, control, ...inner].some(
      (each) => isEffectivelyDisabled(each) || styleOf(each).cursor === "not-allowed",
    ) ||
    [control, ...inner.filter((each) => matchesCss(each, "a,button"))].some(
      (each) => styleOf(each).pointerEvents === "none",
    ) ||
    Boolean(closestFlat(element, (each) => attr(each, "aria-disabled") === "true"))
  );
}

/**
 * The control that a query names, of which a page may have one above its rows and one below.
 * @param {Query} query
 */
export function controlOf(query) {
  const found = matchesOf(query).filter(isVisible);
  return { control: found.find((each) => !isOff(each)) ?? found[0], found };
}

/**
 * What there is to click, which is brought into view; null if nothing matches.
 * @param {Query} query
 */
export function nextControl(query) {
  const { control, found } = controlOf(query);
  if (!control) return null;
  /** @param {AnyElement} each */
  const meaning = (each) => `${nameOf(each) || textContentOf(each).trim()} ${attr(each, "href")}`;
  if (!isOff(control)) control.scrollIntoView({ block: "nearest", behavior: "instant" });
  return {
    identity: identify(control),
    isOff: isOff(control),
    isAmbiguous: new Set(found.map(meaning)).size > 1,
    loadsMore: /\bmore\b/i.test(meaning(control)),
  };
}

/**
 * The numbers around a pager's control, which tell one page from another with equal rows.
 * @param {AnyElement} control
 * @param {AnyElement} row
 */
export function pagerPosition(control, row) {
  const around = new Set([row, ...ancestorsOf(row)]);
  const pager = [control, ...ancestorsOf(control)].findLast((each) => !around.has(each)) ?? control;
  const parts = [pager.previousElementSibling, pager, pager.nextElementSibling].filter((each) => each !== null);
  const texts = parts
    .filter((each) => (!around.has(each) && each.parentElement !== row.parentElement) || each === pager)
    .flatMap((each) => [
      plainText(each, { marks: false }).slice(0, MAX_TEXT),
      ...[...selectAllIn(each, "[aria-current],input")].map((mark) => `${mark.value ?? ""} ${textContentOf(mark)}`),
    ]);
  return `${texts.join(" ")} ${attr(control, "href") ?? ""}`.match(/\d+/g)?.join(" ") ?? "";
}

/**
 * A pager right after some rows, if it leads to others: its selector, and the page that it is on.
 * @param {Item[]} items
 */
export function pagerBeside(items) {
  const last = items.at(-1);
  if (!last) return null;
  for (const branch of [last.element, ...ancestorsOf(last.element).slice(0, MAX_LEVELS)]) {
    let next = branch.nextElementSibling;
    for (let count = 0; next && count < 4; count++, next = next.nextElementSibling) {
      if (isLong(next) || !isVisible(next)) continue;
      if (boundsOf(next).top - boundsOf(branch).bottom > MAX_DISTANCE) break;
      const found = pagerIn(next);
      if (found) return found;
    }
    // Past other content, a pager is that content's.
    if (branch.nextElementSibling && isLong(branch.nextElementSibling)) break;
  }
  return null;
}

/** @param {AnyElement} element */
const isLong = (element) => leadingText(element, MAX_TEXT).length >= MAX_TEXT;

/**
 * In a row of page numbers with none marked as current, the one that is not a link.
 * @param {AnyElement} area
 */
function unlinkedNumber(area) {
  const numbers = [...selectAllIn(area, "*")].filter(
    (each) => !each.childElementCount && /^\s*\d+\s*$/.test(textContentOf(each)),
  );
  const [links, plain] = [true, false].map((wanted) =>
    numbers.filter((each) => Boolean(each.closest("a[href],button")) === wanted),
  );
  /** @param {AnyElement} each */
  const numberOf = (each) => Number(textContentOf(each));
  return plain.find((each) => links.some((link) => Math.abs(numberOf(link) - numberOf(each)) === 1));
}

/** @param {AnyElement} area */
function pagerIn(area) {
  const controls = [area, ...selectAllIn(area, CONTROLS)].filter(
    (each) => matchesCss(each, CONTROLS) && isVisible(each),
  );
  /** @param {AnyElement} each */
  const label = (each) => collapseSpace(nameOf(each) || textContentOf(each));
  const marked =
    controls.find((each) => /^(page|true|)$/.test(attr(each, "aria-current") ?? "no")) ?? unlinkedNumber(area);
  const page = Number(marked && textContentOf(marked)) || 0;
  const hasNumber = /\d/.test(textContentOf(area)) || controls.length === 1;
  /** @param {AnyElement} each */
  const leadsOn = (each) => NEXT_PAGE.test(label(each)) || (hasNumber && NEXT.test(label(each)));
  const next =
    controls.find((each) => leadsOn(each) && !isOff(each)) ??
    controls.find((each) => page && Number(textContentOf(each)) === page + 1);
  if (!next && page < 2) return null;
  const name = next && leadsOn(next) && attr(next, "aria-label");
  const selector = name ? `[aria-label=${JSON.stringify(name)}]` : next && leadsOn(next) && uniqueSelector(next);
  return { hasNext: Boolean(next), selector: selector || null, page };
}
