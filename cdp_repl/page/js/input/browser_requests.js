// What the page has asked of the browser: a download, or validating a form.
// Every document gets this module, so it must import little.

import { nextTask } from "../dom/timing.js";

/** @import { TextControl } from "../types.js" */

let downloadAsked = false;

/** @type {TextControl[]} */
let invalidFields = [];

globalThis.navigation?.addEventListener("navigate", (event) => {
  downloadAsked ||= event.downloadRequest !== null;
});

addEventListener(
  "invalid",
  (event) => invalidFields.length < 100 && invalidFields.push(/** @type {TextControl} */ (event.target)),
  true,
);

/** The requests since the last call. */
export function takeRequests() {
  const requests = { downloadAsked, invalidFields };
  [downloadAsked, invalidFields] = [false, []];
  return requests;
}

/** Let the tasks that loading queued run, and give the title. What they asked for is no action's doing. */
export async function finishLoad() {
  await nextTask();
  takeRequests();
  return document.title;
}
