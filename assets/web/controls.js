// What each of a game's buttons does now: the two under the messages, the bar, and the menu.

/** @import { Button, ShownGame } from "./types.js" */
/** @import { Review } from "./review.js" */
/** @import { Action } from "./taps.js" */

import { byId, make, say, showText, update } from "./common.js";
import { answersOf } from "./messages.js";
import { seekingOn, stopSeeking } from "./seek.js";
import { isSoundOn } from "./sounds.js";
import { Slot, enable, focusBoard } from "./taps.js";

/**
 * @typedef {object} Context
 * @property {boolean} isBusy No command may be sent just now.
 * @property {Review | undefined} review
 * @property {(command: string) => unknown} send
 * @property {(text: string) => unknown} sendTyped
 * @property {() => void} flip
 * @property {() => void} render
 */

const page = location.pathname;
const answerSlots = ["left", "right"].map((id) => new Slot(byId(id)));
const barSlots = ["first-action", "second-action", "third-action"].map((id) => new Slot(byId(id)));

/**
 * @param {ShownGame} shown
 * @param {Context} context
 */
export function showControls(shown, context) {
  const [answers, bar] = [answerActions(shown, context), barActions(shown, context)];
  answerSlots.forEach((slot, index) => slot.show(answers[index]));
  barSlots.forEach((slot, index) => slot.show(bar[index]));
  for (const id of ["first", "back"]) enable(byId(id), shown.ply > 0);
  for (const id of ["next", "last"]) enable(byId(id), shown.ply < shown.view.plies.length);
  showChoices(shown, context);
  showMenu(shown);
}

/**
 * @param {ShownGame} shown
 * @param {Context} context
 * @returns {(Action | undefined)[]}
 */
function answerActions({ own, view, panel, note }, { isBusy, review, send, render }) {
  const buttons = [...panel.buttons.slice(0, answerSlots.length - answersOf(note).length), ...answersOf(note)];
  /** @type {(Action | undefined)[]} */
  let [left, right] = buttons.map((button) => (button ? { ...button, run: () => send(button.command), isDisabled: isBusy } : undefined));
  if (own.hasRematch) left ??= { ...link(say("rematch"), `${page}/rematch`), tone: "Main" };
  if (view.tournament && view.stage === "over") left ??= { ...link(...view.tournament), tone: "Main" };
  if (review?.hasPoints && !panel.isQuestion) right = { label: review.label, run: () => review.openNext() };
  if (seekingOn() === page) right ??= { label: say("stopSeeking"), run: () => stopSeeking().then(render) };
  return [left, right];
}

/**
 * @param {ShownGame} shown
 * @param {Context} context
 * @returns {Action[]}
 */
function barActions({ own, view, ply, bottom }, { isBusy, send, flip }) {
  const tournament = view.tournament && link(...view.tournament);
  if (view.stage === "playing" && own.seat !== null) {
    // They stay on even when they do not apply, so that a tap is told why.
    /** @param {string} command */
    const action = (command) => ({ label: say(command), run: () => send(command), isDisabled: isBusy });
    return [action("draw"), tournament ?? action("undo"), action("resign")];
  }
  const study = link(say("study"), `/study?table=${page.split("/")[2]}&at=${ply}&bottom=${bottom}`);
  return [{ label: say("flip"), run: flip }, { ...study, isDisabled: view.stage !== "over" }, (view.stage === "playing" && tournament) || link(say("newGame"), "/")];
}

/**
 * Typed text that could mean more than two moves has their buttons under its field.
 * @param {ShownGame} shown
 * @param {Context} context
 */
function showChoices({ note }, { sendTyped }) {
  const choices = note && answersOf(note).length === 0 ? note.buttons : [];
  /** @param {Button} choice */
  const build = ({ label, tone, command }) => {
    const button = make("button", tone, label);
    button.addEventListener("click", () => {
      focusBoard();
      sendTyped(command);
    });
    return button;
  };
  update(byId("choices"), choices, () => choices.map(build));
}

/** @param {ShownGame} shown */
function showMenu({ own, view, bottom }) {
  const [pause, code] = ["pause", "invite"].map((command) => view.actions[own.seat ?? -1]?.find((button) => button.command === command));
  enable(byId("pause"), pause !== undefined);
  showText("sound", say(isSoundOn() ? "mute" : "unmute"));
  showText("code", code?.label ?? "");
  byId("code").hidden = !code;
  byId("pgn", HTMLAnchorElement).href = `${page}/game.pgn`;
  byId("gif", HTMLAnchorElement).href = `${page}/game.gif?bottom=${bottom}`;
}

/**
 * @param {string} label
 * @param {string} address
 * @returns {Action}
 */
function link(label, address) {
  return { label, run: () => location.assign(address) };
}
