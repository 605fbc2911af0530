// Who this browser is signed in as. A link from a chat signs it in, and the footer signs it out.

import { byId, post } from "./common.js";

// The secret leaves the address bar at once, so that sharing the page does not share it.
const link = new URLSearchParams(location.hash.slice(1)).get("login");
if (link) history.replaceState(null, "", location.pathname + location.search);

async function start() {
  const { name, notes } = await post("/session", { link });
  byId("signed-in").hidden = !name;
  byId("signed-in-name").textContent = name ?? "";
  const problem = byId("sign-in-problem");
  problem.hidden = !link || Boolean(name);
  if (notes[0]) problem.textContent = notes[0].text;
}

byId("sign-out").addEventListener("click", async () => {
  await post("/session/end", {});
  location.reload();
});

const started = start();

/** Resolves once a link, if there is one, has been traded for its cookie. */
export const signedIn = link ? started : Promise.resolve();
