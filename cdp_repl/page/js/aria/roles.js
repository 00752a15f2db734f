// Roles, spelled as Accessibility.getFullAXTree spells them.

import { activeIndex, lacksAria } from "../dom/element_index.js";
import { isListening } from "../dom/listeners.js";
import { attr, hasAttr, matchesCss, parentNodeOf, rootOf, selectIn, tagOf } from "../dom/natives.js";
import { wordSet } from "../dom/strings.js";
import { closestFlat, flatParent } from "../dom/tree.js";
import { internalsOf } from "./internals.js";

/** @import { AnyElement } from "../types.js" */

export const CONTROL_ROLES = wordSet(`
  button checkbox combobox link listbox menuitem menuitemcheckbox menuitemradio option radio
  scrollbar searchbox slider spinbutton switch tab textbox treeitem doc-backlink doc-biblioref
  doc-glossref doc-noteref ColorWell Date DateTime DisclosureTriangle DisclosureTriangleGrouped
  InputTime`);

export const ARIA_ROLES = wordSet(`
  alert alertdialog application article banner blockquote button caption cell checkbox code
  columnheader combobox comment complementary contentinfo definition deletion dialog document
  emphasis feed figure form generic grid gridcell group heading image insertion link list listbox
  listitem log main mark marquee math menu menubar menuitem menuitemcheckbox menuitemradio meter
  navigation none note option paragraph progressbar radio radiogroup region row rowgroup rowheader
  scrollbar search searchbox sectionfooter sectionheader separator slider spinbutton status strong
  subscript suggestion superscript switch tab table tablist tabpanel term textbox time timer toolbar
  tooltip tree treegrid treeitem graphics-document graphics-object graphics-symbol doc-abstract
  doc-acknowledgments doc-afterword doc-appendix doc-backlink doc-bibliography doc-biblioref
  doc-chapter doc-colophon doc-conclusion doc-cover doc-credit doc-credits doc-dedication
  doc-endnotes doc-epigraph doc-epilogue doc-errata doc-example doc-footnote doc-foreword
  doc-glossary doc-glossref doc-index doc-introduction doc-noteref doc-notice doc-pagebreak
  doc-pagefooter doc-pageheader doc-pagelist doc-part doc-preface doc-prologue doc-pullquote doc-qna
  doc-subtitle doc-tip doc-toc`);

export const ROLE_SYNONYMS = new Map(Object.entries({ img: "image", presentation: "none", directory: "list" }));

// For each of Chrome's own roles of controls, the one that ARIA has for such a control.
export const ARIA_EQUIVALENTS = new Map(
  Object.entries({
    ColorWell: "textbox",
    Date: "textbox",
    DateTime: "textbox",
    DisclosureTriangle: "button",
    DisclosureTriangleGrouped: "button",
    InputTime: "textbox",
  }),
);

export const TAG_ROLES = new Map(
  Object.entries({
    address: "group",
    article: "article",
    aside: "complementary",
    audio: "Audio",
    blockquote: "blockquote",
    button: "button",
    canvas: "Canvas",
    caption: "caption",
    code: "code",
    dd: "definition",
    del: "deletion",
    details: "group",
    dfn: "term",
    dialog: "dialog",
    dl: "DescriptionList",
    dt: "term",
    em: "emphasis",
    embed: "EmbeddedObject",
    fieldset: "group",
    figcaption: "Figcaption",
    figure: "figure",
    form: "form",
    frame: "Iframe",
    h1: "heading",
    h2: "heading",
    h3: "heading",
    h4: "heading",
    h5: "heading",
    h6: "heading",
    hgroup: "group",
    hr: "separator",
    iframe: "Iframe",
    ins: "insertion",
    label: "LabelText",
    legend: "Legend",
    li: "listitem",
    main: "main",
    mark: "mark",
    math: "MathMLMath",
    menu: "list",
    meter: "meter",
    nav: "navigation",
    object: "PluginObject",
    ol: "list",
    optgroup: "group",
    option: "option",
    output: "status",
    p: "paragraph",
    progress: "progressbar",
    s: "deletion",
    search: "search",
    strong: "strong",
    sub: "subscript",
    sup: "superscript",
    table: "table",
    textarea: "textbox",
    time: "time",
    ul: "list",
    video: "Video",
  }),
);

const INPUT_ROLES = new Map(
  Object.entries({
    button: "button",
    checkbox: "checkbox",
    color: "ColorWell",
    date: "Date",
    "datetime-local": "DateTime",
    file: "button",
    hidden: "none",
    image: "button",
    month: "DateTime",
    number: "spinbutton",
    radio: "radio",
    range: "slider",
    reset: "button",
    search: "searchbox",
    submit: "button",
    time: "InputTime",
    week: "DateTime",
  }),
);

const LABELLED = "[aria-label],[aria-labelledby],[title]";
const SECTIONING = "article,aside,main,nav,section,[role=article],[role=main],[role=navigation]";
const NATIVELY_FOCUSABLE = "a[href],:is(button,input,select,textarea):enabled,summary,[tabindex]";

// With one of these, role="none" is taken for a mistake.
const GLOBAL_ARIA = "[aria-label],[aria-labelledby],[aria-describedby],[aria-controls],[aria-live]";

