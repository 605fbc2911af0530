// A table's page. It shows what the server sends, and sends back commands.

/** @import { Answer, Note, Update } from "./types.js" */

import { Board } from "./board.js";
import { hasInvitation, hideChallenge, showChallenge } from "./challenge.js";
import { byId, markTitle, onClicks, say, showLines, showOnly, showText } from "./common.js";
import { showControls } from "./controls.js";
import { isSameMove, piecesAfter, soundOf, uci } from "./history.js";
import { Updates } from "./live.js";
import { answersOf, showMessages } from "./messages.js";
import { OwnMoves } from "./moves.js";
import { LOW_TIME, showClocks, showMoves, showSeat, stepByKeys } from "./panels.js";
import { newId, plainNote, post } from "./request.js";
import { Review } from "./review.js";
import { keepSeeking, seekingOn } from "./seek.js";
import { signingIn } from "./session.js";
import { share } from "./share.js";
import { play, toggleSound } from "./sounds.js";

/** In milliseconds: for an answer that waits on the engine, and for the update that follows any other. */
const SEARCH_TIME_LIMIT = 65_000;
const UPDATE_DUE = 2000;

const page = location.pathname;
const [menu, typed] = [byId("menu", HTMLDialogElement), byId("typed", HTMLInputElement)];

/** @type {Update | undefined} */
let latest;
/** How far the server's clock is ahead of this one. */
let skew = 0;
/** @type {number | null} The number of moves on the board, or null to follow the game. */
let browsing = null;
/** @type {Note | undefined} The answer to what the viewer last did. */
let note;
/** @type {Review | undefined} */
let review;
/** @type {{ isDelayed: boolean } | undefined} A command that is on its way. */
let sending;
let [isFlipped, isConnected] = [false, true];
/** It tells a rematch that the viewer declined from one that was withdrawn. */
let lastCommand = "";
/** The last news that the server was told has been seen. */
let acknowledged = "";
/** The last turn in which the viewer was warned that time is short. */
let warnedTurn = -1;

const updates = new Updates(page, receive, (connected) => {
  if (connected === isConnected) return;
  isConnected = connected;
  render();
});
const moves = new OwnMoves(page, { onChange: render, onProblem: tell, onTaken: () => expectUpdate(latest) });
const board = new Board(byId("board"), { onMove: move, onTouch: touch });

function render() {
  if (!latest) return showText("status", isConnected ? "" : say("offline"));
  const { own, table: view } = latest;
  const side = own.panel && own.seat;
  const [ply, isPresent] = [shownPly(), browsing === null];
  const unsent = isPresent ? moves.unsent : undefined;
  const pieces = piecesAfter(view, [...view.plies.slice(0, ply), ...(unsent ? [unsent] : [])]);
  const bottom = (side ?? view.votingSide ?? 0) ^ Number(isFlipped);
  const allowed = !isPresent || unsent ? [] : isOwnTurn() || isVoting() ? view.legal : (own.panel?.premoves ?? []);
  const [check, premove] = [unsent ? null : view.checks[ply], isPresent ? moves.premove : undefined];
  board.show({ view, pieces, bottom, moves: allowed, last: view.plies[ply - 1], check, arrows: note?.arrows, unsent, premove });
  Object.assign(document.querySelector("main")?.dataset ?? {}, { stage: view.stage, isPast: !isPresent && view.stage === "playing" });
  markTitle((isOwnTurn() && !view.isPaused && !moves.unsent) || Boolean(own.panel?.isQuestion), view.title);
  if (!own.panel) {
    showText("challenge-note", trouble() ?? note?.text ?? "");
    return showChallenge(latest, send, () => updates.reconnect());
  }

  hideChallenge();
  showSeat(byId("near"), latest, pieces, bottom, ply);
  showSeat(byId("far"), latest, pieces, 1 - bottom, ply);
  tick();
  const shown = { own, view, panel: own.panel, ply, bottom, note };
  showMessages(shown, trouble(), moves.premove !== undefined);
  // A command that is sent behind an unsent move would be for the turn before it.
  showControls(shown, { isBusy: Boolean(sending ?? moves.unsent), review, send, sendTyped, flip, render });
  showMoves(view, ply, goTo);
  showLines("terms", [...view.terms, ...(view.stage === "over" ? view.remarks : [])]);
  const isWatching = view.stage === "playing" && side === null && view.votingSide === undefined;
  showOnly({ typing: view.stage === "playing" && !isWatching, "in-chat": isWatching && own.isInChat, "on-page": isWatching && !own.isInChat });
}

