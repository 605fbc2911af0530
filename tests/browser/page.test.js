import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, gameToMate, look, openClub, press, sees, square, tapMove, thai, twoPlayers, typeMove } from "./club.js";

test("a newcomer is moving within two taps, on a first load under 300 KB", async (t) => {
  const club = await openClub(t);
  const page = await club.visitor();
  const loaded = () => page.evaluate(() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0));
  await page.waitForLoadState("networkidle");
  const home = await loaded();
  await look(page, "home");
  await page.getByRole("button", { name: "เล่นกับบอท" }).tap();
  await square(page, "ข1").and(page.locator(".movable")).tap();
  assert.equal(await page.locator(".target").getAttribute("aria-label"), "ง2 เดินมาได้");
  await square(page, "ง2").tap();
  await sees(page, "บอทระดับ 3: ");
  const bytes = home + (await loaded());
  t.diagnostic(`the home page and a table load ${bytes} bytes`);
  assert.ok(home > 80_000 && bytes < 300_000);

  await press(page, "คำใบ้");
  await page.locator(".arrow").waitFor();
  await look(page, "hint");
  await press(page, "ขอย้อน");
  await square(page, "ข1 ม้าฝ่ายขาว").waitFor();
  await press(page, "ยอมแพ้");
  await press(page, "ยืนยันยอมแพ้");
  await press(page, "ขอเล่นอีก");
  // With the sides swapped, the far corner is ญ1.
  await square(page, "ญ1").and(page.locator(":first-child")).waitFor();
  await sees(page, "ถึงตาคุณ");
});

