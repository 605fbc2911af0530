// A tournament's page: its boards follow the moves, and its tables the results.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { openClub, press, sees, tapMove, thai } from "./club.js";
import { look, lookAtBoard } from "./looks.js";

const NAMES = ["สมชาย", "มาลี", "ประยูรศักดิ์", "Ann", "ก้อย", "ต้น"];

function announce(club, options) {
  const lines = [`ครู: จัดแข่ง ${options}`, ...NAMES.map((name) => `${name}: สมัคร`), "ครู: เริ่มแข่ง"];
  return club.console(lines.join("\n")).match(/http\S+\/e\/\w+/)[0];
}

async function photographPrint(page, name) {
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("header").isVisible(), false);
  assert.ok(await page.locator("#tables").isVisible());
  if (process.env.SCREENSHOTS) await page.pdf({ path: join(process.env.SCREENSHOTS, `${name}.pdf`), format: "A4" });
}

test("the page shows every board live, and then the standings", async (test) => {
  const club = await openClub(test);
  const page = await club.visitor(announce(club, "พบกันหมด 10นาที ถ้วยปีใหม่"));
  assert.equal(await page.locator(".position .man").count(), 3 * 32);
  club.console("สมชาย: จ4\nครู: บันทึกผล กระดาน 2 0-1");
  await page.locator(".moved.man").waitFor();
  await sees(page, "กระดาน 2 · 0–1");
  assert.match(await page.getByRole("group", { name: "ผลการแข่ง" }).innerText(), /1\s+ก้อย\s+1/);
  await look(page, "tournament");
  await photographPrint(page, "tournament");

  await page.emulateMedia({ media: "screen" });
  await page.locator(".game").first().click();
  await page.getByRole("button", { name: "ดูรายการ" }).waitFor();
});

test("a knockout has a bracket, and a champion", async (test) => {
  const club = await openClub(test);
  const address = announce(club, "แพ้คัดออก กระดานจริง");
  club.console([1, 2, 1, 2, 1].map((board) => `ครู: บันทึกผล กระดาน ${board} 1-0`).join("\n"));
  const page = await club.visitor(address);
  await sees(page, "ชนะเลิศ:");
  assert.equal(await page.locator(".bracket li").count(), 15);
  await look(page, "knockout");
  await photographPrint(page, "knockout");
});

test("a player is taken from one game to the next", async (test) => {
  const club = await openClub(test);
  announce(club, "พบกันหมด 10+5");
  const page = await club.visitor(club.console("สมชาย (private): กระดานของฉัน").match(/http\S+#login=\w+/)[0]);
  await sees(page, "ต้องเดินตาแรกภายใน 10 นาที");
  await lookAtBoard(page, "tournament-game");
  await tapMove(page, thai("e3"), thai("e4"));
  club.console("ครู: บันทึกผล กระดาน 1 1-0");
  await page.getByRole("button", { name: "ถอดหมาก" }).waitFor();
  await lookAtBoard(page, "tournament-game-over");

  await press(page, "ดูรายการ");
  await sees(page, "รอคู่อื่นแข่งจบ");
  club.console("ครู: บันทึกผล กระดาน 2 1-0\nครู: บันทึกผล กระดาน 3 1-0");
  await page.waitForURL(/\/t\//);
  await sees(page, "ต้องเดินตาแรกภายใน 10 นาที");
});

test("a wide crosstable keeps its points in sight", async (test) => {
  const club = await openClub(test);
  const address = announce(club, "พบกันหมดสองเที่ยว กระดานจริง");
  club.console(Array.from({ length: 30 }, (_, game) => `ครู: บันทึกผล กระดาน ${(game % 3) + 1} ${game % 2 ? "1-0" : "เสมอ"}`).join("\n"));
  const page = await club.visitor(address);
  const { x, width } = await page.getByRole("group", { name: "ตารางไขว้" }).locator("td.main").first().boundingBox();
  assert.ok(x + width <= 360);
  await look(page, "crosstable");
});
