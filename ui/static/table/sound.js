// The quiet sounds of a card table, made from noise and sine waves.
import { BETWEEN_PACKETS } from "./motion.js";

const VOLUME = 0.5;
const CHIMES = { good: [523, 659, 784], bad: [392, 311], plain: [440, 587], hint: [440, 587] };

let audio, noise;

// A browser lets sound begin only during a tap.
export function wakeSound() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

function play(source, { after = 0, length, peak, rise = 0.004 }, through = source) {
  const [start, gain] = [audio.currentTime + after, audio.createGain()];
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(peak * VOLUME, start + rise);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + length);
  through.connect(gain).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

function rustle(frequency, shape) {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.getChannelData(0).forEach((_, at, samples) => (samples[at] = Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: frequency * (0.9 + Math.random() / 5), Q: 0.8 });
  play(source, shape, source.connect(filter));
}

const note = (frequency, shape) => play(new OscillatorNode(audio, { frequency }), shape);
const flick = (after) => rustle(3200, { after, length: 0.08, peak: 0.16, rise: 0.015 });

export function soundCard() {
  if (audio?.state !== "running") return;
  rustle(1700, { after: 0.12, length: 0.1, peak: 0.4 });
  note(140, { after: 0.12, length: 0.08, peak: 0.18 });
}

// `heard` is a card that was sounded when it was tapped.
export function soundChanges({ packets, played, gatheredBy, drew, pickedUp, moment }, heard) {
  if (audio?.state !== "running") return;
  packets.forEach((_, turn) => flick((turn * BETWEEN_PACKETS) / 1000));
  if (played.some((card) => card !== heard)) soundCard();
  if (gatheredBy !== null) rustle(1100, { length: 0.5, peak: 0.14, rise: 0.18 });
  if (drew || pickedUp) [0.2, 0.33].forEach(flick);
  CHIMES[moment?.tone]?.forEach((frequency, at) => note(frequency, { after: at * 0.11, length: 0.9, peak: 0.1, rise: 0.01 }));
}
