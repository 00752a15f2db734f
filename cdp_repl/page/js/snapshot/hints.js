// Words for a control that has no name. They describe it to a reader, and nothing else may use them.

import { attr, boundsOf, hasBox, matchesCss, styleOf, tagOf } from "../dom/natives.js";
import { wordSet } from "../dom/strings.js";
import { allElements, flatParent, shadowOf } from "../dom/tree.js";
import { textBlocks, widgetBoxOf } from "../input/widget_box.js";
import { FIELDS } from "../locate/cells.js";

/** @import { AnyElement, SnapshotControl } from "../types.js" */

const MAX_WORDS = 4;
const MAX_PARTS = 6;
const MAX_LEVELS = 4;
const MAX_HINTS = 2000;
const MAX_SHOWN = 200;

const STATES = wordSet("active checked closed collapsed expanded filled inactive off on open opened selected unchecked");
// What any control could be called.
const FILLER = wordSet(`
  base btn button clickable container content control default el element field font form glyph has ico icon icons
  image img inner input is item js large lg link md medium only outer outline outlined primary regular root round rounded
  secondary size sm small solid svg text ui widget wrap wrapper xl xs`);
// Classes that are named for a CSS property say how it is laid out, and not what it is.
const STYLING = new RegExp(
  "^-?(absolute|align|bg|block|border|col|cursor|d|duration|ease|fill|fixed|flex|float|font|gap|grid|group|grow|h|hidden|" +
    "inline|inset|items|justify|leading|[mp][trblxyse]?|max|min|object|opacity|outline|overflow|peer|pointer|relative|ring|" +
    "rounded|self|shadow|shrink|stroke|text|transform|transition|w|whitespace)(-|$)|^(css|sc|jsx|svelte|ng)-|[:[/]",
);
const SHAPES = wordSet("circle ellipse line path polygon polyline rect");
const HUES = Object.entries({ red: 15, orange: 45, yellow: 70, green: 165, cyan: 195, blue: 260, purple: 295, magenta: 320, pink: 350 });

/**
 * The words of an identifier, without those that look generated.
 * @param {string} identifier
 */
const wordsOf = (identifier) =>
  identifier
    .split(/[^\p{L}\p{N}]+/u)
    .filter((part) => !/\d\p{L}|\p{L}\d{3}/u.test(part))
    .flatMap((part) => part.split(/(?<=\p{Ll})(?=\p{Lu})|\d+/u))
    .map((word) => word.toLowerCase())
    .filter((word) => STATES.has(word) || word === "up" || (word.length > 2 && /[aeiouy\P{ASCII}]/u.test(word) && !FILLER.has(word)));

/** @param {AnyElement} element */
function iconFileOf(element) {
  const { content, backgroundImage, maskImage } = styleOf(element);
  const drawn = /url\("(.*?)"\)/.exec(`${content} ${backgroundImage} ${maskImage}`)?.[1];
  const address = drawn ?? attr(element, "src") ?? (tagOf(element) === "a" ? null : (attr(element, "href") ?? attr(element, "xlink:href")));
  if (!address || /^(data|blob):/.test(address)) return "";
  return /#(.+)/.exec(address)?.[1] ?? /([^/.]*)[^/]*$/.exec(address.split("?")[0])?.[1] ?? "";
}

/**
 * What an element is called in the page's code, the most telling first.
 * @param {AnyElement} element
 */
function identifiersOf(element) {
  const named = ["data-icon", "icon", "data-action", "data-testid", "name", "id"].map((name) => attr(element, name) ?? "");
  return [iconFileOf(element), ...named];
}

/** @param {AnyElement} element */
const classesOf = (element) => (attr(element, "class") ?? "").split(/\s+/).filter((name) => !STYLING.test(name));

/**
 * The nearest plain name of a computed colour; "" if it is transparent or not in sRGB.
 * @param {string} colour
 */
function colourName(colour) {
  const [red, green, blue, alpha = 1] = /^rgba?\((.*)\)/.exec(colour)?.[1].split(",").map(Number) ?? [];
  if (red === undefined || alpha < 0.2) return "";
  const [high, low] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (high - low < 45) return high < 60 ? "black" : low > 225 ? "white" : "grey";
  const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  const name = HUES.find(([, limit]) => hue < limit)?.[0] ?? "red";
  if (name === "magenta" && high < 170) return "purple";
  return name === "orange" && high < 170 ? "brown" : name;
}

