// Three quiet sounds, made on the spot: a card, a take and a steal.

/** Each note's pitch in hertz, then when it starts and how long it lasts, in seconds. */
const NOTES: Record<string, [number, number, number][]> = {
  card: [[196, 0, 0.07]],
  take: [
    [392, 0, 0.14],
    [523, 0.09, 0.22],
  ],
  steal: [
    [392, 0, 0.12],
    [523, 0.08, 0.12],
    [659, 0.16, 0.12],
    [784, 0.24, 0.32],
  ],
};
const VOLUME = 0.07;
/** Milliseconds. The card is landing by then, and its frame has not waited for the speaker. */
const LANDING = 200;

let audio: AudioContext | undefined;

function awake() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

/** Call at a tap: Safari lets sound start only just after one. */
export function allowSound() {
  if ("AudioContext" in window && audio?.state !== "running") setTimeout(awake, LANDING);
}

function play(name: string) {
  const context = awake();
  for (const [frequency, after, length] of NOTES[name]) {
    const start = context.currentTime + after;
    const note = new OscillatorNode(context, { type: "triangle", frequency });
    const loudness = new GainNode(context, { gain: 0 });
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    loudness.gain.exponentialRampToValueAtTime(0.0001, start + length);
    note.connect(loudness).connect(context.destination);
    note.start(start);
    note.stop(start + length);
  }
}

/** Before any tap it is silent: the browser would only keep the sounds for later. */
export function sound(name: string) {
  setTimeout(() => audio && !document.hidden && play(name), LANDING);
}
