// Telling look-alikes apart by the contexts that a snapshot shows for them.

import { nameOf } from "../aria/names.js";
import { normalizeText } from "../dom/strings.js";
import { leadingText } from "../dom/text.js";
import { isDayName } from "./calendar.js";
import { ContextCache, contextLabel, contextsOf } from "./context.js";
import { hasWords } from "./text.js";

/** @import { AnyElement, Context } from "../types.js" */

const MAX_DAY_NAME = 80;

/**
 * For each of some look-alikes, the texts that name its context. The first says the most.
 * @param {AnyElement[]} elements
 */
export function contextTexts(elements) {
  const cache = new ContextCache();
  return contextsOf(elements, cache).map((context, index) => {
    const element = elements[index];
    const month = isDayName(nameOf(element) || leadingText(element, MAX_DAY_NAME)) && cache.calendars.monthOf(element);
    if (month && month[0] === "in") return [month[1]];
    return [cache.events.dateOf(element), ...textsOf(element, context)].filter(Boolean);
  });
}

/**
 * @param {AnyElement} element
 * @param {Context | null} context
 */
function textsOf(element, context) {
  const [, label, up = 0, , outer] = context ?? [];
  if (!label) return [];
  // A cell is named by its row and its column together.
  const others = up >= 0 ? [contextLabel(element, up, false), contextLabel(element, up, true)] : [];
  return [up < 0 && outer ? `${label}, ${outer[1]}` : "", outer?.[1] ?? "", `${label}`, ...others].filter(Boolean);
}

/**
 * Those of some look-alikes whose context is a text; failing that, unless `exact`, has its words.
 * @param {AnyElement[]} elements
 * @param {{ text: string, exact: boolean }} test
 */
export function inContext(elements, { text, exact }) {
  const wanted = normalizeText(text, exact).trim();
  const texts = contextTexts(elements).map((all) => all.map((each) => normalizeText(each, exact).trim()));
  const whole = elements.filter((_, index) => texts[index].includes(wanted));
  return whole.length || exact ? whole : elements.filter((_, index) => texts[index].some((each) => hasWords(each, wanted)));
}
