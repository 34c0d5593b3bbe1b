/*
 * A counter and a second word, both made from the seeds, go through an integer scrambler. Only
 * 32-bit integer arithmetic is used, so every engine draws the same numbers. Numbered boards and
 * deals rest on this sequence: it must never change.
 */

/** Draws a whole number from 0 to `bound` − 1, each as likely as the next. */
export type Random = (bound: number) => number;

function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  word = Math.imul(word ^ (word >>> 15), 0x846ca68b);
  return word ^ (word >>> 16);
}

const GOLDEN_STEP = 0x9e3779b9;

export function seededRandom(...seeds: number[]): Random {
  let counter = 0;
  let stream = 0;
  for (const seed of seeds) {
    counter = scramble(counter + seed + GOLDEN_STEP);
    stream = scramble(stream ^ counter) + 1;
  }
  return (bound) => {
    for (;;) {
      counter = (counter + GOLDEN_STEP) | 0;
      const draw = scramble(scramble(counter) ^ stream) >>> 1;
      const result = draw % bound;
      // The last, incomplete run of `bound` values would favour small results.
      if (draw - result <= 0x80000000 - bound) return result;
    }
  };
}

/** The same items, every order as likely as the next. */
export function inRandomOrder<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.map(() => left.splice(random(left.length), 1)[0]);
}
