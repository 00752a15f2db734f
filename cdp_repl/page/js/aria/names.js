// Accessible names: the W3C's algorithm, and Chrome's way wherever the two differ.

import { activeIndex, lacksAria } from "../dom/element_index.js";
import { attr, hasAttr, hasBox, isElement, isTextNode, rootOf, styleOf, tagOf, textContentOf } from "../dom/natives.js";
import { applyTextTransform, collapseSpace, hasText, wordSet } from "../dom/strings.js";
import { OPAQUE_TAGS, childWithTag, closestFlat, hostOrParent, someChild } from "../dom/tree.js";
import { isShown } from "../dom/visibility.js";
import { generatedText } from "./generated_content.js";
import { internalsOf } from "./internals.js";
import { LABELABLE_TAGS, labelsOf } from "./labels.js";
import { VALUE_ROLES, isLayoutTable, roleOf } from "./roles.js";
import { isAriaHidden, valueOf } from "./states.js";

/** @import { AnyElement, NameState } from "../types.js" */

const NAMED_BY_CONTENT = wordSet(`
  button cell checkbox columnheader gridcell heading link menuitem menuitemcheckbox menuitemradio
  option radio rowheader switch tab term tooltip treeitem doc-backlink doc-biblioref doc-glossref
  doc-noteref doc-subtitle DisclosureTriangle DisclosureTriangleGrouped`);

// What these hold is no part of the name of an element around them.
const KEEPS_CONTENT = wordSet(`
  alert alertdialog application article banner blockquote combobox comment complementary contentinfo
  dialog document feed figure form grid group image listbox log main marquee menu menubar meter
  navigation note progressbar radiogroup rowgroup scrollbar search searchbox separator slider
  sectionheader spinbutton status table tablist tabpanel textbox timer toolbar tree treegrid graphics-document
  graphics-symbol`);

const CAPTION_TAGS = { fieldset: "legend", table: "caption" };
export const BUTTON_DEFAULTS = new Map(Object.entries({ submit: "Submit", reset: "Reset", button: "" }));

let transformsText = true;

/**
 * A name as it was written, without the capitals that CSS gives it.
 * @template T
 * @param {() => T} read
 */
export function withoutTextTransform(read) {
  transformsText = false;
  try {
    return read();
  } finally {
    transformsText = true;
  }
}

/**
 * @param {AnyElement} element
 * @param {boolean} [withHidden]
 * @returns {NameState}
 */
export function newNameState(element, withHidden = false) {
  return { used: [element], referenced: false, withHidden };
}

/**
 * @param {AnyElement} element
 * @param {string} [role]
 * @param {string} [tag]
 */
export function nameOf(element, role = roleOf(element), tag = tagOf(element)) {
  const state = newNameState(element);
  const given = authoredName(element, tag, state);
  if (given !== null) return collapseSpace(given);
  const content = NAMED_BY_CONTENT.has(role) ? contentName(element, tag, state) : "";
  return collapseSpace(hasText(content) ? content : fallbackName(element, tag, role));
}

/**
 * The name by the W3C's rules, as Playwright has it: a row has one, and all that is inside counts.
 * @param {AnyElement} element
 * @param {string} role
 */
export function specifiedName(element, role) {
  const [tag, state] = [tagOf(element), { ...newNameState(element), asSpecified: true }];
  return withoutTextTransform(() => {
    const isByContent = role === "row" || NAMED_BY_CONTENT.has(role);
    const name = authoredName(element, tag, state) ?? (isByContent ? contentName(element, tag, state) : "");
    return collapseSpace(hasText(name) ? name : fallbackName(element, tag, role));
  });
}

/**
 * The name that ARIA or HTML gives an element outright, or null.
 * @param {AnyElement} element
 * @param {string} tag
 * @param {NameState} state
 * @returns {string | null}
 */
export function authoredName(element, tag, state) {
  if (lacksAria(element)) return nativeName(element, tag, state);
  if (!state.referenced && labelledByIds(element) !== null) {
    const name = labelledByName(element);
    if (hasText(name)) return name;
  }
  const label = attr(element, "aria-label");
  return hasText(label) ? label : nativeName(element, tag, state);
}

/** @param {AnyElement} element */
const labelledByIds = (element) => attr(element, "aria-labelledby") ?? attr(element, "aria-labeledby");

/**
 * @param {AnyElement} element
 * @returns {string}
 */
function labelledByName(element) {
  const root = rootOf(element);
  const ids = collapseSpace(labelledByIds(element) ?? "");
  const labels = ids ? ids.split(" ").map((id) => root.getElementById?.(id)) : (element.ariaLabelledByElements ?? []);
  const parts = labels
    .filter((label) => label != null)
    .map((label) => {
      const withHidden = !isShown(label) || Boolean(closestFlat(label, isAriaHidden));
      return partOfName(label, { used: [], referenced: true, withHidden, named: element });
    });
  return parts.join(" ");
}

/**
 * @param {AnyElement} element
 * @param {string} tag
 * @param {NameState} state
 * @returns {string | null}
 */
