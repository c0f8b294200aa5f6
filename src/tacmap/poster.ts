// The TacMap to print and frame.

import { line, moved, rectangle, hole, type Box, type Point } from './geometry';
import { shortened, widthOf, words } from './lettering';
import { letteringOf, type MapState } from './map-state';
import { fill, PARCHMENT, STEEL, type Paint } from './paint';
import { sceneOf, type Drawing, type SceneOptions } from './scene';

const MARGIN = 36;
const HEAD = 92;
const FOOT = 26;
/** For a PNG: A2 paper at about 200 dots an inch. */
export const PRINT_SCALE = 4;

const CREDIT = 'An unofficial Hive War league. Not endorsed by Games Workshop.';

function shifted(paint: Paint, by: Point): Paint {
  return 'text' in paint
    ? { ...paint, x: paint.x + by.x, y: paint.y + by.y }
    : { ...paint, rings: paint.rings.map((ring) => moved(ring, by, 1)) };
}

/** Every name is on it. `caption` says when this is, and heads the legend. */
export function posterOf(state: MapState, caption: string, options: SceneOptions = {}): Drawing {
  const scene = sceneOf({ ...state, title: caption }, { ...options, legend: true });
  const [width, height] = [scene.width + 2 * MARGIN, scene.height + HEAD + FOOT + MARGIN];
  const title = shortened(letteringOf(state, state.title).toUpperCase() || 'HIVE WAR', 40);
  const size = Math.min(46, (0.72 * scene.width) / widthOf(title));
  const heading = words(title, { x: width / 2, y: HEAD / 2 + 8 }, size, PARCHMENT);
  const y = HEAD / 2 + 8;
  const rules = [
    line({ x: MARGIN, y }, { x: heading.x - 20, y }, 1.5),
    line({ x: heading.x + heading.width + 20, y }, { x: width - MARGIN, y }, 1.5),
  ];
  const edge = (inset: number): ReturnType<typeof rectangle> =>
    rectangle({ x: width / 2, y: height / 2, width: width - inset, height: height - inset });
  const inset = (it: Box): Box => ({ ...it, x: it.x + MARGIN, y: it.y + HEAD });
  return {
    width,
    height,
    description: scene.description,
    art: scene.art && { box: inset(scene.art.box), frame: inset(scene.art.frame) },
    paints: [
      ...scene.paints.map((it) => shifted(it, { x: MARGIN, y: HEAD })),
      fill([edge(24), hole(edge(28)), ...rules], PARCHMENT, 0.7),
      heading,
      words(CREDIT, { x: width / 2, y: height - MARGIN + 2 }, 11, STEEL),
    ],
  };
}

const LINE = 34;

/** The map with a few lines under it, so that a chat which takes only the picture loses nothing. */
export function captioned(state: MapState, lines: readonly string[]): Drawing {
  const scene = sceneOf(state, { legend: true });
  const { width, height } = scene;
  const foot = LINE * (lines.length + 1);
  const ground = fill(
    [rectangle({ x: width / 2, y: height + foot / 2, width, height: foot })],
    PARCHMENT,
  );
  const texts = lines.map((text, index) =>
    words(
      text,
      { x: width / 2, y: height + LINE * (index + 1) },
      Math.min(22, (0.94 * width) / widthOf(text)),
      '#1c1813',
    ),
  );
  return { ...scene, height: height + foot, paints: [...scene.paints, ground, ...texts] };
}
