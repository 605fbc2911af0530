// A bad connection: requests that are cut, that hang, that lose their answer, and that arrive twice.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openClub, press, sees, square, startGame, stateOf, tapMove, twoPlayers } from "./club.js";
import { lookAtBoard } from "./looks.js";

const FAULTS = {
  cut: (route) => route.abort(),
  hung: () => {},
  "left without its answer": (route) => route.fetch().then(() => route.abort()),
  "delivered twice": (route) => route.fetch().then(() => route.continue()),
  "answered by a proxy": (route) => route.fulfill({ status: 502, body: "<h1>Bad Gateway</h1>" }),
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`a request that is ${name} takes effect once`, async (t) => {
    const club = await openClub(t);
    const page = await club.visitor();
    const failOnce = (path) => page.route(`**/${path}?*`, fault, { times: 1 });
    await failOnce("games");
    await press(page, "เล่นกับบอท");
    await failOnce("command");
    await tapMove(page, "จ3", "จ4");
    await sees(page, "บอทระดับ 3: ");
    await tapMove(page, "ก3", "ก4");
    await page.locator("#moves button").nth(3).waitFor();
    await failOnce("command");
    await press(page, "ขอย้อน");
    await sees(page, "คุณได้ย้อนหมากแล้ว");
    await page.getByRole("button", { name: "ขอย้อน", disabled: false }).waitFor();
    assert.equal(await page.locator("#details").innerText(), "คุณได้ย้อนหมากแล้ว");
    assert.equal((await stateOf(page)).plies.length, 2);
    await page.goto(`${club.origin}/me`);
    assert.equal(await page.locator(".games a").count(), 1);
  });
}

test("a move made offline is shown as unsent, outlasts a reload, and is sent when the connection is back", async (t) => {
  const club = await openClub(t);
  const [white, black] = await twoPlayers(club);
  await white.context().setOffline(true);
  await tapMove(white, "จ3", "จ4");
  await sees(white, "ยังส่งตาเดินไม่สำเร็จ");
  assert.equal(await white.locator(".piece.unsent").count(), 1);
  await lookAtBoard(white, "unsent");
  await white.context().setOffline(false);
  await tapMove(black, "ง6", "ง5");

  await white.route("**/command?*", FAULTS.cut);
  await tapMove(white, "ก3", "ก4");
  await white.reload();
  await sees(white, "ยังส่งตาเดินไม่สำเร็จ");
  await white.unrouteAll();
  await sees(black, "สมชาย: เบี้ย ก3-ก4");
  await white.locator(".piece.unsent").waitFor({ state: "detached" });
});

test("a move that hangs past the deadline is given up, with the reason, and never played later", async (t) => {
  const club = await openClub(t);
  const page = await startGame(club, { pace: "5s" });
  const hung = [];
  await page.route("**/command?*", (route) => hung.push(route.request()));
  await tapMove(page, "ก1", "ก2");
  await sees(page, "ตาเดินของคุณส่งไม่ทัน");
  await sees(page, "บอทระดับ 1: ");
  assert.match(await page.locator("#details").innerText(), /ส่งไม่ทัน/);
  assert.match(await page.locator("#near").innerText(), /ผู้ช่วยเดินแทน/);
  await square(page, "ญ1").and(page.locator(".movable")).waitFor();
  await page.request.fetch(hung[0]);
  assert.ok((await stateOf(page)).plies.every(([, , , isAssisted], ply) => isAssisted || ply % 2 === 1));
});

test("a game goes on by polling behind a proxy that holds events back", async (t) => {
  const club = await openClub(t);
  const [white, black] = await twoPlayers(club);
  await white.route("**/events?*", FAULTS.hung);
  await white.reload();
  await tapMove(white, "จ3", "จ4");
  await tapMove(black, "ง6", "ง5");
  await sees(white, "มาลี: เบี้ย ง6-ง5");
  await press(black, "ขอเสมอ");
  await press(white, "ตกลงเสมอ");
  await sees(white, "จบเกม เสมอ");
});
