// The engine's best lines under the study board.

/** @import { Line, Ply } from "./types.js" */

import { byId, make, update } from "./common.js";

/**
 * A tap on a line plays its first move.
 * @param {Line[]} lines
 * @param {(move: Ply) => void} onPlay
 */
export function showEngineLines(lines, onPlay) {
  const list = byId("lines");
  if (list.contains(document.activeElement) && lines.length === 0) byId("engine").focus({ preventScroll: true });
  update(list, lines, () =>
    lines.map(({ verdict, moves }) => {
      const button = make("button", "", make("b", "", verdict), make("span", "", moves.map((move) => move[4]).join(", ")));
      button.addEventListener("click", () => moves[0] && onPlay(moves[0]));
      return button;
    }),
  );
  makeRoomForMessages();
}

/** The panel's height is fixed, so the last lines give way to the coach. The board still has the best move's arrow. */
function makeRoomForMessages() {
  const [messages, buttons] = [byId("messages"), [...byId("lines").querySelectorAll("button")]];
  for (const button of buttons) button.hidden = false;
  for (const button of buttons.reverse()) button.hidden = messages.scrollHeight > messages.clientHeight + 1;
}

addEventListener("resize", makeRoomForMessages);
