import { make } from "./dom.js";
import { Socket, followVisibility } from "./socket.js";
import { Viewer } from "./viewer.js";

const HEARTBEAT = 5000;
const MAY_BE_LOCAL = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** The widget's comm carries everything, unless a direct socket to the kernel is open. */
function render({ model, el }) {
  const name = String(Math.random());
  const removed = new AbortController();
  let direct = null;
  let isOnScreen = false;
  let isOnComm = false;
  let wasSeen = false;

  function toKernel(message) {
    try {
      model.send(message);
    } catch {
      viewer.receive({ type: "closed" }); // the comm went with its kernel
    }
  }
  const send = (message) => (direct?.isOpen ? direct.send(message) : toKernel(message));
  const viewer = new Viewer(send, { isEmbedded: true, whenLost: "The kernel has stopped or is not answering. If it was restarted, run the cell again." });
  const hidePicture = make("style");

  function update() {
    const isSeen = isOnScreen && !document.hidden && !removed.signal.aborted;
    if (direct && isSeen !== wasSeen) viewer.liveness.reconnecting(isSeen);
    wasSeen = isSeen;
    if (isSeen) direct?.open();
    else direct?.close();
    // On the comm alone it watches also out of sight: a busy kernel could not hear that it is back.
    const watching = direct ? isSeen && !direct.isOpen : !removed.signal.aborted;
    if (watching || isOnComm) {
      toKernel({ type: "presence", view: name, watching, hello: watching && !isOnComm });
    }
    isOnComm = watching;
    viewer.element.dataset.transport = direct?.isOpen ? "socket" : "comm";
  }

  function fromSocket(message) {
    if (message.type === "open" || message.type === "closed") {
      // Through a tunnel, the kernel's ports are not this machine's.
      if (message.type === "closed") {
        direct.close();
        direct = null;
        if (!isOnComm) viewer.liveness.reconnecting();
      }
      update();
    } else viewer.receive(message);
  }

  function fromKernel({ socket, picture, messages = [] }, [data] = []) {
    if (picture) hidePicture.textContent = `.cdp-picture-${picture} { display: none }`;
    if (socket && MAY_BE_LOCAL && !direct) {
      direct = new Socket(`${socket}&pacing=ack&viewer=1`, fromSocket);
      update();
    }
    if (!direct?.isOpen) for (const message of messages) viewer.receive({ ...message, data });
  }

  const sight = new IntersectionObserver((changes) => {
    isOnScreen = changes.at(-1).isIntersecting;
    update();
  });
  const heartbeat = setInterval(update, HEARTBEAT);
  model.on("msg:custom", fromKernel);
  el.append(viewer.element, hidePicture);
  sight.observe(viewer.element);
  followVisibility(update, removed.signal);

  return () => {
    removed.abort();
    sight.disconnect();
    clearInterval(heartbeat);
    model.off("msg:custom", fromKernel);
    update();
  };
}

export default { render };
