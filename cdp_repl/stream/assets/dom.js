// Building elements. Nothing here parses HTML, so what a page says stays text.

const ICONS = {
  back: "M19 12H5m6-6-6 6 6 6",
  forward: "M5 12h14m-6-6 6 6-6 6",
  reload: "M19.5 12a7.5 7.5 0 1 1-2.4-5.5L19.5 9m0-5v5h-5",
  stop: "M6 6l12 12M18 6 6 18",
  add: "M12 6v12M6 12h12",
  close: "m7 7 10 10M17 7 7 17",
  pick: "M20 9V6a2 2 0 0 0-2-2H6a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h3m3-8 3.2 9 1.6-4.2L21 15.2z",
  prompt: "m5 7 5 5-5 5m8 0h6",
  resume: "M8 5.5v13l10.5-6.5z",
  over: "M4.5 13a7.5 7.5 0 0 1 13.9-3.5M19.5 5v5h-5M12 18v.01",
  into: "M12 4v10m-4.5-4.5L12 14l4.5-4.5M12 19v.01",
  out: "M12 14V4M7.5 8.5 12 4l4.5 4.5M12 19v.01",
  keyboard: "M5 6h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zm2.5 4h.01M12 10h.01m4.49 0h.01M8 14h8",
  done: "m5 12.5 4.5 4.5L19 7.5",
};

/** An element, from "tag.class.class", its properties and its children. */
export function make(kind, properties = {}, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
  element.append(...children.filter(Boolean));
  return element;
}

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.classList.add("cdp-icon");
  svg.ariaHidden = "true";
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export function iconButton(name, label, onclick) {
  const properties = { type: "button", title: label, ariaLabel: label, onclick };
  return make("button.cdp-button", properties, icon(name));
}
