// The study board. Its address always holds the whole study, so a reload keeps it and a link shares it.

/** @import { Answer, Ply, Study } from "./types.js" */
/** @import { TreeNode } from "./tree.js" */

import { Board } from "./board.js";
import { byId, make, onClicks, remembered, say, showLines, showOnly, showText } from "./common.js";
import { Editor } from "./editor.js";
import { isSameMove, piecesAfter, soundOf, uci } from "./history.js";
import { showEngineLines } from "./lines.js";
import { markCurrent, stepByKeys } from "./panels.js";
import { pause, post } from "./request.js";
import { share } from "./share.js";
import { play } from "./sounds.js";
import { enable } from "./taps.js";
import { buildTree, listLine, writeTree } from "./tree.js";

/** In milliseconds. Someone who is stepping quickly needs no search, and no new address, at each step. */
const STEP_PAUSE = 250;
const SEARCH_TIME_LIMIT = 30_000;
/** The parts of an address that name a game to take the players' names from. */
const SOURCES = ["table", "record", "game"];

const query = new URLSearchParams(location.search);
const pasting = byId("paste", HTMLDialogElement);
const rulesChoices = [...byId("more").querySelectorAll("input")].filter((input) => input.name === "rules");

/** @type {Study} */
let study;
/** @type {TreeNode} */
let root;
/** @type {TreeNode} */
let current;
/** @type {[string, string][]} */
let source = [...query].filter(([key]) => SOURCES.includes(key));
/** @type {Blob | undefined} The last record that was pasted, which may hold several games. */
let pasted;
let bottom = query.get("bottom") === "1" ? 1 : 0;
let [isEditing, isEngineOn] = [false, remembered("engine", undefined, "sessionStorage") === "on"];
/** What went wrong with the last request, or is being waited for. */
let message = "";
let loading = new AbortController();

const board = new Board(byId("board"), {
  onTouch(square) {
    if (isEditing) edit(() => editor.touch(square));
  },
  onMove(from, to) {
    const legal = current.position?.legal.find((move) => isSameMove(move, [from, to]));
    if (isEditing) edit(() => editor.move(from, to));
    else if (legal) playMove(legal);
  },
});

function render() {
  showOnly({ palette: isEditing, "editor-bar": isEditing, bar: !isEditing, lines: !isEditing, more: !isEditing });
  byId("board").classList.toggle("editing", isEditing);
  const { position, lines, coach } = current;
  if (isEditing) {
    board.show({ view: study, pieces: editor.pieces, bottom, moves: editor.moves });
    showText("status", message || say("editorHint"));
    showText("count", "");
    return showLines("details", []);
  }
  const shownLines = isEngineOn ? (lines ?? []) : [];
  const arrows = shownLines[0]?.moves.slice(0, 1).map(squaresOf);
  const moves = position?.legal.map(squaresOf) ?? [];
  board.show({ view: study, pieces: piecesAfter(study, current.path()), bottom, moves, last: current.move, check: position?.check, arrows });
  if (position) {
    showText("status", position.status);
    showText("count", position.count ?? "");
    byId("fen", HTMLInputElement).value = position.fen;
    byId("as-puzzle", HTMLAnchorElement).search = `${new URLSearchParams({ fen: position.fen, rules: study.rules })}`;
  }
  const hint = isEngineOn ? (lines ? coach : say("thinking")) : (study.heading ?? say("studyHint"));
  showLines("details", [message || hint || ""].filter(Boolean));
  showEngineLines(shownLines, playMove);
  markCurrent(byId("moves"), current.button);
  byId("engine").setAttribute("aria-pressed", `${isEngineOn}`);
  for (const id of ["first", "back", "delete"]) enable(byId(id), current !== root);
  for (const id of ["next", "last"]) enable(byId(id), current.children.length > 0);
}

/**
 * @param {Ply} move
 * @returns {[number, number]}
 */
function squaresOf([from, to]) {
  return [from, to];
}

/** @param {Ply} move */
function playMove(move) {
  const next = current.play(move);
  play(soundOf(study, next.path()));
  listMoves();
  goTo(next);
}

function listMoves() {
  byId("moves").replaceChildren(...listLine(root.children[0], study.firstMover, goTo));
}

/**
 * Shows a position at once, and then asks for what the server knows of it.
 * @param {TreeNode} node
 * @param {string} [problem] To show with it.
 */
async function goTo(node, problem = "") {
  loading.abort();
  const { signal } = (loading = new AbortController());
  [current, message] = [node, problem];
  render();
  const line = { rules: study.rules, fen: study.fen, moves: node.path().map(uci).join("") };
  /** @type {(address: string, options: import("./request.js").Options) => Promise<Answer>} */
  const ask = async (address, options) => {
    const answer = await post(address, line, { signal, ...options });
    if (!signal.aborted) message = answer.notes[0]?.text ?? problem;
    return answer;
  };
  const settled = pause(STEP_PAUSE).then(() => signal.aborted || history.replaceState(null, "", address()));
  node.position ??= (await ask("/study/position", { onDelay: () => tell(say("offline")) })).position;
  render();
  await settled;
  if (isEngineOn && !signal.aborted && !node.lines) {
    const { lines, coach } = await ask("/study/lines", { timeLimit: SEARCH_TIME_LIMIT, tries: 3 });
    Object.assign(node, { lines, coach });
  }
  render();
}

/** @param {string} text */
function tell(text) {
  message = text;
  render();
}

