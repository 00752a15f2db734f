// Testing the rules that Chrome does not list, because their condition is false.

import { rootOf } from "../dom/natives.js";
import { inheritsFrom } from "./cascade.js";

/** @import { AnyElement, Root } from "../types.js" */

/**
 * The document, and then each shadow root that has the element or one of its ancestors.
 * @param {AnyElement} element
 */
const treesOf = (element) => /** @type {Root[]} */ ([...new Set(inheritsFrom(element).map((each) => rootOf(each)).reverse())]);

/** @param {Root} tree */
const ownedSheets = (tree) => [...tree.styleSheets].filter((sheet) => sheet.ownerNode && !sheet.disabled);

/**
 * The nodes, such as <link>, that bring style sheets to those trees.
 * @param {AnyElement} element
 */
export const sheetOwners = (element) => treesOf(element).flatMap(ownedSheets).map((sheet) => sheet.ownerNode);

/**
 * The tree and media of each of those sheets, and the adopted sheets with their text.
 * @param {AnyElement} element
 */
export function describeSheets(element) {
  const trees = treesOf(element);
  /** @param {CSSStyleSheet} sheet */
  const textOf = (sheet) => (sheet.disabled ? "" : Array.from(sheet.cssRules, (rule) => rule.cssText).join("\n"));
  return {
    owned: trees.flatMap((root, tree) => ownedSheets(root).map((sheet) => ({ tree, media: sheet.media.mediaText }))),
    adopted: trees.flatMap((root, tree) =>
      root.adoptedStyleSheets.map((sheet) => ({ tree, media: sheet.media.mediaText, text: textOf(sheet) })),
    ),
  };
}

/**
 * A container query as the browser writes it; null if it is invalid.
 * @param {string} condition
 */
function normalized(condition) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`${condition} {}`);
  return sheet.cssRules[0]?.cssText.replace(/\s*\{\s*\}$/, "") ?? null;
}

/**
 * Scripts cannot test a container query, so it is true if a rule that Chrome matched has it.
 * @param {string} condition
 * @param {string[]} trueQueries
 */
function isTrue(condition, trueQueries) {
  const [, kind, text] = /^@(\w+)\s*(.*)$/s.exec(condition) ?? [];
  if (kind === "media") return matchMedia(text).matches;
  if (kind === "supports") return CSS.supports(text);
  return kind === "layer" || trueQueries.map(normalized).includes(normalized(condition));
}

/**
 * @param {AnyElement} element
 * @param {string} selector
 */
function matches(element, selector) {
  try {
    return element.matches(selector);
  } catch {
    return false; // another browser's selector
  }
}

/**
 * The rules whose selector matches and whose condition is false.
 * @param {AnyElement} element
 * @param {string | null} pseudo
 * @param {[tree: number, selectors: string[], conditions: string[]][]} rules
 * @param {string[][]} trueQueries For each link of the inheritance chain.
 * @returns {[depth: number, rule: number, selectors: number[]][]}
 */
export function inactiveMatches(element, pseudo, rules, trueQueries) {
  const trees = treesOf(element);
  /** @param {string} selector */
  const ownerOf = (selector) => {
    const [, before, name] = /^(.*?)::?([\w-]+)$/s.exec(selector) ?? [];
    return `::${name}` === pseudo ? before.replace(/(^|[\s>+~])$/, "$1*") : ":not(*)";
  };
  return [...(pseudo ? [element] : []), ...inheritsFrom(element)].flatMap((each, depth) => {
    const own = trees.indexOf(/** @type {Root} */ (rootOf(each)));
    const isMatch = (/** @type {string} */ selector) => matches(each, pseudo && !depth ? ownerOf(selector) : selector);
    return rules.flatMap(([tree, selectors, conditions], rule) => {
      const matching = tree === own ? [...selectors.keys()].filter((at) => isMatch(selectors[at])) : [];
      if (!matching.length || conditions.every((condition) => isTrue(condition, trueQueries[depth] ?? []))) return [];
      return [/** @type {[number, number, number[]]} */ ([depth, rule, matching])];
    });
  });
}
