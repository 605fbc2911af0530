// Passing a link on.

import { say, showText } from "./common.js";

/**
 * @param {string} url
 * @param {string} noteId The element that says how it went.
 */
export async function share(url, noteId) {
  try {
    if (navigator.share) return await navigator.share({ url });
    await navigator.clipboard.writeText(url);
    showText(noteId, say("copied"));
  } catch {
    // Without HTTPS there is no clipboard, and the link is shown to be copied by hand.
    showText(noteId, url);
  }
}
