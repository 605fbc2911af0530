// Links and codes that bring a second player to a game.

import assert from "node:assert/strict";
import { test } from "node:test";

import { fromMenu, openClub, press, sees, setHidden, startGame, stateOf, tapMove } from "./club.js";
import { look, lookAtBoard } from "./looks.js";

test("the address bar's link invites, and the host's clock waits while they are away sending it", async (t) => {
  const club = await openClub(t);
  const host = await startGame(club, { opponent: "friend", name: "สมชาย", pace: "5s" });
  await sees(host, "ส่งลิงก์นี้ให้เพื่อน");
  await look(host, "invite");
  const link = host.url();
  await setHidden(host, true);
  const onlooker = await club.visitor(link.split("#")[0]);
  await sees(onlooker, "ลิงก์นี้ใช้ดูได้อย่างเดียว");
  await look(onlooker, "uninvited");

  const guest = await club.visitor(link);
  await sees(guest, "สมชาย ชวนเล่นหมากรุกไทย");
  await look(guest, "invited");
  await press(guest, "รับคำท้า");
  await sees(guest, "ยังไม่จับเวลา รอ สมชาย เปิดกระดาน");
  await lookAtBoard(guest, "host-away");
  await host.waitForFunction(() => document.title.includes("ถึงตาคุณ"));
  assert.equal((await stateOf(guest)).deadline, null);
  await setHidden(host, false);
  await guest.locator("#far .clock.running").waitFor();

  await onlooker.goto(link);
  await sees(onlooker, "คำชวนนี้มีคนรับไปแล้ว");
});

test("a chat's code shows who invites and on what terms, and leads its guest back to the game", async (t) => {
  const club = await openClub(t);
  const link = club.console("สมชาย: /เชิญ ดำ มาตรฐาน 10นาที").match(/http\S+/)[0];
  const guest = await club.visitor(link);
  for (const words of ["สมชาย ชวนเล่นหมากรุกไทย", "กติกามาตรฐาน", "ตาละ 10 นาที", "สมชาย เล่นฝ่ายดำ"]) await sees(guest, words);
  await guest.getByLabel("ชื่อของคุณ").fill("มาลี");
  await look(guest, "code");
  await guest.route("**/join?*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(guest, "รับคำท้า");
  await sees(guest, "ถึงตาคุณ");
  await guest.goto(link);
  await tapMove(guest, "จ3", "จ4");
  await sees(guest, "จนกว่า สมชาย จะได้รับกระดาน");
  assert.match(club.console("สมชาย: ง5"), /มาลี เดิน เบี้ย จ3-จ4/);
  await sees(guest, "สมชาย: เบี้ย ง6-ง5");

  await fromMenu(guest, "ชวนดูในแชต");
  await sees(guest, "อยากดูเกมนี้จากแชต");
  const code = (await guest.locator("#menu-note").innerText()).match(/\w{4}-\w{4}/)[0];
  await look(guest, "watch-code");
  const spectator = await club.visitor();
  await spectator.getByLabel("รหัสจากเพื่อน").fill("AAAA-AAAA");
  await press(spectator, "เข้าร่วม");
  await sees(spectator, "รหัสนี้ไม่ถูกต้อง");
  await spectator.getByLabel("รหัสจากเพื่อน").fill(code);
  await press(spectator, "เข้าร่วม");
  await sees(spectator, "คุณกำลังดูอยู่");

  await guest.goto(club.origin);
  await guest.route("**/forget?*", (route) => route.abort());
  await press(guest, "ลบข้อมูลของฉัน");
  await sees(guest, "ติดต่อเซิร์ฟเวอร์ไม่ได้");
  assert.deepEqual([await guest.locator(".games a").count(), await guest.getByLabel("ชื่อของคุณ").inputValue()], [1, "มาลี"]);
  await guest.unrouteAll();
  await press(guest, "ลบข้อมูลของฉัน");
  await sees(guest, "ลบข้อมูลของคุณแล้ว");
  await guest.locator(".games a").waitFor({ state: "detached" });
  await sees(spectator, "สมชาย (ฝ่ายดำ) ชนะ: ผู้เล่นนิรนาม ยอมแพ้");
  assert.doesNotMatch((await spectator.title()) + (await spectator.locator("main").innerText()), /มาลี/);
});
