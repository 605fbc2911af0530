// The browser's half of `tests/program/browser.rs`. Two phones open the links that their chats gave
// them, and play a game to mate by taps. Then one signs out, and tries its spent link again.

import assert from "node:assert/strict";

import { PHONE, gameToMate, launch, press, sees, tapMove, thai } from "./club.js";
import { look } from "./looks.js";

const links = process.argv.slice(2);
const browser = await launch();
try {
  const players = [];
  for (const link of links) {
    const page = await (await browser.newContext(PHONE)).newPage();
    await page.goto(link);
    await sees(page, "เข้าสู่ระบบในชื่อ");
    await sees(page, "ถึงตา");
    assert.ok(!page.url().includes("login"));
    players.push(page);
  }
  const [first] = players;
  if (!(await first.getByText("ถึงตาคุณ").isVisible())) players.reverse();
  await look(players[0], "signed-in");

  for (const [ply, uci] of gameToMate().entries()) await tapMove(players[ply % 2], thai(uci), thai(uci.slice(2)));
  for (const page of players) await sees(page, "ชนะ: รุกจน");

  await press(first, "ออกจากระบบ");
  await first.locator("#signed-in").waitFor({ state: "hidden" });
  const again = await first.context().newPage();
  await again.goto(links[0]);
  await sees(again, "ลิงก์นี้ใช้ไปแล้ว");
  await look(again, "spent-link");
} finally {
  await browser.close();
}
