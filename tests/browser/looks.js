// Checks of how a page looks. With `SCREENSHOTS` set to a folder, each is photographed too.

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";

const SCREENS = [[360, 560], [740, 360], [360, 740]];

/** Where each control was first seen, by the page's kind, the screen and the control's id. */
const places = new Map();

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

/** The boxes of a board's page, and whether any of its words are cut off. It runs in the page. */
function measure() {
  scrollTo(0, 0);
  const parts = [...document.querySelectorAll("#board, .seat, #panel, #answers button, #bar button")].filter((part) => part.checkVisibility());
  const box = (part) => ["left", "top", "right", "bottom"].map((edge) => Math.round(part.getBoundingClientRect()[edge]));
  // A turning point may be long, if it offers the rest.
  const mustFit = document.querySelectorAll("#messages:not(.explaining > :has(#read-on:not([hidden]))), .seat, #answers button, #bar button");
  return {
    kind: document.querySelector("main").className,
    boxes: parts.map((part) => [part.id, box(part)]),
    clocks: [...document.querySelectorAll(".clock")].map(box),
    cut: [...mustFit].filter((part) => part.scrollHeight > part.clientHeight + 3 || part.scrollWidth > part.clientWidth).map((part) => part.innerText),
  };
}

async function assertFits(page, name) {
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} is too wide`);
  assert.deepEqual(await page.evaluate(brokenWords), [], `${name} has broken words`);
  if (!process.env.SCREENSHOTS) return;
  mkdirSync(process.env.SCREENSHOTS, { recursive: true });
  await page.waitForTimeout(350);
  await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: (await page.locator("main.home, main.tournament").count()) > 0 });
}

/** The page fits its screen, and axe-core finds nothing serious. */
export async function look(page, name) {
  await assertFits(page, name);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"], preload: false }));
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), []);
}

/** On each small screen, the board, the clocks, every message and every control are in view, and where they always are. */
export async function lookAtBoard(page, name) {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    // The panel is fitted again on `resize`, which comes with the next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const { kind, boxes, clocks, cut } = await page.evaluate(measure);
    const where = `${name}-${width}x${height}`;
    await assertFits(page, where);
    assert.deepEqual(cut, [], `${where} cuts off words`);
    assert.equal(clocks.length, kind.includes("table") ? 2 : 0);
    for (const [left, top, right, bottom] of [...clocks, ...boxes.map(([, box]) => box)]) {
      assert.ok(left >= 0 && top >= 0 && right <= width && bottom <= height, `${where} has something out of view`);
    }
    for (const [id, box] of boxes) {
      const key = `${kind} ${width}x${height} ${id}`;
      if (!places.has(key)) places.set(key, box);
      assert.deepEqual(box, places.get(key), `${where} has moved ${id}`);
      if (id === "board") assert.ok(box[2] - box[0] >= 320, `${where} has a small board`);
    }
  }
}
