// The viewer's own moves: one that is on its way to the server, and one that is set in advance.

/** @import { Squares, Update } from "./types.js" */

import { remembered, say } from "./common.js";
import { isSameMove, uci } from "./history.js";
import { newId, post } from "./request.js";

/** @typedef {{ move: Squares, turn: number, ply: number, id: string, thought: number }} Unsent */

/**
 * @typedef {object} Listener
 * @property {() => void} onChange
 * @property {(problem: string) => void} onProblem
 * @property {() => void} onTaken The server has answered, so an update should follow.
 */

export class OwnMoves {
  #page;
  #listener;
  #sending = new AbortController();
  /** @type {Unsent | undefined} */
  #unsent;
  #turnShownAt = 0;
  /** @type {Squares | undefined} */
  premove;
  /** The unsent move has had no answer for a while. */
  isDelayed = false;

  /**
   * @param {string} page
   * @param {Listener} listener
   */
  constructor(page, listener) {
    this.#page = page;
    this.#listener = listener;
  }

  get unsent() {
    return this.#unsent?.move;
  }

  /** How many milliseconds this turn has been on the screen. A game clock takes any more for lag. */
  get thought() {
    return Math.round(performance.now() - this.#turnShownAt);
  }

  /** Takes up the move that a reload interrupted. It is tied to its turn, so it cannot land in a later one. */
  resume() {
    const kept = remembered(this.#page, undefined, "sessionStorage");
    if (kept) this.#send(JSON.parse(kept));
  }

  /**
   * @param {Squares} move A legal one.
   * @param {Update} latest
   */
  play(move, { table }) {
    this.#send({ move, turn: table.turn, ply: table.plies.length, id: newId(), thought: this.thought });
    this.#listener.onChange();
  }

  /**
   * The table itself says what became of an unsent move, even if its answer was lost.
   * @param {Update} latest
   * @param {Update | undefined} earlier
   */
  receive(latest, earlier) {
    const { own, table } = latest;
    if (table.turn !== earlier?.table.turn) this.#turnShownAt = performance.now();
    if (this.#unsent && table.turn !== this.#unsent.turn) {
      const { move, ply } = this.#unsent;
      const played = table.plies[ply];
      this.#forgetUnsent();
      if (played?.[3]) this.#listener.onProblem(say("tooLate"));
      else if (!played || !isSameMove(played, move)) this.#listener.onProblem(say("notPlayed"));
    }
    if (!this.premove || table.turn === earlier?.table.turn) return;
    const premove = this.premove;
    this.premove = undefined;
    // It answers the opponent's very next move, and must not decline an offer that came with that.
    const isNextTurn = table.plies.length === (earlier?.table.plies.length ?? 0) + 1 && table.onMove === own.seat;
    const isUndisturbed = !table.isPaused && !own.panel?.isQuestion && !document.hidden;
    if (isNextTurn && isUndisturbed && table.legal.some((legal) => isSameMove(legal, premove))) this.play(premove, latest);
    else if (table.stage === "playing") this.#listener.onProblem(say("premoveDropped"));
  }

  /** @param {Unsent} unsent */
  async #send(unsent) {
    const { signal } = (this.#sending = new AbortController());
    this.#unsent = unsent;
    remembered(this.#page, JSON.stringify(unsent), "sessionStorage");
    const onDelay = () => {
      this.isDelayed = true;
      this.#listener.onChange();
    };
    const body = { command: uci(unsent.move), turn: unsent.turn, id: unsent.id, thought: unsent.thought };
    const [refusal] = (await post(`${this.#page}/command`, body, { signal, onDelay })).notes;
    if (signal.aborted) return;
    this.isDelayed = false;
    if (refusal) {
      this.#forgetUnsent();
      this.#listener.onProblem(refusal.text);
    } else {
      this.#listener.onTaken();
    }
    this.#listener.onChange();
  }

  #forgetUnsent() {
    this.#sending.abort();
    [this.#unsent, this.isDelayed] = [undefined, false];
    remembered(this.#page, "", "sessionStorage");
  }
}