/** @param {AnyElement} shape */
function shapeWords(shape) {
  const { fill, stroke } = styleOf(shape);
  const isTriangle = shape instanceof SVGPolygonElement && shape.points.length === 3;
  return [colourName(fill) || colourName(stroke), isTriangle ? "triangle" : tagOf(shape)];
}

/**
 * An icon's colour often is its state, as with a star. A bare box has nothing but its colour.
 * @param {AnyElement[]} parts
 * @param {boolean} hasWords
 */
function colourOf(parts, hasWords) {
  const shape = parts.find((part) => SHAPES.has(tagOf(part)));
  const colour = shape ? shapeWords(shape)[0] : hasWords ? "" : colourName(styleOf(parts[0]).backgroundColor);
  return (shape || tagOf(parts[0]) === "button") && /^(black|grey|white)$/.test(colour) ? "" : colour;
}

/**
 * An identifier's words, without the prefix that it shares with those further out, as in "app-toolbar-undo".
 * @param {string} identifier
 * @param {string[][]} around
 */
function ownWords(identifier, around) {
  const words = wordsOf(identifier);
  let shared = 0;
  for (const other of around) {
    const common = other.findIndex((word, at) => word !== words[at]);
    shared = Math.max(shared, common < 0 ? other.length : common);
  }
  // The box around an icon is often named for it, so a word that ends the identifier is kept.
  const keepsLast = identifier.toLowerCase().endsWith(words.at(-1) ?? "");
  return words.slice(Math.min(shared, words.length - Number(keepsLast)));
}

/** @param {AnyElement} element */
function identifiersAround(element) {
  const found = [];
  for (let up = 0, each = flatParent(element); each && up < MAX_LEVELS; up++, each = flatParent(each)) {
    found.push(...[attr(each, "id") ?? "", ...classesOf(each).slice(0, 3)].map(wordsOf));
  }
  return found;
}

/** @param {AnyElement} element */
function hintOf(element) {
  if (matchesCss(element, "input,select,textarea,[role=textbox]")) return wordsOf(attr(element, "name") || (attr(element, "id") ?? "")).slice(0, MAX_WORDS);
  const shadow = shadowOf(element);
  const isSmall = element.childElementCount <= MAX_PARTS && boundsOf(element).height < 150;
  const inside = isSmall ? allElements(element, shadow ? allElements(shadow) : []) : [];
  const parts = [element, ...inside.filter((each) => hasBox(each)).slice(0, MAX_PARTS)];
  const identifiers = [...parts.flatMap(identifiersOf), ...parts.toReversed().flatMap(classesOf)];
  const around = identifiers.some(Boolean) ? identifiersAround(element) : [];
  const all = [...new Set([...identifiers, attr(element, "data-state") ?? ""].flatMap((each) => ownWords(each, around)))];
  const words = all.filter((word) => !STATES.has(word)).slice(0, MAX_WORDS);
  const looks = SHAPES.has(tagOf(element)) ? shapeWords(element) : [colourOf(parts, words.length > 0)];
  return [...words, ...looks, ...all.filter((word) => STATES.has(word))];
}

/**
 * A select widget draws its choice beside its empty input.
 * @param {SnapshotControl} node
 */
function choiceBeside({ element, name }) {
  const box = widgetBoxOf(element);
  const blocks = box === element ? [] : textBlocks(box, (part) => matchesCss(part, `label,legend,[role=listbox],${FIELDS}`));
  const texts = blocks.map(({ text }) => text.trim()).filter((text) => text !== name && /[\p{L}\p{N}]/u.test(text));
  return texts.join(", ").slice(0, MAX_SHOWN);
}

/**
 * @param {SnapshotControl[]} controls
 * @param {boolean} interactive Else the text beside a control is listed anyway.
 */
export function addHints(controls, interactive) {
  let budget = MAX_HINTS;
  for (const node of controls) {
    if (interactive && node.role === "combobox" && !node.value && tagOf(node.element) === "input") {
      node.addState("shows", choiceBeside(node));
    }
    // The glyph of an icon font is no name.
    if (!/[^\s\p{Co}]/u.test(node.name) && node.role !== "option" && budget-- > 0) {
      node.addState("hint", [...new Set(hintOf(node.element))].filter(Boolean).join(" "));
    }
  }
}
