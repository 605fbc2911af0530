// What the server sends. `src/chat/views/page` and `src/platforms/web` write these. A square is 0 for ก1 to 63
// for ญ8, a side is 0 for White or 1 for Black, and a role is its place in the row of pieces.

/** @typedef {{ label: string, tone: "Plain" | "Main" | "Danger", command: string }} Button */

/** @typedef {[from: number, to: number]} Squares */

/** @typedef {[from: number, to: number, flips: boolean, assisted: boolean, notation: string]} Ply */

/**
 * @typedef {object} Start
 * @property {string[]} files
 * @property {string[][]} pieceNames
 * @property {[square: number, side: number, role: number][]} start
 * @property {number} firstMover
 */

/**
 * @typedef {object} TableState
 * @property {"challenge" | "closed" | "playing" | "over"} stage
 * @property {number} turn
 * @property {string} title
 * @property {string[]} terms
 * @property {string} status
 * @property {string[]} remarks
 * @property {string[]} names
 * @property {Ply[]} plies
 * @property {number | null} onMove
 * @property {Squares[]} legal
 * @property {number | null} deadline
 * @property {(number | null)[]} stoppedClocks
 * @property {[string, string]} [tournament] The label and the address of a link to it.
 * @property {boolean} hasGameClock
 * @property {boolean} isPaused
 * @property {number} [votingSide] The side of a room that plays by vote.
 * @property {(string | null)[]} counts
 * @property {(number | null)[]} checks
 * @property {Button[][]} actions
 */

/** @typedef {Start & TableState} View */

/**
 * @typedef {object} Panel
 * @property {string} headline
 * @property {boolean} isQuestion
 * @property {string[]} details
 * @property {(Button | null)[]} buttons
 * @property {Squares[]} premoves
 * @property {boolean} isUnseen
 * @property {boolean} isClaimable
 */

/**
 * @typedef {object} Own What is particular to one viewer.
 * @property {number | null} seat
 * @property {string | null} invitation
 * @property {Panel | null} panel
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
 * @property {Squares[]} arrows
 */

/**
 * @typedef {object} ShownGame A game as the page has it now.
 * @property {Own} own
 * @property {View} view
 * @property {Panel} panel
 * @property {number} ply How many moves the board shows.
 * @property {number} bottom
 * @property {Note | undefined} note The answer to what the viewer last did.
 */

/** @typedef {Start & { rules: string, fen: string | null, moves: [ply: number, Ply][], heading: string | null }} Study */

/** @typedef {{ legal: Ply[], check: number | null, status: string, count: string | null, fen: string }} Position */

/** @typedef {{ verdict: string, moves: Ply[] }} Line */

/**
 * @typedef {object} ExerciseState
 * @property {number} id
 * @property {number} turn
 * @property {string} rules
 * @property {boolean} isLesson
 * @property {string} title
 * @property {string[]} lines
 * @property {"right" | "wrong" | null} verdict
 * @property {Ply[]} plies
 * @property {Ply[]} demonstration Moves to show and then take back.
 * @property {number} bottom
 * @property {Squares[]} legal
 * @property {number | null} check
 * @property {string | null} count
 * @property {number | null} hinted
 * @property {Squares[]} arrows
 * @property {Button[]} buttons
 * @property {string | null} toShare
 */

/** @typedef {Start & ExerciseState} Exercise */

/** @typedef {{ text: string, rows: Button[][] }} Menu */

/**
 * @typedef {object} Answer Each address fills in its own parts.
 * @property {Note[]} notes
 * @property {string | null} [page]
 * @property {string | null} [name]
 * @property {boolean} [isErased]
 * @property {Study | null} [study]
 * @property {number} [games]
 * @property {Position} [position]
 * @property {Line[]} [lines]
 * @property {string | null} [coach]
 * @property {Exercise} [exercise]
 * @property {Menu} [menu]
 */

/** @typedef {{ side: number, role: number, square: number, isCaptured: boolean }} Piece */

export {};
