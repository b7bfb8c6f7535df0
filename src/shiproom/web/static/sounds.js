// A few quiet sounds. They are on in a solo game and off in a class, until this device is told.
import { all } from "./elements.js";
import { recall, remember } from "./storage.js";

const VOLUME = 0.06;
/** @type {Record<string, {wave: OscillatorType, hertz: number[], seconds: number}>} */
const SOUNDS = {
  turn: { wave: "sine", hertz: [659, 880], seconds: 0.12 },
  card: { wave: "triangle", hertz: [330], seconds: 0.06 },
  dice: { wave: "triangle", hertz: [240, 310, 200, 280], seconds: 0.04 },
  good: { wave: "sine", hertz: [523, 784], seconds: 0.1 },
  bad: { wave: "triangle", hertz: [220, 165], seconds: 0.18 },
  coins: { wave: "sine", hertz: [988, 1319, 1568], seconds: 0.07 },
  win: { wave: "triangle", hertz: [523, 659, 784, 1047], seconds: 0.15 },
};

const solo = "solo" in document.body.dataset;
const KEY = solo ? "sound-solo" : "sound-class";
let on = Boolean(recall(KEY) ?? solo);
/** @type {AudioContext | undefined} */
let audio;

/** @param {string | undefined} name @param {number} after in seconds */
export function sound(name, after = 0) {
  const notes = SOUNDS[name ?? ""];
  if (!on || !notes || audio?.state !== "running") return;
  for (const [place, frequency] of notes.hertz.entries()) {
    const start = audio.currentTime + after + place * notes.seconds;
    const tone = new OscillatorNode(audio, { type: notes.wave, frequency });
    const volume = new GainNode(audio, { gain: VOLUME });
    volume.gain.setTargetAtTime(0, start, notes.seconds / 2);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 3 * notes.seconds);
  }
}

export function switchSound() {
  on = !on;
  remember(KEY, on);
  showSoundSwitch();
  wake()?.then(() => sound("good"));
}

export function showSoundSwitch() {
  for (const one of all("[data-sound-switch]")) one.setAttribute("aria-checked", String(on));
}

/** A browser lets a page begin to make sounds only during a tap. */
function wake() {
  if (!on) return;
  audio ??= new AudioContext();
  return audio.resume();
}

document.addEventListener("click", wake);
