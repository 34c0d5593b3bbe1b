import { dealAttributes } from '../../../model/mahjongg/configuration.js';
import { boardAttributes } from '../../../model/mines/configuration.js';
import type { Refusal } from '../../../model/refusal.js';
import { attributesOf } from './attributes.js';
import { tagOf, type Field, type Options } from './options.js';

export type Problems = ReadonlyMap<Field, Refusal>;

/** What the element would refuse. Its own check gets one value after another, to tell whose fault it is. */
export function problemsOf(options: Options): Problems {
  const problems = new Map<Field, Refusal>();
  const tag = tagOf(options);
  if (tag === 'mines-puzzle') return problems;
  const reader = tag === 'mines-game' ? boardAttributes() : dealAttributes();
  const given: Record<string, string> = {};
  for (const { field, name, value } of attributesOf(options)) {
    given[name] = value;
    const [refusal] = reader.read(given).refusals;
    if (refusal) problems.set(field, refusal);
  }
  return problems;
}
