// Waiting for an opponent. The search lasts while its tab keeps asking, from the home page or from
// the game against the computer that was begun meanwhile.

import { remembered } from "./common.js";
import { pause, post } from "./request.js";

const INTERVAL = 2000;

let search = new AbortController();

/**
 * The page on which this tab is waiting, or an empty string.
 * @param {string} [page] Sets it.
 */
export function seekingOn(page) {
  return remembered("seeking", page, "sessionStorage") ?? "";
}

/**
 * Goes to the game once there is one.
 * @param {(problem: string) => void} onEnd Called if the server ends the search.
 * @param {(isConnected: boolean) => void} [onConnection]
 */
export async function keepSeeking(onEnd, onConnection) {
  search.abort();
  const { signal } = (search = new AbortController());
  while (!signal.aborted) {
    const { page, notes } = await post("/seek", {}, { signal, onDelay: () => onConnection?.(false) });
    onConnection?.(true);
    if (page || notes[0]) seekingOn("");
    // Back must not lead to the game against the computer, while a person waits in this one.
    if (page) return location[location.pathname === "/" ? "assign" : "replace"](page);
    if (notes[0]) return onEnd(notes[0].text);
    await pause(INTERVAL);
  }
}

/** Someone who was paired just before is still taken to their game. */
export async function stopSeeking() {
  search.abort();
  seekingOn("");
  const { page } = await post("/seek", { cancel: true }, { tries: 3 });
  if (page) location.assign(page);
}
