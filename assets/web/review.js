// A finished game's review. Its turning points are shown on the board, one after another.

/** @import { Note } from "./types.js" */

import { byId, make, say } from "./common.js";

export class Review {
  #points;
  #open;
  #next = 0;

  /**
   * @param {Note[]} notes The summary with its chart, and then each turning point.
   * @param {(point: Note) => void} open
   */
  constructor(notes, open) {
    this.#points = notes.filter((note) => note.ply !== null);
    this.#open = open;
    byId("review").replaceChildren(...notes.map((note) => this.#build(note)));
  }

  get hasPoints() {
    return this.#points.length > 0;
  }

  /** For the button that calls `openNext`. */
  get label() {
    return say(this.#points.length > 1 ? "nextPoint" : "onlyPoint");
  }

  openNext() {
    const point = this.#points[this.#next++ % this.#points.length];
    if (!point) return;
    this.#open(point);
    scrollTo(0, 0);
  }

  /** @param {Note} note */
  #build(note) {
    const element = make(note.ply === null ? "div" : "button", "note", make("span", "lines", note.text));
    if (note.picture) element.append(Object.assign(new Image(1024, 1024), { src: note.picture, alt: say("chart") }));
    if (note.ply === null) return element;
    element.addEventListener("click", () => {
      this.#next = this.#points.indexOf(note);
      this.openNext();
    });
    return element;
  }
}
