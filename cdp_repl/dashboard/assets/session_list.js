// The sessions that the dashboard has seen, and which of them the person has chosen.

const MAX_STOPPED = 20;

/** @typedef {{session: string, pid: number}} Row */
/**
 * @typedef {object} Listed
 * @property {string} name
 * @property {boolean} hasStopped
 * @property {() => void} disconnect
 * @property {(row: Row) => void} describe
 * @property {(isChosen: boolean) => void} setChosen
 * @property {() => void} stop
 */

const nameInAddress = () => new URLSearchParams(location.hash.slice(1)).get("session");

/**
 * Only the person moves the choice, or what they type next would go to another browser.
 * A session is one process: a later one of the same name is another.
 */
export class SessionList {
  /** @type {Listed | null} */
  chosen = null;
  /** The name in the page's address, while no such session has been seen. */
  wanted = nameInAddress();
  /** @type {Map<string, Listed>} */
  #sessions = new Map();
  #hasChosen = false;

  /**
   * @param {(row: Row, actions: {choose(): void, forget(): void}) => Listed} create
   * @param {() => void} onChange
   */
  constructor(create, onChange) {
    this.create = create;
    this.onChange = onChange;
    addEventListener("hashchange", () => {
      this.wanted = nameInAddress();
      this.#choose(this.#named(this.wanted));
    });
  }

  get all() {
    return [...this.#sessions.values()];
  }

  /** @param {Row[]} rows Those that are running. */
  update(rows) {
    const running = new Set(rows.map((row) => this.#describe(row)));
    for (const each of this.all) if (!running.has(each) && !each.hasStopped) each.stop();
    const spare = [...this.#sessions].filter(([, each]) => each.hasStopped && each !== this.chosen);
    for (const [key] of spare.slice(0, -MAX_STOPPED)) this.#sessions.delete(key);
    const first = this.wanted ? this.#named(this.wanted) : !this.#hasChosen && this.all[0];
    if (first) this.#choose(first);
    else this.onChange();
  }

  /** Until the next `update`. */
  disconnect() {
    for (const each of this.all) each.disconnect();
  }

  /** @param {Row} row */
  #describe(row) {
    const key = `${row.pid} ${row.session}`;
    const forget = () => {
      this.#sessions.delete(key);
      this.#choose(null);
    };
    /** @type {Listed} */
    const session = this.#sessions.get(key) ?? this.create(row, { choose: () => this.#choose(session), forget });
    if (!this.#sessions.has(key)) session.setChosen(false);
    this.#sessions.set(key, session);
    session.describe(row);
    return session;
  }

  /** @param {string | null} name */
  #named(name) {
    return this.all.findLast((each) => each.name === name) ?? null;
  }

  /** @param {Listed | null} session */
  #choose(session) {
    this.chosen = session;
    if (session) {
      [this.wanted, this.#hasChosen] = [null, true];
      history.replaceState(null, "", `#${new URLSearchParams({ session: session.name })}`);
    }
    for (const each of this.all) each.setChosen(each === session);
    this.onChange();
  }
}
