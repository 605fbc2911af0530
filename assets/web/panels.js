// The parts of a game's page around the board: the two seats and the list of moves.

/** @import { Piece, Update, View } from "./types.js" */

import { dress } from "./board.js";
import { byId, make, say, update } from "./common.js";

export const LOW_TIME = 10;

/**
 * A seat shows its own last move, so the assistant's label stays until that player moves again.
 * @param {HTMLElement} bar
 * @param {Update} latest
 * @param {Piece[]} pieces
 * @param {number} side
 * @param {number} ply How many moves the board shows.
 */
export function showSeat(bar, { own, table: view }, pieces, side, ply) {
  const taken = pieces.filter((piece) => piece.isCaptured && piece.side !== side).sort((a, b) => b.role - a.role);
  const last = view.plies[ply - ((view.firstMover + ply) % 2 === side ? 2 : 1)];
  bar.classList.toggle("on-move", view.onMove === side);
  bar.dataset.side = `${side}`;
  update(bar, [side, own.seat, view.names[side], taken, last], () => {
    const tray = make("span", "taken", ...taken.map((piece) => dress(make("span", ""), piece)));
    tray.setAttribute("role", "img");
    tray.setAttribute("aria-label", `${say("taken")}: ${taken.map((piece) => view.pieceNames[piece.side]?.[piece.role]).join(", ")}`);
    const clock = make("span", "clock");
    clock.setAttribute("role", "timer");
    const played = make("span", "played", last?.[4] ?? "", ...(last?.[3] ? [make("b", "assisted", say("assistant"))] : []));
    // Two visitors who gave no name have the same one.
    const isAlike = own.seat === side && view.names[0] === view.names[1];
    return [make("bdi", "name", `${view.names[side]}${isAlike ? ` ${say("you")}` : ""}`), tray, played, clock];
  });
}

/**
 * @param {View} view
 * @param {number | null} left In seconds, for the side on move. It is null if no clock runs.
 */
export function showClocks(view, left) {
  const isUntimed = view.stoppedClocks.every((length) => length === null);
  for (const bar of [byId("near"), byId("far")]) {
    const [clock, side] = [bar.querySelector(".clock"), Number(bar.dataset.side)];
    const isRunning = view.onMove === side && left !== null;
    const seconds = isRunning ? left : (view.stoppedClocks[side] ?? null);
    const isShown = view.stage === "playing" || view.hasGameClock;
    const text = !isShown ? "" : seconds !== null ? clockFace(seconds) : isUntimed ? say("untimed") : "";
    if (clock && clock.textContent !== text) clock.textContent = text;
    const marks = { running: isRunning, low: isRunning ? left <= LOW_TIME : seconds === 0, stopped: view.onMove === side && !isRunning && seconds !== null, untimed: isUntimed };
    for (const [mark, holds] of Object.entries(marks)) clock?.classList.toggle(mark, holds);
  }
}

/** @param {number} seconds */
function clockFace(seconds) {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => `${part}`.padStart(index ? 2 : 1, "0")).join(":");
}

/**
 * @param {View} view
 * @param {number} ply How many moves the board shows.
 * @param {(ply: number) => void} goTo
 */
export function showMoves(view, ply, goTo) {
  const list = byId("moves");
  update(list, view.plies, () => {
    /** @type {HTMLElement[]} */
    const cells = view.plies.map(([, , , assisted, notation], index) => {
      const button = make("button", "", notation, ...(assisted ? [make("small", "", say("assistant"))] : []));
      button.tabIndex = -1;
      button.addEventListener("click", () => goTo(index + 1));
      return button;
    });
    if (view.firstMover === 1 && cells.length > 0) cells.unshift(make("span", ""));
    return cells.flatMap((_, index) => (index % 2 ? [] : [make("li", "", ...cells.slice(index, index + 2))]));
  });
  markCurrent(list, list.querySelectorAll("button")[ply - 1]);
}

/**
 * The list scrolls only as far as it must, so a move that has been tapped stays under the finger.
 * @param {HTMLElement} list
 * @param {HTMLElement | undefined} current
 */
export function markCurrent(list, current) {
  const before = list.querySelector("[aria-current]");
  if (before === current) return;
  before?.removeAttribute("aria-current");
  if (!current) return;
  current.setAttribute("aria-current", "true");
  list.scrollTop = Math.min(current.offsetTop, Math.max(list.scrollTop, current.offsetTop + current.offsetHeight - list.clientHeight));
}

/**
 * The arrow keys step through a game, except in a field or on the board, which have their own use for them.
 * @param {Record<"first" | "back" | "next" | "last", () => void>} steps
 */
export function stepByKeys({ first, back, next, last }) {
  /** @type {Record<string, () => void>} */
  const keys = { Home: first, ArrowLeft: back, ArrowRight: next, End: last };
  addEventListener("keydown", (event) => {
    const isElsewhere = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
    if (isElsewhere || event.altKey || event.metaKey || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]?.();
  });
}
