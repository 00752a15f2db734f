// Service worker registrations, and what else shows that a site has stored data.

/** An insecure page has no service workers. */
const registrations = async () => (await navigator.serviceWorker?.getRegistrations()) ?? [];

/** How many service workers and IndexedDB databases the site has. */
export const countSiteData = async () => [(await registrations()).length, (await indexedDB.databases()).length];

/** @param {string} scope */
const registrationOf = async (scope) => (await registrations()).find((each) => each.scope === scope);

/**
 * @param {ServiceWorker} worker
 * @param {ServiceWorkerState[]} states
 */
async function leave(worker, states) {
  while (states.includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}

/**
 * Ask the server for a newer worker, and wait until that has installed or failed.
 * @param {string} scope
 * @returns {Promise<"gone" | "same" | "failed" | "waiting" | "active">}
 */
export async function updateWorker(scope) {
  const registration = await registrationOf(scope);
  if (!registration) return "gone";
  const before = registration.active;
  await registration.update();
  const newer = registration.installing ?? registration.waiting ?? registration.active;
  if (!newer || newer === before) return "same";
  await leave(newer, ["parsed", "installing"]);
  if (newer.state === "redundant") return "failed";
  // One that calls skipWaiting() is "installed" too, until the old one has finished its work.
  const SKIP_TIMEOUT = 1500;
  await Promise.race([leave(newer, ["installed"]), new Promise((done) => setTimeout(done, SKIP_TIMEOUT))]);
  await leave(newer, ["activating"]);
  return newer.state === "activated" ? "active" : "waiting";
}

/**
 * Whether the newest worker has become active, once it no longer waits.
 * @param {string} scope
 */
export async function workerActivates(scope) {
  const registration = await registrationOf(scope);
  const newest = registration?.waiting ?? registration?.active;
  if (newest) await leave(newest, ["installed", "activating"]);
  return newest?.state === "activated";
}

/** @param {string} scope */
export const unregisterWorker = async (scope) => (await (await registrationOf(scope))?.unregister()) ?? false;
