// What an action asked of the browser: a download, closing the tab, or validating a form.

import { identify } from "../aria/identity.js";
import { truncate } from "../dom/strings.js";
import { nextTask } from "../dom/timing.js";
import { focusedElement } from "../dom/tree.js";
import { interceptor } from "./interceptor.js";
import { collectNotices } from "./notices.js";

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

/**
 * Let what the input queued run, and say what the page has asked of the browser.
 * @param {boolean} [withNotices]
 */
export async function collectSideEffects(withNotices) {
  interceptor?.end();
  await nextTask();
  const notices = withNotices ? await collectNotices(false) : [];
  // A script's own check fires `invalid` too, but only a refusal moves the focus to the field.
  const field = invalidFields.find((each) => each === focusedElement() && each.validationMessage);
  const invalid = field && { field: identify(field), message: truncate(field.validationMessage, 200) };
  const asked = { closing: window.top?.closed, download: downloadAsked, invalid, notices };
  [downloadAsked, invalidFields] = [false, []];
  return asked;
}
