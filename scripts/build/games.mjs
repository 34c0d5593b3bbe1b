// Bundles the games and their language files, with the steps that need to see the whole source.
import { arrange } from './arrange.mjs';
import { asScript, bundlePieces, minifyPieces } from './bundle.mjs';
import { shortenCssNames } from './css-names.mjs';
import { classNameOf } from './editor-support.mjs';
import { keyByEnglish, planInlining } from './inline-text.mjs';
import { findInnerNames } from './inner-names.mjs';
import { LIT_INNER_NAMES } from './lit-cuts.mjs';
import { checkLitUse } from './lit-use.mjs';
import { minifiedTemplates } from './markup.mjs';
import { typescriptProgram } from './program.mjs';
import { shrink } from './shrink.mjs';
import { propertyNames } from './syntax.mjs';
import { trimmedLit } from './trimmed-lit.mjs';
import { dropUnreadProperties } from './unread-css.mjs';
import { dropUnusedHooks } from './unused-hooks.mjs';

export function gameBundler(tags) {
  const program = typescriptProgram(tags.map((tag) => `src/${tag}.ts`));
  checkLitUse(program);
  const text = planInlining(program);
  const { inner, kept } = findInnerNames(program, tags.map(classNameOf), text.inlined);
  const templates = minifiedTemplates(text.sourceOf);

  /** lit has no types for its insides, so a name that it uses is shortened only if known as its own. */
  function namesToShorten(pieces) {
    const lit = pieces.filter(({ path }) => path.includes('node_modules/'));
    const inLit = propertyNames(lit.map((piece) => piece.text).join(''));
    const isLitsOwn = (name) => name.startsWith('_') || LIT_INNER_NAMES.includes(name);
    return [
      ...inner.filter((name) => !inLit.has(name)),
      ...[...inLit].filter((name) => isLitsOwn(name) && !kept.has(name)),
    ];
  }

  return {
    /** `pieces` is the code before minifying, with the source file that each piece came from. */
    async bundleGame(tag) {
      const pieces = await bundlePieces(`src/${tag}.ts`, { plugins: [templates, trimmedLit] });
      const needed = shortenCssNames(dropUnreadProperties(dropUnusedHooks(pieces)));
      const code = arrange(await shrink(needed, namesToShorten(pieces)));
      const guard = `globalThis.document&&globalThis.customElements&&!customElements.get("${tag}")`;
      return { code: asScript(code, pieces, guard), pieces };
    },

    async bundleLanguage(entry) {
      const pieces = await bundlePieces(entry);
      const own = pieces.find(({ path }) => path === entry);
      own.text = keyByEnglish(own.text, text.english);
      return asScript(await minifyPieces(pieces), pieces, 'globalThis.document');
    },
  };
}
