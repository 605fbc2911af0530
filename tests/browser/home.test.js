// The home page: a visitor's own games, and finding an opponent.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openClub, press, sees, startGame, stateOf, tapMove, twoPlayers } from "./club.js";
import { look, lookAtBoard } from "./looks.js";

const titles = (page, list) => page.locator(`#${list} .games bdi`).allInnerTexts();

test("my games are listed with those that wait for me first, and my name and choices are kept", async (t) => {
  const club = await openClub(t);
  const [page, opponent] = await twoPlayers(club);
  await tapMove(page, "จ3", "จ4");
  await sees(page, "ถึงตา มาลี");
  await startGame(club, { level: "2" }, page);
  await press(page, "ยอมแพ้");
  await press(page, "ยืนยันยอมแพ้");
  await sees(page, "จบเกม");
  await page.goto(club.origin);
  for (const choice of ["กติกามาตรฐาน", "1 วัน", "5"]) await page.getByRole("radio", { name: new RegExp(`^${choice}`) }).check();
  await page.getByLabel("ชื่อของคุณ").fill("ลุงชาย");
  await press(page, "เล่นกับบอท");
  await sees(page, "ถึงตาคุณ");

  for (const path of ["me", ""]) {
    await page.goto(`${club.origin}/${path}`);
    assert.deepEqual([await titles(page, "live-games"), await titles(page, "past-games")], [["พบ บอทระดับ 5", "พบ มาลี"], ["แพ้ บอทระดับ 2"]]);
    assert.match(await page.title(), /^● ถึงตาคุณ/);
    await look(page, `own-games-${path || "home"}`);
  }
  await tapMove(opponent, "ง6", "ง5");
  await page.locator(".waiting", { hasText: "พบ มาลี" }).waitFor();
  const form = await page.evaluate(() => Object.fromEntries(new FormData(document.getElementById("new-game"))));
  assert.deepEqual([form.rules, form.level, form.name], ["standard", "5", "ลุงชาย"]);

  for (let more = 0; more < 8; more++) await page.request.post(`${club.origin}/games`, { data: { opponent: "friend" } });
  await press(page, "สร้างลิงก์ชวนเพื่อน");
  await sees(page, "จบสักโต๊ะก่อน");
  await page.locator("#live-games a").nth(9).waitFor();
  await look(page, "too-many");
  await sees(await club.visitor(`${club.origin}/me`), "ไม่มีเกมที่เล่นอยู่");
});

test("someone who signs in from a chat sees their club, rating and leaderboard, until they erase the browser", async (t) => {
  const club = await openClub(t);
  const game = ["สมชาย: ท้า @มาลี ขาว 1วัน", "มาลี: รับคำท้า"];
  const moves = ["สมชาย: จ4", "มาลี: ง5", "สมชาย: ก4", "มาลี: ญ5", "มาลี: ยอมแพ้", "มาลี: ยืนยันยอมแพ้"];
  const printed = club.console([...game, ...moves, ...game, "สมชาย (private): กระดานของฉัน"].join("\n"));
  const page = await club.visitor(`${club.origin}/me${printed.match(/#login=\w+/)[0]}`);
  await sees(page, "1662 คะแนน อันดับ 1");
  assert.deepEqual([await titles(page, "live-games"), await titles(page, "past-games")], [["พบ มาลี"], ["ชนะ มาลี"]]);
  assert.deepEqual(await page.locator(".club td").allInnerTexts(), ["1", "สมชาย", "1-0-0", "1662", "2", "มาลี", "0-0-1", "1338"]);
  await look(page, "club");
  const address = club.origin + (await page.locator(".waiting").getAttribute("href"));

  await page.goto(club.origin);
  await press(page, "ลบข้อมูลของฉัน");
  await page.locator(".club").waitFor({ state: "detached" });
  await page.goto(address);
  await sees(page, "คุณกำลังดูอยู่");
});

test("two visitors who want the same game are paired, one of them from a game against the computer", async (t) => {
  const club = await openClub(t);
  const [first, second, other, quitter] = [await club.visitor(), await club.visitor(), await club.visitor(), await club.visitor()];
  await press(quitter, "หาคู่เล่น");
  await Promise.all([quitter.waitForResponse((response) => response.request().postData()?.includes("cancel")), press(quitter, "เลิกหาคู่")]);
  await other.getByRole("radio", { name: "2 นาที" }).check();
  await press(other, "หาคู่เล่น");
  await first.getByLabel("ชื่อของคุณ").fill("สมชาย");
  await press(first, "หาคู่เล่น");
  await sees(first, "กำลังหาคู่เล่น");
  await look(first, "seeking");
  await press(first, "เล่นกับบอทระหว่างรอ");
  await tapMove(first, "จ3", "จ4");
  await sees(first, "ยังหาคู่ให้อยู่");
  await lookAtBoard(first, "meanwhile");

  await second.getByLabel("ชื่อของคุณ").fill("มาลี");
  await second.route("**/games?*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(second, "หาคู่เล่น");
  await second.waitForURL(/\/t\//);
  await first.waitForURL(second.url());
  await second.locator(".clock.running").waitFor();
  assert.deepEqual((await stateOf(first)).names.sort(), ["มาลี", "สมชาย"]);
  assert.deepEqual([await other.locator("#seeking").isVisible(), quitter.url()], [true, `${club.origin}/`]);
});