export const RANGE_ROLES = wordSet("meter progressbar scrollbar slider spinbutton");
export const VALUE_ROLES = new Set([...RANGE_ROLES, "combobox", "searchbox", "textbox"]);

/**
 * @param {AnyElement} element
 * @param {string} [tag]
 * @returns {string}
 */
export function roleOf(element, tag = tagOf(element)) {
  const written = tag !== "iframe" && !lacksAria(element) && attr(element, "role");
  return (written && writtenRole(element, tag, written)) || nativeRole(element, tag);
}

/**
 * @param {AnyElement} element
 * @param {string} tag
 * @param {string} written
 */
function writtenRole(element, tag, written) {
  for (const word of written.toLowerCase().split(/\s+/)) {
    const role = ROLE_SYNONYMS.get(word) ?? word;
    if (!ARIA_ROLES.has(role)) continue;
    if ((role === "region" || role === "form") && !matchesCss(element, LABELLED)) continue;
    if (role === "option" || role === "treeitem") return hasList(element) ? role : "";
    if (role !== "none") return role;
    return matchesCss(element, `${NATIVELY_FOCUSABLE},${GLOBAL_ARIA}`) ? "" : role;
  }
  return "";
}

/**
 * The role that an element has by its markup alone, where Chrome may give it none or another.
 * @param {AnyElement} element
 */
export function markupRole(element) {
  const [written] = (attr(element, "role") ?? "").trim().toLowerCase().split(/\s+/);
  const tag = tagOf(element);
  return written || (/^t(body|head|foot)$/.test(tag) ? "rowgroup" : tag === "math" ? "math" : "");
}

/**
 * Chrome ignores the role of an option or tree item that is outside any list.
 * @param {AnyElement} item
 */
function hasList(item) {
  const list = "select,[role~=listbox],[role~=tree],[role~=treeitem],[role~=group],[role~=combobox]";
  if (closestFlat(flatParent(item), (each) => matchesCss(each, list))) return true;
  /** @param {AnyElement} each */
  const isOwned = (each) => {
    const id = attr(each, "id");
    return (
      id && activeIndex?.ownedIds.has(id) !== false && rootOf(each).querySelector?.(`[aria-owns~="${CSS.escape(id)}"]`)
    );
  };
  return Boolean(closestFlat(item, isOwned));
}

/**
 * @param {AnyElement} element
 * @param {string} tag
 * @returns {string}
 */
export function nativeRole(element, tag) {
  switch (tag) {
    case "span":
    case "div":
      return "generic";
    case "a":
    case "area":
      return hasAttr(element, "href") || hasAttr(element, "xlink:href") || isListening(element) ? "link" : "generic";
    case "input": {
      const role = INPUT_ROLES.get(/** @type {HTMLInputElement} */ (element).type) ?? "textbox";
      return /box$|spin/.test(role) && role !== "checkbox" && element.list ? "combobox" : role;
    }
    case "select": {
      const { size, multiple } = /** @type {HTMLSelectElement} */ (element);
      return size > 1 || (multiple && size !== 1) ? "listbox" : "combobox";
    }
    case "img":
      return attr(element, "alt") === "" && !matchesCss(element, `${LABELLED},[tabindex]`) ? "none" : "image";
    case "svg":
      return "image";
    case "summary": {
      const details = /** @type {AnyElement} */ (parentNodeOf(element));
      if (details.localName !== "details") break;
      return attr(details, "name") ? "DisclosureTriangleGrouped" : "DisclosureTriangle";
    }
    case "section":
      return matchesCss(element, LABELLED) ? "region" : "generic";
    case "header":
      return element.closest(SECTIONING) ? "sectionheader" : "banner";
    case "footer":
      return element.closest(SECTIONING) ? "sectionfooter" : "contentinfo";
    case "tr":
    case "td":
    case "th":
      return tablePartRole(element, tag);
  }
  return TAG_ROLES.get(tag) ?? internalsOf(element)?.role ?? "generic";
}

/**
 * @param {AnyElement} element
 * @param {string} tag
 * @returns {string}
 */
function tablePartRole(element, tag) {
  const table = element.closest("table");
  const kind = table ? roleOf(table, "table") : "none";
  if (kind !== "table" && kind !== "grid" && kind !== "treegrid") return "generic";
  if (tag === "tr") return "row";
  if (tag === "td") return kind === "table" ? "cell" : "gridcell";
  const scope = element.scope;
  if (scope) return scope.startsWith("row") ? "rowheader" : "columnheader";
  const beside = [element.previousElementSibling, element.nextElementSibling];
  return beside.some((cell) => cell?.localName === "td" && cell.hasChildNodes()) ? "rowheader" : "columnheader";
}

/**
 * A table with no headings only arranges its content.
 * @param {AnyElement} table
 */
export function isLayoutTable(table) {
  return !hasAttr(table, "role") && !selectIn(table, "caption,col,th,thead,tfoot");
}

/**
 * Whether an element is the top of an editable region.
 * @param {AnyElement} element
 */
export function isEditor(element) {
  if (element === document.body) return element.isContentEditable; // also in design mode
  const editable = hasAttr(element, "contenteditable");
  return (
    editable &&
    element.isContentEditable === true &&
    !(/** @type {AnyElement} */ (parentNodeOf(element)).isContentEditable)
  );
}
