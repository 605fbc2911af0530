// What every page has: the theme, the language, its dialogs, the session and the guard against double taps.

import { byId, remembered } from "./common.js";
import "./session.js";
import "./taps.js";

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
root.dataset.theme = remembered("theme") ?? (prefersDark ? "dark" : "light");
byId("theme").addEventListener("click", () => {
  root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
  remembered("theme", root.dataset.theme);
});

// A study is in the query and an invitation in the fragment. Both must outlast a change of language.
const language = byId("language", HTMLAnchorElement);
language.addEventListener("click", () => {
  const address = new URL(location.href);
  address.searchParams.set("lang", language.lang);
  language.href = address.href;
});

for (const dialog of document.querySelectorAll("dialog")) {
  if (!dialog.querySelector("[data-closes]")) continue;
  dialog.addEventListener("click", ({ target, clientY }) => {
    const isOutside = target === dialog && clientY > dialog.getBoundingClientRect().bottom;
    if (isOutside || (target instanceof Element && target.matches("[data-closes]"))) dialog.close();
  });
}
