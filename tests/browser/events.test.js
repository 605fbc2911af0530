// Every state of a game says what has happened, on each small screen, and moves no control.

import assert from "node:assert/strict";
import { test } from "node:test";

import { fromMenu, openClub, press, sees, square, startGame, stateOf, tapMove, twoPlayers } from "./club.js";
import { look, lookAtBoard } from "./looks.js";

const CHAT_WORDS = /โต๊ะ \d|table \d|ข้อความล่าสุด|latest message|ตอนท้า|next challenge|แชต|\bchat\b/i;

/** A server with no chat never speaks of one. */
async function says(page, text, name) {
  await page.locator("#messages").getByText(text).first().waitFor();
  assert.doesNotMatch(await page.locator("main").innerText(), CHAT_WORDS);
  if (name) await lookAtBoard(page, name);
}

test("both players and a spectator are told of each offer and its end", async (t) => {
  const club = await openClub(t);
  const [white, black] = await twoPlayers(club);
  const spectator = await club.visitor(black.url());
  await says(white, "เริ่มเกมกับ มาลี คุณเล่นฝ่ายขาว", "start");
  await tapMove(white, "จ3", "ง4");
  await says(white, "เบี้ยเดินหน้าได้ทีละช่อง", "illegal");
  await tapMove(white, "จ3", "จ4");

  await press(white, "ขอเสมอ");
  await says(white, "ขอเสมอแล้ว รอคำตอบ", "offered");
  await says(black, "สมชาย ขอเสมอ", "offer");
  await look(black, "offer");
  await says(spectator, "สมชาย ขอเสมอ", "watching");
  await press(black, "ไม่ตกลง");
  await says(white, "มาลี ไม่ตกลงเสมอ", "declined");
  await press(white, "ขอเสมอ");
  await says(white, "ตานี้ขอไปแล้ว");

  await press(white, "ขอย้อน");
  await says(black, "สมชาย ขอย้อนหมาก");
  await press(black, "ขอเสมอ");
  await says(white, "ที่คุณขอย้อนหมากจึงตกไป", "crossed");
  await press(black, "ยกเลิก");
  await says(white, "มาลี ถอนคำขอเสมอแล้ว");

  await tapMove(black, "ง6", "ง5");
  await says(black, "ถึงตา สมชาย");
  await press(black, "ขอย้อน");
  await press(white, "ตกลงย้อนหมาก");
  await says(white, "มาลี ได้ย้อนหมากแล้ว", "undone");

  await fromMenu(white, "ขอพักเกม");
  await press(black, "ตกลงพักเกม");
  await says(white, "เวลาหยุดไว้", "paused");
  await press(white, "เล่นต่อ");
  await says(white, "ยังไม่จับเวลา รอ มาลี กลับมา");
  await says(black, "สมชาย เล่นต่อจากที่พักไว้แล้ว", "resumed");
  await press(black, "กลับมาแล้ว");
  await black.locator("#near .clock.running").waitFor();

  await press(white, "ยอมแพ้");
  await says(white, "จะยอมแพ้ใช่ไหมครับ", "resigning");
  await press(white, "ยืนยันยอมแพ้");
  await press(white, "ขอเล่นอีก");
  await says(black, "สมชาย ขอเล่นอีกเกม", "rematch");
  await press(black, "ไว้คราวหน้า");
  await sees(white, "อีกฝ่ายขอไว้คราวหน้า");
  await says(black, "คุณตอบว่าไว้คราวหน้าแล้ว", "rematch-declined");
});

test("the computer's refusal, a stale tap and the other rules' capture are said in the page's own words", async (t) => {
  const club = await openClub(t);
  const page = await startGame(club, { pace: "untimed", rules: "house 4k3/8/8/3p4/4P3/8/8/R2K4 w" });
  await page.goto(`${page.url()}?lang=en`);
  await tapMove(page, "e4", "d5");
  await says(page, "house rules", "other-rules");
  await page.goto(club.origin);
  await press(page, "Play the computer");
  await press(page, "Draw");
  await says(page, "Computer 3 declined a draw.", "computer-declines");
  await page.route("**/command?*", (route) => route.continue({ postData: { ...route.request().postDataJSON(), turn: 99 } }));
  await press(page, "Resign");
  await says(page, "The game had just changed", "stale");
  await press(page, "Menu");
  assert.doesNotMatch(await page.locator("#menu").innerText(), CHAT_WORDS);
  assert.doesNotMatch(await (await page.request.get(`${page.url()}/game.pgn`)).text(), CHAT_WORDS);
});

test("the count is announced, follows each step back, and says when it is stopped", async (t) => {
  const club = await openClub(t);
  const [white, black] = await twoPlayers(club, { rules: "standard 6nk/8/8/8/8/8/1R6/K7 b" });
  const spectator = await club.visitor(black.url());
  await press(black, "นับ");
  await says(white, "เริ่มนับแล้ว มาลี เป็นฝ่ายหนี", "count");
  await tapMove(black, "ช8", "ฉ6");
  await tapMove(white, "ข2", "ข3");
  await tapMove(black, "ฉ6", "ง5");
  await says(spectator, "2/64");
  await press(spectator, "ถอย");
  await says(spectator, "1/64");
  await tapMove(white, "ข3", "ข2");
  await says(spectator, "กำลังดูย้อนหลัง 2/4");
  await square(spectator, "ฉ6 ม้าฝ่ายดำ").waitFor();

  await press(black, "ถอย");
  await says(black, "กำลังดูย้อนหลัง", "past");
  assert.equal(await black.locator("[data-is-past=true]").count(), 1);
  await press(black, "หยุดนับ");
  await says(white, "มาลี หยุดนับแล้ว");
  assert.equal(await white.locator("#count").innerText(), "");
});

test("a player who has missed three moves is warned, and cannot be claimed from with a piece in hand", async (t) => {
  const club = await openClub(t);
  const [white, black] = await twoPlayers(club, { pace: "5s" });
  for (const file of "กขค") {
    await tapMove(black, `${file}6`, `${file}5`);
    if (file === "ข") await says(white, "ถ้าเดินไม่ทันอีกตา");
    await black.locator("#far.on-move").waitFor();
  }
  await black.getByRole("button", { name: "ขอชนะ" }).waitFor();
  await says(white, "อีกฝ่ายขอชนะได้แล้ว");
  const { turn } = await stateOf(black);
  await white.locator(".movable").first().click();
  await says(black, "สมชาย กลับมาแล้ว");
  const claim = await black.request.post(`${black.url()}/command`, { data: { command: "claim", turn } });
  assert.match(await claim.text(), /อีกฝ่ายกลับมาแล้ว/);

  await black.getByRole("button", { name: "ขอชนะ" }).waitFor();
  await says(white, "อีกฝ่ายขอชนะได้แล้ว");
  assert.equal(await white.locator(".picked").count(), 0);
  await Promise.all([lookAtBoard(black, "may-claim"), lookAtBoard(white, "may-be-claimed")]);
});