/** What is wrong with the connection, if anything is. */
function trouble() {
  if (moves.isDelayed) return say("unsentMove");
  if (sending?.isDelayed) return say("unsent");
  return isConnected ? undefined : say("offline");
}

function tick() {
  if (!latest?.own.panel) return;
  const { deadline, turn, onMove, hasGameClock, stoppedClocks } = latest.table;
  const left = deadline === null ? null : Math.max(0, Math.ceil((deadline - Date.now() - skew) / 1000));
  showClocks(latest.table, left);
  // A game clock that stays low would otherwise warn on every turn.
  const wasLow = hasGameClock && (stoppedClocks[onMove ?? 0] ?? 0) <= LOW_TIME;
  if (left !== null && left <= LOW_TIME && !wasLow && isOwnTurn() && !moves.unsent && warnedTurn !== turn) {
    warnedTurn = turn;
    play("lowTime");
  }
}

/** @param {Update} next */
function receive(next) {
  const [earlier, { own, table: view }] = [latest, next];
  [latest, skew] = [next, own.now - Date.now()];
  updates.followsWhileHidden = own.seat !== null && view.stage !== "closed";
  // Whoever is looking back stays where they are, unless that move has been taken back.
  if (browsing !== null && browsing >= view.plies.length) browsing = null;
  if (earlier) reactToChange(earlier, next);
  if (hasInvitation && own.panel && own.seat === null && !earlier?.own.panel) tell(say("invitationTaken"));
  moves.receive(next, earlier);
  render();
  acknowledge(next);
}

/**
 * @param {Update} earlier
 * @param {Update} next
 */
function reactToChange(earlier, { own, table: view }) {
  const [before, isNewTurn] = [earlier.table, view.turn !== earlier.table.turn];
  const isAsked = own.panel?.isQuestion && own.panel.headline !== earlier.own.panel?.headline;
  const hasNews = `${own.panel?.details}` !== `${earlier.own.panel?.details}`;
  // The computer's instant reply must not hide why the viewer's own move was not played.
  const isReply = view.plies.length === before.plies.length + 1 && before.plies.at(-1)?.[3] && isOwnTurn();
  if (isAsked || (isNewTurn && !isReply) || (hasNews && !isNewTurn && answersOf(note).length === 0)) note = undefined;
  if (earlier.own.hasRematch && !own.hasRematch) tell(say(lastCommand === "decline" ? "rematchDeclined" : "rematchGone"));
  if (isAsked) lastCommand = "";
  if (isAsked) menu.close();
  // A piece in hand was meant for the turn that the assistant has now played.
  const isOwn = (/** @type {number} */ ply) => (view.firstMover + ply) % 2 === own.seat;
  if (view.plies.some(([, , , isAssisted], ply) => isAssisted && ply >= before.plies.length && isOwn(ply))) board.release();
  if (isAsked || view.stage !== before.stage) play("notice");
  else if (view.plies.length > before.plies.length + Number(Boolean(moves.unsent))) play(soundOf(view, view.plies));
}

/**
 * Starts a clock that waits for its player to see the board, and spares their chat a paid message.
 * @param {Update} latest
 */
function acknowledge({ own, table: view }) {
  const news = JSON.stringify([view.turn, view.remarks]);
  if (document.hidden || own.seat === null || !(own.isInChat || own.panel?.isUnseen) || news === acknowledged) return;
  acknowledged = news;
  post(`${page}/seen`, { turn: view.turn });
}

/**
 * @param {number} from
 * @param {number} to
 */
function move(from, to) {
  if (!latest) return;
  if (isVoting()) return void send(uci([from, to]));
  const allowed = isOwnTurn() ? latest.table.legal : latest.own.panel?.premoves;
  const chosen = allowed?.find((each) => isSameMove(each, [from, to]));
  note = undefined;
  if (!isOwnTurn()) {
    moves.premove = chosen;
    render();
  } else if (chosen) {
    play(soundOf(latest.table, [...latest.table.plies, chosen]));
    moves.play(chosen, latest);
  } else {
    // The server says why it is not a move.
    send(uci([from, to]));
  }
}

