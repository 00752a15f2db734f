// The controls that lead to more rows: a pager's "next", or a "load more".

import { controlAround, identify } from "../aria/identity.js";
import { nameOf } from "../aria/names.js";
import { isEffectivelyDisabled } from "../aria/states.js";
import { attr, matchesCss, selectAllIn, styleOf, textContentOf } from "../dom/natives.js";
import { plainText } from "../text/plain.js";
import { closestFlat } from "../dom/tree.js";
import { isVisible } from "../dom/visibility.js";
import { matchesOf } from "../locate/chain.js";
import { ancestorsOf } from "./scrollers.js";

/** @import { AnyElement, Query } from "../types.js" */

const MAX_TEXT = 400;

/**
 * Pagers also switch a control off with a style alone.
 * @param {AnyElement} element
 */
export function isOff(element) {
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
