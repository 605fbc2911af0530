// A double tap on any button does what one tap does, and no more.

import assert from "node:assert/strict";
import { test } from "node:test";

import { doubleTap, openClub, press, sees, square, stateOf, tapMove, twoPlayers } from "./club.js";

/** The commands that a page sends from now on. */
function commandsOf(page) {
  const commands = [];
  page.on("request", (request) => /\/(command|games)\?/.test(request.url()) && commands.push(request.postDataJSON().command ?? "new game"));
  return commands;
}

/** Double-taps each button, and checks that it sent just its own command. */
async function sendsOnce(page, ...pairs) {
  for (const [label, command] of pairs) {
    const commands = commandsOf(page);
    await doubleTap(page, label);
    await page.waitForTimeout(200);
    assert.deepEqual(commands, command ? [command] : [], label);
  }
}

test("against the computer", async (t) => {
  const club = await openClub(t);
  const page = await club.visitor();
  await sendsOnce(page, ["เล่นกับบอท", "new game"]);
  for (const file of "กขค") await tapMove(page, `${file}3`, `${file}4`).then(() => page.locator(".piece.unsent").waitFor({ state: "detached" }));
  await page.locator("#moves button").nth(5).waitFor();
  await sendsOnce(page, ["ขอเสมอ", "draw"], ["ขอย้อน", "undo"], ["คำใบ้", "hint"], ["ยอมแพ้", "resign"], ["สู้ต่อ", "cancel"]);
  const { stage, plies } = await stateOf(page);
  assert.deepEqual([stage, plies.length], ["playing", 4]);

  await sendsOnce(page, ["เมนู"], ["ปิดเสียง"]);
  await sees(page, "เปิดเสียง");
  await sendsOnce(page, ["ชวนคนมาดู"], ["กลับกระดาน"]);
  await square(page, "ญ1").and(page.locator(":first-child")).waitFor();
  await sendsOnce(page, ["เมนู"], ["ปิด"], ["เมนู"], ["ขอพักเกม", "pause"], ["เล่นต่อ", "resume"], ["ถอย"]);
  await sees(page, "กำลังดูย้อนหลัง 2/4");
  await sendsOnce(page, ["ต่อไป"], ["เมนู"], ["ต้นเกม"], ["ตาล่าสุด"], ["ยอมแพ้", "resign"], ["ยืนยันยอมแพ้", "confirm"], ["กลับกระดาน"]);
  await square(page, "ก8").and(page.locator(":first-child")).waitFor();
  await sendsOnce(page, ["ถอดหมาก", "review"], ["ขอเล่นอีก", "rematch"]);
  await sees(page, "ถึงตาคุณ");
});

test("between two people", async (t) => {
  const club = await openClub(t);
  const host = await club.visitor();
  await sendsOnce(host, ["หาคู่เล่น", "new game"], ["เลิกหาคู่"], ["สร้างลิงก์ชวนเพื่อน", "new game"], ["ใช้กติกามาตรฐาน", "switch"], ["ส่งลิงก์"]);
  const guest = await club.visitor(host.url());
  await sendsOnce(guest, ["รับคำท้า", "accept"]);
  await tapMove(host, "จ3", "จ4");
  await press(host, "ขอเสมอ");
  await sendsOnce(guest, ["ไม่ตกลง", "decline draw"]);
  await press(host, "ขอย้อน");
  await sendsOnce(guest, ["ตกลงย้อนหมาก", "accept undo"]);
  await sendsOnce(guest, ["ขอเสมอ", "draw"], ["ยกเลิก", "cancel"]);
  await press(host, "ขอเสมอ");
  await sendsOnce(guest, ["ตกลงเสมอ", "accept draw"]);
  await sendsOnce(host, ["ขอเล่นอีก", "rematch"]);
  await sendsOnce(guest, ["ไว้คราวหน้า", "decline"], ["ขอเล่นอีก", "rematch"], ["ยกเลิก", "cancel"]);
});

test("the button that asks for a draw never agrees to one, and an offer cannot be answered as it appears", async (t) => {
  const club = await openClub(t);
  const [white, black] = await twoPlayers(club);
  await black.evaluate(() => new MutationObserver(() => document.getElementById("left").click()).observe(document.getElementById("left"), { childList: true }));
  await press(white, "ขอเสมอ");
  await sees(black, "สมชาย ขอเสมอ");
  await press(black, "ขอเสมอ");
  await sees(black, "อีกฝ่ายขอมาก่อนแล้ว");
  await black.getByRole("button", { name: "ตกลงเสมอ", disabled: false }).waitFor();
  assert.equal((await stateOf(black)).stage, "playing");
});

test("on the study board", async (t) => {
  const club = await openClub(t);
  const page = await club.visitor(`${club.origin}/study?moves=e3e4d6d5a3a4`);
  await sees(page, "ถึงตา ฝ่ายดำ");
  await sendsOnce(page, ["ลบตั้งแต่ตานี้"], ["กลับกระดาน"], ["วิเคราะห์"]);
  await page.waitForURL(/moves=e3e4d6d5&at=2&bottom=1/);
  await page.locator("#lines button").first().waitFor();
  await sendsOnce(page, ["เปิดบันทึก"], ["ยกเลิก"], ["ตั้งหมาก"], ["ขาวเดิน"], ["เสร็จ"]);
  await sees(page, "ถึงตา ฝ่ายดำ");
  assert.match(await page.locator("#fen").inputValue(), /3p4\/4P3.* b /);
});
