// The page's sounds. They are made here, so there is nothing to download.

import { remembered } from "./common.js";

/** @typedef {[hertz: number, start: number, seconds: number]} Tone */

/** @satisfies {Record<string, Tone[]>} */
const SOUNDS = {
  move: [[420, 0, 0.07]],
  capture: [[300, 0, 0.07], [220, 0.06, 0.1]],
  notice: [[660, 0, 0.18], [880, 0.14, 0.3]],
  lowTime: [[990, 0, 0.08], [990, 0.16, 0.08]],
};

/** @type {AudioContext | undefined} */
let speaker;

// A browser allows sound only after the visitor has touched the page.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => isSoundOn() && (speaker ??= new AudioContext()).resume());
}

export function isSoundOn() {
  return remembered("sound") !== "off";
}

export function toggleSound() {
  remembered("sound", isSoundOn() ? "off" : "on");
  play("move");
}

/** @param {keyof typeof SOUNDS} sound */
export function play(sound) {
  if (!speaker || !isSoundOn()) return;
  for (const [frequency, delay, seconds] of SOUNDS[sound]) {
    const [tone, volume] = [new OscillatorNode(speaker, { type: "triangle", frequency }), new GainNode(speaker, { gain: 0 })];
    const start = speaker.currentTime + delay;
    volume.gain.setValueAtTime(0.35, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
