import axe from 'axe-core';

/** What axe finds wrong inside the elements that `selector` matches, a line for each fault. */
export async function axeViolations(page, selector = 'html') {
  await page.evaluate(axe.source);
  return page.evaluate(async (context) => {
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

    const { violations } = await window.axe.run(context);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
    );
  }, selector);
}
