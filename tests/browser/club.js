// The built program, and people with real browsers.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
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

export function launch() {
  return chromium.launch({ executablePath, args: ["--no-proxy-server", "--disable-quic"] });
}

/** Starts a server and a browser, which last as long as the test. No page may log an error or leave the server. */
export async function openClub(test, settings = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "makruk-"));
  const browser = await launch();
  const faults = [];
  let server;
  const club = {
    async start(address = club.origin.replace("http://", "")) {
      server = spawn(program, { cwd, env: { ...settings, LISTEN: address }, stdio: ["ignore", "pipe", "inherit"] });
      const [line] = await once(createInterface(server.stdout), "line");
      club.origin = line.split(" ").at(-1);
    },
    /** Says one line in the console's room, and gives what the bot prints. */
    console: (line) => execFileSync(program, ["console"], { cwd, input: line, encoding: "utf8", env: { PUBLIC_URL: club.origin } }),
    async kill() {
      if (server.kill("SIGKILL")) await once(server, "exit");
    },
    async visitor(address = club.origin, device = PHONE) {
      const page = await (await browser.newContext(device)).newPage();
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

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

export function sees(page, text) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

export async function tapMove(page, from, to) {
  await square(page, from).and(page.locator(".movable")).click();
  await square(page, to).click();
}

export async function typeMove(page, text) {
  await sees(page, "ถึงตาคุณ");
  await page.locator("#typed").fill(text);
  await page.keyboard.press("Enter");
}

/** The English words on buttons that are cut across two lines. It runs in the page. */
function brokenWords() {
  const texts = [...document.querySelectorAll("button, .choices span")].flatMap((label) => [...label.childNodes]);
  return texts.flatMap((text) => {
    const isBroken = (word) => {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      return range.getClientRects().length > 1;
    };
    return [...(text.nodeValue ?? "").matchAll(/[a-z]+/gi)].filter(isBroken).map(([word]) => word);
  });
}

/** Checks that a page fits its screen, and photographs it if `SCREENSHOTS` names a folder. */
export async function look(page, name) {
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} is too wide`);
  assert.deepEqual(await page.evaluate(brokenWords), [], `${name} has broken words`);
  if (!process.env.SCREENSHOTS) return;
  mkdirSync(process.env.SCREENSHOTS, { recursive: true });
  await page.waitForTimeout(400);
  await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}

/** Two people at a new table. The first has White. */
export async function twoPlayers(club, [first, second], ...choices) {
  const white = await club.visitor();
  for (const choice of choices) await white.getByRole("radio", { name: choice }).check();
  await white.getByLabel("ชื่อของคุณ").fill(first);
  await press(white, "สร้างลิงก์ชวนเพื่อน");
  await sees(white, "ส่งลิงก์นี้ให้เพื่อน");
  await look(white, "invite");
  const black = await club.visitor(await white.getByLabel("ลิงก์ชวนเพื่อน").inputValue());
  await black.getByLabel("ชื่อของคุณ").fill(second);
  await look(black, "invited");
  await press(black, "รับคำท้า");
  await sees(white, "ถึงตาคุณ");
  return [white, black];
}
