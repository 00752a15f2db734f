// The page as it is drawn, in plain HTML: shadow roots flattened, nothing hidden, no styling.

import { checkedState } from "../aria/states.js";
import { idOf } from "../dom/ids.js";
import { attr, hasTag, isElement, isTextNode, selectIn, tagOf } from "../dom/natives.js";
import { wordSet } from "../dom/strings.js";
import { renderedText } from "../dom/text.js";
import { OPAQUE_TAGS, someChild } from "../dom/tree.js";
import { isRendered } from "../dom/visibility.js";
import { ariaRoleOf, cellShape, displayedValue } from "./cells.js";
import { getHtml } from "./getters.js";
import { isTableLike, rowGroupsOf } from "./tables.js";

/** @import { AnyElement, RowGroup } from "../types.js" */

const BLOCK_TAGS = wordSet("blockquote h1 h2 h3 h4 h5 h6 li ol p ul");
const INLINE_TAGS = wordSet("b code del em i kbd q s strong sub sup");

/** @type {Record<string, string>} */
const HTML_ESCAPES = { "&": "&amp;", "<": "&lt;", '"': "&quot;" };

/** @param {string} text */
const htmlEscaped = (text) => text.replace(/[&<"]/g, (mark) => HTML_ESCAPES[mark]);

/**
 * @param {AnyElement} element
 * @param {string} [tag]
 * @param {CSSStyleDeclaration} [style]
 * @returns {string}
 */
function childrenHtml(element, tag = tagOf(element), style = getComputedStyle(element)) {
  if (style.contentVisibility === "hidden") return "";
  const [shown, keepsBreaks] = [style.visibility === "visible", style.whiteSpaceCollapse !== "collapse"];
  let html = "";
  /** @param {Node} node */
  const add = (node) => {
    if (isElement(node) && isRendered(node)) html += elementHtml(node);
    if (!isTextNode(node) || !shown) return;
    html += keepsBreaks ? htmlEscaped(node.data).replaceAll("\n", "<br>") : htmlEscaped(node.data);
  };
  someChild(element, add, tag);
  return html;
}

/**
 * @param {AnyElement} element
 * @returns {string}
 */
function elementHtml(element) {
  const [tag, style] = [tagOf(element), getComputedStyle(element)];
  const html = style.visibility === "visible" ? semanticHtml(element, tag, style) : childrenHtml(element, tag, style);
  if (style.display === "inline" || style.display === "contents" || BLOCK_TAGS.has(tag)) return html;
  return /^(inline|ruby|table-cell|math)/.test(style.display) ? ` ${html} ` : `<div>${html}</div>`;
}

/**
 * @param {AnyElement} element
 * @param {string} tag
 * @param {CSSStyleDeclaration} style
 */
function semanticHtml(element, tag, style) {
  const field = displayedValue(element, tag);
  if (field !== null) {
    const checked = checkedState(element, "");
    return typeof checked === "boolean" ? (checked ? "☑" : "☐") : htmlEscaped(field);
  }
  if (tag === "br" || tag === "hr") return `<${tag}>`;
  if (tag === "iframe" || tag === "frame") return `<div><!--frame ${idOf(element)}--></div>`;
  if (hasTag(element, "img", tag)) return `<img alt="${htmlEscaped(element.alt)}" src="${htmlEscaped(element.src)}">`;
  if (OPAQUE_TAGS.has(tag)) return "";
  if (tag === "pre") {
    const classes = `${element.className} ${selectIn(element, "code")?.className ?? ""}`;
    const language = /\blanguage-[\w+#-]+/.exec(classes)?.[0] ?? "";
    return `<pre><code class="${language}">${htmlEscaped(renderedText(element))}</code></pre>`;
  }
  if (isTableLike(element, tag)) return tableHtml(element);
  const inside = childrenHtml(element, tag, style);
  if (tag === "a" && typeof element.href === "string" && element.href) {
    return `<a href="${htmlEscaped(element.href)}">${inside}</a>`;
  }
  if (hasTag(element, "ol", tag)) return `<ol start="${element.start}">${inside}</ol>`;
  if (BLOCK_TAGS.has(tag) || INLINE_TAGS.has(tag)) return `<${tag}>${inside}</${tag}>`;
  if (ariaRoleOf(element, tag) !== "heading") return inside;
  const level = Math.min(Math.max(Number.parseInt(attr(element, "aria-level") ?? "", 10) || 2, 1), 6);
  return `<h${level}>${inside}</h${level}>`;
}

/** @param {AnyElement} table */
function tableHtml(table) {
  const groups = rowGroupsOf(table);
  if (!groups.some(({ rows }) => rows.length)) return childrenHtml(table);
  /** @param {AnyElement} element */
  const cell = (element) => {
    const shape = cellShape(element);
    if (!shape) return `<td>${childrenHtml(element)}`;
    const [heads, columns, rows, column] = shape;
    const spans = `colspan=${columns} rowspan=${rows} aria-colindex=${column}`;
    return `<${heads ? "th" : "td"} ${spans}>${childrenHtml(element)}`;
  };
  /** @param {RowGroup} group */
  const group = ({ section, rows }) =>
    `<t${section}>${rows.map((cells) => `<tr>${cells.map(cell).join("")}`).join("")}`;
  const caption = hasTag(table, "table") && table.caption;
  return `${caption && isRendered(caption) ? elementHtml(caption) : ""}<table>${groups.map(group).join("")}</table>`;
}

/** [title, HTML]. A frame is a comment with its element's id. */
export function readableHtml() {
  const root = document.documentElement;
  return [document.title, root ? elementHtml(root).toWellFormed() : ""];
}

export function documentHtml() {
  const root = document.documentElement;
  const start = root ? /** @type {Element} */ (root.cloneNode()).outerHTML.replace(/<\/[^>]*>$/, "") : "";
  return [document.title, root ? `${start}${getHtml(root)}</${tagOf(root)}>` : ""];
}
