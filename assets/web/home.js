// The home page's forms: a new game, a code from a friend, and erasure.

/** @import { Answer } from "./types.js" */

import { byId, onClicks, remembered, say, showText } from "./common.js";
import { refreshOwnGames } from "./own-games.js";
import { newId, post } from "./request.js";
import { keepSeeking, seekingOn, stopSeeking } from "./seek.js";

const TRIES = 4;

/**
 * Sends a form's request, unless its last one is still on its way.
 * @param {HTMLFormElement} form
 * @param {string} address
 * @param {object} body
 * @returns {Promise<Answer | null>}
 */
async function send(form, address, body) {
  if (form.getAttribute("aria-busy") === "true") return null;
  form.setAttribute("aria-busy", "true");
  const answer = await post(address, { ...body, id: newId() }, { tries: TRIES });
  form.setAttribute("aria-busy", "false");
  return answer;
}

/**
 * @param {HTMLFormElement} form
 * @param {Answer | null} answer
 */
function showNotes(form, answer) {
  if (answer) form.querySelector("[role=alert]")?.replaceChildren(answer.notes.map((note) => note.text).join("\n"));
}

/**
 * @param {HTMLFormElement} form
 * @param {(submitter: HTMLElement | null) => unknown} action
 */
function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action(event.submitter);
  });
}

/** @param {HTMLFormElement} form */
function setUpNewGame(form) {
  const [seeking, refusal] = [byId("seeking", HTMLDialogElement), byId("refusal", HTMLDialogElement)];
  for (const input of form.querySelectorAll("input")) {
    const kept = remembered(input.name);
    if (input.type !== "radio") input.value = kept ?? "";
    else if (input.value === kept) input.checked = true;
    input.addEventListener("input", () => remembered(input.name, input.value));
  }

  /** @param {string} problem */
  function refuse(problem) {
    seeking.close();
    showText("refusal-text", problem);
    refusal.showModal();
    refreshOwnGames();
  }

  function showSeeking() {
    const chosen = form.querySelectorAll(":is([name=rules], [name=pace]):checked + span");
    showText("seeking-terms", [...chosen].map((label) => label.firstChild?.textContent).join(" · "));
    seekingOn("/");
    seeking.showModal();
    keepSeeking(refuse, (isConnected) => showText("seeking-problem", isConnected ? "" : say("offline")));
  }

  /** @param {string} opponent */
  async function start(opponent) {
    const answer = await send(form, "/games", { ...Object.fromEntries(new FormData(form)), opponent });
    if (answer?.page) {
      if (seeking.open) seekingOn(answer.page);
      location.assign(answer.page);
    } else if (answer?.notes[0]) {
      refuse(answer.notes[0].text);
    } else if (answer) {
      showSeeking();
    }
  }

  onSubmit(form, (submitter) => start(submitter?.getAttribute("value") ?? "computer"));
  onClicks({ meanwhile: () => start("computer"), "stop-seeking": () => seeking.close() });
  seeking.addEventListener("close", stopSeeking);
  if (seekingOn()) showSeeking();
}

/**
 * A code leads to its table, which says who invites and on what terms.
 * @param {HTMLFormElement} form
 */
function setUpCode(form) {
  const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("code"));
  /** @param {"assign" | "replace"} how */
  async function find(how) {
    const answer = await send(form, "/find", { code: field.value });
    showNotes(form, answer);
    if (answer?.page) location[how](`${answer.page}#${new URLSearchParams({ code: field.value })}`);
    else form.scrollIntoView({ block: "center" });
  }
  onSubmit(form, () => find("assign"));
  field.value = new URLSearchParams(location.hash.slice(1)).get("code") ?? "";
  if (field.value) find("replace");
}

/** @param {HTMLFormElement} form */
function setUpErasure(form) {
  onSubmit(form, async () => {
    if (!confirm(form.dataset.question)) return;
    const answer = await send(form, "/forget", {});
    showNotes(form, answer);
    if (!answer?.isErased) return;
    // An older release kept the last game's address as "recent".
    for (const key of ["name", "recent"]) remembered(key, "");
    Object.assign(document.querySelector("input[name=name]") ?? {}, { value: "" });
    byId("signed-in").hidden = true;
    await refreshOwnGames();
    form.scrollIntoView({ block: "center" });
  });
}

// The operator may have turned new games off.
const newGame = document.getElementById("new-game");
if (newGame instanceof HTMLFormElement) setUpNewGame(newGame);
setUpCode(byId("joining", HTMLFormElement));
setUpErasure(byId("forgetting", HTMLFormElement));
