// One pass over every element, so that a snapshot can skip most of them and most of its checks.
// It is several times quicker than asking querySelectorAll for the same lists of tags and attributes.

import { attr, attributeNamesOf, tagOf } from "./natives.js";
import { wordSet } from "./strings.js";
import { shadowOf } from "./tree.js";

/** @import { AnyElement, ElementIndex, StyledElements } from "../types.js" */

// The only tags that an interactive snapshot must look at if they have no semantic attribute.
export const SEMANTIC_TAGS = wordSet(`
  a audio body button dialog embed frame h1 h2 h3 h4 h5 h6 iframe img input label object option
  output select summary textarea video`);

const HEADING_TAGS = wordSet("h1 h2 h3 h4 h5 h6");
const SEMANTIC_ATTRIBUTES = wordSet("contenteditable draggable inert onclick role tabindex");

// The usual words for one, in the name of an attribute, or at the end of an id or a class.
const DROP_ZONE = /(drop[-_]?(zone|area|target)|droppable)(-id)?(\s|$)/i;
// Reading the classes of every element would slow the pass.
const DROP_ZONE_TAGS = wordSet("div form ol section td ul");

// While a snapshot is taken: its index, and what styledElements says. At other times, null.
/** @type {(ElementIndex & StyledElements) | null} */
export let activeIndex = null;

/** @param {(ElementIndex & StyledElements) | null} index */
export function setActiveIndex(index) {
  activeIndex = index;
}

/** @param {AnyElement} element */
export const lacksAria = (element) => activeIndex?.semantic.has(element) === false;

/** @returns {ElementIndex} */
export function indexElements() {
  /** @type {ElementIndex} */
  const index = {
    roots: [document],
    semantic: new Set(),
    candidates: [],
    headings: [],
    custom: [],
    tables: [],
    dated: [],
    dropZones: new Set(),
    ownedIds: new Set(),
    count: 0,
  };
  const { roots, semantic, candidates, headings, ownedIds } = index;
  let count = 0;
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
    for (let element; (element = /** @type {AnyElement | null} */ (walker.nextNode())); count++) {
      const shadow = shadowOf(element);
      if (shadow) roots.push(shadow);
      const tag = tagOf(element);
      let isCandidate = SEMANTIC_TAGS.has(tag);
      if (!isCandidate && tag.includes("-")) index.custom.push(element);
      for (const name of attributeNamesOf(element)) {
        if (name === "class" || name === "id") {
          if (DROP_ZONE_TAGS.has(tag) && DROP_ZONE.test(attr(element, name) ?? "")) index.dropZones.add(element);
          continue;
        }
        if (SEMANTIC_ATTRIBUTES.has(name) || name.startsWith("aria-")) {
          semantic.add(element);
          isCandidate = true;
          if (name === "aria-owns") for (const id of (attr(element, name) ?? "").split(/\s+/)) ownedIds.add(id);
        } else if (name === "cursor" || (name === "style" && element.style?.cursor !== "")) isCandidate = true;
        else if (name === "data-date") index.dated.push(element);
        else if (name.includes("drop") && DROP_ZONE.test(name)) index.dropZones.add(element);
      }
      if (tag === "table") index.tables.push(element);
      if (!isCandidate) continue;
      candidates.push(element);
      if (HEADING_TAGS.has(tag) || (semantic.has(element) && attr(element, "role") === "heading"))
        headings.push(element);
    }
  }
  return { ...index, count };
}
