// Whether the session is still there. One that is suspended or dead may close nothing.

const SILENCE_TIMEOUT = 6000;

export class Liveness {
  /** @type {"connecting" | "up" | "down"} */
  state = "connecting";
  /** A session of an earlier release sends none, so its silence says nothing. */
  #hasHeartbeat = false;
  #timer = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.#restart();
  }

  /** @param {{type: string}} message Anything that came from the session. */
  heard({ type }) {
    this.#hasHeartbeat ||= type === "heartbeat";
    clearTimeout(this.#timer);
    if (this.#hasHeartbeat) this.#restart();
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
