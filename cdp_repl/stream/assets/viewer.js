import { AddressBar } from "./address_bar.js";
import { Chooser } from "./chooser.js";
import { ViewersClipboard } from "./clipboard.js";
import { forwardKeyboard, forwardPointer } from "./controls.js";
import { icon, iconButton, make } from "./dom.js";
import { Liveness } from "./liveness.js";
import { Notice } from "./notice.js";
import { Picker } from "./picker.js";
import { TabStrip } from "./tab_strip.js";
import { Toasts } from "./toasts.js";

const STEP_TIME = 300;

function bytesOf(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** The live page under a browser's controls. Give it the stream's messages through `receive`. */
export class Viewer {
  #status = {};
  #url = "";
  #metadata = null;
  #drawnDocument;
  #undrawn = null;
  #isDrawing = false;
  #question = null;
  #farewell = null;
  #controls;
  #pauseTimer;

  /** In a page that scrolls, `isEmbedded` leaves the wheel alone until the viewer is clicked. */
  constructor(send, { isEmbedded = false, onDraw = () => {}, whenLost = "The session is not answering." } = {}) {
    Object.assign(this, { send, isEmbedded, onDraw, whenLost });
    const focus = () => this.#focusPage();
    const mayTake = () => !isEmbedded || this.element.matches(":focus-within");
    this.liveness = new Liveness(() => this.#showStatus());
    this.tabs = new TabStrip((action, tabId) => this.#control(action, tabId));
    this.address = new AddressBar((typed) => this.#control("open", typed), focus);
    this.notice = new Notice({ mayTake, giveBack: focus });
    this.chooser = new Chooser({ send, onScreen: (box) => this.#onScreen(box), focusPage: focus });
    this.toasts = new Toasts();
    this.clipboard = new ViewersClipboard((error) => this.toasts.error(error));
    this.picker = new Picker((message) => this.#sendAimed(message), () => this.#extent());
    this.canvas = make("canvas", { width: 1280, height: 720 });
    this.keys = make("textarea.cdp-keys", { ariaLabel: "Keys for the page", spellcheck: false });
    this.keys.setAttribute("autocapitalize", "off");
    this.screen = make("div.cdp-screen", {}, this.canvas, this.picker.outline, this.keys);
    this.keys.onblur = () => this.clipboard.forget();
    this.badge = make("span.cdp-badge", { role: "status" });
    this.size = make("span.cdp-size");
    const newTab = iconButton("add", "New tab", () => this.#control("tab new"));
    const toolbar = this.#toolbar();
    this.#controls = [this.tabs.element, newTab, toolbar];
    this.element = make(
      "div.cdp-viewer.cdp-theme.tex2jax_ignore.mathjax_ignore",
      {},
      make("div.cdp-strip", {}, this.tabs.element, newTab, this.badge),
      toolbar,
      this.#pauseBar(),
      make("div.cdp-stage", {}, this.screen, this.chooser.element, this.notice.element, this.toasts.element),
      this.picker.result,
      make(
        "div.cdp-footer",
        {},
        make("span.cdp-when-watching", {}, "Click the page to take over"),
        make("span.cdp-when-steering", {}, "Your keys go to the page. Shift+Esc lets go"),
        make("span.cdp-when-picking", {}, "Click an element to pick it. Esc cancels"),
        this.size,
      ),
    );
    this.element.classList.toggle("cdp-embedded", isEmbedded);
    Object.assign(this.element.dataset, { lmSuppressShortcuts: "", jpSuppressContextMenu: "" });

    const input = (message) => this.#input(message);
    forwardPointer(this.canvas, { pointOf: (event) => this.#pointOf(event), send: input, focus });
    forwardKeyboard(this.keys, input);
    this.#showStatus();
  }

  receive(message) {
    if (message.type === "closed") return this.#disconnect(message);
    if (!["open", "error"].includes(message.type)) this.liveness.heard();
    switch (message.type) {
      case "frame":
        return this.#draw(message);
      case "status":
        if (Boolean(message.picking) !== Boolean(this.#status.picking)) {
          this.picker.toggle(message.picking);
        }
        if (message.document !== this.#status.document) this.#leavePage();
        this.#status = message;
        return this.#showStatus();
      case "tabs":
        if (message.tabs.find((tab) => tab.active)?.tabId !== this.tabs.active?.tabId) this.#dropChooser();
        this.tabs.show(message.tabs);
        return this.#showStatus();
      case "url":
        if (message.url !== this.#url && !this.chooser.isSending) this.#leavePage();
        this.#url = message.url;
        return this.address.show(message.url);
      case "inspected":
      case "picked":
        return this.picker[message.type](message);
      case "chooser":
        return this.chooser.open(message);
      case "part_received":
        return this.chooser.files.acknowledge(message);
      case "copied":
        return this.clipboard.copied(message);
      case "focus":
        return message.editable ? this.#focusPage() : this.keys.blur();
      case "leave":
        return this.#ask({ type: "beforeunload" }, () => this.send(message.control));
      case "alert":
        return this.keys.matches(":focus") && !this.#question ? this.#ask(message) : this.toasts.alert(message);
      case "error":
        if (this.chooser.isSending) this.chooser.close();
        return this.toasts.error(message);
      case "download":
        return this.toasts.download(message);
    }
  }

  #toolbar() {
    const buttons = ["Back", "Forward", "Reload"].map((label) =>
      iconButton(label.toLowerCase(), label, () => this.#control(label.toLowerCase())),
    );
    this.stop = iconButton("stop", "Stop", () => this.#control("stop"));
    const keyboard = iconButton("keyboard", "Keyboard", () => {
      this.keys.blur();
      this.#focusPage();
    });
    keyboard.classList.add("cdp-for-touch");
    return make("div.cdp-toolbar", {}, ...buttons, this.stop, this.address.element, keyboard, this.picker.button);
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

  #focusPage() {
    this.keys.focus({ preventScroll: true });
  }

  #leavePage() {
    this.picker.forget();
    this.#dropChooser();
  }

  #dropChooser() {
    if (this.chooser.isSending) this.toasts.error({ message: "The page did not get the file.", hint: "It went away before the file had arrived." });
    this.chooser.close();
  }

  /** Input that was aimed at the picture, which the session refuses if its page has gone. */
  #sendAimed(message) {
    this.send({ ...message, document: this.#drawnDocument });
  }

  #control(action, value) {
    this.toasts.remove("error");
    this.send({ type: "control", action, value });
  }

  #input(message) {
    const isPassingBy = this.isEmbedded && !this.keys.matches(":focus") && !this.picker.isOn;
    // Merely crossing the view must not move the mouse that a script is using.
    const isIdle = message.eventType === "mouseMoved" && !this.keys.matches(":focus");
    if (!this.#metadata || this.notice.isOpen || this.#status.paused || this.liveness.state !== "up") return false;
    if (this.chooser.isOpen) {
      if (["mouseReleased", "touchEnd"].includes(message.eventType)) {
        if (this.chooser.isSending) this.toasts.error({ message: "The file is still on its way.", hint: "Wait for it, or press Cancel." });
        else this.chooser.cancel();
      }
      if (message.eventType !== "keyUp") return true;
    }
    if (isPassingBy && message.eventType === "mouseWheel") return false;
    const outgoing = !this.picker.takes(message) && !isIdle && this.clipboard.marked(message);
    if (outgoing) this.#sendAimed(outgoing);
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

  #onScreen({ x, y, width, height }) {
    const box = this.canvas.getBoundingClientRect();
    const scale = box.width / this.#extent().width;
    return { x: box.x + x * scale, y: box.y + y * scale, width: width * scale, height: height * scale };
  }

  async #draw(frame) {
    this.#undrawn = frame;
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    while (this.#undrawn) {
      const { seq, data, metadata, pushed, document: shown } = this.#undrawn;
      this.#undrawn = null;
      if (!pushed) this.send({ type: "ack", seq }); // now, so that the next is on its way while this is decoded
      const blob = new Blob([typeof data === "string" ? bytesOf(data) : data]);
      await createImageBitmap(blob).then((picture) => this.#paint(picture, metadata, shown), reportError);
    }
    this.#isDrawing = false;
  }

  #paint(picture, metadata, shown) {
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
    if (shown !== this.#drawnDocument) {
      this.#drawnDocument = shown;
      this.#showStatus();
    }
    this.onDraw(canvas);
  }

  #disconnect(words) {
    this.#farewell = words.heading ? words : null;
    this.liveness.lost();
    this.#showStatus();
  }

  #showStatus() {
    const { connected, crashed, dialog, loading, lost, paused, recording } = this.#status;
    const isUp = this.liveness.state === "up";
    for (const part of this.#controls) part.inert = !isUp;
    this.element.ariaBusy = String(Boolean(isUp && loading));
    this.stop.disabled = !loading;
    if (!isUp) return this.#showAbsence();
    this.#farewell = null;
    if (!connected || !this.tabs.active) {
      this.address.empty();
      this.#leavePage();
      this.element.classList.remove("cdp-drawn");
      if (connected) this.#showState("waiting", "No active tab", "Choose one, or type an address.");
      else if (lost) this.#showState("offline", "The browser was lost", lost);
      else if (connected === undefined) this.#showState("waiting", "Connecting…");
      else this.#showState("waiting", "No browser", "Type an address to start one.");
    } else if (crashed) this.#showState("offline", "The tab crashed", "Reload it to go on.");
    else if (dialog || this.#question) this.#showDialog(dialog);
    else if (paused) this.#showState("paused");
    else this.#showState(!this.#showsPage ? "loading" : recording ? "recording" : "live");
    this.#showPause(paused);
  }

  get #showsPage() {
    return this.#status.screencasting && this.#drawnDocument === this.#status.document;
  }

  #showAbsence() {
    this.pause.hidden = true;
    if (this.liveness.state === "connecting") return this.#showState("waiting", !this.#metadata && "Connecting…");
    this.#question = null;
    this.picker.toggle(false);
    this.#status.picking = false;
    this.#dropChooser();
    this.keys.blur();
    this.#showState("offline", this.#farewell?.heading ?? "Disconnected", this.#farewell?.text ?? this.whenLost);
  }

  #showState(state, heading, text) {
    this.element.dataset.state = this.badge.textContent = state;
    if (heading) this.notice.explain(heading, text);
    else this.notice.clear();
  }

  #showDialog(dialog) {
    this.element.dataset.state = this.badge.textContent = this.#showsPage ? "live" : "loading";
    const answer = (isAccepted, text) => this.#control(isAccepted ? "dialog accept" : "dialog dismiss", text);
    if (dialog) this.notice.ask(dialog, answer);
    else this.notice.ask(this.#question.dialog, this.#question.answer);
  }

  /** A dialog that holds up no page: an alert that was accepted, or a navigation that was not made. */
  #ask(dialog, onAccept) {
    const answer = (isAccepted) => {
      this.#question = null;
      this.#showStatus();
      if (isAccepted) onAccept?.();
    };
    this.#question = { dialog, answer };
    this.#showStatus();
  }
}
