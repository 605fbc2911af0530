// A table's page. It shows what the server sends, and sends back commands.

/** @import { Note, Update } from "./types.js" */

import { Board } from "./board.js";
import { byId, plainNote, post, remembered } from "./common.js";
import { piecesAt } from "./history.js";
import { follow } from "./live.js";
import { buttonsFor, showClock, showLines, showMoves, showNotes, showSeat, update, words } from "./panels.js";
import { signedIn } from "./session.js";

const page = location.pathname;
const fragment = new URLSearchParams(location.hash.slice(1));
const [name, typed] = [byId("name", HTMLInputElement), byId("typed", HTMLInputElement)];
const title = document.title;

/** @type {Update | undefined} */
let latest;
/** How far the server's clock is ahead of this one. */
let skew = 0;
/** @type {number | null} The number of moves on the board, or null to follow the game. */
let browsing = null;
/** @type {Note[]} */
let notes = [];
/** @type {[number, number][]} */
let arrows = [];
/** @type {[number, number] | null} A move that is on its way to the server. */
let pending = null;
let isFlipped = false;
/** The last news that the server was told has been seen. */
let acknowledged = "";

const board = new Board(byId("board"), words.canGo ?? "", (from, to) => {
  /** @param {number} square */
  const latin = (square) => `${"abcdefgh"[square % 8]}${(square >> 3) + 1}`;
  pending = latest?.table.legal.find((move) => move[0] === from && move[1] === to) ?? null;
  send(latin(from) + latin(to));
});

function render() {
  if (!latest) return;
  const { own, table: view } = latest;
  const isGame = view.stage === "playing" || view.stage === "over";
  const [side, isInvited] = [isGame ? own.seat : null, !isGame && own.seat === null && fragment.has("join")];
  const [ply, isOwnTurn] = [browsing ?? view.plies.length, side !== null && side === view.onMove];
  const pieces = pending ? piecesAt({ ...view, plies: [...view.plies, [...pending, false, false, ""]] }, ply + 1) : piecesAt(view, ply);
  const bottom = (side ?? 0) ^ Number(isFlipped);
  const [last, isPresent] = [view.plies[ply - 1], browsing === null && !pending];
  board.show({ view, pieces, bottom, last, arrows, check: isPresent ? view.check : null, legal: isPresent && isOwnTurn ? view.legal : [] });
  showSeat(byId("near"), view, pieces, bottom);
  showSeat(byId("far"), view, pieces, 1 - bottom);
  tick();

  const status = isOwnTurn && !view.isPaused ? (words.yourTurn ?? "") : view.status;
  const told = last ? `${view.names[(view.firstMover + ply + 1) % 2]}: ${last[4]}${last[3] ? ` (${words.assistant})` : ""}` : "";
  document.title = isOwnTurn ? `${words.yourTurn} · ${title}` : title;
  update(byId("status"), status, () => [status]);
  update(byId("last-move"), told, () => (told ? [told] : []));
  showLines("remarks", view.remarks);
  showLines("terms", view.terms);
  showNotes(notes, send, (note) => {
    goTo(note.ply ?? 0, note.arrows);
    byId("board").scrollIntoView({ block: "nearest" });
  });
  showMoves(view, ply, goTo);
  const actions = (view.actions[isInvited ? 1 : (own.seat ?? -1)] ?? []).filter(({ command }) => command !== "rematch" || !own.hasRematch);
  update(byId("actions"), actions, () => buttonsFor(actions, send));
  if (view.count) {
    byId("count-words").textContent = view.count[0];
    Object.assign(byId("count").children[0] ?? {}, { max: view.count[2], value: view.count[1] });
  }
  byId("invitation", HTMLInputElement).value = `${location.origin}${page}#join=${own.invitation}`;

  const isShown = {
    count: view.count !== null,
    invite: view.stage === "challenge" && own.invitation !== null,
    naming: view.stage === "challenge" && isInvited,
    typing: view.stage === "playing" && side !== null,
    watching: view.stage === "playing" && side === null,
    "chat-players": own.isInChat,
    record: isGame,
    afterwards: view.stage === "over",
    rematch: own.hasRematch,
    "new-game": view.stage === "over" || view.stage === "closed",
  };
  for (const [id, shows] of Object.entries(isShown)) byId(id).hidden = !shows;
  words.stage = view.stage;
}

