// Waiting for frames and tasks, also in a document whose scripts are off.

export const scriptsEnabled = () => !matchMedia("(scripting: none)").matches;

/**
 * The next frame. A frame that Chrome does not draw has none, and one without scripts no timers.
 * @returns {Promise<void>}
 */
export const nextFrame = () =>
  new Promise((resolve) => {
    if (!scriptsEnabled()) return resolve();
    requestAnimationFrame(() => resolve());
    setTimeout(resolve, 200);
  });

export const nextTask = () => scriptsEnabled() && new Promise((resolve) => setTimeout(resolve));

/** A task that, unlike nested timers, is never held back by 4 ms. */
export const nextPostedTask = () => scriptsEnabled() && (globalThis.scheduler?.postTask(() => {}) ?? nextTask());

/** Frameworks put a field right in a task or in the next frame. */
export async function nextFrameAndTask() {
  await nextFrame();
  await nextTask();
}
