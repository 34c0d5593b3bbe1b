/** Each sound is a run of notes, in hertz. */
const TUNES = {
  move: [520],
  mark: [780, 1040],
  miss: [220, 165],
  won: [523, 659, 784, 1047],
  lost: [330, 262, 220, 165],
};
/** A number is an opening of so many squares. */
export type Sound = keyof typeof TUNES | number;

/** An opening climbs this scale, by a note each time that its size trebles. */
const SCALE = [523, 587, 659, 784, 880, 1047];

const NOTE_SECONDS = 0.08;
let context: AudioContext | undefined;

export function playSound(sound: Sound): void {
  if (!globalThis.AudioContext) return;
  if (context?.state === 'closed') context = undefined;
  const audio = (context ??= new AudioContext());
  // Not only `suspended`: after a phone call, Safari's is `interrupted`.
  if (audio.state !== 'running') audio.resume().catch(() => {});
  const tune = typeof sound === 'number' ? SCALE.filter((_, at) => 3 ** at <= sound) : TUNES[sound];
  tune.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 4 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    // A note that began at full strength would click.
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(0.1, start + 0.01)
      .exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });
}
