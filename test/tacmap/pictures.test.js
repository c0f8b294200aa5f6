import { colord } from 'colord';
import { chromium } from 'playwright-core';
import { findChromium, NO_CHROMIUM } from '../../.tools/chromium.cjs';
import { pictureOf } from '../../src/sheet/tabs/tacmap';
import { Canvas } from '../../src/tacmap/canvas';
import { ringsOf } from '../../src/tacmap/font/glyphs';
import { gapTo, ringOf } from '../../src/tacmap/geometry';
import { canLetter, words } from '../../src/tacmap/lettering';
import { keyText, numbered } from '../../src/tacmap/numbers';
import { fill } from '../../src/tacmap/paint';
import { pngOf } from '../../src/tacmap/png';
import { sceneOf } from '../../src/tacmap/scene';
import { svgOf } from '../../src/tacmap/svg';
import { hueFaults, midSeason, OWN_COLOURS, RAINBOW, sixSides, typedMap } from './support';

test('an edge shades each pixel by the share of it that is covered', () => {
  const canvas = new Canvas(3, 1, '#000000');
  canvas.fill(fill([ringOf([-5, 0, 1, 0, 3, 1, -5, 1])], '#c80000'));
  expect([...canvas.pixels].map((it) => it >> 16)).toEqual([0, 200, 150, 50]);
});

test('accented, Greek and Cyrillic letters are drawn as themselves', () => {
  const drawn = (text) => JSON.stringify(ringsOf(words(text, { x: 0, y: 0 }, 20, '#ffffff')));
  const letters = [...'eéèêěęệlłoőøßșğΩλЖїґ'];
  expect(new Set(letters.map(drawn)).size).toBe(letters.length);
  expect(drawn('e\u0301')).toBe(drawn('é'));
});

test('a name that the font lacks gets a number and a key', () => {
  const state = JSON.parse(
    JSON.stringify(midSeason())
      .replaceAll('"Sump"', '"巢都"')
      .replaceAll('"Xenos"', '"異形"')
      .replaceAll('Kraków Spire', 'Spire 🔥')
      .replaceAll('Eternal Swamp', 'ぬま'),
  );
  const { paints, places } = sceneOf(numbered(state), { legend: true });
  const texts = paints.flatMap(({ text }) => text ?? []);
  expect(keyText(state)).toBe('On the map: #1 巢都, #2 異形, #3 Spire 🔥, #4 ぬま');
  expect(places.find(({ name }) => name === '巢都').label.lines).toEqual(['#1']);
  expect(texts).toEqual(expect.arrayContaining(['#2', '#3', '#4']));
  expect([texts.filter((it) => !canLetter(it)), keyText(midSeason())]).toEqual([[], '']);
});

test.each([25, 150, 300])('a map of %i Locations is within the limits for a picture', (count) => {
  const png = Buffer.from(pictureOf(typedMap(count, count, 'even')));
  expect(png.length).toBeLessThan(count > 25 ? 500_000 : 200_000);
  expect(png.readUInt32BE(16) * png.readUInt32BE(20)).toBeLessThan(1_000_000);
});

test.each([
  ['the usual colours', undefined, null],
  ["a club's own colours", OWN_COLOURS, null],
  ["a club's own art", OWN_COLOURS, RAINBOW],
])(
  "land has its holder's hue on every terrain, and neutral land has none, with %s",
  (_, colours, art) => {
    const state = sixSides(colours);
    const png = pngOf(sceneOf(state, { pixels: 680, art: art?.box }), 1, art);
    expect(hueFaults(state, png)).toEqual([]);
  },
);

test('on a phone, each structure and a Supply Cache has a colour of its own, and is 7 pixels across', () => {
  const { paints, places, width } = sceneOf(midSeason(), { pixels: 336 });
  const { marker } = places.find(({ name }) => name === 'Ore Fields');
  const plates = paints.filter(({ rings, colour }) => {
    const xs = rings?.[0]?.every((it) => gapTo(marker, it) === 0) && rings[0].map(({ x }) => x);
    return (
      xs &&
      ((Math.max(...xs) - Math.min(...xs)) * 336) / width >= 7 &&
      colord(colour).brightness() > 0.7
    );
  });
  expect(new Set(plates.map(({ colour }) => colour)).size).toBeGreaterThanOrEqual(4);
});

describe('in a browser', () => {
  let browser, page;
  beforeAll(async () => {
    const executablePath = findChromium();
    if (!executablePath) throw new Error(NO_CHROMIUM);
    browser = await chromium.launch({ executablePath });
    page = await browser.newPage();
  });
  afterAll(() => browser?.close());

  test('the PNG and the SVG are the same picture', async () => {
    const whole = sceneOf(midSeason(), { legend: true });
    const scene = { ...whole, paints: whole.paints.filter((it) => it.rings) };
    const urls = [
      `data:image/png;base64,${Buffer.from(pngOf(scene)).toString('base64')}`,
      `data:image/svg+xml,${encodeURIComponent(svgOf(scene))}`,
    ];
    const differing = await page.evaluate(
      async ([urls, width, height]) => {
        const pixelsOf = async (src) => {
          const image = Object.assign(new globalThis.Image(), { src });
          await image.decode();
          const context = new globalThis.OffscreenCanvas(width, height).getContext('2d');
          context.drawImage(image, 0, 0, width, height);
          return context.getImageData(0, 0, width, height).data;
        };
        const [png, svg] = await Promise.all(urls.map(pixelsOf));
        return png.filter((value, i) => Math.abs(value - svg[i]) > 24).length / png.length;
      },
      [urls, scene.width, scene.height],
    );
    expect(differing).toBeLessThan(0.003);
  });

  test("on a page too, land over a club's art has its holder's hue", async () => {
    const state = sixSides(OWN_COLOURS);
    const scene = sceneOf(state, { pixels: 680, art: RAINBOW.box });
    const { width, height, bytes } = RAINBOW;
    const stripes = [...bytes.subarray(-width * height)]
      .slice(0, width)
      .map(
        (it, x) =>
          `<rect x="${x}" width="1" height="1" fill="rgb(${[...bytes.subarray(3 * it, 3 * it + 3)]})"/>`,
      );
    const art = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 1" preserveAspectRatio="none">${stripes.join('')}</svg>`;
    await page.setContent(
      `<div style="width:${scene.width}px">${svgOf(scene, `data:image/svg+xml,${encodeURIComponent(art)}`)}</div>`,
    );
    expect(hueFaults(state, await page.getByRole('img').first().screenshot())).toEqual([]);
  });

  test('a name that looks like markup stays a name', async () => {
    const name = `<i id="x">&'`;
    const state = JSON.parse(
      JSON.stringify(midSeason()).replaceAll('"Sump"', JSON.stringify(name)),
    );
    await page.setContent(svgOf(sceneOf(state)));
    expect(await page.locator('text').allTextContents()).toContain(name);
    expect(await page.getByRole('img').getAttribute('aria-label')).toContain(`attacks ${name}`);
    expect(await page.locator('i, [id]').count()).toBe(0);
  });
});
