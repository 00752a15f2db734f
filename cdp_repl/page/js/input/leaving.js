// What a page makes of a field's value as the field loses the focus.

import { elementOf } from "../dom/ids.js";
import { rootOf } from "../dom/natives.js";
import { nextTask, scriptsEnabled } from "../dom/timing.js";
import { currentVersionOf } from "./controls.js";

/** @import { Field } from "../types.js" */

/** @type {AbortController | undefined} */
let watch;

/**
 * Once the field has been left: [old, new] if the page changed its value then, and else null.
 * @param {number} id
 */
export async function changeOnLeaving(id) {
  watch?.abort();
  const field = /** @type {Field | null} */ (elementOf(id));
  if (!field || !scriptsEnabled()) return null;
  const { signal } = (watch = new AbortController());
  /** @type {string | null} */
  const old = await new Promise((resolve) => {
    // Ahead of the field's own listeners. `change` comes just before `blur`, but also on Enter.
    const root = rootOf(field) === document ? window : rootOf(field);
    /** @type {string | null} */
    let atChange = null;
    /** @param {Event} event */
    const onEvent = (event) => {
      if (event.target !== field || !event.isTrusted) return;
      if (event.type === "blur") return resolve(atChange ?? `${field.value}`);
      atChange = `${field.value}`;
      setTimeout(() => (atChange = null));
    };
    for (const type of ["change", "blur"]) root.addEventListener(type, onEvent, { capture: true, signal });
    signal.addEventListener("abort", () => resolve(null));
  });
  if (old === null) return null;
  // The same press goes on to click a button, whose doings are not the field's. So that ends the wait too.
  const released = new Promise((resolve) => addEventListener("pointerup", resolve, { capture: true, once: true, signal }));
  await Promise.race([released, nextTask()]);
  const value = currentVersionOf(field)?.value;
  return value === undefined || value === old ? null : [old, `${value}`];
}
