// The page for puzzles, drills and lessons. The server judges each move, and sends back what to show.

/** @import { Button, Exercise, Menu, Ply, Squares } from "./types.js" */

import { Board } from "./board.js";
import { byId, make, onClicks, say, showLines, showOnly, showText, update } from "./common.js";
import { isSameMove, piecesAfter, soundOf, uci } from "./history.js";
import { post } from "./request.js";
import { signingIn } from "./session.js";
import { shareText } from "./share.js";
import { play } from "./sounds.js";
import { focusBoard } from "./taps.js";

/** In milliseconds: between two moves that are shown, and for an answer that waits on the engine. */
const MOVE_PAUSE = 700;
const TIME_LIMIT = 30_000;

const typed = byId("typed", HTMLInputElement);
const rulesChoices = [...byId("rules").querySelectorAll("input")];
const board = new Board(byId("board"), { onMove: move, onTouch: () => {} });

/** @type {Exercise | undefined} */
let exercise;
/** @type {Menu | undefined} It takes the board's place, unless it answers a move. */
let menu;
let isBoardShown = false;
let isSending = false;
/** @type {(Ply | Squares)[] | undefined} The moves on the board, while they are not the exercise's own. */
let passing;
let passingTimer = 0;

function render() {
  const shown = isBoardShown ? exercise : undefined;
  const [title = "", ...lines] = shown ? [shown.title, ...(menu ? [menu.text] : shown.lines)] : (menu?.text.split("\n") ?? []);
  showText("status", title);
  showLines("details", lines);
  showText("count", shown?.count ?? "");
  byId("panel").className = (!menu && shown?.verdict) || "";
  showButtons("actions", shown?.buttons ?? []);
  update(byId("choices"), menu?.rows, () => menu?.rows.map((row) => make("div", "row", ...row.map(button))) ?? []);
  showOnly({ board: Boolean(shown), typing: Boolean(shown?.legal.length), rules: Boolean(shown), sharing: Boolean(shown?.toShare) });
  byId("to-share", HTMLInputElement).value = shown?.toShare ?? "";
  for (const choice of rulesChoices) choice.checked = choice.value === shown?.rules;
  document.querySelector("main")?.setAttribute("aria-busy", `${isSending}`);
  if (shown) showBoard(shown);
}

/** @param {Exercise} view */
function showBoard(view) {
  const plies = passing ?? view.plies;
  const last = /** @type {Ply | undefined} */ (plies.at(-1));
  const marks = passing ? { moves: [] } : { moves: view.legal, check: view.check, arrows: view.arrows, hinted: view.hinted };
  board.show({ view, pieces: piecesAfter(view, plies), bottom: view.bottom, last, ...marks });
}

/**
 * @param {string} id
 * @param {Button[]} buttons
 */
function showButtons(id, buttons) {
  update(byId(id), buttons, () => buttons.map(button));
}

/** @param {Button} action */
function button({ label, tone, command }) {
  const element = make("button", tone, label);
  element.addEventListener("click", () => (command === "levels" ? location.assign("/") : send(command, /^(move|board)\b/.test(command))));
  return element;
}

/**
 * @param {number} from
 * @param {number} to
 */
function move(from, to) {
  if (!exercise || isSending) return;
  const legal = exercise.legal.find((each) => isSameMove(each, [from, to]));
  if (legal) {
    passing = [...exercise.plies, legal];
    play(soundOf(exercise, passing));
  }
  // The server says why any other is not a move.
  send(uci([from, to]), true);
}

/**
 * @param {string} command
 * @param {boolean} isMove Its refusal is shown under the board.
 * @returns {Promise<boolean>} Whether it was taken.
 */
async function send(command, isMove) {
  if (isSending) return false;
  clearTimeout(passingTimer);
  isSending = true;
  if (exercise ?? menu) render();
  const body = { command, exercise: exercise?.id, turn: exercise?.turn };
  const answer = await post("/puzzle/command", body, { timeLimit: TIME_LIMIT, tries: 3, onDelay: () => showLines("details", [say("thinking")]) });
  const [before, hadFocus] = [exercise, document.activeElement];
  [isSending, passing, exercise] = [false, undefined, answer.exercise ?? exercise];
  menu = answer.exercise ? undefined : (answer.menu ?? { text: answer.notes[0]?.text ?? "", rows: [] });
  isBoardShown = Boolean(answer.exercise) || (isBoardShown && (isMove || !answer.menu));
  if (answer.exercise) {
    history.replaceState({ hasExercise: true }, "");
    if (answer.exercise.id !== before?.id) board.release();
    showMovesInTurn(answer.exercise, answer.exercise.id === before?.id ? before.plies.length : Infinity);
  }
  render();
  if (!isMove) scrollTo(0, 0);
  if (isBoardShown && hadFocus?.isConnected === false) focusBoard();
  return Boolean(answer.exercise);
}

/**
 * Shows a reply a moment after the move that it answers. A demonstration is played and then taken back.
 * @param {Exercise} view
 * @param {number} seen How many of its moves the board had before.
 */
function showMovesInTurn(view, seen) {
  const all = [...view.plies, ...view.demonstration];
  /** @param {number} count */
  const showUpTo = (count) => {
    const isOver = count >= all.length + Number(view.demonstration.length > 0);
    passing = isOver ? undefined : all.slice(0, count);
    if (!isOver) passingTimer = setTimeout(() => showUpTo(count + 1), count === all.length ? 2 * MOVE_PAUSE : MOVE_PAUSE);
    showBoard(view);
  };
  showUpTo(seen + 1);
}

/** A reload goes on with what was on the board. */
function firstCommand() {
  const query = new URLSearchParams(location.search);
  if (history.state?.hasExercise) return "board";
  if (query.has("posted")) return `solve ${query.get("posted")}`;
  if (query.has("fen")) return `setpuzzle ${query.get("fen")} ${query.get("rules") ?? ""}`;
  return location.pathname === "/learn" ? "learn" : "puzzle";
}

onClicks({ share: () => shareText(exercise?.toShare ?? "", "share-note") });
for (const link of document.querySelectorAll("button[data-command]")) {
  link.addEventListener("click", () => send(link.getAttribute("data-command") ?? "", false));
}
for (const choice of rulesChoices) {
  choice.addEventListener("change", () => send(`${exercise?.isLesson ? "learn" : "puzzle"} ${choice.value}`, false));
}
byId("typing").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (await send(typed.value, true)) typed.value = "";
  scrollTo(0, 0);
});

await signingIn;
send(firstCommand(), false);
