// The page as it is drawn, in plain HTML: shadow roots flattened, nothing hidden, no styling.

import { checkedState } from "../aria/states.js";
import { idOf } from "../dom/ids.js";
import { attr, hasTag, selectIn, tagOf } from "../dom/natives.js";
import { urlOf, wordSet } from "../dom/strings.js";
import { isRendered } from "../dom/visibility.js";
import { iconText } from "../text/icons.js";
import { ListNumbers, formulaText } from "../text/notation.js";
import { plainText } from "../text/plain.js";
import { drawnOf, flows, isStruck, keepsSpace, readChildren, scriptOf, standsApart } from "../text/reader.js";
import { isLargeCanvas, undrawnShare } from "../text/undrawn.js";
import { ariaRoleOf, cellShape, displayedValue } from "./cells.js";
import { getHtml } from "./getters.js";
import { isTableLike, rowGroupsOf } from "./tables.js";

/** @import { AnyElement, RowGroup } from "../types.js" */
/** @import { Drawn, Writer } from "../text/reader.js" */

const BLOCK_TAGS = wordSet("blockquote h1 h2 h3 h4 h5 h6 li ol p ul");
const INLINE_TAGS = wordSet("b code em i kbd q strong");

/** @type {Record<string, string>} */
const HTML_ESCAPES = { "&": "&amp;", "<": "&lt;", '"': "&quot;" };

/** @param {string} text */
const htmlEscaped = (text) => text.replace(/[&<"]/g, (mark) => HTML_ESCAPES[mark]);

let numbers = new ListNumbers();

/** @type {Writer} */
const writer = {
  text: (text, parent) => (text.includes("\n") && keepsSpace(parent) ? htmlEscaped(text).replaceAll("\n", "<br>") : htmlEscaped(text)),
  element: drawnHtml,
};

/** @param {AnyElement} element */
const elementHtml = (element) => drawnHtml(drawnOf(element));

/** @param {AnyElement} element */
const childrenHtml = (element) => readChildren(drawnOf(element), writer);

/**
 * @param {Drawn} drawn
 * @returns {string}
 */
function drawnHtml(drawn) {
  const html = drawn.isShown ? semanticHtml(drawn) : readChildren(drawn, writer);
  if (BLOCK_TAGS.has(drawn.tag)) return html;
  if (drawn.display !== "inline" && drawn.display !== "contents") {
    return flows(drawn) || drawn.display === "table-cell" ? ` ${html} ` : `<div>${html}</div>`;
  }
  // Markdown's own marks already set off a link or code.
  return html && drawn.tag === "span" && !scriptOf(drawn) && standsApart(drawn) ? ` ${html} ` : html;
}

/** @param {Drawn} drawn */
function semanticHtml(drawn) {
  const { element, tag } = drawn;
  const field = displayedValue(element, tag);
  if (field !== null) {
    const checked = checkedState(element, "");
    return typeof checked === "boolean" ? (checked ? "☑" : "☐") : htmlEscaped(field);
  }
  if (tag === "br" || tag === "hr") return `<${tag}>`;
  if (tag === "iframe" || tag === "frame") return `<div><!--frame ${idOf(element)}--></div>`;
  if (hasTag(element, "img", tag)) return `<img alt="${htmlEscaped(element.alt)}" src="${htmlEscaped(imageUrl(element))}">`;
  if (tag === "canvas" && isLargeCanvas(element)) return `<!--canvas-->${readChildren(drawn, writer)}`;
  if (tag === "math") return htmlEscaped(formulaText(element));
  if (tag === "pre") {
    const classes = `${element.className} ${selectIn(element, "code")?.className ?? ""}`;
    const language = /\blanguage-[\w+#-]+/.exec(classes)?.[0] ?? "";
    return `<pre><code class="${language}">${htmlEscaped(plainText(element, { marks: false }))}</code></pre>`;
  }
  if (isTableLike(element, tag)) return tableHtml(element);
  let inside = readChildren(drawn, writer);
  const script = inside && scriptOf(drawn);
  if (script) inside = `<${script}>${inside}</${script}>`;
  if (inside && isStruck(drawn) && !/^<s>.*<\/s>$/s.test(inside)) inside = `<s>${inside}</s>`;
  if (tag === "a" && typeof element.href === "string" && element.href) {
    return `<a href="${htmlEscaped(element.href)}">${inside}</a>`;
  }
  const number = tag === "li" && drawn.display === "list-item" && numbers.of(element, drawn.style);
  if (number) return `<li data-number="${number}">${inside}</li>`;
  if (BLOCK_TAGS.has(tag) || INLINE_TAGS.has(tag)) return `<${tag}>${inside}</${tag}>`;
  if (ariaRoleOf(element, tag) !== "heading") return inside;
  const level = Math.min(Math.max(Number.parseInt(attr(element, "aria-level") ?? "", 10) || 2, 1), 6);
  return `<h${level}>${inside}</h${level}>`;
}

/**
 * A picture that loads late shows a placeholder, and has its own address in a data attribute.
 * @param {HTMLImageElement} image
 */
function imageUrl(image) {
  const late = Object.entries(image.dataset).find(([name]) => /^(lazy|original)$|src$/i.test(name))?.[1];
  const url = late && !late.includes("{") && urlOf(late)?.href;
  return url || image.currentSrc || image.src;
}

/** @param {AnyElement} table */
function tableHtml(table) {
  const groups = rowGroupsOf(table);
  if (!groups.some(({ rows }) => rows.length)) return childrenHtml(table);
  /** @param {AnyElement} element */
  const cell = (element) => {
    const shape = cellShape(element);
    const drawn = drawnOf(element);
    const inside = readChildren(drawn, writer);
    const isBlank = element.firstElementChild && !/<img alt="[^"]|<!--/.test(inside) && !inside.replace(/<[^>]*>/g, "").trim();
    const html = isBlank ? htmlEscaped(iconText(element, !shape?.[0])) : inside;
    if (!shape) return `<td>${html}`;
    const [heads, columns, rows, column] = shape;
    const spans = `colspan=${columns} rowspan=${rows} aria-colindex=${column}`;
    return `<${heads ? "th" : "td"} ${spans}>${html}`;
  };
  /** @param {RowGroup} group */
  const group = ({ section, rows }) =>
    `<t${section}>${rows.map((cells) => `<tr>${cells.map(cell).join("")}`).join("")}`;
  const caption = hasTag(table, "table") && table.caption;
  return `${caption && isRendered(caption) ? elementHtml(caption) : ""}<table>${groups.map(group).join("")}</table>`;
}

/** [title, HTML, the share that is not drawn]. A frame is a comment with its element's id. */
export function readableHtml() {
  const root = document.documentElement;
  const html = root ? elementHtml(root).toWellFormed() : "";
  numbers = new ListNumbers();
  return [document.title, html, root ? undrawnShare(root) : 0];
}

export function documentHtml() {
  const root = document.documentElement;
  const start = root ? /** @type {Element} */ (root.cloneNode()).outerHTML.replace(/<\/[^>]*>$/, "") : "";
  return [document.title, root ? `${start}${getHtml(root)}</${tagOf(root)}>` : ""];
}
