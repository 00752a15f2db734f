// Lazy locators: steps that each narrow the last one's elements, with Playwright's rules for text.

import { identify, shownName } from "../aria/identity.js";
import { withLabelIndex } from "../aria/labels.js";
import { BUTTON_DEFAULTS, inputName } from "../aria/names.js";
import { ARIA_ROLES, ROLE_SYNONYMS, roleOf } from "../aria/roles.js";
import { isEffectivelyDisabled, statesOf } from "../aria/states.js";
import { elementOf } from "../dom/ids.js";
import { attr, hasTag, isElement, isTextNode, matchesCss, previousElementOf, tagOf } from "../dom/natives.js";
import { normalizeText } from "../dom/strings.js";
import { allElements, allRoots, hostOrParent, shadowOf, someChild, topModal } from "../dom/tree.js";
import { isVisible } from "../dom/visibility.js";
import { cssMatches, selectorChains } from "./css.js";
import { isExposed, isKnownRole, labelTexts, xpathMatches } from "./query.js";

/** @import { AnyElement } from "../types.js" */

/** @typedef {{ text: string, exact: boolean } | { pattern: string, flags: string }} TextTest */
/**
 * @typedef {{ kind: "css" | "xpath", value: string }
 *   | { kind: "role", value: string, name?: TextTest, states: string[], hidden: boolean }
 *   | { kind: "text" | "label", test: TextTest }
 *   | { kind: "attribute", value: string, test: TextTest }
 *   | { kind: "hasText", test: TextTest, wanted: boolean }
 *   | { kind: "has", steps: Step[], wanted: boolean }
 *   | { kind: "visible", wanted: boolean }
 *   | { kind: "nth", index: number }} Step
 */

const TEXTLESS_TAGS = new Set(["head", "script", "style", "noscript", "template"]);

/** A step that can never match. Its `cause` tells Python which, and why. */
class BadStep extends Error {}

/**
 * @param {TextTest} test
 * @returns {(text: string) => boolean}
 */
function textTester(test) {
  if ("pattern" in test) {
    let pattern;
    try {
      pattern = new RegExp(test.pattern, test.flags);
    } catch {
      throw new BadStep("", { cause: { pattern: test.pattern } });
    }
    return (text) => pattern.test(normalizeText(text, true).trim());
  }
  const wanted = normalizeText(test.text, test.exact).trim();
  if (test.exact) return (text) => normalizeText(text, true).trim() === wanted;
  return (text) => normalizeText(text, false).includes(wanted);
}

/** @param {AnyElement | null} scope */
function descendants(scope) {
  const shadow = scope && shadowOf(scope);
  return allElements(scope ?? document, shadow ? allElements(shadow) : []);
}

/**
 * Whether an element matches a selector's compounds up to `index`, all of them inside a scope.
 * @param {AnyElement} element
 * @param {string[][]} chain
 * @param {number} index
 * @param {AnyElement} scope
 * @returns {boolean}
 */
function matchesInside(element, chain, index, scope) {
  const [combinator, compound] = chain[index];
  if (index === 0 && (compound === "" || compound === ":scope")) return element === scope;
  if (element === scope || !matchesCss(element, compound)) return false;
  if (index === 0) return true;
  const step = combinator === "+" || combinator === "~" ? previousElementOf : hostOrParent;
  for (let other = step(element); other; other = step(other)) {
    if (matchesInside(other, chain, index - 1, scope)) return true;
    if (combinator === ">" || combinator === "+" || other === scope) break;
  }
  return false;
}

/**
 * @param {"css" | "xpath"} kind
 * @param {string} selector
 * @param {AnyElement | null} scope
 */
