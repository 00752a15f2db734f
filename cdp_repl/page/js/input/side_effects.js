// What an action asked of the browser: a download, closing the tab, or validating a form.

import { identify } from "../aria/identity.js";
import { truncate } from "../dom/strings.js";
import { nextTask } from "../dom/timing.js";
import { focusedElement } from "../dom/tree.js";
import { takeRequests } from "./browser_requests.js";
import { interceptor } from "./interceptor.js";
import { collectNotices } from "./notices.js";

/**
 * Let what the input queued run, and say what the page has asked of the browser.
 * @param {boolean} [withNotices]
 */
export async function collectSideEffects(withNotices) {
  interceptor?.end();
  await nextTask();
  const notices = withNotices ? await collectNotices(false) : [];
  const { downloadAsked, invalidFields } = takeRequests();
  // A script's own check fires `invalid` too, but only a refusal moves the focus to the field.
  const field = invalidFields.find((each) => each === focusedElement() && each.validationMessage);
  const invalid = field && { field: identify(field), message: truncate(field.validationMessage, 200) };
  return { closing: window.top?.closed, download: downloadAsked, invalid, notices };
}