test("two players and a spectator finish a game, through a reload and a restart", async (t) => {
  const club = await openClub(t);
  const players = await twoPlayers(club, ["สมชาย", "มาลี"], "กติกามาตรฐาน", "10 นาที");
  const spectator = await club.visitor(players[1].url(), { ...DESKTOP, colorScheme: "dark" });
  await sees(spectator, "คุณกำลังดูอยู่");
  assert.equal(await spectator.locator(".movable, #actions button").count(), 0);

  for (const [ply, uci] of gameToMate().entries()) {
    const [page, from, to] = [players[ply % 2], thai(uci), thai(uci.slice(2))];
    if (ply === 6) await page.reload();
    if (ply === 11) {
      await club.kill();
      await sees(spectator, "ขาดการเชื่อมต่อ");
      await club.start();
      await page.locator("#offline").waitFor({ state: "hidden" });
    }
    if (ply === 24) {
      await square(page, from).and(page.locator(".movable")).click();
      await Promise.all([look(page, "phone"), look(spectator, "desktop")]);
      await square(page, to).click();
    } else if (ply % 5 === 3) {
      await square(page, from).and(page.locator(".movable")).dragTo(square(page, to));
    } else {
      await (ply % 5 === 4 ? typeMove(page, `${from} ไป ${to}`) : tapMove(page, from, to));
    }
    await spectator.locator("#moves button").nth(ply).waitFor();
  }
  for (const page of [...players, spectator]) await sees(page, "มาลี (ฝ่ายดำ) ชนะ: รุกจน");
  await look(players[0], "over");

  await press(spectator, "ต้นเกม");
  await square(spectator, "ง1 ขุนฝ่ายขาว").waitFor();
  await press(spectator, "ถอดหมาก");
  await spectator.locator("button.note").first().click({ timeout: 120_000 });
  assert.equal(await spectator.locator(".arrow").count(), 2);
  await spectator.waitForFunction(() => document.querySelector(".note img").naturalWidth === 1024);
  await look(spectator, "review");
  const pgn = await spectator.request.get(`${players[1].url()}/game.pgn`);
  assert.match(await pgn.text(), /\[Black "มาลี"\][^]*# 0-1/);

  await press(players[0], "ขอเล่นอีก");
  await players[1].getByRole("link", { name: "ไปที่เกมถัดไป" }).click();
  await press(players[1], "รับคำท้า");
  await tapMove(players[1], "จ3", "จ4");
  await sees(players[0], "มาลี: เบี้ย จ3-จ4");
});

test("the assistant moves for a player who is disconnected, and the seat is still theirs", async (t) => {
  const club = await openClub(t, { MOVE_SECONDS: "10" });
  const [white, black] = await twoPlayers(club, ["สมชาย", "มาลี"]);
  const address = black.url();
  await black.goto("about:blank");
  await tapMove(white, "จ3", "จ4");
  await sees(white, "(ผู้ช่วยเดินแทน)");
  await press(white, "พัก");
  await black.goto(address);
  await press(black, "ตกลงพักเกม");
  await sees(white, "พักเกมอยู่");
  await look(black, "paused");
});

test("a name full of HTML stays text", async (t) => {
  const club = await openClub(t);
  const names = ['<img src=x onerror="alert(1)"><b>{{title}}', "</script><script>alert(2)</script>"];
  const [white, black] = await twoPlayers(club, names);
  await typeMove(white, "<i>จ9</i>");
  await sees(white, "อ่านตาเดินไม่ออก");
  await typeMove(white, "ง2");
  await look(white, "question");
  await press(white, "ม้า ข1-ง2");
  await press(white, "ขอเสมอ");
  await press(black, "ตกลงเสมอ");
  await sees(black, "จบเกม เสมอ");
  assert.deepEqual(await black.locator(".name").allTextContents(), names);
  assert.equal(await black.locator("main img, main b, main i, main script").count(), 0);
  await look(black, "names");
});

test("the page speaks English, goes dark, and is played by keyboard", async (t) => {
  const club = await openClub(t);
  const page = await club.visitor(club.origin, PHONE);
  await page.getByRole("link", { name: "English" }).click();
  await press(page, "Switch between light and dark");
  await page.locator("summary", { hasText: "Standard rules" }).click();
  await page.waitForFunction(() => document.querySelector("details[open] img").naturalWidth === 1024);
  await look(page, "rules");
  await press(page, "Play the computer");
  await sees(page, "Your move");
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(29, 20, 12)");
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await page.locator("#moves button", { hasText: "Ra2" }).waitFor();
  await look(page, "dark");
});

test("the operator can turn off games started from the web", async (t) => {
  const club = await openClub(t, { WEB_GAMES: "off" });
  const page = await club.visitor();
  await sees(page, "ผู้ดูแลปิดการเริ่มเกม");
  assert.equal((await page.request.post(`${club.origin}/games`, { data: {} })).status(), 403);
  assert.equal((await page.goto(`${club.origin}/t/${"0".repeat(32)}`)).status(), 404);
  await sees(page, "ไม่พบหน้านี้");
});

test("a chat's invitation is accepted on the page, whose player can then be forgotten", async (t) => {
  const club = await openClub(t);
  const guest = await club.visitor(club.console("สมชาย: /เชิญ ดำ 10นาที").match(/http\S+/)[0]);
  await guest.getByLabel("ชื่อของคุณ").fill("มาลี");
  await look(guest, "code");
  await press(guest, "เข้าร่วม");
  await tapMove(guest, "จ3", "จ4");
  await sees(guest, "ถึงตา สมชาย");
  assert.match(club.console("สมชาย: ง5"), /มาลี เดิน เบี้ย จ3-จ4/);
  await sees(guest, "สมชาย: เบี้ย ง6-ง5");

  await press(guest, "ชวนดูในแชต");
  const code = (await guest.locator(".note").innerText()).match(/\w{4}-\w{4}/)[0];
  await look(guest, "watch-code");
  const spectator = await club.visitor();
  await spectator.getByLabel("รหัสจากเพื่อน").fill("AAAA-AAAA");
  await press(spectator, "เข้าร่วม");
  await sees(spectator, "รหัสนี้ไม่ถูกต้อง");
  await look(spectator, "wrong-code");
  await spectator.getByLabel("รหัสจากเพื่อน").fill(code);
  await press(spectator, "เข้าร่วม");
  await sees(spectator, "คุณกำลังดูอยู่");

  await guest.goto(club.origin);
  await press(guest, "ลบข้อมูลของฉัน");
  await sees(guest, "ลบข้อมูลของคุณแล้ว");
  await sees(spectator, "สมชาย (ฝ่ายดำ) ชนะ: — ยอมแพ้");
  await look(spectator, "opponent-erased");
  assert.doesNotMatch(await spectator.locator("main").innerText(), /มาลี/);
});