function selectorMatches(kind, selector, scope) {
  try {
    if (kind === "xpath") return xpathMatches(scope ? selector.replace(/^(\(*)\//, "$1./") : selector, scope ?? document);
    if (!scope) return cssMatches(selector);
    document.createDocumentFragment().querySelector(selector.replace(/^\s*[>+~]/, "")); // it must be valid
    const chains = selectorChains(selector);
    const parent = hostOrParent(scope);
    const candidates = /^\s*(:scope\s*)?[+~]/.test(selector) && parent ? descendants(parent) : descendants(scope);
    return candidates.filter((each) => chains.some((chain) => matchesInside(each, chain, chain.length - 1, scope)));
  } catch {
    throw new BadStep("", { cause: { selector, kind } });
  }
}

/** One resolution, during which the page stands still. */
export class Search {
  /** @type {Map<AnyElement, string>} */
  texts = new Map();
  /** @type {Map<AnyElement, string>} */
  roles = new Map();

  /** @param {AnyElement | null} modal */
  constructor(modal) {
    this.modal = modal;
  }

  /**
   * All the text in an element, shown or not.
   * @param {AnyElement} element
   * @returns {string}
   */
  textOf(element) {
    let text = this.texts.get(element);
    if (text !== undefined) return text;
    const tag = tagOf(element);
    text = hasTag(element, "input", tag) && BUTTON_DEFAULTS.has(element.type) ? (inputName(element) ?? "") : "";
    if (!TEXTLESS_TAGS.has(tag)) {
      someChild(element, (node) => void (text += isTextNode(node) ? node.data : isElement(node) ? this.textOf(node) : ""));
    }
    this.texts.set(element, text);
    return text;
  }

  /**
   * @param {AnyElement | null} scope
   * @param {Step & { kind: "role" }} step
   */
  byRole(scope, { value, name, states, hidden }) {
    if (!isKnownRole(value)) throw new BadStep("", { cause: { role: value, roles: [...ARIA_ROLES] } });
    const wanted = ROLE_SYNONYMS.get(value.toLowerCase()) ?? value.toLowerCase();
    const isNamed = name && textTester(name);
    return descendants(scope).filter((element) => {
      const role = this.roles.get(element) ?? roleOf(element);
      this.roles.set(element, role);
      if (role.toLowerCase() !== wanted || !(hidden || isExposed(element, this.modal))) return false;
      if (isNamed && !isNamed(shownName(element, role, tagOf(element)))) return false;
      if (!states.length) return true;
      const has = statesOf(element, tagOf(element), role, isEffectivelyDisabled(element), true);
      return states.every((state) => {
        const [key, setting] = state.split("=");
        const now = has.find((each) => each.split("=")[0] === key);
        return (now ? (now.split("=")[1] ?? "true") : "false") === setting;
      });
    });
  }

  /**
   * The innermost elements whose text passes a test.
   * @param {AnyElement | null} scope
   * @param {(text: string) => boolean} passes
   */
  byText(scope, passes) {
    /** @param {Node} node @returns {boolean} */
    const has = (node) => isElement(node) && passes(this.textOf(node));
    /** A slot has no box to act on, so it leaves the match to what is in it or around it.
     * @param {Node} node @returns {boolean} */
    const takesOver = (node) => (isElement(node) && tagOf(node) === "slot" ? someChild(node, takesOver) : has(node));
    const body = document.body ?? document.documentElement;
    const candidates = [scope ?? body, ...descendants(scope ?? body)];
    return candidates.filter((each) => tagOf(each) !== "slot" && has(each) && !someChild(each, takesOver));
  }

  /**
   * @param {(AnyElement | null)[]} scopes null stands for the document.
   * @param {Step} step
   * @returns {AnyElement[]}
   */
  step(scopes, step) {
    const elements = scopes.filter((each) => each !== null);
    switch (step.kind) {
      case "nth":
        return [elements.at(step.index)].filter((each) => each !== undefined);
      case "visible":
        return elements.filter((each) => isVisible(each) === step.wanted);
      case "has":
        return elements.filter((each) => this.run(each, step.steps).length > 0 === step.wanted);
      case "hasText": {
        const passes = textTester(step.test);
        return elements.filter((each) => passes(this.textOf(each)) === step.wanted);
      }
      default:
        return inDocumentOrder(scopes.map((scope) => this.inside(scope, step)));
    }
  }

  /**
   * @param {AnyElement | null} scope
   * @param {Exclude<Step, { kind: "nth" | "visible" | "has" | "hasText" }>} step
   */
  inside(scope, step) {
    if (step.kind === "role") return this.byRole(scope, step);
    if (!("test" in step)) return selectorMatches(step.kind, step.value, scope);
    const passes = textTester(step.test);
    if (step.kind === "attribute") {
      return descendants(scope).filter((each) => attr(each, step.value) !== null && passes(attr(each, step.value) ?? ""));
    }
    if (step.kind === "text") return this.byText(scope, passes);
    return descendants(scope).filter((each) => labelTexts(each).some(passes));
  }

  /**
   * @param {AnyElement | null} root
   * @param {Step[]} steps
   */
  run(root, steps) {
    let found = [root];
    for (const step of steps) found = this.step(found, step);
    return found.filter((each) => each !== null);
  }
}

/** @param {AnyElement[][]} groups Each is in order, but scopes may be nested in one another. */
function inDocumentOrder(groups) {
  const all = groups.flat();
  const unique = new Set(all);
  return unique.size === all.length ? all : allElements().filter((each) => unique.has(each));
}

/**
 * {count, found} as from `search`; {bad} for a step that cannot work; null if the root is gone.
 * @param {number | null} rootId
 * @param {Step[]} steps
 * @param {number | null} limit
 */
export function searchChain(rootId, steps, limit) {
  const root = rootId === null ? null : elementOf(rootId);
  if (rootId !== null && !root) return null;
  try {
    const all = matchesOfChain(root ?? null, steps);
    return { count: all.length, found: all.slice(0, limit ?? undefined).map(identify) };
  } catch (error) {
    if (error instanceof BadStep) return { bad: error.cause };
    throw error;
  }
}

/**
 * @param {AnyElement | null} root
 * @param {Step[]} steps
 */
export function matchesOfChain(root, steps) {
  const roots = allRoots();
  return withLabelIndex(roots, () => new Search(topModal(roots)).run(root, steps));
}

/** For completion: the role and name of each element that a role locator could find. */
export function rolesAndNames() {
  const roots = allRoots();
  const modal = topModal(roots);
  return withLabelIndex(roots, () =>
    allElements()
      .map((element) => /** @type {const} */ ([element, roleOf(element)]))
      .filter(([element, role]) => ARIA_ROLES.has(role) && role !== "generic" && isExposed(element, modal))
      .slice(0, 2000)
      .map(([element, role]) => [role, shownName(element, role, tagOf(element))]),
  );
}
