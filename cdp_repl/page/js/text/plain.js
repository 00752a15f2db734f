// Drawn text as plain text.

import { applyTextTransform } from "../dom/strings.js";
import { isRendered } from "../dom/visibility.js";
import { ListNumbers, formulaText, scripted } from "./notation.js";
import { drawnOf, flows, isStruck, keepsSpace, readChildren, scriptOf, standsApart } from "./reader.js";

/** @import { AnyElement } from "../types.js" */
/** @import { Drawn, Writer } from "./reader.js" */

// Separators are noncharacters until the end, when each run of them becomes its strongest.
const [GAP, SPACE, CELL, LINE, PARAGRAPH] = "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4";
const SEPARATORS = /[\ufdd0-\ufdd4]+/g;
const EDGES = /^([\ufdd0-\ufdd4]*)(.*?)([\ufdd0-\ufdd4]*)$/s;
const TAKES_NO_SPACE_AFTER = /[\s([{“‘\p{Sc}#@/-]/u;
const TAKES_NO_SPACE_BEFORE = /[\s.,;:!?)\]}”’'%/-]/;

/**
 * @typedef {object} Options
 * @property {boolean} [marks] Spell out scripts, struck text and list numbers. By default, yes.
 * @property {boolean} [capitals] Those that CSS makes. By default, yes.
 * @property {boolean} [paragraphs] Leave an empty line around each. By default, yes.
 * @property {(element: AnyElement, tag: string) => string | null} [field] A field's text; else null.
 */

/** @implements {Writer} */
class PlainWriter {
  #numbers = new ListNumbers();
  #isInStruck = false;

  /** @param {Options} options */
  constructor({ marks = true, capitals = true, paragraphs = true, field }) {
    this.marks = marks;
    this.capitals = capitals;
    this.paragraphs = paragraphs;
    this.field = field;
  }

  /**
   * @param {string} text
   * @param {Drawn} parent
   */
  text(text, parent) {
    const cased = this.capitals ? applyTextTransform(text, parent.style.textTransform) : text;
    if (!/[\t\n\f\r]| {2}|^ | $/.test(cased) || keepsSpace(parent)) return cased;
    return cased.replace(/[ \t\n\f\r]+/g, " ").replace(/^ | $/g, SPACE);
  }

  /** @param {Drawn} drawn */
  element(drawn) {
    const { tag, display } = drawn;
    if (tag === "br") return "\n";
    const text = this.marks ? this.#marked(drawn) : this.content(drawn);
    if (display === "table-cell") return text.replace(EDGES, "$2") + CELL;
    if (flows(drawn)) return text && this.marks && !scriptOf(drawn) && standsApart(drawn) ? GAP + text + GAP : text;
    const edge = tag === "p" && this.paragraphs ? PARAGRAPH : LINE;
    return edge + text + edge;
  }

  /** @param {Drawn} drawn */
  content(drawn) {
    const field = drawn.isShown ? (this.field?.(drawn.element, drawn.tag) ?? null) : null;
    if (field !== null) return SPACE + field + SPACE;
    return drawn.tag === "math" && this.marks ? formulaText(drawn.element) : readChildren(drawn, this);
  }

  /** @param {Drawn} drawn */
  #marked(drawn) {
    const strikes = !this.#isInStruck && isStruck(drawn);
    this.#isInStruck ||= strikes;
    const content = this.content(drawn);
    if (strikes) this.#isInStruck = false;
    const script = content && scriptOf(drawn);
    const number = drawn.display === "list-item" ? this.#numbers.of(drawn.element, drawn.style) : null;
    if (!strikes && !script && !number) return content;
    const [, before, inner, after] = EDGES.exec(content) ?? [];
    if (!inner) return content;
    const placed = script ? scripted(script, finish(inner)) : inner;
    return `${before}${number ? `${number}. ` : ""}${strikes ? `${GAP}~~${placed}~~${GAP}` : placed}${after}`;
  }
}

/** @param {string} written */
const finish = (written) =>
  written.replace(SEPARATORS, (run, /** @type {number} */ at) => {
    const [before, after] = [written[at - 1], written[at + run.length]];
    if (!before || !after) return "";
    if (run.includes(PARAGRAPH)) return before === "\n" ? "\n" : "\n\n";
    if (run.includes(LINE)) return before === "\n" ? "" : "\n";
    if (run.includes(CELL)) return "\t".repeat(run.split(CELL).length - 1);
    if (before === "\n" || after === "\n") return "";
    return run.includes(SPACE) || !(TAKES_NO_SPACE_AFTER.test(before) || TAKES_NO_SPACE_BEFORE.test(after)) ? " " : "";
  });

/**
 * The text that an element draws, through shadow roots, laid out in lines as innerText is.
 * One that is not rendered gives the text of its markup, as it was asked for by name.
 * @param {AnyElement} element
 * @param {Options} [options]
 */
export const plainText = (element, options = {}) =>
  isRendered(element) ? finish(new PlainWriter(options).content(drawnOf(element))) : element.textContent;
