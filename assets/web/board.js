// The board: 64 buttons under a layer of pieces. A move is two taps, a drag, or arrow keys and Enter.

/** @import { Piece, Ply, Squares, Start } from "./types.js" */

import { make, say } from "./common.js";
import { pieceOn } from "./history.js";

/**
 * @typedef {object} Scene
 * @property {Start} view
 * @property {Piece[]} pieces
 * @property {number} bottom
 * @property {Squares[]} moves Those that this viewer may make.
 * @property {Ply} [last]
 * @property {number | null} [check]
 * @property {Squares[]} [arrows]
 * @property {Squares} [unsent] A move that the server has yet to take.
 * @property {Squares} [premove]
 * @property {number | null} [hinted] The piece that a hint says to move.
 */

/**
 * @typedef {object} Listener
 * @property {(from: number, to: number) => void} onMove It need not be one of the scene's moves.
 * @property {(square: number) => void} onTouch Any tap, and the start of a drag.
 */

const SVG = "http://www.w3.org/2000/svg";
/** In pixels. A finger never holds quite still. */
const LEAST_DRAG = 8;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -8, ArrowDown: 8 };

export class Board {
  /** @type {Scene | undefined} */
  #scene;
  /** @type {number | null} */
  #picked = null;
  /** In reading order, whichever side is at the bottom. */
  #buttons = Array.from({ length: 64 }, () => make("button", "square"));
  /** @type {HTMLElement[]} */
  #pieces = [];
  #arrows = document.createElementNS(SVG, "svg");
  #element;
  #listener;

