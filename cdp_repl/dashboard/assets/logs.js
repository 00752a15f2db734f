import { icon, make } from "../../stream/assets/dom.js";

const MAX_ROWS = 300;

const clock = (timestamp) =>
  make("time", {}, new Date(timestamp).toLocaleTimeString([], { hourCycle: "h23" }));
const duration = (ms) => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);

/** A bounded list, which stays at its end unless the reader has scrolled up. */
class Log {
  #total = 0;

  constructor(title, whenEmpty) {
    this.count = make("span.count");
    this.rows = make("ol", { role: "log", ariaLabel: title, tabIndex: 0 });
    this.rows.dataset.empty = whenEmpty;
    // Its one child hangs from the bottom of a reversed column, so no layout is forced for a row.
    const scroller = make("div.scroller", {}, this.rows);
    this.element = make("section.log", {}, make("h2", {}, title, this.count), scroller);
  }

  add(row) {
    this.rows.append(row);
    this.count.textContent = (++this.#total).toLocaleString();
    if (this.#total > MAX_ROWS) this.rows.firstChild.remove();
  }

  clear() {
    this.#total = 0;
    this.count.textContent = "";
    this.rows.replaceChildren();
  }
}

export class Commands extends Log {
  constructor() {
    super("Commands", "Commands from any shell, notebook or agent appear here.");
  }

  /** A `command` message starts a row, and its `result` replaces it. */
  show({ type, id, action, params, success, duration_ms, error }) {
    const state = type === "command" ? "running" : success ? "done" : "failed";
    const words = Object.entries(params).map(([name, value]) => {
      if (value === true) return `--${name}`;
      return typeof value === "string" ? value : `${name}=${JSON.stringify(value)}`;
    });
    const row = make(
      `li.command.${state}`,
      { id: `command-${id}`, title: [action, ...words].join(" ") },
      make("span.mark", { ariaLabel: state }, type === "result" && icon(success ? "done" : "close")),
      make("p", {}, make("b", {}, action), ` ${words.join(" ")}`),
      make("time", {}, type === "result" && duration(duration_ms)),
      error && make("p.cause", {}, error),
    );
    const started = this.rows.children.namedItem(row.id);
    if (started) started.replaceWith(row);
    else this.add(row);
  }

  /** No result will come for the commands that were running. */
  abandon() {
    for (const row of this.rows.querySelectorAll(".running")) {
      row.classList.replace("running", "unknown");
      row.firstChild.ariaLabel = "unknown";
      row.firstChild.textContent = "?";
      row.lastChild.textContent = "no result came";
    }
  }
}

export class Console extends Log {
  constructor() {
    super("Console", "What the active tab logs or throws appears here.");
  }

  show({ level = "error", text, url, line, timestamp }) {
    const title = [url, line].filter(Boolean).join(":");
    this.add(make(`li.message.level-${level}`, { title }, make("p", {}, text), clock(timestamp)));
  }
}
