import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { DESKTOP, PHONE, fromMenu, gameToMate, openClub, pickMove, press, pressByKeyboard, sees, setHidden, square, startGame, stateOf, tapMove, thai, twoPlayers, typeMove } from "./club.js";
import { look, lookAtBoard } from "./looks.js";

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
  await lookAtBoard(page, "hint");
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
  const players = await twoPlayers(club, { rules: "standard" });
  const spectator = await club.visitor(players[1].url(), { ...DESKTOP, colorScheme: "dark" });
  await sees(spectator, "คุณกำลังดูอยู่");
  assert.equal(await spectator.locator(".movable, #answers button:visible").count(), 0);

  for (const [ply, uci] of gameToMate().entries()) {
    const [page, from, to] = [players[ply % 2], thai(uci), thai(uci.slice(2))];
    if (ply === 6) await page.reload();
    if (ply === 11) {
      await club.kill();
      await sees(spectator, "ขาดการเชื่อมต่อ");
      await club.start();
      await page.locator("#panel.trouble").waitFor({ state: "detached" });
    }
    if (ply === 24) {
      await sees(page, "ถึงตาคุณ");
      await square(page, from).and(page.locator(".movable")).click();
      await Promise.all([look(page, "phone"), look(spectator, "desktop")]);
      await square(page, to).click();
    } else if (ply % 5 === 3) {
      await sees(page, "ถึงตาคุณ");
      await square(page, from).and(page.locator(".movable")).dragTo(square(page, to));
    } else {
      await (ply % 5 === 4 ? typeMove(page, `${from} ไป ${to}`) : tapMove(page, from, to));
    }
    await spectator.locator("#moves button").nth(ply).waitFor();
  }
  for (const page of [...players, spectator]) await sees(page, "มาลี (ฝ่ายดำ) ชนะ: รุกจน");
  await lookAtBoard(players[0], "over");

  await fromMenu(spectator, "ต้นเกม");
  await square(spectator, "ง1 ขุนฝ่ายขาว").waitFor();
  await press(players[0], "ถอดหมาก");
  await players[0].locator(".arrow").nth(1).waitFor({ timeout: 120_000 });
  await players[0].waitForFunction(() => document.querySelector(".note img").naturalWidth === 1024);
  await lookAtBoard(players[0], "review");
  await look(players[0], "review");
  const firstPoint = await players[0].locator("#status").innerText();
  await press(players[0], "จุดเปลี่ยนถัดไป");
  const secondPoint = await players[0].locator("#status").innerText();
  assert.deepEqual([firstPoint, secondPoint].map((text) => text.split(":")[0]), ["จุดที่ 1", "จุดที่ 2"]);
  const pgn = await spectator.request.get(`${players[1].url()}/game.pgn`);
  assert.match(await pgn.text(), /\[Black "มาลี"\][^]*# 0-1/);

  await press(players[0], "ขอเล่นอีก");
  await press(players[1], "ตกลงเล่นอีก");
  await tapMove(players[1], "จ3", "จ4");
  await sees(players[0], "มาลี: เบี้ย จ3-จ4");
  await press(spectator, "ไปที่เกมถัดไป");
  await sees(spectator, "ถึงตา สมชาย");
});

test("the assistant moves for a player who is disconnected, and the seat is still theirs", async (t) => {
  const club = await openClub(t, { MOVE_SECONDS: "10" });
  const [white, black] = await twoPlayers(club, { pace: "" });
  const address = black.url();
  await black.goto("about:blank");
  await tapMove(white, "จ3", "จ4");
  await sees(white, "(ผู้ช่วยเดินแทน)");
  await fromMenu(white, "ขอพักเกม");
  await black.goto(address);
  await press(black, "ตกลงพักเกม");
  await sees(white, "เวลาหยุดไว้");
});

test("a name full of HTML stays text", async (t) => {
  const club = await openClub(t);
  const names = ['<img src=x onerror="alert(1)"><b>{{title}}', "</script><script>alert(2)</script>"];
  const [white, black] = await twoPlayers(club, {}, names);
  await typeMove(white, "<i>จ9</i>");
  await sees(white, "อ่านตาเดินไม่ออก");
  await typeMove(white, "ง2");
  await lookAtBoard(white, "question");
  await press(white, "ม้า ข1-ง2");
  await press(white, "ขอเสมอ");
  await sees(black, "ตกลงไหมครับ");
  await lookAtBoard(black, "long-names");
  await press(black, "ตกลงเสมอ");
  await sees(black, "จบเกม เสมอ");
  await lookAtBoard(black, "long-names-over");
  assert.deepEqual(await black.locator(".name").allTextContents(), names);
  assert.equal(await black.locator("main img, bdi b, main i, main script").count(), 0);
  await black.reload();
  assert.equal(await black.locator("[property='og:title']").getAttribute("content"), names.join(" พบ "));
  await black.goto(`${club.origin}/me`);
  await sees(black, "เสมอ <img src=x");
  assert.equal(await black.locator("main img").count(), 0);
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
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Tab", "Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await page.locator("#moves button", { hasText: "Ra2" }).waitFor();
  await sees(page, "Computer 3: ");
  await lookAtBoard(page, "dark");
  await look(page, "dark");

  const focused = () => page.evaluate(() => document.activeElement.id || document.activeElement.className.split(" ")[0]);
  await pressByKeyboard(page, "Undo");
  await sees(page, "You took back a move.");
  assert.equal(await focused(), "second-action");
  await pressByKeyboard(page, "Resign");
  await pressByKeyboard(page, "Play on");
  await sees(page, "You have not resigned");
  assert.equal(await focused(), "square");
});

