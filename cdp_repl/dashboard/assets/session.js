import { make } from "../../stream/assets/dom.js";
import { Socket } from "../../stream/assets/socket.js";
import { Viewer } from "../../stream/assets/viewer.js";
import { Commands, Console } from "./logs.js";

const THUMBNAIL_WIDTH = 400;
const THUMBNAIL_FPS = 2;

/** One session: its card in the list, and the workspace that shows while it is chosen. */
export class Session {
  isChosen = false;
  hasStopped = false;
  #awaitsHistory = false;

  constructor({ session: name, pid }, { choose, forget }) {
    this.name = name;
    this.stream = Socket.here({ session: name, pid }, (message) => this.#receive(message));
    this.viewer = new Viewer((message) => this.stream.send(message), {
      onDraw: (picture) => this.#drawThumbnail(picture),
    });
    this.commands = new Commands();
    this.console = new Console();
    const logs = make("div.logs", {}, this.commands.element, this.console.element);
    this.about = make("span");
    this.forget = make("button.cdp-button", { hidden: true, onclick: forget }, "Remove");
    const heading = make("header", {}, make("h1", {}, name), this.about, this.forget);
    this.workspace = make("div.workspace", {}, heading, this.viewer.element, logs);

    this.thumbnail = make("canvas", { hidden: true });
    this.kind = make("span.kind");
    this.page = make("span.page");
    this.card = make(
      "button.card",
      { onclick: choose },
      make("span.thumbnail", {}, this.thumbnail),
      make("span.heading", {}, make("b", {}, name), this.kind),
      this.page,
    );
  }

  describe({ ok, kind, pid, browser }) {
    this.kind.textContent = ok ? kind : "no answer";
    this.card.title = [kind, browser, `process ${pid}`].filter(Boolean).join(", ");
    this.about.textContent = this.card.title;
    this.#setStopped(false);
    this.stream.open();
  }

  disconnect() {
    this.stream.close();
    this.viewer.liveness.reconnecting(false);
  }

  stop() {
    this.stream.close();
    const heading = `${this.name} has stopped`;
    this.viewer.receive({ type: "closed", heading, text: "It takes no input. Its log is kept." });
    this.kind.textContent = this.about.textContent = "stopped";
    this.commands.abandon();
    this.#setStopped(true);
  }

  #setStopped(hasStopped) {
    this.hasStopped = hasStopped;
    this.forget.hidden = !hasStopped;
    this.card.classList.toggle("stopped", hasStopped);
  }

  setChosen(isChosen) {
    this.isChosen = isChosen;
    this.card.ariaCurrent = String(isChosen);
    this.#pace();
  }

  #pace() {
    this.stream.send({ type: "config", maxFps: this.isChosen ? 0 : THUMBNAIL_FPS });
  }

  #receive(message) {
    this.viewer.receive(message);
    if (message.type === "open") {
      this.#awaitsHistory = true;
      this.viewer.liveness.reconnecting();
      this.#pace();
    } else if (message.type === "status" && this.#awaitsHistory) {
      this.#awaitsHistory = false;
      for (const log of [this.commands, this.console]) log.clear(); // their history comes again
    } else if (message.type === "tabs") {
      const tab = message.tabs.find((each) => each.active);
      this.page.textContent = tab ? tab.title || tab.url : "No page";
      if (!tab) this.thumbnail.hidden = true;
    } else if (["command", "result"].includes(message.type)) this.commands.show(message);
    else if (message.type === "console_reset") this.console.clear();
    else if (["console", "page_error"].includes(message.type)) this.console.show(message);
  }

  #drawThumbnail(picture) {
    const [width, height] = [THUMBNAIL_WIDTH, (THUMBNAIL_WIDTH * picture.height) / picture.width];
    Object.assign(this.thumbnail, { width, height, hidden: false });
    const pen = this.thumbnail.getContext("2d");
    pen.imageSmoothingQuality = "medium";
    pen.drawImage(picture, 0, 0, width, height);
  }
}
