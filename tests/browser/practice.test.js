// Puzzles, lessons and a game by vote, on the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { housePuzzles, openClub, pickMove, press, sees, stateOf, thai } from "./club.js";
import { look } from "./looks.js";

/** The moves that each step of the first five lessons asks for, under the house rules. */
const FIRST_LESSONS = [
  [["e3e4"], ["d1c2"]],
  [["d3d4"], ["f3f4", "f4f5"]],
  [["e4e5"], ["f4f5"]],
  [["g5g6"], ["g6f5"]],
  [["d4c5"], ["d4c3"]],
];

/** Taps a move, and gives the exercise that the server answers with. */
async function tapAnswer(page, uci) {
  const answered = page.waitForResponse(/puzzle\/command/);
  await pickMove(page, thai(uci.slice(0, 2)), thai(uci.slice(2, 4)));
  return (await (await answered).json()).exercise;
}

async function solve(page, { solution }) {
  for (const uci of solution.filter((_, ply) => ply % 2 === 0)) await tapAnswer(page, uci);
  await sees(page, "แก้ได้แล้วครับ");
}

/** The shipped puzzle that `ask` brings to the page, known by the squares of each side's pieces. */
async function dealt(page, ask) {
  const [response] = await Promise.all([page.waitForResponse(/puzzle\/command/), ask()]);
  const sides = Array(64).fill(".");
  for (const [square, side] of (await response.json()).exercise.start) sides[square] = side;
  const ranks = (fen) => fen.split(" ")[0].replaceAll("~", "").split("/").reverse().join("");
  const sidesOf = (fen) => ranks(fen).replace(/\d/g, (empty) => ".".repeat(empty)).replace(/[A-Z]/g, "0").replace(/[a-z]/g, "1");
  return housePuzzles().find(({ fen }) => sidesOf(fen) === sides.join(""));
}

test("a beginner takes the first five lessons by taps alone", async (t) => {
  const club = await openClub(t);
  const page = await club.visitor();
  await press(page, "เรียนหมากรุก");
  await sees(page, "บทที่ 1 กระดาน (1/2)");
  await look(page, "lesson");
  await tapAnswer(page, "a3a4");
  await sees(page, "ลองใหม่จากรูปเดิม");
  await look(page, "lesson-wrong");

  for (const [index, steps] of FIRST_LESSONS.entries()) {
    for (const [step, moves] of steps.entries()) {
      await sees(page, new RegExp(`บทที่ ${index + 1} .*\\(${step + 1}/`));
      for (const uci of moves) assert.equal((await tapAnswer(page, uci)).verdict, "right");
      await press(page, step + 1 < steps.length ? "ต่อไป" : "บทต่อไป");
    }
  }
  await sees(page, "บทที่ 6 โคน");
  await club.kill();
  await club.start();
  await page.goto(`${club.origin}/learn`);
  await sees(page, "บทที่ 6 โคน");
  await press(page, "สารบัญบทเรียน");
  await sees(page, "เรียนแล้ว 5 จาก");
  await look(page, "lessons");
});

