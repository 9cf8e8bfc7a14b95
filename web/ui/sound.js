// Plays the engine's notes, quietly.

/** @import { Note } from "../protocol.js" */

const LOUDNESS = 0.07;

/** @type {AudioContext | undefined} */
let audio;

/** @param {Note[]} notes */
export function play(notes) {
  audio ??= new AudioContext();
  audio.resume();
  for (const { hz, at, ms } of notes) {
    const start = audio.currentTime + at / 1000;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: hz });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(1e-4, start + ms / 1000);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ms / 1000);
  }
}
