// Where the pieces stood at any point of a game. It only carries out the moves that it is given.

/** @import { Piece, Ply, Squares, Start } from "./types.js" */

const PROMOTED_PAWN = 1;

/**
 * Each piece keeps its place in the list, so that the board can slide it.
 * @param {Start} view
 * @param {(Ply | Squares)[]} plies
 * @returns {Piece[]}
 */
export function piecesAfter(view, plies) {
  const pieces = view.start.map(([square, side, role]) => ({ square, side, role, isCaptured: false }));
  for (const [from, to, flips] of plies) {
    const [mover, victim] = [pieceOn(pieces, from), pieceOn(pieces, to)];
    if (victim) victim.isCaptured = true;
    if (mover) Object.assign(mover, { square: to, role: flips ? PROMOTED_PAWN : mover.role });
  }
  return pieces;
}

/**
 * The sound of the last of some moves.
 * @param {Start} view
 * @param {(Ply | Squares)[]} plies
 */
export function soundOf(view, plies) {
  return pieceOn(piecesAfter(view, plies.slice(0, -1)), plies.at(-1)?.[1] ?? -1) ? "capture" : "move";
}

/**
 * As the server reads it: `e3e4`.
 * @param {Ply | Squares} move
 */
export function uci([from, to]) {
  return [from, to].map((square) => `${"abcdefgh"[square % 8]}${(square >> 3) + 1}`).join("");
}

/**
 * @param {Ply | Squares} one
 * @param {Ply | Squares} other
 */
export function isSameMove(one, other) {
  return one[0] === other[0] && one[1] === other[1];
}

/**
 * @param {Piece[]} pieces
 * @param {number} square
 * @returns {Piece | undefined}
 */
export function pieceOn(pieces, square) {
  return pieces.find((piece) => piece.square === square && !piece.isCaptured);
}
