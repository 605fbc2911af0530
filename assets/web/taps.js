// Keeps a tap from doing what its finger did not aim at.

import { byId } from "./common.js";

/** In milliseconds, and in pixels. */
const DOUBLE_TAP = { time: 450, distance: 32 };
/** How long a button takes no taps after it has appeared or changed its meaning. */
const SETTLING = 600;

/** @type {{ click: MouseEvent, repeating: Element | null } | undefined} */
let previous;

// The second half of a double tap does nothing, except within something that is marked as repeating.
addEventListener(
  "click",
  (click) => {
    const control = click.target instanceof Element && click.target.closest("button, a, summary, dialog");
    if (!control) return;
    const repeating = control.closest("[data-repeats]");
    const isDouble = previous && isSamePlace(previous.click, click) && click.timeStamp - previous.click.timeStamp < DOUBLE_TAP.time;
    if (control.getAttribute("aria-disabled") === "true" || (isDouble && (!repeating || repeating !== previous?.repeating))) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else {
      previous = { click, repeating };
    }
  },
  { capture: true },
);

/**
 * @param {MouseEvent} one
 * @param {MouseEvent} other
 */
function isSamePlace(one, other) {
  const isByKeyboard = one.detail === 0 || other.detail === 0;
  return isByKeyboard ? one.target === other.target : Math.hypot(one.screenX - other.screenX, one.screenY - other.screenY) < DOUBLE_TAP.distance;
}

/**
 * Unlike the `disabled` attribute, this leaves the keyboard's focus where it is.
 * @param {HTMLElement} control
 * @param {boolean} isEnabled
 */
export function enable(control, isEnabled) {
  control.setAttribute("aria-disabled", `${!isEnabled}`);
}

/** @typedef {{ label: string, tone?: string, run: () => unknown, isDisabled?: boolean }} Action */

/** A button that keeps its place, whatever action it is given. */
export class Slot {
  #button;
  /** @type {Action | undefined} */
  #action;
  #settling = 0;

  /** @param {HTMLElement} button */
  constructor(button) {
    this.#button = button;
    button.addEventListener("click", () => this.#action?.run());
  }

  /** @param {Action | undefined} action */
  show(action) {
    if (action && action.label !== this.#action?.label) {
      this.#button.textContent = action.label;
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => {
        this.#settling = 0;
        this.show(this.#action);
      }, SETTLING);
    }
    if (!action && document.activeElement === this.#button) focusBoard();
    this.#action = action;
    this.#button.hidden = !action;
    this.#button.className = `${action?.tone ?? ""} ${this.#settling && !action?.isDisabled ? "settling" : ""}`;
    enable(this.#button, !action?.isDisabled && !this.#settling);
  }
}

/** Where the keyboard goes when the control that it was on has gone. */
export function focusBoard() {
  const square = byId("board").querySelector("[tabindex='0']");
  if (square instanceof HTMLElement) square.focus({ preventScroll: true });
}