  /**
   * @param {HTMLElement} element
   * @param {Listener} listener
   */
  constructor(element, listener) {
    this.#element = element;
    this.#listener = listener;
    this.#arrows.setAttribute("viewBox", "0 0 8 8");
    this.#arrows.setAttribute("aria-hidden", "true");
    element.append(...this.#buttons, this.#arrows);
    this.#buttons.forEach((button, place) => {
      button.tabIndex = place === 56 ? 0 : -1;
      if (place % 8 === 0) button.append(make("small", "rank"));
      if (place >= 56) button.append(make("small", "file"));
      // A pointer leaves the focus alone, so that the arrow keys go on stepping through the game.
      button.addEventListener("mousedown", (event) => event.preventDefault());
      button.addEventListener("click", () => this.#tap(this.#turned(place)));
      button.addEventListener("pointerdown", (event) => this.#grab(event, this.#turned(place)));
      button.addEventListener("keydown", (event) => this.#walk(event, place));
    });
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    if (!this.#canMove(this.#picked)) this.#picked = null;
    this.#buttons.forEach((button, place) => this.#showSquare(scene, button, place));
    for (const spare of this.#pieces.splice(scene.pieces.length)) spare.remove();
    scene.pieces.forEach((piece, index) => {
      const element = (this.#pieces[index] ??= this.#element.appendChild(make("div", "")));
      if (element.classList.contains("dragged")) return;
      dress(element, piece);
      element.classList.toggle("captured", piece.isCaptured);
      element.classList.toggle("unsent", piece.square === scene.unsent?.[1]);
      put(element, ...this.#columnAndRow(piece.square));
    });
    this.#arrows.replaceChildren(...(scene.arrows ?? []).map(([from, to]) => this.#arrow(from, to)));
  }

  /** Puts down the piece that is picked up, or is being dragged. */
  release() {
    this.#picked = null;
  }

  /**
   * @param {Scene} scene
   * @param {HTMLButtonElement} button
   * @param {number} place
   */
  #showSquare({ view, pieces, last, check, moves, unsent, premove, hinted }, button, place) {
    const square = this.#turned(place);
    const [file, rank, piece] = [view.files[square % 8] ?? "", `${(square >> 3) + 1}`, pieceOn(pieces, square)];
    const marks = {
      light: (square + (square >> 3)) % 2 === 1,
      last: last?.[0] === square || last?.[1] === square,
      assisted: last?.[3],
      check: check === square,
      picked: this.#picked === square,
      movable: this.#canMove(square),
      unsent: unsent?.includes(square),
      premove: premove?.includes(square),
      hinted: hinted === square,
      target: moves.some(([from, to]) => from === this.#picked && to === square),
      occupied: piece,
    };
    for (const [mark, holds] of Object.entries(marks)) button.classList.toggle(mark, Boolean(holds));
    const words = [file + rank, piece && view.pieceNames[piece.side]?.[piece.role], marks.target && say("canGo")];
    button.setAttribute("aria-label", words.filter(Boolean).join(" "));
    button.setAttribute("aria-pressed", `${marks.picked}`);
    // The style sheet writes the coordinates, so that they are no part of the square's name.
    for (const label of button.querySelectorAll("small")) label.dataset.text = label.className === "rank" ? rank : file;
  }

  /** @param {number} square */
  #tap(square) {
    const [from, { moves = [], pieces = [] } = {}] = [this.#picked, this.#scene];
    const isTarget = moves.some((move) => move[0] === from && move[1] === square);
    this.#pick(isTarget || square === from || !this.#canMove(square) ? null : square);
    this.#listener.onTouch(square);
    // A tap on another of one's own pieces only changes which is picked up.
    if (from !== null && (isTarget || pieceOn(pieces, square)?.side !== pieceOn(pieces, from)?.side)) this.#listener.onMove(from, square);
  }

  /** @param {number | null} square */
  #pick(square) {
    this.#picked = square;
    if (this.#scene) this.show(this.#scene);
  }

  /**
   * @param {PointerEvent} down
   * @param {number} from
   */
  #grab(down, from) {
    const pieces = this.#scene?.pieces ?? [];
    const element = this.#pieces[pieces.findIndex((piece) => piece === pieceOn(pieces, from))];
    if (!element || !this.#canMove(from) || down.button !== 0) return;
    const held = new AbortController();
    /** @type {(event: PointerEvent) => [number, number]} */
    const under = ({ clientX, clientY }) => {
      const { left, top, width } = this.#element.getBoundingClientRect();
      return [(8 * (clientX - left)) / width, (8 * (clientY - top)) / width];
    };
    /** @param {PointerEvent} event */
    const drag = (event) => {
      if (!element.classList.contains("dragged")) {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < LEAST_DRAG) return;
        element.classList.add("dragged");
        this.#pick(from);
        this.#listener.onTouch(from);
      }
      const [column, row] = under(event);
      put(element, column - 0.5, row - 0.5);
    };
    /** @param {PointerEvent} event */
    const drop = (event) => {
      held.abort();
      if (!element.classList.contains("dragged")) return;
      element.classList.remove("dragged");
      const [column, row] = under(event);
      const to = this.#turned(8 * Math.floor(row) + Math.floor(column));
      const isOnBoard = event.type === "pointerup" && Math.min(column, row) >= 0 && Math.max(column, row) < 8;
      const isHeld = this.#picked === from;
      // A piece that is put back is left to the click that follows, which picks it up.
      this.#pick(null);
      if (isOnBoard && to !== from && isHeld) this.#listener.onMove(from, to);
    };
    addEventListener("pointermove", drag, { signal: held.signal });
    addEventListener("pointerup", drop, { signal: held.signal });
    addEventListener("pointercancel", drop, { signal: held.signal });
  }

  /**
   * The board is one stop for the Tab key, and the arrow keys move within it.
   * @param {KeyboardEvent} event
   * @param {number} place
   */
  #walk(event, place) {
    if (event.key === "Escape") this.#pick(null);
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    const next = this.#buttons[place + step];
    if (!next || (Math.abs(step) === 1 && (place + step) >> 3 !== place >> 3)) return;
    for (const button of this.#buttons) button.tabIndex = button === next ? 0 : -1;
    next.focus();
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #arrow(from, to) {
    const [[x, y], [toX, toY]] = [this.#columnAndRow(from), this.#columnAndRow(to)];
    const tip = Math.hypot(toX - x, toY - y) - 0.2;
    const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    const path = document.createElementNS(SVG, "path");
    path.setAttribute("class", "arrow");
    path.setAttribute("d", `M.2 .08H${tip - 0.4}v.18L${tip} 0l-.4-.26v.18H.2z`);
    path.setAttribute("transform", `translate(${x + 0.5} ${y + 0.5}) rotate(${degrees})`);
    return path;
  }

  /** @param {number | null} square */
  #canMove(square) {
    return this.#scene?.moves.some(([from]) => from === square) ?? false;
  }

  /**
   * Turns a square into its place in reading order, or back.
   * @param {number} index
   */
  #turned(index) {
    return index ^ (this.#scene?.bottom === 1 ? 7 : 56);
  }

  /**
   * @param {number} square
   * @returns {[number, number]}
   */
  #columnAndRow(square) {
    return [this.#turned(square) % 8, this.#turned(square) >> 3];
  }
}

/**
 * @param {HTMLElement} element
 * @param {{ side: number, role: number }} piece
 */
export function dress(element, { side, role }) {
  element.classList.add("piece");
  element.classList.toggle("black", side === 1);
  element.style.setProperty("--role", `${role}`);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {number} column
 * @param {number} row
 */
function put(element, column, row) {
  element.style.setProperty("--column", `${column}`);
  element.style.setProperty("--row", `${row}`);
}
