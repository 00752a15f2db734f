// A person's mouse, fingers and keyboard, as the stream's input messages.

const BUTTONS = ["left", "middle", "right", "back", "forward"];
const PIXELS_PER_DELTA = [1, 40, 800]; // by deltaMode: pixels, lines, pages
const TOUCH_EVENTS = { touchstart: "touchStart", touchmove: "touchMove", touchend: "touchEnd" };
const ON_SCREEN_KEYS = { deleteContentBackward: "Backspace", insertLineBreak: "Enter" };

const modifiersOf = (event) =>
  event.altKey * 1 + event.ctrlKey * 2 + event.metaKey * 4 + event.shiftKey * 8;

/** Keep an event from the browser's defaults, and from the notebook around us. */
function claim(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** `pointOf(event)` gives the page's coordinates; `focus()` is called at a press. */
export function forwardPointer(surface, { pointOf, send, focus }) {
  const on = (name, handler) => surface.addEventListener(name, handler, { passive: false });
  const mouse = (eventType, event, more) =>
    send({ type: "input_mouse", eventType, ...pointOf(event), modifiers: modifiersOf(event), ...more });
  const click = (eventType, event) =>
    mouse(eventType, event, { button: BUTTONS[event.button], clickCount: event.detail || 1 });

  on("pointerdown", (event) => surface.setPointerCapture(event.pointerId)); // a drag may leave us
  on("mousedown", (event) => {
    claim(event);
    focus();
    click("mousePressed", event);
  });
  on("mouseup", (event) => {
    claim(event);
    click("mouseReleased", event);
  });
  on("mousemove", (event) => mouse("mouseMoved", event));
  on("contextmenu", claim);
  on("dblclick", claim);
  on("wheel", (event) => {
    const pixels = PIXELS_PER_DELTA[event.deltaMode];
    const delta = { deltaX: event.deltaX * pixels, deltaY: event.deltaY * pixels };
    if (mouse("mouseWheel", event, delta) !== false) claim(event);
  });
  for (const name of [...Object.keys(TOUCH_EVENTS), "touchcancel"]) {
    on(name, (event) => {
      claim(event);
      const touches = name === "touchend" ? event.changedTouches : event.targetTouches;
      const touchPoints = [...touches].map((touch) => ({
        ...pointOf(touch),
        id: Math.abs(touch.identifier) % 1e6,
      }));
      send({ type: "input_touch", eventType: TOUCH_EVENTS[name] ?? "touchCancel", touchPoints });
    });
  }
}

const isPaste = (event) =>
  ((event.ctrlKey || event.metaKey) && !event.altKey && event.keyCode === 86) ||
  (event.shiftKey && event.key === "Insert");

const isCopy = (event) =>
  ((event.ctrlKey || event.metaKey) && !event.altKey && [67, 88, 45].includes(event.keyCode)) ||
  (event.shiftKey && event.key === "Delete");

/** AltGr on Windows and Linux, or Option on a Mac, is part of a character and no modifier. */
const isThirdLevel = (event) =>
  event.getModifierState("AltGraph") || (event.altKey && navigator.platform.startsWith("Mac"));

/** `field` is an unseen text area: only in one do input methods and paste work. */
export function forwardKeyboard(field, send) {
  const held = new Map();
  const insert = (text) => text && send({ type: "input_text", text });
  const release = (key, code, modifiers) => {
    held.delete(code);
    send({ type: "input_keyboard", eventType: "keyUp", key, code, modifiers });
  };
  const flush = (event) => {
    if (event.isComposing) return;
    insert(field.value);
    field.value = "";
  };

  field.addEventListener("keydown", (event) => {
    event.stopPropagation();
    const { key, code } = event;
    if (event.isComposing || event.keyCode === 229 || key === "Dead" || isPaste(event)) return;
    event.preventDefault();
    if (key === "Escape" && event.shiftKey) return field.blur();
    const isCharacter = [...key].length === 1;
    const modifiers = modifiersOf(event) & (isCharacter && isThirdLevel(event) ? 8 : 15);
    held.set(code, key);
    send({ type: "input_keyboard", eventType: "keyDown", key, code, modifiers, ...(isCopy(event) && { clipboard: "copy" }) });
  });
  field.addEventListener("keyup", (event) => {
    event.stopPropagation();
    if (held.has(event.code)) release(event.key, event.code, modifiersOf(event));
  });
  field.addEventListener("blur", () => held.forEach((key, code) => release(key, code, 0)));
  field.addEventListener("beforeinput", (event) => {
    const key = ON_SCREEN_KEYS[event.inputType];
    if (!key || event.isComposing) return;
    event.preventDefault();
    for (const eventType of ["keyDown", "keyUp"]) send({ type: "input_keyboard", eventType, key });
  });
  field.addEventListener("input", flush);
  field.addEventListener("compositionend", flush);
  field.addEventListener("paste", (event) => {
    claim(event);
    send({ type: "input_text", text: event.clipboardData.getData("text/plain"), clipboard: "paste" });
  });
}
