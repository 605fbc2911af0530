// A table's page. It shows what the server sends, and sends back commands.

/** @import { Answer, Button, Note, Panel, Update } from "./types.js" */
/** @import { Action } from "./taps.js" */

import { Board } from "./board.js";
import { hasInvitation, hideChallenge, showChallenge } from "./challenge.js";
import { byId, make, markTitle, onClicks, say, showLines, showOnly, showText, update } from "./common.js";
import { isSameMove, piecesAfter, soundOf, uci } from "./history.js";
import { Updates } from "./live.js";
import { OwnMoves } from "./moves.js";
import { LOW_TIME, showClocks, showMoves, showSeat, stepByKeys } from "./panels.js";
import { newId, plainNote, post } from "./request.js";
import { Review } from "./review.js";
import { keepSeeking, seekingOn, stopSeeking } from "./seek.js";
import { signingIn } from "./session.js";
import { share } from "./share.js";
import { isSoundOn, play, toggleSound } from "./sounds.js";
import { Slot, enable, focusBoard } from "./taps.js";

/** In milliseconds: for an answer that waits on the engine, and for the update that follows any other. */
const SEARCH_TIME_LIMIT = 65_000;
const UPDATE_DUE = 2000;

const page = location.pathname;
const [menu, typed] = [byId("menu", HTMLDialogElement), byId("typed", HTMLInputElement)];
const answerSlots = ["left", "right"].map((id) => new Slot(byId(id)));
const barSlots = ["first-action", "second-action", "third-action"].map((id) => new Slot(byId(id)));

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
  const bottom = (side ?? 0) ^ Number(isFlipped);
  const allowed = !isPresent || unsent ? [] : isOwnTurn() ? view.legal : (own.panel?.premoves ?? []);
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
  showMessages(latest, own.panel);
  showButtons(latest, own.panel, bottom);
  showMoves(view, ply, goTo);
  showLines("terms", [...view.terms, ...(view.stage === "over" ? view.remarks : [])]);
  const isWatching = view.stage === "playing" && side === null;
  showOnly({ typing: view.stage === "playing" && side !== null, "in-chat": isWatching && own.isInChat, "on-page": isWatching && !own.isInChat });
}

/** What is wrong with the connection, if anything is. */
function trouble() {
  if (moves.isDelayed) return say("unsentMove");
  if (sending?.isDelayed) return say("unsent");
  return isConnected ? undefined : say("offline");
}

/**
 * The most urgent line comes first, as the headline.
 * @param {Update} latest
 * @param {Panel} panel
 */
function showMessages({ own, table: view }, panel) {
  const [ply, isLive] = [shownPly(), view.stage === "playing"];
  const isTurningPoint = note && note.ply !== null;
  const lines = [
    trouble(),
    (noteButtons().length > 0 || isTurningPoint) && note?.text,
    panel.isQuestion && panel.headline,
    browsing !== null && !isTurningPoint && `${say("past")} ${ply}/${view.plies.length}`,
    !isTurningPoint && !trouble() && noteButtons().length === 0 && panel.headline,
    note?.text,
    moves.premove && say("premove"),
    ...(note ? [] : panel.details),
    isLive && own.seat === null && say("watching"),
    seekingOn() === page && say("stillSeeking"),
  ];
  const [headline = "", ...details] = new Set(lines.flatMap((line) => line || []));
  showText("status", headline);
  showLines("details", details);
  showText("count", view.counts[ply] ?? "");
  byId("panel").className = trouble() ? "trouble" : panel.isQuestion ? "question" : isTurningPoint ? "explaining" : "";
  const last = view.plies[ply - 1];
  showText("last-move", last ? `${view.names[(view.firstMover + ply + 1) % 2]}: ${last[4]}${last[3] ? ` (${say("assistant")})` : ""}` : "");
}

/** @param {Button} choice */
function choiceButton({ label, tone, command }) {
  const button = make("button", tone, label);
  button.addEventListener("click", () => {
    focusBoard();
    sendTyped(command);
  });
  return button;
}

/** A note's own buttons take the two places under it. More than two go under the field that was typed in. */
function noteButtons() {
  return note && note.buttons.length <= answerSlots.length ? note.buttons : [];
}

/**
 * @param {Update} latest
 * @param {Panel} panel
 * @param {number} bottom
 */
function showButtons({ own, table: view }, panel, bottom) {
  // A command that is sent behind an unsent move would be for the turn before it.
  const isBusy = Boolean(sending ?? moves.unsent);
  /** @type {(button: Button | null | undefined) => Action | undefined} */
  const actionOf = (button) => (button ? { ...button, run: () => send(button.command), isDisabled: isBusy } : undefined);
  /** @type {(label: string, address: string) => Action} */
  const link = (label, address) => ({ label, run: () => location.assign(address) });
  /** @param {string} command */
  const offered = (command) => view.actions[own.seat ?? -1]?.find((button) => button.command === command);

  let [left, right] = [...panel.buttons.slice(0, answerSlots.length - noteButtons().length), ...noteButtons()].map(actionOf);
  if (own.hasRematch) left ??= { ...link(say("rematch"), `${page}/rematch`), tone: "Main" };
  if (review?.hasPoints && !panel.isQuestion) right = { label: say("nextPoint"), run: () => review?.openNext() };
  if (seekingOn() === page) right ??= { label: say("stopSeeking"), run: () => stopSeeking().then(render) };
  answerSlots.forEach((slot, index) => slot.show([left, right][index]));
  const choices = note && noteButtons().length === 0 ? note.buttons : [];
  update(byId("choices"), choices, () => choices.map(choiceButton));

  // These three stay on even when they do not apply, so that a tap is told why.
  const bar =
    view.stage === "playing" && own.seat !== null
      ? ["draw", "undo", "resign"].map((command) => ({ label: say(command), run: () => send(command), isDisabled: isBusy }))
      : [
          { label: say("flip"), run: flip },
          { ...link(say("study"), `/study?table=${page.split("/")[2]}&at=${shownPly()}&bottom=${bottom}`), isDisabled: view.stage !== "over" },
          link(say("newGame"), "/"),
        ];
  barSlots.forEach((slot, index) => slot.show(bar[index]));

  const isEnabled = { first: shownPly() > 0, back: shownPly() > 0, next: browsing !== null, last: browsing !== null, pause: Boolean(offered("pause")) };
  for (const [id, holds] of Object.entries(isEnabled)) enable(byId(id), holds);
  showText("sound", say(isSoundOn() ? "mute" : "unmute"));
  showText("code", offered("invite")?.label ?? "");
  byId("code").hidden = !offered("invite");
  byId("pgn", HTMLAnchorElement).href = `${page}/game.pgn`;
  byId("gif", HTMLAnchorElement).href = `${page}/game.gif?bottom=${bottom}`;
}

function tick() {
  if (!latest?.own.panel) return;
  const { deadline, turn } = latest.table;
  const left = deadline === null ? null : Math.max(0, Math.ceil((deadline - Date.now() - skew) / 1000));
  showClocks(latest.table, left);
  if (left !== null && left <= LOW_TIME && isOwnTurn() && !moves.unsent && warnedTurn !== turn) {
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
  if (isAsked || (isNewTurn && !isReply) || (hasNews && !isNewTurn && noteButtons().length === 0)) note = undefined;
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
  const body = { command, turn: before.table.turn, id: newId(), ...more };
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
