// A game clock on the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openClub, press, sees, tapMove } from "./club.js";
import { look, lookAtBoard } from "./looks.js";

test("a game clock is chosen in the form, ticks, and gains its increment", async (t) => {
  const club = await openClub(t);
  const page = await club.visitor();
  await page.getByRole("radio", { name: "30+20" }).check();
  await look(page, "clock-form");
  await press(page, "เล่นกับบอท");
  await page.locator("#near .clock.running", { hasText: /^29:/ }).waitFor();
  assert.equal(await page.locator("#far .clock").innerText(), "30:00");

  const sent = page.waitForRequest(/command/);
  await tapMove(page, "จ3", "จ4");
  assert.ok((await sent).postDataJSON().thought > 0);
  await page.locator("#far .clock:not(.running)", { hasText: /^30:(1.|20)/ }).waitFor();
  await lookAtBoard(page, "clock");

  await press(page, "ยอมแพ้");
  await press(page, "ยืนยันยอมแพ้");
  await sees(page, "จบเกม");
  assert.match(await page.locator("#near .clock").innerText(), /^\d+:\d\d$/);
});
