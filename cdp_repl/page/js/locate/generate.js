// Making a chain of steps for one given element, out of what a person sees of it where we can.

import { controlAround, identify, isControl, shownName } from "../aria/identity.js";
import { withLabelIndex } from "../aria/labels.js";
import { ARIA_EQUIVALENTS, ARIA_ROLES, CONTROL_ROLES, roleOf } from "../aria/roles.js";
import { attr, hasTag, tagOf } from "../dom/natives.js";
import { normalizeText } from "../dom/strings.js";
import { allRoots, deepElementAt, focusedElement, hostOrParent } from "../dom/tree.js";
import { labelTexts } from "./by_role.js";
import { Search } from "./chain.js";
import { contextLabel } from "./context.js";
import { looksStable, uniqueSelector } from "./css.js";
import { contextTexts } from "./within.js";

/** @import { AnyElement, Step } from "../types.js" */

/** @typedef {{ steps: Step[], fragile: boolean }} Found `fragile` if it goes by position. */

const CHEAP_TO_SEARCH = 1000;
const MAX_ANCESTORS = 12;
const MAX_NAME = 80;
// What a click in these does depends on where it lands.
const POSITIONAL = "canvas,iframe,svg,video,html,body,[type=range],[role=slider]";

/** @param {string} text */
const exactly = (text) => ({ text, exact: true });

/** ARIA's name for an element's role, or "" if it has none worth finding it by.
 * @param {AnyElement} element */
function ariaRole(element) {
  const role = roleOf(element);
  return role === "generic" ? "" : ARIA_ROLES.has(role) ? role : (ARIA_EQUIVALENTS.get(role) ?? "");
}

/**
 * @param {string} value
 * @param {string} [name]
 * @returns {Step}
 */
const byRole = (value, name) => ({ kind: "role", value, name: name ? exactly(name) : undefined });

/**
 * The steps that say what an element is, the sturdiest first.
 * @param {AnyElement} element
 * @param {Search} search
 * @param {boolean} isTarget An ancestor is not named by all the text in it.
 */
function namingSteps(element, search, isTarget) {
  const [role, tag] = [ariaRole(element), tagOf(element)];
  const isLabelled = attr(element, "aria-label") ?? attr(element, "aria-labelledby");
  const hasName = isTarget || isLabelled || /^(fieldset|table|figure)$/.test(tag);
  const name = hasName ? shownName(element, roleOf(element), tag) : "";
  const [label] = isTarget ? labelTexts(element) : [];
  const [id, field] = [attr(element, "id"), attr(element, "name")];
  /** @param {string} value @returns {Step | false} */
  const byAttribute = (value) => {
    const text = attr(element, value);
    return Boolean(text) && { kind: "attribute", value, test: exactly(text ?? "") };
  };
  const isBrief = name !== "" && name.length <= MAX_NAME;
  const text = isTarget && isBrief ? normalizeText(search.domText(element), true).trim() : "";
  /** @type {(Step | false)[]} */
  const steps = [
    role !== "" && isBrief && byRole(role, name),
    byAttribute("data-testid"),
    Boolean(label) && { kind: "label", test: exactly(label) },
    byAttribute("placeholder"),
    text !== "" && text.length <= MAX_NAME && { kind: "text", test: exactly(text) },
    id !== null && looksStable(id) && { kind: "css", value: `#${id}` },
    field !== null && looksStable(field) && { kind: "css", value: `${CSS.escape(tag)}[name="${field}"]` },
    isTarget && byAttribute("title"),
  ];
  return steps.filter((step) => step !== false);
}

/** @param {AnyElement} element @returns {Step} */
const kindStep = (element) =>
  ariaRole(element) ? byRole(ariaRole(element)) : { kind: "css", value: CSS.escape(tagOf(element)) };

/**
 * The ways to name each ancestor, the nearest first: by its label, or by the text that leads it.
 * @param {AnyElement} element
 * @param {Search} search
 * @returns {Generator<Step[]>}
 */
function* anchors(element, search) {
  let ancestor = hostOrParent(element);
  for (let up = 1; ancestor && !hasTag(ancestor, "body") && up <= MAX_ANCESTORS; up++) {
    for (const step of namingSteps(ancestor, search, false)) yield [step];
    for (const long of [false, true]) {
      const text = contextLabel(element, up, long).replace(/…$/, "");
      if (text) yield [kindStep(ancestor), { kind: "hasText", test: { text, exact: false }, wanted: true }];
    }
    if (/^(main|navigation|banner|contentinfo|dialog|form)$/.test(ariaRole(ancestor))) yield [kindStep(ancestor)];
    ancestor = hostOrParent(ancestor);
  }
}

