// Setting up a position by hand. The server says whether it could arise.

/** @import { Piece, Squares, Start } from "./types.js" */

import { dress } from "./board.js";
import { byId, make, say, showText } from "./common.js";
import { pieceOn } from "./history.js";

/** The FEN letters of the roles, in the order of the row of pieces. */
const LETTERS = ["P", "M~", "M", "S", "N", "R", "K"];
const SQUARES = Array.from({ length: 64 }, (_, square) => square);

export class Editor {
  /** @type {Piece[]} */
  pieces = [];
  turn = 0;
  /** @type {{ side: number, role: number } | "mover" | "eraser"} */
  #tool = "mover";

  /**
   * @param {Start} view
   * @param {() => void} onChange
   */
  constructor(view, onChange) {
    const others = [byId("mover"), byId("eraser")];
    const rows = view.pieceNames.map((names, side) =>
      names.map((name, role) => {
        const button = make("button", "", dress(make("span", ""), { side, role }));
        button.setAttribute("aria-label", name);
        return { button, tool: { side, role } };
      }),
    );
    const tools = /** @type {const} */ (["mover", "eraser"]).flatMap((tool, index) => [...(rows[index] ?? []).reverse(), { button: others[index], tool }]);
    for (const { button, tool } of tools) {
      button?.setAttribute("aria-pressed", `${tool === this.#tool}`);
      button?.addEventListener("click", () => {
        this.#tool = tool;
        for (const each of tools) each.button?.setAttribute("aria-pressed", `${each.tool === tool}`);
        onChange();
      });
    }
    byId("palette").replaceChildren(...tools.flatMap(({ button }) => button ?? []));
  }

  /**
   * @param {Piece[]} pieces
   * @param {number} turn
   */
  load(pieces, turn) {
    this.pieces = pieces.filter((piece) => !piece.isCaptured);
    this.setTurn(turn);
  }

  /** @param {number} turn */
  setTurn(turn) {
    this.turn = turn;
    showText("turn", say(turn === 0 ? "whiteFirst" : "blackFirst"));
  }

  /** @returns {Squares[]} Any piece can be moved to any other square. */
  get moves() {
    const from = this.#tool === "mover" ? this.pieces : [];
    return from.flatMap(({ square }) => SQUARES.filter((to) => to !== square).map((to) => /** @type {Squares} */ ([square, to])));
  }

  /**
   * Placing a piece on its like takes that one off.
   * @param {number} square
   */
  touch(square) {
    const [tool, there] = [this.#tool, pieceOn(this.pieces, square)];
    if (tool === "mover") return;
    if (there) there.isCaptured = true;
    if (tool !== "eraser" && (there?.side !== tool.side || there.role !== tool.role)) this.pieces.push({ ...tool, square, isCaptured: false });
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  move(from, to) {
    const [piece, there] = [pieceOn(this.pieces, from), pieceOn(this.pieces, to)];
    if (there) there.isCaptured = true;
    if (piece) piece.square = to;
  }

  fen() {
    const letters = SQUARES.map((square) => {
      const piece = pieceOn(this.pieces, square);
      const letter = LETTERS[piece?.role ?? -1] ?? "1";
      return piece?.side === 1 ? letter.toLowerCase() : letter;
    });
    const ranks = [7, 6, 5, 4, 3, 2, 1, 0].map((rank) => letters.slice(8 * rank, 8 * rank + 8).join(""));
    return `${ranks.join("/").replace(/1+/g, (run) => `${run.length}`)} ${"wb"[this.turn]}`;
  }
}
