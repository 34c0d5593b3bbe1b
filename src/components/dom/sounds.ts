/** Each sound is a run of notes, in hertz. */
const TUNES = {
  move: [520],
  mark: [780, 1040],
  miss: [150, 110],
  won: [523, 659, 784, 1047],
  lost: [196, 147, 98, 65],
};
export type Sound = keyof typeof TUNES;

const NOTE_SECONDS = 0.08;
let context: AudioContext | undefined;

export function playSound(sound: Sound): void {
  if (!globalThis.AudioContext) return;
  if (context?.state === 'closed') context = undefined;
  const audio = (context ??= new AudioContext());
  // Not only `suspended`: after a phone call, Safari's is `interrupted`.
  if (audio.state !== 'running') audio.resume().catch(() => {});
  TUNES[sound].forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });
}
