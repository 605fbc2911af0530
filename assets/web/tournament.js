// Keeps a tournament's page up to date. The server writes its words, and this draws the small boards.

import { byId, make } from "./common.js";
import { pause } from "./request.js";

const INTERVAL = 3000;
/** A finished tournament changes only if a result is corrected. */
const INTERVAL_WHEN_OVER = 60_000;
const TIME_LIMIT = 15_000;

/** @type {WeakMap<Element, Node>} What the server sent for each part, before its board was drawn. */
const sent = new WeakMap();
let { version, isLive } = mainOf(document)?.dataset ?? {};

/** @param {Document} page */
function mainOf(page) {
  return page.querySelector("main");
}

/** @param {Element} part */
function prepare(part) {
  sent.set(part, part.cloneNode(true));
  const position = part.querySelector(".position");
  if (!(position instanceof HTMLElement)) return part;
  const last = position.dataset.last?.split(" ") ?? [];
  for (const [square, letter] of [...(position.dataset.pieces ?? "")].entries()) {
    const marks = { moved: last.includes(`${square}`), man: letter !== ".", black: letter >= "a" };
    if (!marks.moved && !marks.man) continue;
    const element = make("span", Object.entries(marks).flatMap(([mark, holds]) => (holds ? [mark] : [])).join(" "));
    element.style.gridArea = `${8 - Math.floor(square / 8)} / ${(square % 8) + 1}`;
    element.style.setProperty("--role", `${letter.toUpperCase().charCodeAt(0) - "A".charCodeAt(0)}`);
    position.append(element);
  }
  return part;
}

/**
 * Only the parts that have changed are replaced, so the rest keep their focus and their scrolling.
 * @param {Element} section
 * @param {Element} fresh
 */
function updateSection(section, fresh) {
  const [old, parts] = [[...section.children], [...fresh.children]];
  old.slice(parts.length).forEach((part) => part.remove());
  parts.forEach((part, index) => {
    const before = old[index];
    if (!before) section.append(prepare(part));
    else if (!sent.get(before)?.isEqualNode(part)) before.replaceWith(prepare(part));
  });
}

function ownGame() {
  return document.querySelector("#own a")?.getAttribute("href");
}

async function refresh() {
  const address = `${location.pathname}?lang=${document.documentElement.lang}&after=${version}`;
  const html = await fetch(address, { signal: AbortSignal.timeout(TIME_LIMIT) }).then((response) => response.text()).catch(() => "");
  const page = new DOMParser().parseFromString(html, "text/html");
  const fresh = mainOf(page)?.dataset;
  byId("stale").hidden = fresh?.version !== undefined;
  if (fresh?.version === undefined) return;

  const gameBefore = ownGame();
  ({ version, isLive } = fresh);
  for (const section of page.querySelectorAll("main section[id]")) updateSection(byId(section.id), section);
  const game = ownGame();
  if (game && game !== gameBefore) location.assign(game);
}

async function keepFresh() {
  for (;;) {
    await pause(isLive === "true" ? INTERVAL : INTERVAL_WHEN_OVER);
    if (!document.hidden) await refresh();
  }
}

document.querySelectorAll("main section[id] > *").forEach(prepare);
byId("print").addEventListener("click", () => print());
keepFresh();
