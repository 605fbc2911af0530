// A table's page before its game: who invites, on what terms, and what this viewer can do about it.

/** @import { Answer, Update } from "./types.js" */
/** @import { Action } from "./taps.js" */

import { byId, onClicks, remembered, say, showLines, showOnly, showText } from "./common.js";
import { post } from "./request.js";
import { share } from "./share.js";
import { Slot, focusBoard } from "./taps.js";

const page = location.pathname;
const fragment = new URLSearchParams(location.hash.slice(1));
const [invitation, code] = [fragment.get("join"), fragment.get("code")];
const [name, link] = [byId("name", HTMLInputElement), byId("invitation", HTMLInputElement)];
const slots = [...byId("challenge-buttons").querySelectorAll("button")].map((button) => new Slot(button));

name.value = remembered("name") ?? "";
name.addEventListener("input", () => remembered("name", name.value));
onClicks({ "share-invitation": () => share(link.value, "challenge-note") });

/** Whether the page was opened by a link that offered its seat. */
export const hasInvitation = invitation !== null;

/**
 * @param {Update} latest
 * @param {(command: string, more?: object) => Promise<Answer | null>} send
 * @param {() => void} onSeated
 */
export function showChallenge({ own, table: view }, send, onSeated) {
  const isOpen = view.stage === "challenge";
  const isStranger = isOpen && own.seat === null;
  const isInvited = isStranger && (invitation ?? code) !== null;
  showText("challenge-status", view.status);
  showLines("challenge-terms", [...view.terms, ...view.remarks]);
  link.value = `${location.origin}${page}#join=${own.invitation}`;
  // The link in the address bar is the one that people copy.
  if (isOpen && own.invitation) history.replaceState(null, "", link.value);
  showOnly({
    challenge: true,
    invite: isOpen && own.invitation !== null,
    naming: isInvited,
    uninvited: isStranger && !isInvited && !own.isInChat,
    "uninvited-in-chat": isStranger && !isInvited && own.isInChat,
    "own-game": !isOpen || (isStranger && !isInvited),
  });

  async function accept() {
    const onDelay = () => showText("challenge-note", say("unsent"));
    const answer = await (code ? post("/join", { code, name: name.value }, { onDelay }) : send("accept", { invitation, name: name.value }));
    if (answer) showText("challenge-note", answer.notes[0]?.text ?? "");
    if (answer?.notes.length === 0) onSeated();
  }
  /** @type {Action[]} */
  const actions = isInvited
    ? [{ label: say("accept"), tone: "Main", run: accept }]
    : (view.actions[own.seat ?? -1] ?? []).map(({ label, tone, command }) => ({ label, tone, run: () => send(command) }));
  slots.forEach((slot, index) => slot.show(actions[index]));
}

export function hideChallenge() {
  if (byId("challenge").contains(document.activeElement)) focusBoard();
  byId("challenge").hidden = true;
  // The secret has done its work, and sharing the game need not share it.
  if (location.hash) history.replaceState(null, "", page);
}
