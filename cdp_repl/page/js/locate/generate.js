// Making a query that matches one given element.

import { identify, shownName } from "../aria/identity.js";
import { nameOf } from "../aria/names.js";
import { ARIA_EQUIVALENTS, ARIA_ROLES, CONTROL_ROLES, roleOf } from "../aria/roles.js";
import { attr, tagOf } from "../dom/natives.js";
import { contextsOf } from "./context.js";
import { uniqueSelector } from "./css.js";
import { matchesOf } from "./query.js";

/** @import { AnyElement, Query } from "../types.js" */

export const CHEAP_TO_SEARCH = 1000;

/**
 * The sturdiest query that matches this element and no other, or null.
 * @param {AnyElement} element
 */
export function locatorFor(element) {
  const role = roleOf(element);
  const name = shownName(element, role, tagOf(element));
  const ariaRole = ARIA_EQUIVALENTS.get(role) ?? role;
  const hasRole =
    CONTROL_ROLES.has(role) || (ARIA_ROLES.has(role) && role !== "generic" && nameOf(element, role) !== "");
  const byRole = hasRole && { by: "role", value: ariaRole, name, exact: true };
  /** @param {string} by @param {string} [attribute] @returns {Query | null} */
  const byAttribute = (by, attribute = by) => {
    const value = attr(element, attribute);
    return value ? { by, value, exact: by !== "testid" } : null;
  };
  /** @param {Query | false | ""} query @returns {Query | null} */
  const inContext = (query) => {
    if (!query) return null;
    const group = matchesOf(query);
    const context = contextsOf(group)[group.indexOf(element)];
    const [, label, , , outer] = context ?? [];
    const within = outer?.[0] === "column" ? `${label}, ${outer[1]}` : (outer?.[1] ?? label);
    return within ? { ...query, within } : null;
  };
  const byText = !hasRole && name && { by: "text", value: name, exact: true };
  const candidates = [
    () => name && byRole,
    () => byAttribute("testid", "data-testid"),
    () => byAttribute("placeholder"),
    () => byText,
    () => !hasRole && byAttribute("title"),
    () => name && ariaRole !== role && { by: role.startsWith("Disclosure") ? "text" : "label", value: name, exact: true },
    () => name && inContext(byRole || byText),
    () => !hasRole && name && { by: "label", value: name, exact: true },
  ];
  for (const candidate of candidates) {
    const query = candidate();
    const found = query ? matchesOf(query) : [];
    if (found.length === 1 && found[0] === element) return query;
  }
  const selector = uniqueSelector(element);
  return selector && { by: "css", value: selector };
}

/**
 * As `locatorFor`, but on a large page it trusts what a snapshot showed to be the only match.
 * @param {AnyElement} element
 * @param {Query | null} shown
 */
export function quickLocatorFor(element, shown) {
  if (shown && document.getElementsByTagName("*").length > CHEAP_TO_SEARCH) {
    const [, role, name] = identify(element);
    if (CONTROL_ROLES.has(role) && role === shown.value && name === shown.name) return shown;
  }
  return locatorFor(element);
}