test("the operator can turn off games started from the web", async (t) => {
  const club = await openClub(t, { WEB_GAMES: "off" });
  const page = await club.visitor();
  await sees(page, "ผู้ดูแลปิดการเริ่มเกม");
  assert.equal(await page.getByText("หาคู่เล่น").count(), 0);
  for (const path of ["games", "seek"]) {
    assert.equal((await page.request.post(`${club.origin}/${path}`, { data: { opponent: "anyone" } })).status(), 403);
  }
  assert.equal((await page.goto(`${club.origin}/t/${"0".repeat(32)}`)).status(), 404);
  await sees(page, "ไม่พบหน้านี้");
  await look(page, "not-found");
});

test("a premove is played if it is legal, and never over an offer", async (t) => {
  const club = await openClub(t);
  const [white, black] = await twoPlayers(club, { rules: "standard" });
  await pickMove(black, "ง6", "ง5");
  await lookAtBoard(black, "premove");
  await tapMove(white, "จ3", "จ4");
  await sees(white, "มาลี: เบี้ย ง6-ง5");

  await pickMove(black, "ง5", "ค4");
  await tapMove(white, "ก3", "ก4");
  await sees(black, "ไม่ได้เดินตาที่ตั้งไว้ล่วงหน้า");
  await tapMove(black, "ญ6", "ญ5");
  await sees(black, "ถึงตา สมชาย");
  await pickMove(black, "ง5", "จ4");
  await square(black, "ก4").click();
  assert.equal(await black.locator(".premove").count(), 0);

  await pickMove(black, "ง5", "จ4");
  await press(white, "ขอเสมอ");
  await sees(black, "สมชาย ขอเสมอ");
  await tapMove(white, "ข3", "ข4");
  await sees(black, "ไม่ได้เดินตาที่ตั้งไว้ล่วงหน้า");
  assert.equal((await stateOf(black)).plies.length, 5);
});

test("a move makes a sound until that is turned off, and a hidden tab's title shows the turn", async (t) => {
  const club = await openClub(t);
  const [white, black] = await twoPlayers(club);
  const countTones = () =>
    white.evaluate(() => {
      const { start } = OscillatorNode.prototype;
      globalThis.tones = 0;
      OscillatorNode.prototype.start = function (when) {
        globalThis.tones++;
        start.call(this, when);
      };
    });
  await square(white, "ก5").click();
  await countTones();
  await tapMove(white, "จ3", "จ4");
  await tapMove(black, "ง6", "ง5");
  await sees(white, "มาลี: ");
  assert.equal(await white.evaluate("tones"), 2);

  await fromMenu(white, "ปิดเสียง");
  await look(white, "menu");
  await white.reload();
  await countTones();
  await tapMove(white, "ก3", "ก4");
  await sees(white, "ถึงตา มาลี");
  assert.equal(await white.title(), "สมชาย พบ มาลี");
  await setHidden(white, true);
  await tapMove(black, "ก6", "ก5");
  await white.waitForFunction(() => document.title === "● ถึงตาคุณ · สมชาย พบ มาลี");
  assert.equal(await white.evaluate("tones"), 0);
});

test("every page has a picture for link previews, and the site can be installed", async (t) => {
  const club = await openClub(t);
  const page = await startGame(club, {});
  const pictures = new Set();
  await tapMove(page, "จ3", "จ4");
  await sees(page, "บอทระดับ 1: ");
  for (const address of [page.url(), `${club.origin}/study?moves=a3a4`, club.origin]) {
    await page.goto(address);
    const picture = await page.request.get(await page.locator("[property='og:image']").getAttribute("content"));
    assert.equal(picture.headers()["content-type"], "image/png");
    pictures.add((await picture.body()).toString("base64"));
  }
  assert.equal(pictures.size, 3);

  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  const { errors, data } = await devTools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = await (await page.request.get(club.origin + src)).body();
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});

test("the animation is saved from the viewer's side, and leaves the page open", async (t) => {
  const club = await openClub(t);
  const page = await startGame(club, { side: "black" });
  await sees(page, "ถึงตาคุณ");
  const address = page.url();
  const [download] = await Promise.all([page.waitForEvent("download"), fromMenu(page, "เก็บภาพเคลื่อนไหว")]);
  assert.deepEqual([download.suggestedFilename(), page.url()], ["makruk.gif", address]);
  const from = async (bottom) => (await page.request.get(`${address}/game.gif?bottom=${bottom}`)).body();
  const saved = readFileSync(await download.path());
  assert.deepEqual([saved.equals(await from(0)), saved.equals(await from(1))], [false, true]);
});
