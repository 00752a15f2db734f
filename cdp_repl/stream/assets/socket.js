const LONGEST_RETRY = 5000;

/** A WebSocket of JSON messages that reconnects. `receive` also gets "open" and "closed". */
export class Socket {
  #socket = null;
  #retry;
  #delay = 0;

  constructor(url, receive) {
    this.url = url;
    this.receive = receive;
  }

  /** To the address that this page came from, with the page's token. */
  static here(query, receive) {
    const url = new URL(location.href.replace(/^http/, "ws"));
    url.hash = "";
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
    return new Socket(url, receive);
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  open() {
    if (this.#socket) return;
    clearTimeout(this.#retry);
    const socket = (this.#socket = new WebSocket(this.url));
    socket.onopen = () => this.receive({ type: "open" });
    socket.onmessage = (event) => {
      this.#delay = 0;
      this.receive(JSON.parse(event.data));
    };
    socket.onclose = () => {
      this.#socket = null;
      this.#delay = Math.min(2 * this.#delay + 250, LONGEST_RETRY);
      this.#retry = setTimeout(() => this.open(), this.#delay);
      this.receive({ type: "closed" });
    };
  }

  close() {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  send(message) {
    if (this.isOpen) this.#socket.send(JSON.stringify(message));
  }
}

/** Call `change(isVisible)` now and whenever this page is shown or hidden. */
export function followVisibility(change, signal) {
  document.addEventListener("visibilitychange", () => change(!document.hidden), { signal });
  change(!document.hidden);
}
