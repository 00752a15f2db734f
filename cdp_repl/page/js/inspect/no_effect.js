// Why a CSS property does nothing to an element's box. Where that is in doubt, no reason is given.

import { tagOf } from "../dom/natives.js";
import { wordSet } from "../dom/strings.js";
import { closestFlat, flatParent } from "../dom/tree.js";
import { shortName } from "./event_path.js";

/** @import { AnyElement } from "../types.js" */

// Replaced elements, and those that the browser lays out in a way of their own.
const SPECIAL_TAGS = wordSet(`
  audio br button canvas details embed fieldset frame frameset iframe img input legend marquee meter
  object optgroup option progress select textarea video wbr`);
const BLOCK_LEVEL = wordSet("block flex flow-root grid list-item table");
const TABLE_ROWS = wordSet("table-row table-row-group table-header-group table-footer-group");
const NEITHER_FLEX_NOR_GRID = new Set([
  ...wordSet("block flow-root inline inline-block inline-table list-item table table-caption table-cell"),
  ...TABLE_ROWS,
]);

const SIZE = /^((min-|max-)?(width|height)|aspect-ratio)$/;
const OFFSET = /^(top|right|bottom|left)$/;
const MARGIN = /^margin-(top|right|bottom|left)$/;
const PADDING = /^padding-(top|right|bottom|left)$/;
const TRANSFORM_OR_OVERFLOW = /^(transform|translate|rotate|scale|overflow-[xy])$/;

/** @param {string} display */
const layoutOf = (display) =>
  /^(inline-)?(flex|grid)$/.exec(display)?.[2] ?? (NEITHER_FLEX_NOR_GRID.has(display) ? "flow" : "unknown");

/** @param {AnyElement} element */
const isOrdinary = (element) => element instanceof HTMLElement && !SPECIAL_TAGS.has(tagOf(element));

/**
 * The rules that go by the box itself: whether each applies, to which properties, and why.
 * @param {CSSStyleDeclaration} style
 * @returns {[boolean, RegExp, string][]}
 */
function ownRules(style) {
  const { display } = style;
  const layout = layoutOf(display);
  const hasColumns = style.columnCount !== "auto" || style.columnWidth !== "auto";
  const blockMargin = style.writingMode === "horizontal-tb" ? /^margin-(top|bottom)$/ : /^margin-(left|right)$/;
  const its = `its display is ${display}`;
  /** @type {(when: boolean, patterns: RegExp[], why: string) => [boolean, RegExp, string][]} */
  const rules = (when, patterns, why) => patterns.map((pattern) => [when, pattern, why]);
  return [
    ...rules(display === "inline", [SIZE, blockMargin, TRANSFORM_OR_OVERFLOW], `${its}; use inline-block or block`),
    ...rules(display === "contents", [SIZE, OFFSET, MARGIN, PADDING, TRANSFORM_OR_OVERFLOW], `${its}, so it has no box`),
    ...rules(TABLE_ROWS.has(display), [MARGIN, PADDING], `${its}; pad its cells, or give the table a border-spacing`),
    [display === "table-cell", MARGIN, `${its}; use padding, or give the table a border-spacing`],
    [BLOCK_LEVEL.has(display), /^vertical-align$/, `${its}, and only inline boxes and table cells take it`],
    [layout === "flow" && !hasColumns, /^(row|column)-gap$/, `${its}; use flex or grid`],
    [layout === "flow", /^(justify-content|align-items)$/, `${its}; use flex or grid`],
    [layout === "flow" || layout === "grid", /^flex-(direction|wrap)$/, `${its}; use flex`],
    [layout === "flow" || layout === "flex", /^grid-(template|auto)-/, `${its}; use grid`],
    [true, /^object-(fit|position)$/, "it is not a replaced element, such as an image or a video"],
  ];
}

/**
 * The rules that go by how the box is placed in its parent.
 * @param {CSSStyleDeclaration} style
 * @param {AnyElement} parent
 * @returns {[boolean, RegExp, string][]}
 */
function placementRules({ position }, parent) {
  const { display } = getComputedStyle(parent);
  const layout = isOrdinary(parent) ? layoutOf(display) : "unknown";
  const inFlow = position !== "absolute" && position !== "fixed";
  const isItem = inFlow && (layout === "flex" || layout === "grid");
  const parents = `the display of its parent, ${shortName(parent)}, is ${display}`;
  return [
    [position === "static", OFFSET, "its position is static; use relative, absolute, fixed or sticky"],
    [position === "static" && layout === "flow", /^z-index$/, "its position is static; use relative"],
    [!inFlow, /^flex-(grow|shrink|basis)$/, `its position is ${position}, so it is not a flex item`],
    [layout === "flow" || layout === "grid", /^flex-(grow|shrink|basis)$/, `${parents}, not flex`],
    [inFlow && layout === "flow", /^(order|align-self)$/, `${parents}, not flex or grid`],
    [inFlow && (layout === "flow" || layout === "flex"), /^grid-(row|column)-(start|end)$/, `${parents}, not grid`],
    [isItem && layout === "flex", /^justify-self$/, `${parents}; use an auto margin`],
    [isItem, /^(float|clear)$/, parents],
  ];
}

/**
 * For each physical longhand, why it has no effect on the element, or null.
 * @param {AnyElement} element
 * @param {string | null} pseudo
 * @param {string[]} names
 */
export function noEffectReasons(element, pseudo, names) {
  if (!(element instanceof HTMLElement) || (pseudo && !/^::(before|after)$/.test(pseudo))) return names.map(() => null);
  const style = getComputedStyle(element, pseudo);
  const isReplaced = /(url|gradient|image-set)\(/.test(style.content);
  const isViewport = !pseudo && /^(html|body)$/.test(tagOf(element)); // their overflow is the window's
  const hasBox = (/** @type {AnyElement} */ each) => getComputedStyle(each).display !== "contents";
  const parent = closestFlat(pseudo ? element : flatParent(element), hasBox);
  const rules = [
    ...((pseudo || isOrdinary(element)) && !isReplaced && !isViewport ? ownRules(style) : []),
    ...(parent ? placementRules(style, parent) : []),
  ];
  return names.map((name) => rules.find(([applies, pattern]) => applies && pattern.test(name))?.[2] ?? null);
}
