import { forwardKeyboard, forwardPointer } from "./controls.js";
import { icon, iconButton, make } from "./dom.js";
import { Picker } from "./picker.js";

const TOAST_TIME = 6000;
const STEP_TIME = 300;

function bytesOf(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** The live page under a browser's controls. Give it the stream's messages through `receive`. */
export class Viewer {
  #status = {};
  #tabs = [];
  #url = "";
  #metadata = null;
  #undrawn = null;
  #isDrawing = false;
  #toastTimer;
  #pauseTimer;

  /** In a page that scrolls, `isEmbedded` leaves the wheel alone until the viewer is clicked. */
  constructor(send, { isEmbedded = false, onDraw = () => {} } = {}) {
    Object.assign(this, { send, isEmbedded, onDraw });
    this.picker = new Picker(send, () => this.#extent());
    this.canvas = make("canvas", { width: 1280, height: 720 });
    this.keys = make("textarea.cdp-keys", { ariaLabel: "Keys for the page", spellcheck: false });
    this.keys.setAttribute("autocapitalize", "off");
    this.screen = make("div.cdp-screen", {}, this.canvas, this.picker.outline, this.keys);
    this.strip = make("div.cdp-tabs", { role: "tablist" });
    this.badge = make("span.cdp-badge", { role: "status" });
    this.notice = make("div.cdp-notice");
    this.toast = make("div.cdp-toast", { hidden: true, role: "alert" });
    this.size = make("span.cdp-size");
    const newTab = iconButton("add", "New tab", () => this.#control("tab new"));
    this.element = make(
      "div.cdp-viewer.cdp-theme.tex2jax_ignore.mathjax_ignore",
      {},
      make("div.cdp-strip", {}, this.strip, newTab, this.badge),
      this.#toolbar(),
      this.#pauseBar(),
      make("div.cdp-stage", {}, this.screen, this.notice, this.toast),
      this.picker.result,
      make(
        "div.cdp-footer",
        {},
        make("span.cdp-when-watching", {}, "Click the page to take over"),
        make("span.cdp-when-steering", {}, "Your keys go to the page. Shift+Esc lets go"),
        make("span.cdp-when-picking", {}, "Click an element to pick it"),
        this.size,
      ),
    );
    this.element.classList.toggle("cdp-embedded", isEmbedded);
    Object.assign(this.element.dataset, { lmSuppressShortcuts: "", jpSuppressContextMenu: "" });

    const input = (message) => this.#input(message);
    const focus = () => this.keys.focus({ preventScroll: true });
    forwardPointer(this.canvas, { pointOf: (event) => this.#pointOf(event), send: input, focus });
    forwardKeyboard(this.keys, input);
    this.#showState("waiting", "Connecting…");
  }

  receive(message) {
    switch (message.type) {
      case "frame":
        return this.#draw(message);
      case "status":
        if (Boolean(message.picking) !== Boolean(this.#status.picking)) {
          this.picker.toggle(message.picking);
        }
        this.#status = message;
        return this.#showStatus();
      case "tabs":
        this.#tabs = message.tabs;
        this.strip.replaceChildren(...message.tabs.map((tab) => this.#tab(tab)));
        return this.#showStatus();
      case "url":
        this.picker.outline.hidden = true;
        return this.#showUrl(message.url);
      case "inspected":
      case "picked":
        return this.picker[message.type](message);
      case "error":
        return this.#showError(message);
      case "closed":
        this.pause.hidden = true;
        return this.#showState("offline", message.heading ?? "Disconnected", message.text ?? "The session is not answering.");
    }
  }

  #toolbar() {
    this.address = make("input.cdp-address", {
      ariaLabel: "Address",
      placeholder: "Type an address",
      spellcheck: false,
      onfocus: () => this.address.select(),
      onblur: () => this.#showUrl(this.#url),
      onkeydown: (event) => {
        event.stopPropagation();
        if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
        event.preventDefault();
        const typed = this.address.value.trim();
        if (event.key === "Enter" && typed) this.#control("open", typed);
        this.keys.focus({ preventScroll: true });
      },
    });
    const buttons = ["Back", "Forward", "Reload"].map((label) =>
      iconButton(label.toLowerCase(), label, () => this.#control(label.toLowerCase())),
    );
    return make("div.cdp-toolbar", {}, ...buttons, this.address, this.picker.button);
  }

  #pauseBar() {
    const button = (kind, name, label, title, action) =>
      make(kind, { type: "button", title, onclick: () => this.#control(action) }, icon(name), label);
    this.place = make("code");
    this.pause = make(
      "div.cdp-pause",
      { hidden: true },
      make("strong", {}, "Paused"),
      this.place,
      button("button.cdp-button.cdp-primary", "resume", "Resume", "Resume", "debug resume"),
      button("button.cdp-button", "over", "Step", "Step to the next line", "debug next"),
      iconButton("into", "Step into", () => this.#control("debug step")),
      iconButton("out", "Step out", () => this.#control("debug out")),
    );
    return this.pause;
  }

  #showPause(place) {
    clearTimeout(this.#pauseTimer);
    // The page runs for a moment in each step, and the buttons must stay under the pointer.
    if (!place) this.#pauseTimer = setTimeout(() => (this.pause.hidden = true), STEP_TIME);
    else {
      this.place.textContent = this.place.title = place;
      this.pause.hidden = false;
    }
  }

  #tab({ tabId, label, title, url, active }) {
    const choose = { role: "tab", ariaSelected: String(active), title: url };
    return make(
      "div.cdp-tab",
      {},
      make(
        "button",
        { ...choose, onclick: () => this.#control("tab", tabId) },
        make("b", {}, label ?? tabId),
        make("span", {}, title || url),
      ),
      iconButton("close", `Close tab ${tabId}`, () => this.#control("tab close", tabId)),
    );
  }

  #control(action, value) {
    this.toast.hidden = true;
    this.send({ type: "control", action, value });
  }

  #input(message) {
    const isPassingBy = this.isEmbedded && !this.keys.matches(":focus") && !this.picker.isOn;
    // Merely crossing the view must not move the mouse that a script is using.
    const isIdle = message.eventType === "mouseMoved" && !this.keys.matches(":focus");
    if (!this.#metadata || !this.notice.hidden || this.#status.paused) return false;
    if (isPassingBy && message.eventType === "mouseWheel") return false;
    if (!this.picker.takes(message) && !isIdle) this.send(message);
    return true;
  }

  /** The size of the picture in the page's CSS pixels, which input is given in. */
  #extent() {
    const { deviceWidth = 1, deviceHeight = 1, pageScaleFactor = 1 } = this.#metadata ?? {};
    const scale = pageScaleFactor * (this.#status.zoom ?? 1);
    return { width: deviceWidth / scale, height: deviceHeight / scale };
  }

  #pointOf({ clientX, clientY }) {
    const [box, { width, height }] = [this.canvas.getBoundingClientRect(), this.#extent()];
    return {
      x: ((clientX - box.left) / box.width) * width,
      y: ((clientY - box.top) / box.height) * height,
    };
  }

  async #draw(frame) {
    this.#undrawn = frame;
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    while (this.#undrawn) {
      const { seq, data, metadata } = this.#undrawn;
      this.#undrawn = null;
      this.send({ type: "ack", seq }); // now, so that the next is on its way while this is decoded
      const blob = new Blob([typeof data === "string" ? bytesOf(data) : data]);
      await createImageBitmap(blob).then((picture) => this.#paint(picture, metadata), reportError);
    }
    this.#isDrawing = false;
  }

  #paint(picture, metadata) {
    const { canvas } = this;
    const { width, height } = picture;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.getContext("2d", { alpha: false }).drawImage(picture, 0, 0);
    picture.close();
    const size = `${Math.round(metadata.deviceWidth)} × ${Math.round(metadata.deviceHeight)}`;
    if (this.size.textContent !== size) {
      this.size.textContent = size;
      this.screen.style.setProperty("--ratio", metadata.deviceWidth / metadata.deviceHeight);
      this.screen.style.setProperty("--width", `${metadata.deviceWidth}px`);
    }
    this.#metadata = metadata;
    this.element.classList.add("cdp-drawn");
    this.onDraw(canvas);
  }

  #showUrl(url) {
    this.#url = url;
    if (!this.address.matches(":focus")) this.address.value = url === "about:blank" ? "" : url;
  }

  #showStatus() {
    const { connected, crashed, dialog, paused, recording } = this.#status;
    if (!connected || !this.#tabs.some((tab) => tab.active)) {
      this.#showUrl("");
      this.element.classList.remove("cdp-drawn");
      if (connected) this.#showState("waiting", "No active tab", "Choose one, or type an address.");
      else this.#showState("waiting", "No browser", "Type an address to start one.");
    } else if (crashed) this.#showState("offline", "The tab crashed", "Reload it to go on.");
    else if (dialog) this.#showDialog(dialog);
    else if (paused) this.#showState("paused");
    else this.#showState(recording ? "recording" : "live");
    this.#showPause(paused);
  }

  #showState(state, heading, ...details) {
    this.element.dataset.state = state;
    this.badge.textContent = state;
    this.notice.hidden = !heading;
    this.notice.replaceChildren(make("div", {}, make("strong", {}, heading), ...details));
  }

  #showDialog({ type, message, defaultPrompt }) {
    const field = type === "prompt" && make("input", { value: defaultPrompt, ariaLabel: "Answer" });
    const accept = () => this.#control("dialog accept", field?.value);
    if (field) field.onkeydown = (event) => event.key === "Enter" && accept();
    const answers = make(
      "div.cdp-answers",
      {},
      make("button.cdp-button", { onclick: () => this.#control("dialog dismiss") }, "Cancel"),
      make("button.cdp-button.cdp-primary", { onclick: accept }, "OK"),
    );
    this.#showState("live", "The page asks", make("p", {}, message), field, answers);
  }

  #showError({ message, hint }) {
    this.toast.replaceChildren(make("strong", {}, message), hint);
    this.toast.hidden = false;
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => (this.toast.hidden = true), TOAST_TIME);
  }
}
