// Keeps the lists of a visitor's games and clubs up to date. The server writes them into the page.

import { markTitle, showText } from "./common.js";
import { signingIn } from "./session.js";

const HIDDEN_INTERVAL = 30_000;

export async function refreshOwnGames() {
  const html = await fetch(location.href).then((response) => response.text()).catch(() => "");
  for (const fresh of new DOMParser().parseFromString(html, "text/html").querySelectorAll("main > section[id]")) {
    const old = document.getElementById(fresh.id);
    if (!old?.isEqualNode(fresh)) old?.replaceWith(fresh);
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
// A list that is in view stays as it is, so that no row moves under a finger.
setInterval(() => document.hidden && document.querySelector("#live-games a") && refreshOwnGames(), HIDDEN_INTERVAL);

signingIn.then((problem) => {
  if (problem) showText("sign-in-problem", problem);
  else if (problem !== null) refreshOwnGames();
});
