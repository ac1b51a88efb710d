// A chime and a buzz for the phone whose turn has come, and a fanfare.

import { artUrl, byId } from "./dom.js";
import { recall, remember } from "./storage.js";

/** @type {AudioContext | null} */
let audio = null;

function isMuted() {
  return recall("localStorage", "muted") === "yes";
}

function showSwitch() {
  byId("sound").setAttribute("aria-pressed", String(!isMuted()));
  byId("sound").children[0].setAttribute("src", artUrl(isMuted() ? "button-muted" : "button-sound"));
}

/** @param {number[][]} tones each one's start and length in seconds, and its first and last MIDI pitch */
export function playTones(tones) {
  if (audio?.state !== "running" || isMuted()) return;
  const hertz = (/** @type {number} */ pitch) => 440 * 2 ** ((pitch - 69) / 12);
  for (const [delay, length, from, to] of tones) {
    const start = audio.currentTime + delay;
    const [bell, volume] = [audio.createOscillator(), audio.createGain()];
    bell.type = "triangle";
    bell.frequency.setValueAtTime(hertz(from), start);
    bell.frequency.exponentialRampToValueAtTime(hertz(to), start + length);
    volume.gain.setValueAtTime(0.0001, start);
    volume.gain.exponentialRampToValueAtTime(0.3, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + Math.max(length, 0.3));
    bell.connect(volume).connect(audio.destination);
    bell.start(start);
    bell.stop(start + Math.max(length, 0.3));
  }
}

/** @param {number[]} pitches one after another */
function ring(pitches) {
  playTones(pitches.map((pitch, index) => [index * 0.13, 0.7, pitch, pitch]));
}

export function chime() {
  ring([79, 86]);
  // An iPhone cannot buzz, and no phone may before it has been touched.
  if (audio && "vibrate" in navigator) navigator.vibrate([90, 60, 90]);
}

export function fanfare() {
  ring([72, 76, 79, 84, 79, 84]);
}

/** With the phone's own voice, where it has one. */
export function sayAloud(/** @type {string} */ text) {
  ring([81]);
  if (isMuted() || !("speechSynthesis" in window)) return;
  const line = new SpeechSynthesisUtterance(text);
  line.lang = document.documentElement.lang;
  speechSynthesis.cancel();
  speechSynthesis.speak(line);
}

export function prepareSound() {
  // A page may sound only after a tap, and a lock can take that away again.
  document.addEventListener("click", () => {
    audio ??= "AudioContext" in window ? new AudioContext() : null;
    audio?.resume().catch(() => {});
  });
  // On an iPhone a lock leaves it interrupted.
  document.addEventListener("visibilitychange", () => document.hidden || audio?.resume().catch(() => {}));
  byId("sound").addEventListener("click", () => {
    remember("localStorage", "muted", isMuted() ? "no" : "yes");
    showSwitch();
    ring([79]);
  });
  showSwitch();
}
