// The way to the server, on a connection that may drop or hang.

/** @import { Answer, Note } from "./types.js" */

import { say } from "./common.js";

/** All in milliseconds. */
const NOTICEABLE_DELAY = 1000;
const FIRST_TIME_LIMIT = 4000;
const LONGEST_TIME_LIMIT = 16_000;
const LONGEST_PAUSE = 2000;
/** The server's own answers that say "not now" and not "no". */
const TEMPORARY = [408, 503];

/**
 * @typedef {object} Options
 * @property {number} [tries] How often to send it before giving up.
 * @property {number} [timeLimit] For a request that is known to be slow.
 * @property {AbortSignal} [signal] Stops the resending. The answer then says nothing.
 * @property {() => void} [onDelay] Called if no answer comes at once.
 */

/**
 * Sends a request until it is answered. That is safe because each is either harmless to repeat,
 * or carries an id from `newId`. Every failure comes back as a note that says why.
 * @param {string} address
 * @param {object | Blob} body
 * @param {Options} [options]
 * @returns {Promise<Answer>}
 */
export async function post(address, body, { tries = Infinity, timeLimit = FIRST_TIME_LIMIT, signal, onDelay } = {}) {
  const language = document.documentElement.lang;
  const url = new URL(address, location.href);
  url.searchParams.set("lang", language);
  const content = body instanceof Blob ? { body } : { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const delay = setTimeout(() => signal?.aborted || onDelay?.(), NOTICEABLE_DELAY);
  try {
    for (let tried = 0; tried < tries && !signal?.aborted; tried++) {
      // A slow connection needs more time, where a dead one needs another try.
      const limit = Math.max(timeLimit, Math.min(LONGEST_TIME_LIMIT, timeLimit * (tried + 1)));
      const { status, json } = await fetchJson(url, { method: "POST", ...content }, limit, signal);
      if (json?.notes) return json;
      const isLast = tried + 1 >= tries;
      if (json?.problem && (isLast || !TEMPORARY.includes(status))) return { notes: [plainNote(json.problem[language])] };
      if (!isLast) await pause(Math.min(LONGEST_PAUSE, 250 * 2 ** tried));
    }
    return { notes: signal?.aborted ? [] : [plainNote(say("unreachable"))] };
  } finally {
    clearTimeout(delay);
  }
}

/**
 * One try. It has no `json` if the connection failed, or a proxy answered for the server.
 * @param {URL | string} url
 * @param {RequestInit} request
 * @param {number} timeLimit
 * @param {AbortSignal} [signal]
 * @returns {Promise<{ status: number, json?: any }>}
 */
export async function fetchJson(url, request, timeLimit, signal) {
  const attempt = new AbortController();
  const timer = setTimeout(() => attempt.abort(), timeLimit);
  signal?.addEventListener("abort", () => attempt.abort(), { signal: attempt.signal });
  try {
    const response = await fetch(url, { ...request, signal: attempt.signal });
    return { status: response.status, json: await response.json() };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Waits, but no longer than until the network is back.
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  return new Promise((resolve) => {
    const end = () => {
      removeEventListener("online", end);
      resolve();
    };
    addEventListener("online", end);
    setTimeout(end, milliseconds);
  });
}

/** The server carries out a request with this id only once. */
export function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/**
 * @param {string} text
 * @returns {Note}
 */
export function plainNote(text) {
  return { text, buttons: [], picture: null, ply: null, arrows: [] };
}