function address() {
  const start = source.length > 0 ? Object.fromEntries(source) : { rules: study.rules, ...(study.fen && { fen: study.fen.replaceAll(" ", "_") }) };
  return `${location.origin}/study?${new URLSearchParams({ ...start, ...writeTree(root, current), bottom: `${bottom}` })}`;
}

/**
 * @param {Study} opened
 * @param {number} at How many of its moves lead to the position to show.
 * @param {string} [problem]
 */
function load(opened, at, problem) {
  const nodes = buildTree(opened.moves);
  [study, root, isEditing] = [opened, nodes[0], false];
  for (const choice of rulesChoices) choice.checked = choice.value === study.rules;
  listMoves();
  goTo(nodes[Math.min(at, nodes.length - 1)] ?? root, problem);
}

/**
 * Puts another study on the board. The browser's Back button returns to the one before.
 * @param {Answer} answer
 * @returns {string} Why not, if the server gave none.
 */
function replaceStudy({ study: opened, games = 0, notes }) {
  const problem = notes.map((note) => note.text).join("\n");
  if (!opened) return problem;
  history.replaceState(null, "", address());
  history.pushState(null, "", "/study");
  source = [];
  byId("games").hidden = games < 2;
  load(opened, 0, problem);
  return "";
}

/**
 * @param {string} rules
 * @param {string | null} fen
 */
async function startFrom(rules, fen) {
  const problem = replaceStudy(await post("/study/open", { rules, fen }, { tries: 3 }));
  for (const choice of rulesChoices) choice.checked = choice.value === study.rules;
  if (problem) tell(problem);
}

/**
 * @param {Blob} record
 * @param {number} game
 */
async function openRecord(record, game) {
  if (record.size > Number(say("largestRecord"))) return showText("paste-problem", say("recordTooLarge"));
  const answer = await post(`/study/record?rules=${study.rules}&game=${game}`, record, { timeLimit: SEARCH_TIME_LIMIT, tries: 3 });
  const problem = replaceStudy(answer);
  if (problem) return pasting.open ? showText("paste-problem", problem) : tell(problem);
  pasted = record;
  const games = byId("games", HTMLSelectElement);
  games.replaceChildren(...Array.from({ length: answer.games ?? 0 }, (_, index) => make("option", "", `${say("gameNumber")} ${index + 1}`)));
  games.selectedIndex = game;
  pasting.close();
}

/** @param {() => void} change */
function edit(change) {
  change();
  tell("");
}

/** @param {boolean} begins */
function toggleEditor(begins) {
  isEditing = begins;
  if (begins) editor.load(piecesAfter(study, current.path()), (study.firstMover + current.depth) % 2);
  tell("");
  scrollTo(0, 0);
  byId(begins ? "mover" : "edit").focus({ preventScroll: true });
}

// A link that cannot be opened gives an empty board, and the reason.
const link = { ...Object.fromEntries(query), game: Number(query.get("game")) || 0, at: null, bottom };
const asked = await post("/study/open", link, { onDelay: () => showText("status", say("offline")) });
const opened = asked.study ?? (await post("/study/open", {})).study;
if (!opened) throw new Error("the server opens no study");
if (!asked.study) source = [];
const editor = new Editor(opened, render);
load(opened, Number(query.get("at") ?? Infinity), asked.notes[0]?.text);

const steps = {
  first: () => goTo(root),
  back: () => goTo(current.parent ?? root),
  next: () => goTo(current.children[0] ?? current),
  last: () => goTo(current.endOfLine()),
};
stepByKeys(steps);
onClicks({
  ...steps,
  edit: () => toggleEditor(true),
  "cancel-edit": () => toggleEditor(false),
  clear: () => edit(() => editor.load([], editor.turn)),
  turn: () => edit(() => editor.setTurn(1 - editor.turn)),
  restart: () => startFrom(study.rules, null),
  share: () => share(address(), "share-note"),
  "read-pasted": () => openRecord(new Blob([byId("pasted", HTMLTextAreaElement).value]), 0),
  async reset() {
    const { study: usual, notes } = await post("/study/open", { rules: study.rules }, { tries: 3 });
    if (usual) editor.load(piecesAfter(usual, []), usual.firstMover);
    tell(notes[0]?.text ?? "");
  },
  async "finish-edit"() {
    await startFrom(study.rules, editor.fen());
    if (!isEditing) byId("edit").focus({ preventScroll: true });
  },
  "open-paste"() {
    showText("paste-problem", "");
    pasting.showModal();
  },
  engine() {
    isEngineOn = !isEngineOn;
    remembered("engine", isEngineOn ? "on" : "", "sessionStorage");
    goTo(current);
  },
  flip() {
    bottom = 1 - bottom;
    goTo(current);
  },
  delete() {
    history.replaceState(null, "", address());
    history.pushState(null, "", address());
    const before = current.remove();
    listMoves();
    goTo(before);
  },
});
for (const choice of rulesChoices) choice.addEventListener("change", () => startFrom(choice.value, current.position?.fen ?? study.fen));
const [file, games] = [byId("file", HTMLInputElement), byId("games", HTMLSelectElement)];
file.addEventListener("change", async () => {
  if (file.files?.[0]) await openRecord(file.files[0], 0);
  file.value = "";
});
games.addEventListener("change", () => pasted && openRecord(pasted, games.selectedIndex));
addEventListener("popstate", () => location.reload());
