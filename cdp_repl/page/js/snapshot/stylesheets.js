// Reading computed styles is most of a snapshot's cost. Where the style sheets are short and can
// be read, they tell which few elements may have a cursor or generated text of their own.

import { selectorChains } from "../locate/css_parser.js";

/** @import { AnyRule, ElementIndex, StyledElements } from "../types.js" */

const MAX_SELECTORS = 200;

// matching more of them costs as much as reading every style
const ELEMENTS_PER_RULE = 4;

// as does reading more rules than this allows
const GENERATED = /::(?:before|after)\b/g;

/**
 * Call `visit(style, selector)` for each rule. The selector is null if it cannot stand alone.
 * @param {Iterable<AnyRule>} rules
 * @param {string | null} outer
 * @param {(style: CSSStyleDeclaration, selector: string | null) => void} visit
 */
function eachRule(rules, outer, visit) {
  for (const rule of rules) {
    const { style, styleSheet, cssRules } = rule;
    let selector = outer;
    if (rule instanceof CSSStyleRule && outer !== null) {
      selector = outer ? rule.selectorText.replaceAll("&", () => `:is(${outer})`) : rule.selectorText;
      if (outer && /["'\\]/.test(rule.selectorText)) selector = null; // its "&" may be text
    } else if (rule instanceof CSSKeyframesRule || rule.constructor.name === "CSSScopeRule") {
      selector = null;
    }
    if (style) visit(style, selector);
    eachRule(styleSheet?.cssRules ?? cssRules ?? [], selector, visit);
  }
}

/**
 * The selector of the elements whose ::before or ::after a selector styles.
 * @param {string} selector
 */
function originOf(selector) {
  return selector.replace(GENERATED, (_, at) => (at && !/[\s>+~,(]/.test(selector[at - 1]) ? "" : "*"));
}

/** @param {(string | null)[]} selectors */
function elementsMatching(selectors) {
  if (!selectors.every(Boolean)) return null;
  // Chrome skips whole subtrees for a single selector, but not for a list.
  const chains = /** @type {string[]} */ (selectors).flatMap(selectorChains);
  if (chains.length > MAX_SELECTORS) return null;
  const singles = chains.map((chain) => chain.flat().join(" "));
  return new Set(singles.flatMap((selector) => [...document.querySelectorAll(selector)]));
}

/**
 * @param {ElementIndex} index
 * @returns {StyledElements}
 */
export function styledElements({ roots, count }) {
  if (roots.length > 1) return {};
  /** @type {(string | null)[]} */
  const cursor = [];
  /** @type {(string | null)[]} */
  const content = ["q"];
  let budget = count / ELEMENTS_PER_RULE;
  /** @param {CSSStyleDeclaration} style @param {string | null} selector */
  const note = (style, selector) => {
    if (budget-- < 0) throw new RangeError("too many rules");
    if (style.cursor) cursor.push(selector);
    if (style.content) content.push(selector && originOf(selector));
  };
  try {
    for (const sheet of [...document.styleSheets, ...document.adoptedStyleSheets]) {
      eachRule(sheet.cssRules, "", note);
    }
    return { cursor: elementsMatching(cursor), content: elementsMatching(content) };
  } catch {
    return {}; // also for a sheet from another origin, or a selector with a namespace
  }
}
