// The table's sounds, made with Web Audio from noise and plain tones, and the vibration that goes with each.
import { cardsHome, cuesOf } from "./cues.js";
/** @import { State, Turn } from "../state/types.js" */
/** @import { Cue } from "./cues.js" */

/** @typedef {{ audio: BaseAudioContext, output: AudioNode, at: number }} Voice Where and when a sound is played. */

// A pentatonic scale, in semitones, so that any notes that meet go well together.
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const C5 = 523.25;
const pitch = (/** @type {number} */ semitones) => C5 * 2 ** (semitones / 12);

/** In milliseconds, on and off by turns. */
const VIBRATIONS = {
  pickUp: [5],
  layDown: [9],
  turn: [],
  home: [14],
  refusal: [18, 50, 18],
  win: [25, 70, 25, 70, 60],
};

/**
 * A sound's loudness: it swells quickly and dies away.
 * @type {(voice: Voice, start: number, length: number, loudness: number, swell: number) => GainNode}
 */
function envelope({ audio, output }, start, length, loudness, swell) {
  const node = new GainNode(audio, { gain: 0 });
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(loudness, start + swell);
  node.gain.exponentialRampToValueAtTime(0.0001, start + length);
  node.connect(output);
  return node;
}

/**
 * Paper on cloth: noise round a frequency that slides.
 * @type {(voice: Voice, sound: { after?: number, length: number, from: number, to: number, loudness: number, swell?: number }) => void}
 */
function rustle(voice, { after = 0, length, from, to, loudness, swell = 0.003 }) {
  const { audio } = voice;
  const start = voice.at + after;
  const buffer = audio.createBuffer(1, Math.ceil(length * audio.sampleRate), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const filter = new BiquadFilterNode(audio, { type: "bandpass", Q: 0.9 });
  filter.frequency.setValueAtTime(from, start);
  filter.frequency.exponentialRampToValueAtTime(to, start + length);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(filter).connect(envelope(voice, start, length, loudness, swell));
  source.start(start);
}

/** @type {(voice: Voice, sound: { after?: number, length: number, frequency: number, loudness: number, type?: OscillatorType }) => void} */
function tone(voice, { after = 0, length, frequency, loudness, type = "sine" }) {
  const start = voice.at + after;
  const source = new OscillatorNode(voice.audio, { type, frequency });
  source.connect(envelope(voice, start, length, loudness, 0.005));
  source.start(start);
  source.stop(start + length);
}

/** @type {(voice: Voice, after: number, semitones: number, length: number) => void} */
function chime(voice, after, semitones, length) {
  tone(voice, { after, length, frequency: pitch(semitones), loudness: 0.13 });
  tone(voice, { after, length: length / 3, frequency: 3 * pitch(semitones), loudness: 0.025 });
}

/**
 * `progress` is the share of the cards that are home.
 * @type {Record<Cue, (voice: Voice, progress: number) => void>}
 */
export const SOUNDS = {
  pickUp(voice) {
    rustle(voice, { length: 0.09, from: 1800, to: 4200, loudness: 0.2, swell: 0.02 });
  },
  layDown(voice) {
    rustle(voice, { length: 0.09, from: 2200, to: 700, loudness: 0.55 });
    tone(voice, { length: 0.08, frequency: 170, loudness: 0.16 });
  },
  turn(voice) {
    rustle(voice, { after: 0.04, length: 0.1, from: 1400, to: 5200, loudness: 0.2, swell: 0.04 });
    rustle(voice, { after: 0.14, length: 0.04, from: 3200, to: 2000, loudness: 0.35 });
  },
  // The note climbs as the foundations fill.
  home(voice, progress) {
    rustle(voice, { length: 0.07, from: 2600, to: 1100, loudness: 0.35 });
    chime(voice, 0.03, SCALE[Math.round(progress * (SCALE.length - 1))], 0.55);
  },
  refusal(voice) {
    tone(voice, { length: 0.14, frequency: 262, loudness: 0.18, type: "triangle" });
    tone(voice, { after: 0.1, length: 0.2, frequency: 208, loudness: 0.18, type: "triangle" });
  },
  win(voice) {
    [-5, 0, 4, 7, 4, 7].forEach((note, index) => chime(voice, 0.3 + 0.13 * index, note, 0.6));
    for (const note of [-12, 0, 7, 12, 16]) chime(voice, 1.15, note, 2);
  },
};

export class Sounds {
  /** @type {AudioContext | null} */
  #audio = null;

  /** @param {boolean} vibrates */
  constructor(vibrates) {
    this.vibrates = vibrates;
  }

  /** Browsers let sound begin only in answer to a press or a key, so call this from one. */
  wake() {
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== "running") this.#audio.resume().catch(() => undefined);
  }

  /** It also cuts off whatever is sounding. */
  silence() {
    this.#audio?.close();
    this.#audio = null;
  }

  /** @type {(before: State, turn: Turn) => void} */
  accompany(before, turn) {
    const packSize = Object.values(turn.state.chart.copies).reduce((sum, copies) => sum + copies);
    for (const cue of cuesOf(before, turn)) this.play(cue, cardsHome(turn.state) / packSize);
  }

  /** @type {(cue: Cue, progress?: number) => void} */
  play(cue, progress = 0) {
    const audio = this.#audio;
    if (!audio || document.hidden) return;
    SOUNDS[cue]({ audio, output: audio.destination, at: audio.currentTime }, progress);
    if (this.vibrates && VIBRATIONS[cue].length) navigator.vibrate?.(VIBRATIONS[cue]);
  }
}
