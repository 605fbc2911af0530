// The built program, and people with real browsers.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const program = resolve(process.env.MAKRUK ?? join(process.env.CARGO_TARGET_DIR ?? "target", "debug/makruk"));
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, deviceScaleFactor: 2 };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export const thai = (latin) => "กขคงจฉชญ"["abcdefgh".indexOf(latin[0])] + latin[1];

/** The shortest whole game of the reference cases, which Black wins under the standard rules. */
export function gameToMate() {
  const cases = readFileSync("tests/cases/endings.jsonl", "utf8").trim().split("\n").map((line) => JSON.parse(line));
  return cases.find((game) => game.ending?.ply === 50).moves.split(" ");
}

/** What `makruk puzzles --json` prints for the house rules. */
export function housePuzzles() {
  const printed = execFileSync(program, ["puzzles", "--json", "--rules", "house"], { encoding: "utf8" });
  return printed.trim().split("\n").map((line) => JSON.parse(line));
}

export function launch() {
  return chromium.launch({ executablePath, args: ["--no-proxy-server", "--disable-quic"] });
}

/** Starts a server and a browser, which last as long as the test. No page may log an error or leave the server. */
export async function openClub(test, settings = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "makruk-"));
  const browser = await launch();
  const faults = [];
  let server;
  let clock = {};
  const consoleOptions = () => ({ cwd, env: { ...clock, PUBLIC_URL: club.origin } });
  const club = {
    async start(address = club.origin.replace("http://", "")) {
      server = spawn(program, { cwd, env: { ...settings, ...clock, LISTEN: address }, stdio: ["ignore", "pipe", "inherit"] });
      const [line] = await once(createInterface(server.stdout), "line");
      club.origin = line.split(" ").at(-1);
    },
    /** Says one line in the console's room, and gives what the bot prints. */
    console: (line) => execFileSync(program, ["console"], { ...consoleOptions(), input: line, encoding: "utf8" }),
    /** Keeps the console open, so that its room's timers run, until the bot prints a match. Gives all that it printed. */
    async consoleUntil(pattern) {
      const open = spawn(program, ["console"], { ...consoleOptions(), stdio: ["pipe", "pipe", "inherit"], timeout: 120_000 });
      let printed = "";
      for await (const line of createInterface(open.stdout)) {
        printed += `${line}\n`;
        if (pattern.test(line)) open.stdin.end();
      }
      assert.match(printed, pattern);
      return printed;
    },
    /** Each process that starts from now on finds that it is this time in Thailand. It needs libfaketime. */
    setClock(time) {
      clock = { LD_PRELOAD: "/usr/$LIB/faketime/libfaketimeMT.so.1", FAKETIME: `@${time}`, FAKETIME_DONT_FAKE_MONOTONIC: "1", TZ: "ICT-7" };
    },
    async kill() {
      if (server.kill("SIGKILL")) await once(server, "exit");
    },
    async visitor(address = club.origin, device = PHONE) {
      const page = await (await browser.newContext(device)).newPage();
      page.setDefaultTimeout(20_000);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("dialog", (dialog) => (dialog.type() === "confirm" ? dialog.accept() : faults.push(dialog.message())));
      page.on("console", (message) => message.text().includes("Content Security") && faults.push(message.text()));
      page.on("request", (request) => request.url().startsWith(club.origin) || faults.push(request.url()));
      await page.goto(address);
      return page;
    },
  };
  test.after(async () => {
    await browser.close();
    await club.kill();
    rmSync(cwd, { recursive: true });
    assert.deepEqual(faults, []);
  });
  await club.start("127.0.0.1:0");
  return club;
}

export function square(page, name) {
  return page.locator(`.square[aria-label^="${name}"]`);
}

/** The page takes a quick second tap in one place for half of a double tap. */
export async function press(page, name) {
  const button = page.getByRole("button", { name, exact: true }).or(page.getByRole("link", { name, exact: true })).first();
  await page.waitForTimeout(Math.max(0, (page.lastPress ?? 0) + 460 - Date.now()));
  await button.click();
  page.lastPress = Date.now();
}

/** A button takes no presses just after it appears. Playwright waits for that before a click, but not before a key. */
export function pressByKeyboard(page, name) {
  return page.getByRole("button", { name, exact: true, disabled: false }).press("Enter");
}

export async function fromMenu(page, name) {
  await press(page, "เมนู");
  await page.waitForTimeout(460);
  await page.locator("#menu").getByText(name, { exact: true }).click();
  page.lastPress = Date.now();
}

/** Two taps at one point of the screen, whatever is there by the second. They carry their own times, however busy the machine is. */
export async function doubleTap(page, name) {
  const button = page.getByRole("button", { name, exact: true, disabled: false }).first();
  const devTools = await page.context().newCDPSession(page);
  await page.waitForTimeout(460);
  await button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button.boundingBox();
  const began = Date.now();
  for (const delay of [0, 200]) {
    await page.waitForTimeout(delay);
    const timestamp = (began + delay) / 1000;
    await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + width / 2, y: y + height / 2 }], timestamp });
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  }
  page.lastPress = Date.now();
}

/** Headless Chromium never hides a tab by itself. */
export function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

/** The table as the server has it. */
export async function stateOf(page) {
  return (await (await page.request.get(`${page.url().split("#")[0]}/state`)).json()).table;
}

export function sees(page, text) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

export async function tapMove(page, from, to) {
  await page.locator("#near.on-move, .study").waitFor();
  await pickMove(page, from, to);
}

/** Whether or not it is this player's turn. */
export async function pickMove(page, from, to) {
  await page.waitForTimeout(Math.max(0, (page.lastPress ?? 0) + 460 - Date.now()));
  await square(page, from).and(page.locator(".movable")).click();
  await square(page, to).click();
}

export async function typeMove(page, text) {
  await sees(page, "ถึงตาคุณ");
  await page.locator("#typed").fill(text);
  await page.keyboard.press("Enter");
}

/** Starts a game with the words that a chat would take, and opens it. */
export async function startGame(club, form, page) {
  page ??= await club.visitor();
  const made = await (await page.request.post(`${club.origin}/games`, { data: { side: "white", level: "1", ...form } })).json();
  await page.goto(club.origin + made.page);
  return page;
}

/** สมชาย has White against มาลี. */
export async function twoPlayers(club, terms = {}, names = ["สมชาย", "มาลี"]) {
  const white = await startGame(club, { opponent: "friend", name: names[0], pace: "10min", ...terms });
  await sees(white, "ส่งลิงก์นี้ให้เพื่อน");
  const black = await club.visitor(await white.getByLabel("ลิงก์ชวนเพื่อน").inputValue());
  await black.getByLabel("ชื่อของคุณ").fill(names[1]);
  await press(black, "รับคำท้า");
  for (const page of [white, black]) await page.locator(".on-move").waitFor();
  return [white, black];
}
