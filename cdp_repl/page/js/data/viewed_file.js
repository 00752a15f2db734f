// Files that the browser shows in a viewer.

/** The media type of a document that is a file, such as a PDF; null for a page. */
export function viewedFileType() {
  // A blob in a tab of its own is a file that the page has made, whatever its type.
  const isBlob = location.protocol === "blob:" && window === window.top;
  return /html/.test(document.contentType) && !isBlob ? null : document.contentType;
}

/** The file that this document shows, from the cache if it is there; null if its address now gives something else. */
export async function viewedFile() {
  try {
    const response = await fetch(location.href, { cache: "force-cache" });
    const blob = await response.blob();
    // A blob's address gives nothing else, and Chrome guesses the type of one that has none.
    const isSame = location.protocol === "blob:" || (response.ok && blob.type.split(";")[0] === document.contentType);
    // Chrome reads a blob of a text type as text, which would change its bytes.
    return isSame ? new Blob([blob], { type: "application/octet-stream" }) : null;
  } catch {
    return null;
  }
}

/** @type {AbortController | undefined} */
let diverting;

/**
 * Turn navigations to a blob into downloads, or stop that. The blob would end with this document.
 * @param {boolean} on
 */
export function divertBlobs(on) {
  diverting?.abort();
  if (!on) return;
  diverting = new AbortController();
  /** @param {Event} event */
  const divert = (event) => {
    const { url } = Reflect.get(event, "destination");
    if (!url.startsWith("blob:") || Reflect.get(event, "downloadRequest") !== null) return;
    event.preventDefault();
    setTimeout(download, 0, url);
  };
  /** @type {EventTarget | undefined} */ (Reflect.get(window, "navigation"))?.addEventListener("navigate", divert, {
    signal: diverting.signal,
  });
}

/** Have the browser download the blob that this document shows. */
export const downloadOwnBlob = () => download(location.href);

/** @param {string} href */
function download(href) {
  const link = /** @type {HTMLAnchorElement} */ (document.createElementNS("http://www.w3.org/1999/xhtml", "a"));
  Object.assign(link, { href, download: "" }).click();
}
