import { icon, make } from "./dom.js";

const HOVER_PATIENCE = 1000;

/** Pointing at an element: the button, the outline over the page, and the line of Python. */
export class Picker {
  #askedAt = 0;
  #nextPoint = null;
  #onKey = (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    this.#cancel();
  };

  /** `extent()` is the size of the picture, in the page's pixels. */
  constructor(send, extent) {
    this.send = send;
    this.extent = extent;
    const title = "Point at an element, for its ref and a locator";
    const onclick = () => (this.isOn ? this.#cancel() : this.toggle(true));
    this.button = make("button.cdp-button.cdp-pick", { title, onclick }, icon("pick"), "Pick");
    this.outline = make("div.cdp-outline", { hidden: true });
    this.result = make("div.cdp-picked", { hidden: true, role: "status" });
    this.toggle(false);
  }

  get isOn() {
    return this.button.ariaPressed === "true";
  }

  toggle(isOn) {
    this.button.ariaPressed = String(isOn);
    if (isOn || this.result.hidden) this.outline.hidden = true;
    (isOn ? addEventListener : removeEventListener)("keydown", this.#onKey, true);
  }

  forget() {
    this.outline.hidden = this.result.hidden = true;
  }

  #cancel() {
    this.toggle(false);
    this.outline.hidden = true;
    this.send({ type: "cancel_pick" });
  }

  /** Whether an input message was ours. The wheel and keys still go to the page. */
  takes({ eventType, x, y, touchPoints }) {
    if (!this.isOn) {
      if (eventType !== "mouseMoved") this.outline.hidden = true;
      return false;
    }
    if (eventType === "mouseMoved") this.#hover({ x, y });
    else if (eventType === "mouseReleased" || eventType === "touchEnd") {
      this.send({ type: "inspect", x, y, ...touchPoints?.[0], pick: true });
      this.toggle(false);
    } else return eventType === "mousePressed" || Boolean(touchPoints);
    return true;
  }

  /** One question is in flight at a time, so the outline never trails the pointer. */
  #hover(point) {
    const isWaiting = Date.now() - this.#askedAt < HOVER_PATIENCE;
    this.#nextPoint = isWaiting ? point : null;
    if (isWaiting) return;
    this.#askedAt = Date.now();
    this.send({ type: "inspect", ...point });
  }

  inspected(found) {
    this.#askedAt = 0;
    if (!this.isOn) return;
    this.#draw(found);
    if (this.#nextPoint) this.#hover(this.#nextPoint);
  }

  picked(found) {
    this.#draw(found);
    const code = make("code", {}, found.code);
    const copy = make("button.cdp-button", {}, "Copy");
    copy.onclick = async () => {
      getSelection().selectAllChildren(code); // for Ctrl+C, where plain HTTP allows no clipboard
      if (!navigator.clipboard) return;
      await navigator.clipboard.writeText(found.code);
      copy.textContent = "Copied";
    };
    this.result.replaceChildren(make("b", {}, `@${found.ref}`), code, copy);
    this.result.hidden = false;
  }

  #draw({ box, ref, role, name }) {
    this.outline.hidden = !box;
    if (!box) return;
    const { width, height } = this.extent();
    Object.assign(this.outline.style, {
      left: `${(100 * box.x) / width}%`,
      top: `${(100 * box.y) / height}%`,
      width: `${(100 * box.width) / width}%`,
      height: `${(100 * box.height) / height}%`,
    });
    const label = make("span", {}, make("b", {}, `@${ref}`), ` ${role}`, name && ` "${name}"`);
    label.classList.toggle("cdp-below", box.y < height / 10);
    label.classList.toggle("cdp-leftward", box.x > width / 2);
    this.outline.replaceChildren(label);
  }
}
