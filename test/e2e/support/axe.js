import { readFileSync } from 'node:fs';

const SOURCE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** What axe finds wrong inside the elements that `selector` matches, a line for each fault. All `rules` by default. */
export async function axeViolations(page, selector = 'html', rules) {
  // Loading axe takes several times as long as running it.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(SOURCE);
  return page.evaluate(
    async ([context, runOnly]) => {
      // Contrast that is measured in the middle of a fade is not what a player reads.
      const animationsIn = (root) => [
        ...root.getAnimations(),
        ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
          shadowRoot ? animationsIn(shadowRoot) : [],
        ),
      ];
      const ending = animationsIn(document).filter(
        ({ effect, playState }) =>
          playState === 'running' && effect.getComputedTiming().endTime < Infinity,
      );
      await Promise.allSettled(ending.map((animation) => animation.finished));

      const { violations } = await window.axe.run(context, {
        resultTypes: ['violations'],
        ...(runOnly && { runOnly }),
      });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
      );
    },
    [selector, rules],
  );
}
