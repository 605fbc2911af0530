// Passing on a link, or a command for a chat.

import { say, showText } from "./common.js";

/**
 * @param {string} url
 * @param {string} noteId The element that says how it went.
 */
export function share(url, noteId) {
  return passOn({ url }, url, noteId);
}

/**
 * @param {string} text
 * @param {string} noteId
 */
export function shareText(text, noteId) {
  return passOn({ text }, text, noteId);
}

/**
 * @param {ShareData} data
 * @param {string} text
 * @param {string} noteId
 */
async function passOn(data, text, noteId) {
  try {
    if (navigator.share) return await navigator.share(data);
    await navigator.clipboard.writeText(text);
    showText(noteId, say("copied"));
  } catch {
    // Without HTTPS there is no clipboard, and it is shown to be copied by hand.
    showText(noteId, text);
  }
}
