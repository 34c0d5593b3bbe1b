import { expect } from '@open-wc/testing';
import { faceSvg } from '../../../src/components/mahjongg/tile-art.js';

const TILES = Object.entries({ B: 9, D: 9, C: 9, W: 4, R: 3, F: 4, S: 4 }).flatMap(
  ([suit, length]) => Array.from({ length }, (_, at) => `${suit}${at + 1}`),
);
const MARGIN = 20;

const parse = (tile) =>
  new DOMParser().parseFromString(
    faceSvg(tile).replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"'),
    'image/svg+xml',
  );

/** Paints a face with a margin all round, in which whatever sticks out would show. */
async function paint(tile) {
  const [width, height] = [120 + 2 * MARGIN, 160 + 2 * MARGIN];
  const svg = parse(tile).documentElement;
  svg.setAttribute('viewBox', `${-MARGIN} ${-MARGIN} ${width} ${height}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.outerHTML)}`;
  await image.decode();
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(image, 0, 0, width, height);
  context.translate(MARGIN, MARGIN);
  return context;
}

function pixelsOf(context) {
  const { width, height } = context.canvas;
  return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
}

describe('the faces of the tiles', () => {
  it('are well-formed, of a few plain shapes', () => {
    expect(TILES).to.have.length(42);
    for (const tile of TILES) {
      const face = parse(tile);
      expect(
        face.querySelectorAll(':not(svg, g, path, circle), [style], [id]'),
        tile,
      ).to.have.length(0);
      expect(face.querySelectorAll('svg *').length, tile).to.be.within(2, 10);
      expect(face.documentElement.textContent.trim(), tile).to.equal('');
      expect(faceSvg(tile), tile).not.to.match(/NaN|undefined|data:/);
    }
  });

  it('differ from each other, even without their indices', async () => {
    const pictures = new Set();
    for (const context of await Promise.all(TILES.map(paint))) {
      context.clearRect(0, 0, 32, 36);
      pictures.add(pixelsOf(context).join());
    }
    expect(pictures.size).to.equal(TILES.length);
  });

  it('stay inside their box', async () => {
    const contexts = await Promise.all(TILES.map(paint));
    for (const [at, context] of contexts.entries()) {
      expect(pixelsOf(context).some(Boolean), TILES[at]).to.equal(true);
      context.clearRect(0, 0, 120, 160);
      expect(pixelsOf(context).some(Boolean), TILES[at]).to.equal(false);
    }
  });
});
