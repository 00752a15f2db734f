// The one engine that finds elements. Selectors, `find` and locators are all chains of steps.

import { identify, shownName } from "../aria/identity.js";
import { mayHaveInternals } from "../aria/internals.js";
import { labelsOf, withLabelIndex } from "../aria/labels.js";
import { ARIA_EQUIVALENTS, ARIA_ROLES, markupRole, roleOf } from "../aria/roles.js";
import { isFoldedAway } from "../dom/clipping.js";
import { elementOf } from "../dom/ids.js";
import { attr, isElement, openShadowOf, tagOf } from "../dom/natives.js";
import { allElements, allRoots, hostOrParent, shadowOf, topModal } from "../dom/tree.js";
import { hasVisibleProxy, isShown, isVisible } from "../dom/visibility.js";
import { isPerceptible } from "../input/widget_box.js";
import { dependsOnListeners, isExposed, isInStates, isListedAsHidden, isNamed, isUnhidden, knownRole, labelTexts } from "./by_role.js";
import { contextsOf } from "./context.js";
import { CssSearch, documentOrder, outermost } from "./css.js";
import { BadStep } from "./errors.js";
import { domReader, drawnReader, hasOwnText, innermostWithText, preferring, testerOf } from "./text.js";
import { inContext } from "./within.js";

/** @import { AnyElement, Query, Step } from "../types.js" */
/** @typedef {AnyElement[] | null} Scopes null stands for the document. */

const FEW = 10;

/** One resolution, during which the page stands still. */
export class Search {
  /** @type {Map<AnyElement, string>} */
  roles = new Map();
  /** @type {Map<boolean, CssSearch>} */
  cssSearches = new Map();
  /** @type {AnyElement[] | undefined} */
  everything;
  /** @type {AnyElement | null | undefined} */
  topModal;
  domText = domReader();
  inOrder = documentOrder();

  // Two things decide roles that no script can read, so what we know of them may be out of date.
  /** @type {Set<AnyElement>} The elements that would match or not by whether they listen for clicks. */
  anchorsInDoubt = new Set();
  metCustomElements = false;

  get modal() {
    if (this.topModal === undefined) this.topModal = topModal(allRoots());
    return this.topModal;
  }

  /**
   * @param {Scopes} scopes
   * @param {Step[]} steps
   * @returns {AnyElement[]}
   */
  run(scopes, steps) {
    const start = scopes;
    for (const step of steps) {
      scopes = this.step(scopes, step, start);
      if (step.within) scopes = inContext(scopes, step.within);
    }
    return scopes ?? [];
  }

  /**
   * A step is checked even if there is nothing to apply it to, so that a mistake never passes for no match.
   * @param {Scopes} scopes
   * @param {Step} step
   * @param {Scopes} start Where its chain began.
   * @returns {AnyElement[]}
   */
  step(scopes, step, start) {
    const elements = scopes ?? [];
    switch (step.kind) {
      case "css":
        return this.css(Boolean(scopes || step.closed)).select(step.value, scopes);
      case "xpath":
        return this.byXPath(scopes, step.value);
      case "role":
        return this.byRole(scopes, step);
      case "text":
        return this.byText(scopes, step);
      case "label":
      case "attribute":
        return this.byLabelOrAttribute(scopes, step);
      case "nth":
        return [elements.at(step.index)].filter((each) => each !== undefined);
      case "visible":
        return elements.filter((each) => isVisible(each) === step.wanted);
      case "has":
        if (!elements.length) this.run([], step.steps);
        return elements.filter((each) => this.run([each], step.steps).length > 0 === step.wanted);
      case "inside":
        if (!scopes?.length) return this.run(scopes, step.steps);
        return this.inOrder(scopes.flatMap((each) => this.run([each], step.steps)));
      case "or":
        return this.inOrder([...elements, ...this.run(start, step.steps)]);
      case "and": {
        const others = new Set(this.run(start, step.steps));
        return elements.filter((each) => others.has(each));
      }
      case "hasText": {
        const { passes } = testerOf(step.test);
        return elements.filter((each) => passes(this.domText(each)) === step.wanted);
      }
    }
  }

