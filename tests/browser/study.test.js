// The study board.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, openClub, press, sees, square, tapMove, twoPlayers } from "./club.js";
import { look, lookAtBoard } from "./looks.js";

const fenOf = (page) => page.locator("#fen").inputValue();

test("variations are tried, and the link opens them at the same position", async (t) => {
  const club = await openClub(t);
  const page = await club.visitor();
  await press(page, "กระดานศึกษา");
  await tapMove(page, "จ3", "จ4");
  await page.route("**/position?*", (route) => route.abort(), { times: 1 });
  await tapMove(page, "ง6", "ง5");
  await tapMove(page, "ข1", "ง2");
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await tapMove(page, "ค6", "ค5");
  await page.waitForURL(/moves=e3e4d6d5b1d2.1c6c5&at=4/);
  await lookAtBoard(page, "study");
  await look(page, "study");

  const friend = await club.visitor(page.url(), DESKTOP);
  await square(friend, "ค5 เบี้ยฝ่ายดำ").waitFor();
  assert.deepEqual(await friend.locator("#moves button").allInnerTexts(), ["1. เบี้ย จ3-จ4", "เบี้ย ง6-ง5", "1… เบี้ย ค6-ค5", "2. ม้า ข1-ง2"]);
  await look(friend, "study-desktop");
  await friend.goto(`${club.origin}/study?moves=e3e4d6d4`);
  await sees(friend, "ลิงก์นี้มีตาเดินที่อ่านไม่ได้");
  await square(friend, "จ4 เบี้ยฝ่ายขาว").waitFor();
  await friend.goto(`${club.origin}/study?fen=8/8`);
  await sees(friend, "FEN ต้องมี 8 แถว");
});

test("a position is set up by hand, and the engine finds its mate", async (t) => {
  const club = await openClub(t);
  const page = await club.visitor(`${club.origin}/study`);
  await sees(page, "ถึงตา ฝ่ายขาว");
  await press(page, "ตั้งหมาก");
  await press(page, "ล้าง");
  await press(page, "เสร็จ");
  await sees(page, "ต้องมีขุนหนึ่งตัว");
  for (const [piece, ...squares] of [["ขุนฝ่ายขาว", "ง1"], ["เรือฝ่ายขาว", "ก7", "ข2", "ค3"], ["ขุนฝ่ายดำ", "ญ8"], ["ลบ", "ค3"], ["ย้าย", "ข2", "ข1"]]) {
    await press(page, piece);
    await page.waitForTimeout(460);
    for (const name of squares) await square(page, name).click();
  }
  await lookAtBoard(page, "editor");
  await look(page, "editor");
  await press(page, "เสร็จ");
  await press(page, "วิเคราะห์");
  await sees(page, "ฝ่ายขาวไล่จนได้ใน 1 ตา");
  assert.equal(await page.locator("#lines button").count(), 3);
  assert.match(await fenOf(page), /^7k\/R7\/8\/8\/8\/8\/8\/1R1K4 w/);
  await lookAtBoard(page, "engine");
  await look(page, "engine");
  await page.getByRole("button", { name: "ฝ่ายขาวรุกจนใน 1 ตา" }).click();
  await sees(page, "จบเกม: รุกจน");
  await page.goBack();
  await square(page, "ก3 เบี้ยฝ่ายขาว").waitFor();
});

test("a record is pasted or chosen as a file, and a bad one is refused with its cause", async (t) => {
  const club = await openClub(t);
  const page = await club.visitor(`${club.origin}/study`);
  await sees(page, "ถึงตา ฝ่ายขาว");
  await press(page, "เปิดบันทึก");
  const paste = async (text) => {
    await page.locator("#pasted").fill(text);
    await press(page, "เปิดดู");
  };
  await paste("1. e4 d4");
  await sees(page, "บรรทัด 1 ตาที่ 1 “d4”");
  await look(page, "paste");
  await paste("");
  await sees(page, "ไม่พบบันทึกหมากหรือ FEN");
  await page.locator("#file").setInputFiles({ name: "big.pgn", mimeType: "text/plain", buffer: Buffer.alloc(300_000, "e") });
  await sees(page, "ไม่เกิน 256 KB");
  await paste("1. จ4 ง5 2. ม้า ง2");
  await press(page, "ตาล่าสุด");
  await square(page, "ง2 ม้าฝ่ายขาว").waitFor();

  await press(page, "เปิดบันทึก");
  const games = '\ufeff[White "สมชาย"]\r\n[Black "<b>มาลี"]\r\n\r\n1. e4 *\r\n\r\n[White "ก้อย"]\r\n[Black "ต้น"]\r\n\r\n1. a4 *\r\n';
  await page.locator("#file").setInputFiles({ name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(games, "utf16le") });
  await sees(page, "สมชาย พบ <b>มาลี");
  await page.locator("#games").selectOption({ index: 1 });
  await sees(page, "ก้อย พบ ต้น");
});

test("the engine keeps out of a live game, even for a stranger, and a finished game or a chat's record opens", async (t) => {
  const club = await openClub(t);
  const [white, black] = await twoPlayers(club);
  await tapMove(white, "จ3", "จ4");
  await tapMove(black, "ง6", "ง5");
  await sees(white, "ถึงตาคุณ");
  const stranger = await club.visitor(`${club.origin}/study?moves=e3e4d6d5a3a4`);
  await square(stranger, "ก4 เบี้ย").waitFor();
  await press(stranger, "วิเคราะห์");
  await sees(stranger, "รูปหมากนี้คล้ายเกมที่ยังเล่นกันอยู่");
  await stranger.goto(white.url().replace("/t/", "/study?table="));
  await sees(stranger, "เกมนี้ยังไม่จบ");

  await press(black, "ยอมแพ้");
  await press(black, "ยืนยันยอมแพ้");
  await press(black, "กระดานศึกษา");
  await square(black, "ญ1").and(black.locator(".study :first-child")).waitFor();
  await sees(black, "สมชาย พบ มาลี");
  await press(black, "วิเคราะห์");
  await black.locator("#lines button").nth(2).waitFor();
  await lookAtBoard(black, "finished-game");

  await stranger.goto(club.console("ก้อย: /เปิดหมาก 1. ค4 ฉ5").match(/http\S+study\S+/)[0]);
  await square(stranger, "ฉ5 เบี้ยฝ่ายดำ").waitFor();
});

test("the coach sets the mate against the count, and names the safest corner and the move that was too slow", async (t) => {
  const club = await openClub(t);
  const fen = encodeURIComponent("8/8/8/8/5k2/8/8/K1MS4 w - 88 22 1");
  const page = await club.visitor(`${club.origin}/study?rules=standard&fen=${fen}`);
  await press(page, "วิเคราะห์");
  await sees(page, "ฝ่ายขาวไล่จนได้ใน 34 ตา และเหลือนับอีก 34 ตา");
  await lookAtBoard(page, "coach");

  await tapMove(page, "ก1", "ก2");
  await sees(page, "ฝ่ายขาวเสียโอกาสชนะไปในตาที่ 1");
  await sees(page, "ปลอดภัยที่สุดคือ ญ1");
  await lookAtBoard(page, "coach-slip");
  await look(page, "coach-slip");
});
