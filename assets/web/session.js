// Who this browser is signed in as. A link from a chat signs it in, and the footer signs it out.

import { byId, say } from "./common.js";
import { post } from "./request.js";

// The secret leaves the address bar at once, so that sharing the page does not share it.
const link = new URLSearchParams(location.hash.slice(1)).get("login");
if (link) history.replaceState(null, "", location.pathname + location.search);

/** Gives what to say if the link did not sign the browser in. */
async function start() {
  const { name, notes } = await post("/session", { link }, { timeLimit: 15_000, tries: 4 });
  byId("signed-in").hidden = !name;
  byId("signed-in-name").textContent = name ?? "";
  return name ? "" : (notes[0]?.text ?? say("spentLink"));
}

byId("sign-out").addEventListener("click", async () => {
  const [problem] = (await post("/session/end", {}, { tries: 3 })).notes;
  if (problem) alert(problem.text);
  else location.reload();
});

const started = start();

/** @type {Promise<string | null>} Any problem with the page's sign-in link, or null if it had none. */
export const signingIn = link ? started : Promise.resolve(null);
