// Runs in the page's own world. Chrome cannot stop a WebSocket's frames, so the class is replaced.

/**
 * Python is told of each new socket, and controls it through its port.
 * @param {(event: string, id: string, ...facts: unknown[]) => Promise<unknown>} python
 */
export function routeSockets(python) {
  const Inner = WebSocket;
  const [CONNECTING, OPEN, CLOSING, CLOSED] = [0, 1, 2, 3];
  const prefix = Math.random();
  let count = 0;

  /** @param {string | Blob | ArrayBuffer} data */
  const packed = async (data) => {
    if (typeof data === "string") return [data, false];
    const bytes = new Uint8Array(await new Blob([data]).arrayBuffer());
    return [btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")), true];
  };
  /** @type {(data: string, isBinary: boolean) => string | ArrayBuffer} */
  const unpacked = (data, isBinary) => (isBinary ? Uint8Array.from(atob(data), (each) => each.charCodeAt(0)).buffer : data);

  class RoutedSocket extends EventTarget {
    binaryType = "blob";
    bufferedAmount = 0;
    extensions = "";
    protocol = "";
    readyState = CONNECTING;
    #id = `${prefix} ${++count}`;
    #isRouted = true;
    /** @type {WebSocket | undefined} */
    #server;
    /** @type {(string | ArrayBuffer)[]} */
    #unsent = [];
    /** @type {Promise<unknown>} */
    #told = Promise.resolve();

    /** @param {string} url @param {string | string[]} [protocols] */
    constructor(url, protocols = []) {
      super();
      this.url = new URL(url, document.baseURI).href.replace(/^http/, "ws");
      for (const type of ["open", "message", "error", "close"]) {
        const handlers = /** @type {Record<string, any>} */ (this);
        handlers[`on${type}`] = null;
        this.addEventListener(type, (event) => handlers[`on${type}`]?.call(this, event));
      }
      const [first = ""] = [protocols].flat();
      /** @param {number} code @param {string} reason */
      const closeServer = (code, reason) => this.#server?.close(code === 1000 || code >= 3000 ? code : undefined, reason);
      const port = {
        connect: (/** @type {boolean} */ isRouted) => this.#connect(protocols, isRouted),
        open: () => this.#open(first),
        toPage: (/** @type {[string, boolean]} */ ...data) => {
          this.#open(first);
          this.#receive(unpacked(...data));
        },
        toServer: (/** @type {[string, boolean]} */ ...data) => {
          if (this.#server?.readyState === CONNECTING) this.#unsent.push(unpacked(...data));
          else this.#server?.send(unpacked(...data));
        },
        closePage: (/** @type {number} */ code, /** @type {string} */ reason) => this.#closed(code, reason),
        closeServer,
      };
      this.#tell("new", () => [this.url, port]);
    }

    /** @param {string | Blob | BufferSource} data */
    send(data) {
      if (this.readyState === CONNECTING) throw new DOMException("Still in CONNECTING state.", "InvalidStateError");
      if (!this.#isRouted) return this.#server?.send(data);
      const isBinary = data instanceof Blob || data instanceof ArrayBuffer || ArrayBuffer.isView(data);
      const copy = isBinary ? new Blob([data]) : String(data);
      if (this.readyState === OPEN) this.#tell("page message", () => packed(copy));
    }

    close(code = 1000, reason = "") {
      if (this.readyState >= CLOSING) return;
      this.readyState = CLOSING;
      if (this.#isRouted) this.#tell("page close", () => [code, reason]);
      else this.#server?.close(code, reason);
    }

    /**
     * In order, though reading a Blob takes time.
     * @param {string} event
     * @param {() => unknown[] | Promise<unknown[]>} facts
     */
    #tell(event, facts) {
      this.#told = this.#told
        .then(async () => python(event, this.#id, ...(await facts())))
        .catch(() => this.#closed(1011, "The route's function failed."));
    }

    /** @param {string | string[]} protocols @param {boolean} isRouted */
    #connect(protocols, isRouted) {
      this.#isRouted = isRouted;
      const server = (this.#server = new Inner(this.url, protocols));
      server.binaryType = "arraybuffer";
      server.onopen = () => {
        for (const data of this.#unsent.splice(0)) server.send(data);
        this.#open(server.protocol);
      };
      server.onerror = () => this.dispatchEvent(new Event("error"));
      server.onmessage = ({ data }) => (isRouted ? this.#tell("server message", () => packed(data)) : this.#receive(data));
      server.onclose = ({ code, reason }) => (isRouted ? this.#tell("server close", () => [code, reason]) : this.#closed(code, reason));
      if (!isRouted && this.readyState === CLOSING) server.close();
    }

    /** @param {string} protocol */
    #open(protocol) {
      if (this.readyState !== CONNECTING) return;
      [this.readyState, this.protocol] = [OPEN, protocol];
      this.dispatchEvent(new Event("open"));
    }

    /** @param {string | ArrayBuffer} data */
    #receive(data) {
      const isBlob = typeof data !== "string" && this.binaryType === "blob";
      const init = { data: isBlob ? new Blob([data]) : data, origin: new URL(this.url).origin };
      if (this.readyState === OPEN) this.dispatchEvent(new MessageEvent("message", init));
    }

    /** @param {number} code @param {string} reason */
    #closed(code, reason) {
      if (this.readyState === CLOSED) return;
      this.readyState = CLOSED;
      this.dispatchEvent(new CloseEvent("close", { code, reason, wasClean: code !== 1006 }));
    }
  }

  for (const holder of [RoutedSocket, RoutedSocket.prototype]) Object.assign(holder, { CONNECTING, OPEN, CLOSING, CLOSED });
  Reflect.set(globalThis, "WebSocket", Object.defineProperty(RoutedSocket, "name", { value: "WebSocket" }));
}
