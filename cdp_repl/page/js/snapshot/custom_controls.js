// Elements that can be acted on, though they have no control's role.

import { CONTROL_ROLES, isEditor, roleOf } from "../aria/roles.js";
import { listeningElements } from "../dom/listeners.js";
import { attr, boundsOf, hasAttr } from "../dom/natives.js";
import { wordSet } from "../dom/strings.js";
import { leadingText } from "../dom/text.js";
import { isVisible } from "../dom/visibility.js";

/** @import { AnyElement, ElementIndex } from "../types.js" */

// A click on a collection is meant for one of its items.
export const COLLECTION_TAGS = wordSet("menu ol table tbody ul");

export const ITEM_TAGS = wordSet("li tr");

/**
 * Those that listen for a drop, and those whose markup calls them a drop zone, as the listener may be delegated.
 * @param {ElementIndex} index
 */
export function dropZonesIn({ dropZones }) {
  // A page stops the browser from opening a file that is dropped anywhere on it.
  /** @param {Element} each */
  const isPage = (each) => boundsOf(each).width > innerWidth * 0.95 && boundsOf(each).height > innerHeight * 0.95;
  return new Set([...dropZones, ...listeningElements("drop")].filter((each) => !isPage(each)));
}

/**
 * What a cursor of an element's own says that dragging it does, or "".
 * @param {string} cursor
 */
export function gripKind(cursor) {
  if (cursor.endsWith("-resize")) return `resizer=${cursor.replace(/.*\b(\w+)-resize$/, "$1")}`;
  return cursor === "move" || cursor === "grab" ? "draggable" : "";
}

/**
 * How an element can be acted on, or "".
 * @param {AnyElement} element
 * @param {string} tag
 * @param {string} role
 * @param {boolean} semantic
 * @param {string} clickHint
 * @param {boolean} inControl
 */
export function customKind(element, tag, role, semantic, clickHint, inControl) {
  if ((semantic || tag === "body") && isEditor(element)) return "editable";
  if (tag === "body" || tag === "html" || role === "Iframe") return "";
  if (tag === "label" && element.control) return "";
  if (clickHint || ((tag === "video" || tag === "audio") && element.controls)) return "clickable";
  if (!semantic) return "";
  if (hasAttr(element, "onclick") || /^(option|treeitem)$/.test(attr(element, "role") ?? "")) return "clickable";
  if (attr(element, "draggable") === "true" && !inControl) return "draggable";
  const inGrid = role === "gridcell" && hasAttr(element, "tabindex");
  return inGrid || parseInt(attr(element, "tabindex") ?? "") >= 0 ? "focusable" : "";
}

/**
 * Weed out what merely wraps real controls, or listens on their behalf.
 * @param {AnyElement} element
 * @param {string} tag
 * @param {string} custom
 * @param {string} clickHint
 * @param {boolean} holdsControls
 */
export function isCustomControl(element, tag, custom, clickHint, holdsControls) {
  if (custom === "editable" || custom === "draggable") return true;
  if (!holdsControls || /^(resizer|dropzone)/.test(custom)) return isVisible(element);
  const meant = clickHint === "pointer" || ITEM_TAGS.has(tag) || hasAttr(element, "onclick");
  if (custom !== "clickable" || !meant) return false;
  /** @param {AnyElement} node @param {string} tag */
  const skip = (node, tag) => tag === "label" || CONTROL_ROLES.has(roleOf(node, tag));
  return leadingText(element, 2, { skip }) !== "";
}
