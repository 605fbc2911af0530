// The home page's forms: a new game, a code from a friend, and being forgotten.

import { byId, post, remembered } from "./common.js";

let isSending = false;
addEventListener("pageshow", () => {
  isSending = false;
});

/**
 * Posts a form, and goes to the page that the answer names or shows what it says.
 * @param {HTMLFormElement} form
 * @param {string} address
 * @param {object} [more]
 */
async function send(form, address, more) {
  if (isSending) return;
  isSending = true;
  const fields = { ...Object.fromEntries(new FormData(form)), name: remembered("name", name.value) };
  const { page, notes } = await post(address, { ...fields, ...more });
  form.querySelector("[role=alert]")?.replaceChildren(notes[0]?.text ?? "");
  if (page) location.assign(page);
  else isSending = false;
}

// Someone who has followed an invitation's link has no use for a new game, and the operator may have turned those off.
const code = new URLSearchParams(location.hash.slice(1)).get("code");
if (code) document.getElementById("new-game")?.remove();
addEventListener("hashchange", () => location.reload());

const newGame = document.getElementById("new-game");
if (newGame instanceof HTMLFormElement) {
  const recent = byId("recent", HTMLAnchorElement);
  recent.href = remembered("recent") ?? "";
  recent.hidden = !remembered("recent");
  newGame.addEventListener("submit", (event) => {
    event.preventDefault();
    send(newGame, "/games", { opponent: event.submitter?.getAttribute("value") ?? "computer" });
  });
}

const joining = byId("joining", HTMLFormElement);
joining.addEventListener("submit", (event) => {
  event.preventDefault();
  send(joining, "/join");
});
if (code) {
  Object.assign(joining.querySelector("input") ?? {}, { value: code });
  joining.querySelector("button")?.classList.add("Main", "big");
}
const spare = joining.querySelector("template");
if (!newGame) spare?.replaceWith(spare.content);
const name = /** @type {HTMLInputElement} */ (document.querySelector("[name=name]"));
name.value = remembered("name") ?? "";

const forgetting = byId("forgetting", HTMLFormElement);
forgetting.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!confirm(forgetting.dataset.question)) return;
  remembered("recent", "");
  name.value = "";
  send(forgetting, "/forget");
});
