// What the server sends. `src/chat/views/page` and `src/platforms/web` write these. A square is 0 for ก1 to 63
// for ญ8, a side is 0 for White or 1 for Black, and a role is its place in the row of pieces.

/** @typedef {{ label: string, tone: "Plain" | "Main" | "Danger", command: string }} Button */

/** @typedef {[from: number, to: number, flips: boolean, assisted: boolean, notation: string]} Ply */

/**
 * @typedef {object} View
 * @property {"challenge" | "closed" | "playing" | "over"} stage
 * @property {number} turn
 * @property {string[]} terms
 * @property {string} status
 * @property {string[]} remarks
 * @property {string[]} names
 * @property {string[]} files
 * @property {string[][]} pieceNames
 * @property {[square: number, side: number, role: number][]} start
 * @property {number} firstMover
 * @property {Ply[]} plies
 * @property {number | null} onMove
 * @property {[from: number, to: number][]} legal
 * @property {number | null} deadline
 * @property {boolean} isPaused
 * @property {[words: string, at: number, limit: number] | null} count
 * @property {number | null} check
 * @property {Button[][]} actions
 */

/**
 * @typedef {object} Own What is particular to one viewer.
 * @property {number | null} seat
 * @property {string | null} invitation
 * @property {boolean} hasRematch
 * @property {boolean} isInChat
 * @property {number} now
 */

/** @typedef {{ own: Own, table: View }} Update */

/**
 * @typedef {object} Note
 * @property {string} text
 * @property {Button[]} buttons
 * @property {string | null} picture
 * @property {number | null} ply
 * @property {[from: number, to: number][]} arrows
 */

/** @typedef {{ notes: Note[], page?: string | null, name?: string | null }} Answer */

/** @typedef {{ side: number, role: number, square: number, isCaptured: boolean }} Piece */

export {};