/**
 * @param {AnyElement} element
 * @param {Search} search
 * @returns {Found | null}
 */
function findChain(element, search) {
  /**
   * Nothing, if another element would match as soon as it proved to listen for clicks.
   * @param {AnyElement[] | null} scopes
   * @param {...Step} steps
   */
  const run = (scopes, ...steps) => {
    search.anchorsInDoubt.clear();
    const found = search.run(scopes, steps);
    return [...search.anchorsInDoubt].some((each) => each !== element) ? [] : found;
  };
  /** @param {AnyElement[]} found */
  const isIt = (found) => found.length === 1 && found[0] === element;
  const [own, kind] = [namingSteps(element, search, true), kindStep(element)];
  const alone = own.find((step) => isIt(run(null, step)));
  if (alone) return { steps: [alone], fragile: false };
  const best = own[0] ?? kind;
  /** @type {Found | null} */
  let counted = null;
  for (const anchor of anchors(element, search)) {
    const scopes = run(null, ...anchor);
    const step = [...own, kind].find((each) => isIt(run(scopes, each)));
    if (step) return { steps: [...anchor, step], fragile: false };
    if (counted || scopes.length !== 1) continue;
    const index = run(scopes, best).indexOf(element);
    if (index >= 0) counted = { steps: [...anchor, best, { kind: "nth", index }], fragile: true };
  }
  // No ancestor sets it apart, but a heading, a column or the text beside it may.
  const alike = best.kind === "role" ? run(null, best) : [];
  const [context] = contextTexts(alike)[alike.indexOf(element)] ?? [];
  // A row's number is a position too.
  if (context && !/^\d+(,|$)/.test(context)) {
    const step = { ...best, within: exactly(context) };
    if (isIt(run(null, step))) return { steps: [step], fragile: false };
  }
  const selector = counted ? null : uniqueSelector(element);
  return selector ? { steps: [{ kind: "css", value: selector }], fragile: selector.includes(":nth-child") } : counted;
}

/**
 * A chain that matches this element and no other, or null. On a large page, `shown` is given back
 * if the element still is what a snapshot showed to be the only match.
 * @param {AnyElement} element
 * @param {{ steps: [{ value: string, name: { text: string } }] } | null} [shown]
 */
export function chainFor(element, shown) {
  if (shown && document.getElementsByTagName("*").length > CHEAP_TO_SEARCH) {
    const [, role, name] = identify(element);
    const [step] = shown.steps;
    if (CONTROL_ROLES.has(role) && role === step.value && name === step.name.text) return shown;
  }
  return withLabelIndex(allRoots(), () => findChain(element, new Search()));
}

/**
 * A chain for the element that takes this one's place when the text around it has changed, as on
 * the next page of a list.
 * @param {AnyElement} element
 * @param {boolean} byName It keeps its name, and may move: "Previous" turns up before "Next".
 * @returns {Found | null}
 */
export function chainAcrossPages(element, byName) {
  return withLabelIndex(allRoots(), () => {
    const search = new Search();
    for (const step of byName ? namingSteps(element, search, true) : []) {
      const alike = search.run(null, [step]);
      const index = alike.indexOf(element);
      if (index >= 0) return { steps: alike.length > 1 ? [step, { kind: "nth", index }] : [step], fragile: false };
    }
    const selector = uniqueSelector(element);
    return selector ? { steps: [{ kind: "css", value: selector }], fragile: true } : null;
  });
}

/**
 * The chain for what a press at a point hits, with the `position` in it unless it is a control.
 * @param {number} x
 * @param {number} y
 */
export function chainAt(x, y) {
  const hit = deepElementAt(x, y) ?? document.documentElement;
  const control = controlAround(hit);
  // A hidden checkbox is pressed through its label, and an icon's shapes through the icon.
  const element = control.getClientRects().length ? control : hit;
  const found = chainFor(element);
  const isPositional = element.matches(POSITIONAL);
  if (!found || (!isPositional && (isControl(control) || hasTag(element, "label")))) return found;
  const { left, top } = element.getBoundingClientRect();
  const position = [x - left - element.clientLeft, y - top - element.clientTop].map(Math.round);
  // The middle of a container may be one of the controls in it.
  return { ...found, position, fragile: ("fragile" in found && found.fragile) || isPositional || element.childElementCount > 0 };
}

/** The chain for the field that has the focus, with its `name` and whether it is `empty`. */
export function chainOfFocus() {
  const field = focusedElement();
  if (!field || !(hasTag(field, "input") || hasTag(field, "textarea"))) return null;
  const found = chainFor(field);
  return found && { ...found, label: identify(field)[2] || attr(field, "name"), empty: field.value === "" };
}
