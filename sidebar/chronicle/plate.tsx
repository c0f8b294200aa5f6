import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { addressOf } from '../../src/league/setup/look';
import type { MapMoment } from '../../src/league/stories/moments';
import { mapStateOf } from '../../src/tacmap/map-state';
import { sceneOf } from '../../src/tacmap/scene';
import { svgOf } from '../../src/tacmap/svg';
import { useSession } from '../app/session';
import { usePictures } from '../look/pictures';
import { TacMap } from '../parts/tacmap';

/** Paper takes finer lettering than a screen: about as much as screens of these widths. */
const ON_PAPER = { page: { pixels: 700, legend: true }, half: { pixels: 460 } } as const;

/** A book has many maps, and a large one is slow. Each is drawn as the reader comes near it. */
export function Plate(props: { moment: MapMoment; across?: keyof typeof ON_PAPER }): JSX.Element {
  const { moment, across = 'page' } = props;
  const { league } = useSession().view;
  const art = usePictures().map;
  const [due, draw] = useState(false);
  const paper = useRef<HTMLDivElement>(null);
  const { title, ...map } = moment;
  const state = { ...mapStateOf(league), ...map };
  useEffect(() => {
    const near = new IntersectionObserver(
      (all) => all.some((it) => it.isIntersecting) && draw(true),
      {
        rootMargin: '50%',
      },
    );
    if (paper.current?.parentElement) near.observe(paper.current.parentElement);
    return () => near.disconnect();
  }, []);
  useEffect(() => {
    // The browser lays out the pages at once, so this cannot wait for a render.
    const engrave = (): void => {
      const scene = sceneOf(state, { ...ON_PAPER[across], art: art?.box });
      if (paper.current) paper.current.innerHTML = svgOf(scene, art && addressOf(art));
    };
    addEventListener('beforeprint', engrave);
    return () => removeEventListener('beforeprint', engrave);
  });
  return (
    <figure>
      <div class="paper" ref={paper} />
      {due ? <TacMap state={state} /> : <div class="undrawn" />}
      <figcaption>{title}</figcaption>
    </figure>
  );
}
