// What `wait` looks for.

import { elementOf } from "../dom/ids.js";
import { normalizeText } from "../dom/strings.js";
import { isVisible } from "../dom/visibility.js";
import { indexText } from "./text.js";

/**
 * Whether the document shows a text, through shadow roots, in any case.
 * @param {string} wanted
 */
export const showsText = (wanted) => indexText(true, false).text.includes(normalizeText(wanted, false).trim());

/** @param {number[]} ids */
export const anyVisible = (ids) => ids.map(elementOf).some((element) => element && isVisible(element));
