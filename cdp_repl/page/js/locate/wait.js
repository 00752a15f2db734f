// What `wait` looks for.

import { isSecret } from "../aria/states.js";
import { isFoldedAway, isShutPanel, isUnclipped } from "../dom/clipping.js";
import { elementOf } from "../dom/ids.js";
import { allRoots } from "../dom/tree.js";
import { drawnReader, innermostWithText, testerOf } from "./text.js";

/** @import { AnyElement } from "../types.js" */

// The value of a field that takes input may be what was just typed, and so would prove nothing.
const OUTPUT_FIELDS = ":is(input:not([type=checkbox],[type=radio]),textarea):is(:disabled,[readonly])";

/**
 * Whether the document shows a text, through shadow roots, in any case.
 * @param {string} wanted
 */
export function showsText(wanted) {
  const top = document.body ?? document.documentElement;
  const tester = testerOf({ text: wanted, exact: false });
  const holders = top ? innermostWithText(top, drawnReader(false), tester) : [];
  if (holders.some((each) => !isShutPanel(each) && !isFoldedAway(each))) return true;
  const fields = /** @type {AnyElement[]} */ (allRoots().flatMap((root) => [...root.querySelectorAll(OUTPUT_FIELDS)]));
  return fields.some((field) => tester.passes(`${field.value}`) && !isSecret(field) && isUnclipped(field));
}

/** @param {number[]} ids */
export const anyVisible = (ids) => ids.map(elementOf).some((element) => element && isUnclipped(element));
