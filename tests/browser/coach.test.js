// The longest things that a hint and a review say at a table.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openClub, press, sees } from "./club.js";
import { look } from "./looks.js";

async function readOn(page, name) {
  await look(page, name);
  await press(page, "อ่านต่อ");
  await look(page, `${name}-full`);
  const text = await page.getByRole("dialog").innerText();
  await press(page, "ปิด");
  return text;
}

test("a hint or a turning point that is too long for a small phone can be read in full", async (t) => {
  const club = await openClub(t);
  const challenge = "สมชาย: ท้าบอท 7 มาตรฐาน ไม่จับเวลา ขาว 8/8/8/8/5k2/8/8/K1MS4 w - 88 22 1";
  const printed = club.console([challenge, "สมชาย: ขุน ก2", "สมชาย (private): กระดานของฉัน"].join("\n"));
  const page = await club.visitor(printed.match(/http\S+#\S+/)[0]);
  await page.setViewportSize({ width: 360, height: 560 });
  await sees(page, "ถึงตาคุณ");
  assert.ok(await page.locator("#read-on").isHidden());

  await press(page, "คำใบ้");
  await page.locator(".arrow").waitFor({ timeout: 120_000 });
  assert.match(await readOn(page, "chase-hint"), /ไล่ไม่ทัน.*ญ1\nฝ่ายขาวเสียโอกาสชนะไปในตาที่ 1/);

  await press(page, "ยอมแพ้");
  await press(page, "ยืนยันยอมแพ้");
  await press(page, "ถอดหมาก");
  await page.locator(".arrow").nth(1).waitFor({ timeout: 120_000 });
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.match(await readOn(page, "chase-review"), /ไล่ไม่ทันนับ\nก่อนเดิน: .*\nหลังเดิน: /);
});
