// Whether the session is still there. One that is suspended or dead may close nothing.

const SILENCE_TIMEOUT = 6000;

export class Liveness {
  /** @type {"connecting" | "up" | "down"} */
  state = "connecting";
  #timer = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.#restart();
  }

  /** Something came from the session, which sends a heartbeat when it has nothing else. */
  heard() {
    clearTimeout(this.#timer);
    this.#restart();
    this.#become("up");
  }

  /** A connection is about to be made. With `isWanted` false, not until someone looks. */
  reconnecting(isWanted = true) {
    clearTimeout(this.#timer);
    if (isWanted) this.#restart();
    if (this.state === "up") this.#become("connecting");
  }

  lost() {
    clearTimeout(this.#timer);
    this.#become("down");
  }

  #restart() {
    this.#timer = setTimeout(() => this.lost(), SILENCE_TIMEOUT);
  }

  /** @param {Liveness["state"]} state */
  #become(state) {
    if (state === this.state) return;
    this.state = state;
    this.onChange();
  }
}