function nativeName(element, tag, state) {
  const internal = tag.includes("-") && internalsOf(element)?.name;
  if (internal) return internal;
  if (LABELABLE_TAGS.has(tag) || tag.includes("-")) {
    const labels = [...labelsOf(element)].filter((label) => !state.used.includes(label));
    if (labels.length) {
      state.used.push(element, ...labels);
      const name = labels.map((label) => labelText(label, state)).join(" ");
      const hasOwnText = tag === "button" || BUTTON_DEFAULTS.has(element.type ?? "");
      if (hasText(name) || !hasOwnText) return name;
    }
  }
  switch (tag) {
    case "input":
      return inputName(/** @type {HTMLInputElement} */ (element));
    case "img":
    case "area":
      return attr(element, "alt");
    case "option":
      return /** @type {HTMLOptionElement} */ (element).label;
    case "optgroup":
      return attr(element, "label");
    case "fieldset":
    case "table": {
      const caption = childWithTag(element, CAPTION_TAGS[tag]);
      return caption ? partOfName(caption, state) : attr(element, "summary");
    }
  }
  if (!(element instanceof SVGElement)) return null;
  return childWithTag(element, "title")?.textContent || attr(element, "xlink:title");
}

/**
 * @param {AnyElement} label
 * @param {NameState} state
 * @returns {string}
 */
function labelText(label, state) {
  if (!isShown(label) || isAriaHidden(label)) return "";
  const text = authoredName(label, "label", state) ?? contentName(label, "label", state);
  return hasText(text) ? text : (attr(label, "title") ?? "");
}

/** @param {HTMLInputElement} input */
export function inputName(input) {
  if (BUTTON_DEFAULTS.has(input.type)) {
    return attr(input, "value") ?? (BUTTON_DEFAULTS.get(input.type) || null);
  }
  if (input.type === "file") return input.multiple ? "Choose Files" : "Choose File";
  if (input.type !== "image") return null;
  return attr(input, "alt") || attr(input, "value") || attr(input, "title") || "Submit";
}

/**
 * @param {AnyElement} element
 * @param {string} tag
 * @param {string} role
 */
function fallbackName(element, tag, role) {
  const title = attr(element, "title") ?? "";
  if (hasText(title)) return title;
  if (!VALUE_ROLES.has(role)) return "";
  const hint = (tag === "input" || tag === "textarea") && attr(element, "placeholder");
  return hint ? hint.replace(/[\r\n]/g, "") : (attr(element, "aria-placeholder") ?? "");
}

/**
 * @param {AnyElement} element
 * @param {string} tag
 * @param {NameState} state
 * @param {CSSStyleDeclaration} [style]
 * @returns {string}
 */
export function contentName(element, tag, state, style = styleOf(element)) {
  if (OPAQUE_TAGS.has(tag)) return "";
  let text = "";
  let transform;
  /** @param {Node} node */
  const add = (node) => {
    if (isTextNode(node)) {
      if (!state.withHidden && style.visibility !== "visible") return;
      text += transformsText ? applyTextTransform(node.data, (transform ??= style.textTransform)) : node.data;
    } else if (isElement(node)) {
      text += state.used.includes(node) ? " " : partOfName(node, state);
    }
  };
  someChild(element, add, tag);
  const ownedIds = lacksAria(element) ? null : attr(element, "aria-owns");
  for (const id of ownedIds?.split(/\s+/) ?? []) {
    const owned = rootOf(element).getElementById?.(id);
    if (!owned || state.used.includes(owned) || hostOrParent(owned) === element) continue;
    state.used.push(owned);
    text += ` ${partOfName(owned, state)}`;
  }
  if (activeIndex?.content?.has(element) === false) return text;
  return generatedText(element, "::before") + text + generatedText(element, "::after");
}

/**
 * What an element adds to the name of another, with spaces if it stands apart.
 * @param {AnyElement} element
 * @param {NameState} state
 * @returns {string}
 */
function partOfName(element, state) {
  const tag = tagOf(element);
  if (tag === "br" || tag === "wbr") return " ";
  if (tag === "rt") return "";
  const style = styleOf(element);
  const display = style.display;
  if (!state.withHidden) {
    if (display === "none") return "";
    const isLeftOut = !lacksAria(element) && (isAriaHidden(element) || hasAttr(element, "inert"));
    if (isLeftOut) return display.startsWith("inline") ? "" : " ";
    if (style.visibility !== "visible") return contentName(element, tag, state, style);
  }
  const role = roleOf(element, tag);
  const given =
    (state.named === element ? null : embeddedValue(element, tag, role)) ??
    (role === "none" ? null : authoredName(element, tag, state));
  if (given !== null) return given && ` ${given} `;
  const takesAll = state.referenced || state.asSpecified;
  const descend = takesAll || contributesContent(element, tag, role);
  const text = descend ? contentName(element, tag, state, style) : "";
  if (!hasText(text) && (takesAll || (role !== "generic" && role !== "none"))) {
    const fallback = fallbackName(element, tag, role);
    if (fallback) return ` ${fallback} `;
  }
  const isInline = display === "inline" || display === "ruby";
  const flows = isInline && tag !== "svg" && (!state.withHidden || hasBox(element));
  if (flows || (display === "inline-block" && !text)) return text;
  return ` ${text} `;
}

/**
 * @param {AnyElement} element
 * @param {string} tag
 * @param {string} role
 */
function contributesContent(element, tag, role) {
  if (!KEEPS_CONTENT.has(role)) return true;
  if (tag === "table") return isLayoutTable(element);
  return (tag === "svg" || tag === "address" || tag === "details") && !hasAttr(element, "role");
}

/**
 * A control inside a label stands for its value.
 * @param {AnyElement} element
 * @param {string} tag
 * @param {string} role
 */
function embeddedValue(element, tag, role) {
  if (!VALUE_ROLES.has(role) && role !== "listbox") return null;
  if (role === "listbox" && tag !== "select") {
    const chosen = element.querySelectorAll("[aria-selected=true]");
    return [...chosen].map(textContentOf).join(" ") || null;
  }
  return valueOf(element, tag, role) || null;
}