function tick() {
  const deadline = latest?.table.deadline ?? null;
  showClock(deadline === null ? null : deadline - Date.now() - skew);
}

/** @param {Update} next */
function receive(next) {
  const { own, table: view } = next;
  if (view.turn !== latest?.table.turn) [browsing, pending, notes, arrows] = [null, null, latest ? [] : notes, []];
  [latest, skew] = [next, own.now - Date.now()];
  render();
  if (own.seat !== null) remembered("recent", page);
  // This starts a chat player's clock, and spares their chat a paid message.
  const news = JSON.stringify([view.turn, view.remarks]);
  if (own.isInChat && own.seat !== null && news !== acknowledged) {
    acknowledged = news;
    post(`${page}/seen`, { turn: view.turn }).then((answer) => {
      if (answer.notes.length > 0) acknowledged = "";
    });
  }
}

/**
 * @param {string} command
 * @returns {Promise<boolean>} Whether it took effect.
 */
async function send(command) {
  if (!latest) return false;
  const { own, table: view } = latest;
  show(command === "review" ? [plainNote(words.thinking ?? "")] : []);
  const joining = { invitation: fragment.get("join") ?? "", name: name.value };
  const answer = await post(`${page}/command`, { command, turn: view.turn, ...joining });
  if (answer.notes.length > 0) {
    pending = null;
    show(answer.notes);
  } else if (command === "rematch") {
    location.assign(`${page}/rematch`);
  } else if (own.seat === null) {
    remembered("name", name.value);
    history.replaceState(null, "", page);
    reconnect();
  }
  return answer.notes.length === 0;
}

/** @param {Note[]} answer */
function show(answer) {
  [notes, arrows] = [answer, answer.find((note) => note.ply === null)?.arrows ?? []];
  render();
}

/**
 * @param {number} ply
 * @param {[number, number][]} [advice]
 */
function goTo(ply, advice = []) {
  [browsing, arrows] = [ply >= (latest?.table.plies.length ?? 0) ? null : Math.max(0, ply), advice];
  render();
}

/** @param {string} url */
async function share(url) {
  try {
    if (navigator.share) return await navigator.share({ url });
    await navigator.clipboard.writeText(url);
    show([plainNote(document.body.dataset.copied ?? "")]);
  } catch {
    // Without HTTPS there is no clipboard, and the link is shown to be copied by hand.
    show([plainNote(url)]);
  }
}

const shownPly = () => browsing ?? latest?.table.plies.length ?? 0;
const clicks = {
  first: () => goTo(0),
  back: () => goTo(shownPly() - 1),
  next: () => goTo(shownPly() + 1),
  last: () => goTo(Infinity),
  review: () => send("review"),
  share: () => share(location.origin + page),
  "share-invitation": () => share(byId("invitation", HTMLInputElement).value),
  flip: () => {
    isFlipped = !isFlipped;
    render();
  },
};
for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);
for (const [id, path] of Object.entries({ rematch: "rematch", pgn: "game.pgn", gif: "game.gif" })) {
  byId(id, HTMLAnchorElement).href = `${page}/${path}`;
}
byId("typing").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (await send(typed.value)) typed.value = "";
});
name.value = remembered("name") ?? "";
setInterval(tick, 200);

// A private link's pass leaves the address bar at once, so that sharing the page shares no seat.
const pass = fragment.get("seat");
if (pass) {
  history.replaceState(null, "", page);
  notes = (await post(`${page}/seat`, { pass })).notes;
}
await signedIn;
addEventListener("hashchange", () => location.reload());
const reconnect = follow(`${page}/events?lang=${document.documentElement.lang}`, receive, (isConnected) => {
  byId("offline").hidden = isConnected;
});