  /** @param {boolean} piercesClosed */
  css(piercesClosed) {
    const search = this.cssSearches.get(piercesClosed) ?? new CssSearch(piercesClosed ? shadowOf : openShadowOf);
    this.cssSearches.set(piercesClosed, search);
    return search;
  }

  /**
   * Every element inside some scopes, in document order.
   * @param {Scopes} scopes
   */
  descendants(scopes) {
    if (!scopes) return (this.everything ??= allElements());
    return outermost(scopes).flatMap((scope) => {
      const shadow = shadowOf(scope);
      return allElements(scope, shadow ? allElements(shadow) : []);
    });
  }

  /**
   * @param {Scopes} scopes
   * @param {string} path Inside a scope, one from the root starts at the scope.
   */
  byXPath(scopes, path) {
    try {
      if (!scopes) return xpathMatches(path, document);
      const relative = path.replace(/^(\(*)\//, "$1./");
      if (!scopes.length) xpathMatches(relative, document.createElement("p"));
      return this.inOrder(scopes.flatMap((scope) => xpathMatches(relative, scope)));
    } catch {
      throw new BadStep({ kind: "xpath", selector: path });
    }
  }

  /** @param {AnyElement} element */
  roleOf(element) {
    let role = this.roles.get(element);
    if (role === undefined) {
      this.roles.set(element, (role = roleOf(element)));
      this.metCustomElements ||= mayHaveInternals(element);
    }
    return role;
  }

  /**
   * @param {Scopes} scopes
   * @param {Step & { kind: "role" }} step
   */
  byRole(scopes, { value, name, states, hidden, closest }) {
    const [wanted, tester] = [knownRole(value), name && testerOf(name)];
    const all = this.descendants(scopes);
    /** @param {AnyElement} each @param {string} role */
    const fits = (each, role, orAsSpecified = false) =>
      (!tester || isNamed(each, role, tester, orAsSpecified)) && (!states || isInStates(each, role, states));
    if (wanted === "link" || wanted === "generic") {
      for (const each of all.filter(dependsOnListeners)) {
        if ((hidden || isShown(each)) && fits(each, wanted)) this.anchorsInDoubt.add(each);
      }
    }
    const ofRole = all.filter((each) => this.roleOf(each) === wanted || ARIA_EQUIVALENTS.get(this.roleOf(each)) === wanted);
    /** @param {typeof isExposed} isListed */
    const those = (isListed) =>
      ofRole.filter((each) => isListed(each, this.roleOf(each), this.modal) && fits(each, this.roleOf(each)));
    let found = those(hidden ? () => true : isExposed);
    // These count only where there is no other, so that they make no locator ambiguous.
    if (!found.length) found = those(isListedAsHidden);
    // Nor may what shows pass for hidden, as it is behind a modal dialog or has a role or name that Chrome ignores.
    if (!found.length && !closest) {
      const marked = all.filter((each) => this.roleOf(each) !== wanted && markupRole(each) === wanted);
      found = this.inOrder([...ofRole, ...marked].filter((each) => (hidden || isUnhidden(each)) && fits(each, wanted, true)));
    }
    if (!closest) return found;
    if (tester) found = preferring(found, (each) => tester.isWhole(shownName(each, this.roleOf(each), tagOf(each))));
    return preferring(found, (each) => this.roleOf(each) === wanted);
  }

  /**
   * @param {Scopes} scopes
   * @param {Step & { kind: "text" }} step
   */
  byText(scopes, { test, closest, own }) {
    const tester = testerOf(test);
    const tops = outermost(scopes ?? [document.body ?? document.documentElement].filter(Boolean));
    const owners = () => tops.flatMap((top) => [top, ...this.descendants([top])]).filter((each) => hasOwnText(each, tester));
    if (own && !closest) return owners();
    for (const read of closest ? [drawnReader(tester.mindsCase), this.domText] : [this.domText]) {
      const found = tops.flatMap((top) => innermostWithText(top, read, tester));
      if (found.length && !closest) return [...new Set(found)];
      // A live region repeats a message out of sight, for screen readers.
      const seen = found.length > 1 ? preferring(found, (each) => isPerceptible(each) && !isFoldedAway(each)) : found;
      if (seen.length) return preferring(seen, (each) => tester.isWhole(read(each)));
    }
    return own ? owners() : [];
  }

  /**
   * @param {Scopes} scopes
   * @param {Step & { kind: "label" | "attribute" }} step
   */
  byLabelOrAttribute(scopes, step) {
    const { passes, isWhole } = testerOf(step.test);
    const all = this.descendants(scopes);
    if (step.kind === "label") this.metCustomElements ||= all.some(mayHaveInternals);
    /** @param {AnyElement} each */
    const textsOf = (each) =>
      step.kind === "label"
        ? labelTexts(each, step.closest ? null : this.domText)
        : [attr(each, step.value)].filter((text) => text !== null);
    const found = all.filter((each) => textsOf(each).some(passes));
    if (!step.closest) return found;
    const shown = preferring(found, (each) => isShown(each) || (tagOf(each) === "input" && [...labelsOf(each)].some(isVisible)));
    return preferring(shown, (each) => textsOf(each).some(isWhole));
  }
}

/**
 * @param {string} path
 * @param {Node} context
 */
function xpathMatches(path, context) {
  const result = document.evaluate(path, context, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const elements = Array.from({ length: result.snapshotLength }, (_, index) => {
    const node = /** @type {Node} */ (result.snapshotItem(index));
    return isElement(node) ? node : (/** @type {Attr} */ (node).ownerElement ?? hostOrParent(node));
  });
  return [...new Set(elements.filter((element) => element !== null))];
}

/**
 * Every match of a query, in document order. None if its root is gone.
 * @param {Query} query
 */
export function matchesOf({ root, steps }, search = new Search()) {
  const run = () => search.run(root ? [elementOf(root)].filter((each) => each !== null) : null, steps);
  const readsNames = steps.some(({ kind, within }) => within || /^(role|label|has|inside|or|and)$/.test(kind));
  return readsNames ? withLabelIndex(allRoots(), run) : run();
}

/**
 * How many elements match, and the first few. Or else {bad} for a step that cannot work, {needs} for what CDP must
 * first be asked about, or null if the root is gone.
 * @param {Query} query
 * @param {number | null} limit
 * @param {boolean} withRoles The roles of the matches must be current, even if no step goes by role.
 * @param {string[]} asked What CDP has just been asked about.
 */
export function searchChain(query, limit, withRoles, asked) {
  if (query.root && !elementOf(query.root)) return null;
  const search = new Search();
  try {
    const all = matchesOf(query, search);
    const first = all.slice(0, limit ?? undefined);
    const described = withRoles ? first : [];
    const needs = [
      search.anchorsInDoubt.size || described.some(dependsOnListeners) ? "listeners" : "",
      search.metCustomElements || described.some(mayHaveInternals) ? "internals" : "",
    ].filter((each) => each && !asked.includes(each));
    if (needs.length) return JSON.stringify({ needs });
    const identified = () => first.map(identify);
    const found = first.length > FEW ? withLabelIndex(allRoots(), identified) : identified();
    return JSON.stringify({ count: all.length, found });
  } catch (error) {
    if (error instanceof BadStep) return JSON.stringify({ bad: error.cause });
    throw error;
  }
}

/**
 * For each of some elements: its context or null, and whether it is visible.
 * @param {number[]} ids
 */
export function describeMatches(ids) {
  const elements = ids.map(elementOf);
  if (!elements.every((element) => element !== null)) return ids.map(() => [null, true]);
  return contextsOf(elements).map((context, index) => [context, hasVisibleProxy(elements[index])]);
}

/** For completion: the role and name of each element that a role locator could find. */
export function rolesAndNames() {
  const roots = allRoots();
  const modal = topModal(roots);
  return withLabelIndex(roots, () =>
    allElements()
      .map((element) => /** @type {const} */ ([element, roleOf(element)]))
      .filter(([element, role]) => ARIA_ROLES.has(role) && role !== "generic" && isExposed(element, role, modal))
      .slice(0, 2000)
      .map(([element, role]) => [role, shownName(element, role, tagOf(element))]),
  );
}
