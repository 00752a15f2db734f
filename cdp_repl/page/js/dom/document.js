// Facts about the document and its viewport.

export const getDocument = () => document;

export const rootElement = () => document.documentElement;

export const getTitle = () => document.title;

// These are null only in a document that has no frame, where we never run.
export const view = () => /** @type {VisualViewport} */ (visualViewport);

export const currentSelection = () => /** @type {Selection} */ (getSelection());

export const viewportSize = () => [innerWidth, innerHeight];
export const pixelRatio = () => devicePixelRatio;

/** On a phone, a page that is too wide shows only a part of its viewport. Input counts from there. */
export const viewOrigin = () => [view().offsetLeft, view().offsetTop];

export const viewPosition = () => ({ x: Math.round(view().pageLeft), y: Math.round(view().pageTop) });
