// A study's moves, as a tree. The first child of each position is its main line.

/** @import { Line, Ply, Position } from "./types.js" */

import { make } from "./common.js";
import { isSameMove, uci } from "./history.js";

/** A position, and the move that reached it. The start has no move and no parent. */
export class TreeNode {
  /** How many moves lead here. */
  depth = 0;
  /** @type {TreeNode[]} */
  children = [];
  /** @type {Position | undefined} */
  position;
  /** @type {Line[] | undefined} */
  lines;
  /** @type {string | null | undefined} How the ending stands against the count. */
  coach;
  /** @type {HTMLElement | undefined} Its button in the list of moves. */
  button;

  /**
   * @param {TreeNode} [parent]
   * @param {Ply} [move]
   */
  constructor(parent, move) {
    this.parent = parent;
    this.move = move;
    if (parent) this.depth = parent.depth + 1;
  }

  /** @param {Ply} move */
  play(move) {
    const known = this.children.find((child) => child.move && isSameMove(child.move, move));
    if (known) return known;
    const child = new TreeNode(this, move);
    this.children.push(child);
    return child;
  }

  /** Removes it with all that follows, and gives the position before. */
  remove() {
    this.parent?.children.splice(this.parent.children.indexOf(this), 1);
    return this.parent ?? this;
  }

  /** The moves that lead here. */
  path() {
    const moves = [];
    for (let node = /** @type {TreeNode} */ (this); node.move && node.parent; node = node.parent) moves.push(node.move);
    return moves.reverse();
  }

  endOfLine() {
    let node = /** @type {TreeNode} */ (this);
    while (node.children[0]) node = node.children[0];
    return node;
  }
}

/**
 * @param {[ply: number, Ply][]} moves As the server lists them.
 * @returns {[TreeNode, ...TreeNode[]]} The start, and then the position after each.
 */
export function buildTree(moves) {
  const root = new TreeNode();
  const line = [root];
  return [root, ...moves.map(([ply, move]) => (line[ply + 1] = (line[ply] ?? root).play(move)))];
}

/**
 * Writes the tree as `src/notation/variations.rs` reads it.
 * @param {TreeNode} root
 * @param {TreeNode} current
 * @returns {{ moves: string, at: string }} `at` is the place of `current` in that text.
 */
export function writeTree(root, current) {
  let [moves, count, at, previous] = ["", 0, 0, root];
  for (const waiting = [...root.children].reverse(); waiting.length > 0; ) {
    const node = waiting.pop();
    if (!node?.move) continue;
    moves += (node.parent === previous ? "" : `.${node.depth - 1}`) + uci(node.move);
    [count, previous] = [count + 1, node];
    if (node === current) at = count;
    waiting.push(...[...node.children].reverse());
  }
  return { moves, at: `${at}` };
}

/**
 * A line as buttons, with each variation set in after the move that it replaces.
 * @param {TreeNode | undefined} first
 * @param {number} firstMover
 * @param {(node: TreeNode) => void} goTo
 * @returns {HTMLElement[]}
 */
export function listLine(first, firstMover, goTo) {
  const elements = [];
  let needsNumber = true;
  for (let node = first; node; node = node.children[0]) {
    const [reached, half] = [node, node.depth - 1 + firstMover];
    const number = half % 2 === 0 ? `${half / 2 + 1}. ` : needsNumber ? `${(half + 1) / 2}… ` : "";
    node.button = make("button", "", number + node.move?.[4]);
    node.button.tabIndex = -1;
    node.button.addEventListener("click", () => goTo(reached));
    const [main, ...others] = node.parent?.children ?? [];
    const variations = main === node ? others.map((other) => make("div", "variation", ...listLine(other, firstMover, goTo))) : [];
    elements.push(node.button, ...variations);
    needsNumber = variations.length > 0;
  }
  return elements;
}
