// A table's updates. Each one is whole, so a new connection is all that catching up takes.

/** @import { Update } from "./types.js" */

import { fetchJson, pause } from "./request.js";

/** All in milliseconds. A stream's first update is sent at once, and then a ping every ten seconds. */
const FIRST_UPDATE = 3000;
const LONGEST_SILENCE = 25_000;
const LONGEST_RETRY = 5000;
const HIDDEN_INTERVAL = 5000;

export class Updates {
  #page;
  #onUpdate;
  #onConnection;
  #connection = new AbortController();
  /** A proxy may hold a stream back. After any failure the other way is tried, and whichever works is kept. */
  #isPolling = false;
  #failures = 0;
  /** Whether to keep looking while the tab is hidden, which is worth it only for a player. */
  followsWhileHidden = false;

  /**
   * @param {string} page
   * @param {(update: Update) => void} onUpdate
   * @param {(isConnected: boolean) => void} onConnection
   */
  constructor(page, onUpdate, onConnection) {
    this.#page = page;
    this.#onUpdate = onUpdate;
    this.#onConnection = onConnection;
  }

  start() {
    document.addEventListener("visibilitychange", () => this.reconnect());
    addEventListener("online", () => this.reconnect());
    addEventListener("offline", () => this.#onConnection(false));
    this.reconnect();
  }

  async reconnect() {
    this.#connection.abort();
    const { signal } = (this.#connection = new AbortController());
    if (document.hidden) return this.#pollWhileHidden(signal);
    while (!signal.aborted) {
      await (this.#isPolling ? this.#poll(signal) : this.#stream(signal));
      if (signal.aborted) return;
      this.#isPolling = !this.#isPolling;
      // The first failure may be only the stream's, so it is not reported until the other way has failed too.
      if (this.#failures++ === 0) continue;
      this.#onConnection(false);
      await pause(Math.min(LONGEST_RETRY, 200 * 2 ** this.#failures) * (0.5 + Math.random() / 2));
    }
  }

  /**
   * Ends when the stream fails. The browser's own retrying would stop at a proxy's first error page.
   * @param {AbortSignal} signal
   * @returns {Promise<void>}
   */
  #stream(signal) {
    return new Promise((resolve) => {
      const source = new EventSource(this.#address("events"));
      const end = () => {
        clearTimeout(timer);
        source.close();
        resolve();
      };
      let timer = setTimeout(end, FIRST_UPDATE * (this.#failures + 1));
      const keepWaiting = () => {
        clearTimeout(timer);
        timer = setTimeout(end, LONGEST_SILENCE);
      };
      signal.addEventListener("abort", end);
      source.addEventListener("error", end);
      source.addEventListener("ping", keepWaiting);
      source.addEventListener("message", (event) => {
        keepWaiting();
        this.#deliver(JSON.parse(event.data));
      });
    });
  }

  /**
   * Ends when a request fails. The server answers each as soon as it has something new.
   * @param {AbortSignal} signal
   */
  async #poll(signal) {
    for (let version = ""; ; ) {
      const timeLimit = version ? LONGEST_SILENCE : 2 * FIRST_UPDATE;
      const { json } = await fetchJson(`${this.#address("state")}&after=${version}`, {}, timeLimit, signal);
      if (!json?.table) return;
      version = json.own.version;
      this.#deliver(json);
    }
  }

  /**
   * A hidden tab holds no connection, so the server knows that its player is not looking.
   * @param {AbortSignal} signal
   */
  async #pollWhileHidden(signal) {
    do {
      const { json } = await fetchJson(this.#address("state"), {}, LONGEST_SILENCE, signal);
      if (json?.table) this.#deliver(json);
      await pause(HIDDEN_INTERVAL);
    } while (this.followsWhileHidden && !signal.aborted);
  }

  /** @param {Update} update */
  #deliver(update) {
    this.#failures = 0;
    this.#onConnection(true);
    this.#onUpdate(update);
  }

  /** @param {string} path */
  #address(path) {
    return `${this.#page}/${path}?lang=${document.documentElement.lang}`;
  }
}
