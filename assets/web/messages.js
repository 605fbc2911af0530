// The lines under a game's board.

/** @import { Button, Note, ShownGame } from "./types.js" */

import { byId, onClicks, say, showLines, showText } from "./common.js";
import { seekingOn } from "./seek.js";

/**
 * A note's buttons, if they fit the two places under it.
 * @param {Note | undefined} note
 * @returns {Button[]}
 */
export function answersOf(note) {
  return note && note.buttons.length <= 2 ? note.buttons : [];
}

/**
 * The most urgent line comes first, as the headline.
 * @param {ShownGame} shown
 * @param {string | undefined} trouble What is wrong with the connection.
 * @param {boolean} hasPremove
 */
export function showMessages({ own, view, panel, ply, note }, trouble, hasPremove) {
  const isTurningPoint = note !== undefined && note.ply !== null;
  const isNoteFirst = isTurningPoint || answersOf(note).length > 0;
  const lines = [
    trouble,
    isNoteFirst && note?.text,
    panel.isQuestion && panel.headline,
    ply < view.plies.length && !isTurningPoint && `${say("past")} ${ply}/${view.plies.length}`,
    !isNoteFirst && !trouble && panel.headline,
    note?.text,
    hasPremove && say("premove"),
    ...(note ? [] : panel.details),
    view.stage === "playing" && own.seat === null && view.votingSide === undefined && say("watching"),
    seekingOn() === location.pathname && say("stillSeeking"),
  ];
  const [headline = "", ...details] = new Set(lines.flatMap((line) => line || []));
  showText("status", headline);
  showLines("details", details);
  showText("count", view.counts[ply] ?? "");
  byId("panel").className = trouble ? "trouble" : panel.isQuestion ? "question" : isTurningPoint ? "explaining" : "";

  // This one is only for a screen reader, since the seats show the same.
  const [last, mover] = [view.plies[ply - 1], view.names[(view.firstMover + ply + 1) % 2]];
  showText("last-move", last ? `${mover}: ${last[4]}${last[3] ? ` (${say("assistant")})` : ""}` : "");
  offerFullMessage();
}

/** The panel's height is fixed, and a hint or a turning point may need more. */
function offerFullMessage() {
  const [messages, details] = [byId("messages"), byId("details")];
  // Measured without the button, which takes room itself.
  const textBottom = details.offsetTop + details.offsetHeight;
  byId("read-on").hidden = textBottom <= messages.clientHeight + 3;
}

addEventListener("resize", offerFullMessage);
onClicks({
  "read-on": () => {
    showText("full-message-text", `${byId("status").textContent}\n${byId("details").innerText}`);
    byId("full-message", HTMLDialogElement).showModal();
  },
});
