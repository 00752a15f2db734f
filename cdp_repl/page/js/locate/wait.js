// What `wait` looks for.

import { elementOf } from "../dom/ids.js";
import { normalizeText } from "../dom/strings.js";
import { isVisible } from "../dom/visibility.js";
import { drawnReader } from "./text.js";

/**
 * Whether the document shows a text, through shadow roots, in any case.
 * @param {string} wanted
 */
export function showsText(wanted) {
  const top = document.body ?? document.documentElement;
  return normalizeText(top ? drawnReader(false)(top) : "", false).includes(normalizeText(wanted, false).trim());
}

/** @param {number[]} ids */
export const anyVisible = (ids) => ids.map(elementOf).some((element) => element && isVisible(element));