function touch() {
  if (latest?.table.stage !== "playing" || latest.own.seat === null) return;
  if (latest.own.panel?.isClaimable) post(`${page}/command`, { command: "resume", turn: latest.table.turn });
  [moves.premove, browsing] = [undefined, null];
  render();
}

/**
 * @param {string} command
 * @param {object} [more]
 * @returns {Promise<Answer | null>} Null if another command is still on its way.
 */
async function send(command, more) {
  if (!latest || sending) return null;
  const [before, current, isSearch] = [latest, { isDelayed: false }, command === "review" || command === "hint"];
  [sending, lastCommand, note] = [current, command, isSearch ? plainNote(say("thinking")) : undefined];
  render();
  const onDelay = () => {
    current.isDelayed = !isSearch;
    render();
  };
  const body = { command, turn: before.table.turn, id: newId(), thought: moves.thought, ...more };
  const answer = await post(`${page}/command`, body, isSearch ? { timeLimit: SEARCH_TIME_LIMIT, tries: 3 } : { onDelay });
  sending = undefined;
  if (isSearch) note = undefined;
  showAnswer(command, answer.notes);
  if (answer.notes.length === 0) expectUpdate(before);
  render();
  return answer;
}

/** @param {string} text */
async function sendTyped(text) {
  const answer = await send(text);
  if (answer?.notes.length === 0) typed.value = "";
  if (byId("choices").hasChildNodes()) byId("choices").scrollIntoView({ block: "nearest" });
  else scrollTo(0, 0);
}

/**
 * @param {string} command
 * @param {Note[]} notes
 */
function showAnswer(command, notes) {
  const [first] = notes;
  // An update may have come first, and left a note of its own.
  note = first ?? note;
  if (first?.picture) {
    review = new Review(notes, (point) => goTo(point.ply ?? 0, point));
    review.openNext();
  } else if (command === "invite" && menu.open) {
    note = undefined;
    showText("menu-note", first?.text ?? "");
  } else if (command === "rematch" && !first) {
    location.assign(`${page}/rematch`);
  } else if (first?.arrows.length) {
    browsing = null;
  }
}

/**
 * A command that worked changes the table. If that is not heard of, the connection is dead without knowing it.
 * @param {Update | undefined} before
 */
function expectUpdate(before) {
  setTimeout(() => latest === before && updates.reconnect(), UPDATE_DUE);
}

/** @param {string} text */
function tell(text) {
  note = plainNote(text);
}

/**
 * @param {number} ply
 * @param {Note} [about] What there is to say of that position.
 */
function goTo(ply, about) {
  [browsing, note] = [ply >= (latest?.table.plies.length ?? 0) ? null : Math.max(0, ply), about];
  render();
}

function flip() {
  isFlipped = !isFlipped;
  render();
}

function shownPly() {
  return browsing ?? latest?.table.plies.length ?? 0;
}

function isOwnTurn() {
  return latest !== undefined && latest.own.seat !== null && latest.own.seat === latest.table.onMove;
}

function isVoting() {
  return latest?.table.stage === "playing" && latest.table.onMove === latest.table.votingSide;
}

const steps = { first: () => goTo(0), back: () => goTo(shownPly() - 1), next: () => goTo(shownPly() + 1), last: () => goTo(Infinity) };
stepByKeys(steps);
onClicks({
  ...steps,
  flip,
  share: () => share(location.origin + page, "menu-note"),
  code: () => send("invite"),
  "open-menu": () => {
    showText("menu-note", "");
    menu.showModal();
  },
  pause: () => {
    menu.close();
    send("pause");
  },
  sound: () => {
    toggleSound();
    render();
  },
});
byId("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  sendTyped(typed.value);
});
setInterval(tick, 200);

// A private link's token leaves the address bar at once, so that sharing the page shares no seat.
const pass = new URLSearchParams(location.hash.slice(1)).get("seat");
if (pass) {
  history.replaceState(null, "", page);
  [note] = (await post(`${page}/seat`, { pass })).notes;
}
const signInProblem = await signingIn;
if (signInProblem) tell(signInProblem);
addEventListener("hashchange", () => location.reload());
moves.resume();
updates.start();
if (seekingOn() === page) keepSeeking(tell);
else seekingOn("");
