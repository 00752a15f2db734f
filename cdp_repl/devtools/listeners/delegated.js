// Runs in the page's own world. The browser knows only a library's dispatcher, not its handlers.

/**
 * The handlers that React and jQuery keep for an event target, and beside them their descriptions.
 * @this {Record<string, any>}
 */
export function delegatedHandlers() {
  const handlers = [];
  const facts = [];
  for (const key of Object.keys(this)) {
    if (key.startsWith("__reactProps$")) {
      for (const [prop, handler] of Object.entries(this[key])) {
        const found = /^on([A-Z]\w*?)((?<!Pointer)Capture)?$/.exec(prop);
        if (!found || typeof handler !== "function") continue;
        const type = found[1] === "DoubleClick" ? "dblclick" : found[1].toLowerCase();
        handlers.push(handler);
        facts.push({ type, useCapture: Boolean(found[2]), via: "React" });
      }
    } else if (/^jQuery\d+$/.test(key)) {
      for (const { origType, selector, handler } of Object.values(this[key]?.events ?? {}).flat()) {
        if (typeof handler !== "function") continue;
        handlers.push(handler);
        facts.push({ type: origType, via: selector ? `jQuery, for ${selector}` : "jQuery" });
      }
    }
  }
  return [JSON.stringify(facts), ...handlers];
}
