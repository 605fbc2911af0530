// Keeps the lists of a visitor's games and clubs up to date. The server writes them into the page.

import { markTitle, showText } from "./common.js";
import { signingIn } from "./session.js";

const INTERVAL = 10_000;

async function fetchPage() {
  const html = await fetch(location.href).then((response) => response.text()).catch(() => "");
  return new DOMParser().parseFromString(html, "text/html");
}

export async function refreshOwnGames() {
  for (const fresh of (await fetchPage()).querySelectorAll("main > section[id]")) {
    const old = document.getElementById(fresh.id);
    if (!old?.isEqualNode(fresh)) old?.replaceWith(fresh);
  }
  markTitleIfWaiting();
}

/** While the list is in view each row keeps its place, so that none moves under a finger. */
async function refreshRows() {
  const page = await fetchPage();
  for (const row of document.querySelectorAll("#live-games a")) {
    const fresh = page.querySelector(`.games a[href="${row.getAttribute("href")}"]`);
    if (!fresh || fresh.isEqualNode(row)) continue;
    row.className = fresh.className;
    row.replaceChildren(...fresh.childNodes);
  }
  markTitleIfWaiting();
}

function markTitleIfWaiting() {
  markTitle(document.querySelector(".waiting") !== null);
}

markTitleIfWaiting();
document.addEventListener("visibilitychange", () => document.hidden || refreshOwnGames());
addEventListener("pageshow", (event) => event.persisted && refreshOwnGames());
addEventListener("hashchange", () => location.reload());
setInterval(() => document.querySelector("#live-games a") && refreshRows(), INTERVAL);

signingIn.then((problem) => {
  if (problem) showText("sign-in-problem", problem);
  else if (problem !== null) refreshOwnGames();
});