test("a puzzle is solved by taps, survives a reload, and leads to the next", async (t) => {
  const club = await openClub(t);
  const page = await club.visitor();
  const first = await dealt(page, () => press(page, "หมากกล"));
  await sees(page, `หมากกลข้อ ${first.id} `);
  await look(page, "puzzle");
  await page.reload();
  await sees(page, `หมากกลข้อ ${first.id} `);
  await solve(page, first);
  await sees(page, /คะแนนหมากกล \d+ \(\+/);
  await look(page, "puzzle-solved");

  assert.notEqual((await dealt(page, () => press(page, "ข้อต่อไป"))).id, first.id);
  await press(page, "เฉลย");
  await sees(page, "เฉลย: ");
  await press(page, "เมนูหมากกล");
  await sees(page, "แก้ได้ 1 ข้อ · ติดกัน 0 ข้อ");
  await look(page, "puzzles");
});

test("a position from the study board is checked, and can be set for a room", async (t) => {
  const club = await openClub(t);
  const page = await club.visitor(`${club.origin}/study?fen=${encodeURIComponent("4k3/8/4K3/7p/8/8/8/R7 w")}`);
  await press(page, "ตั้งเป็นหมากกล");
  await sees(page, "รุกจนให้ได้ใน 1 ตา");
  await look(page, "own-puzzle");
  assert.match(club.console(`ครู: ${await page.locator("#to-share").inputValue()}`), /หมากกลของ ครู/);
});

test("the daily puzzle is posted once across midnight in Thailand and a restart, and names who solved it on the page", async (t) => {
  const club = await openClub(t);
  await club.kill();
  club.setClock("2030-01-06 23:00:00");
  assert.match(club.console("ครู: หมากกลประจำวัน 0:00"), /ข้อถัดไปวันที่ 7 ม.ค. 2573/);
  club.setClock("2030-01-06 23:59:57");
  const post = await club.consoleUntil(/หมากกลประจำวันที่/);
  assert.deepEqual(post.match(/หมากกลประจำวันที่ .*/g), ["หมากกลประจำวันที่ 7 ม.ค. 2573"]);
  club.setClock("2030-01-07 00:05:00");
  assert.equal(club.console("ต้น: สวัสดี"), "");

  await club.start();
  const page = await club.visitor(club.console("มาลี (private): กระดานของฉัน").match(/http\S+#login=\w+/)[0]);
  await sees(page, "มาลี");
  await solve(page, await dealt(page, () => page.goto(post.match(/http\S+posted=\w+/)[0])));
  await sees(page, "ชื่อของคุณจะอยู่ในรายชื่อคนที่แก้ได้");
  await club.kill();
  club.setClock("2030-01-08 00:05:00");
  assert.match(await club.consoleUntil(/หมากกลประจำวันที่ 8 ม.ค./), /คนที่แก้ข้อที่แล้วได้: มาลี\n/);
});

test("thirty people vote on the page, and the leading move is played", async (t) => {
  const club = await openClub(t);
  const names = Array.from({ length: 30 }, (_, index) => `สมาชิก${index + 1}`);
  const printed = club.console(names.map((name) => `${name} (private): กระดานของฉัน`).join("\n"));
  // The room's time runs only while its console is open.
  const table = club.console("ครู: ทั้งห้องสู้บอท ระดับ 1 10วินาที").match(/http\S+\/t\/\w+/)[0];
  const stranger = await club.visitor(table);
  await pickMove(stranger, thai("e3"), thai("e4"));
  await sees(stranger, "เพื่อเข้าสู่ระบบก่อน");

  // One browser is signed in as each of them in turn.
  const page = await club.visitor();
  for (const [index, link] of printed.match(/http\S+#login=\w+/g).entries()) {
    await page.goto("about:blank");
    await page.goto(`${table}#${link.split("#")[1]}`);
    const votes = index < 14 ? ["e3e4"] : index < 16 ? ["e3e4", "b1d2"] : index < 29 ? ["b1d2"] : ["c3c4"];
    for (const uci of votes) {
      await pickMove(page, thai(uci.slice(0, 2)), thai(uci.slice(2)));
      await sees(page, new RegExp(`คุณโหวต .*${thai(uci.slice(2))}`));
    }
  }
  await look(page, "vote");
  assert.equal((await stateOf(page)).plies.length, 0);

  const tally = "ผลโหวต: ม้า ข1-ง2 (15 เสียง) · เบี้ย จ3-จ4 (14 เสียง) · เบี้ย ค3-ค4 (1 เสียง)";
  assert.ok((await club.consoleUntil(/ผลโหวต/)).includes(tally));
  await sees(stranger, tally);
  await look(stranger, "vote-tally");
});
