import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addressOf, PICTURE_LIMITS, type PictureKind } from '../../src/league/setup/look';
import { typedFrame } from '../../src/tacmap/art';
import type { Box } from '../../src/tacmap/geometry';
import { mapStateOf } from '../../src/tacmap/map-state';
import type { Answered } from '../app/server';
import { useSession } from '../app/session';
import { Banner } from '../look/banner';
import { PictureField } from '../look/picture-field';
import { usePictures } from '../look/pictures';
import { imageAt, jpegOf, swatchOf } from '../look/shrink';
import { Action, Submit } from '../parts/action';
import { TacMap } from '../parts/tacmap';

const limitText = (kind: PictureKind): string =>
  `It is shrunk to at most ${PICTURE_LIMITS[kind].pixels} pixels and ${PICTURE_LIMITS[kind].bytes / 1000} KB.`;

interface SavingProps {
  readonly kind: PictureKind;
  readonly noun: string;
  /** Undefined while no new picture waits. */
  readonly save: (() => Promise<Answered<unknown>>) | undefined;
  close(): void;
}

function Saving({ kind, noun, save, close }: SavingProps): JSX.Element | null {
  const { view, ask } = useSession();
  if (save)
    return (
      <Submit run={save} close={close}>
        Save the {noun}
      </Submit>
    );
  if (!view.look?.[kind]) return null;
  return <Action run={() => ask('removePicture', { kind })}>Remove the {noun}</Action>;
}

/** Each slider goes by shares of the map's frame. */
function Fitting({
  frame,
  box,
  onBox,
}: {
  frame: Box;
  box: Box;
  onBox(box: Box): void;
}): JSX.Element {
  const slider = (
    label: string,
    min: number,
    max: number,
    value: number,
    moved: (to: number) => Partial<Box>,
  ): JSX.Element => (
    <label class="field">
      {label}
      <input
        type="range"
        min={min}
        max={max}
        step={0.002}
        value={value}
        onInput={(event) => onBox({ ...box, ...moved(Number(event.currentTarget.value)) })}
      />
    </label>
  );
  return (
    <div class="row">
      {slider('Size', 0.4, 3, box.width / frame.width, (to) => ({
        width: to * frame.width,
        height: (to * frame.width * box.height) / box.width,
      }))}
      {slider('Across', -0.7, 0.7, (box.x - frame.x) / frame.width, (to) => ({
        x: frame.x + to * frame.width,
      }))}
      {slider('Down', -0.7, 0.7, (box.y - frame.y) / frame.height, (to) => ({
        y: frame.y + to * frame.height,
      }))}
    </div>
  );
}

function MapArt(): JSX.Element {
  const { view, ask } = useSession();
  const saved = usePictures().map;
  const [draft, setDraft] = useState<typeof saved>();
  const [art, state] = [draft ?? saved, mapStateOf(view.league)];
  const frame = typedFrame(state);

  function cover(image: HTMLImageElement): void {
    const scale = Math.max(frame.width / image.width, frame.height / image.height);
    setDraft({
      jpeg: jpegOf(image, 'map'),
      box: { ...frame, width: image.width * scale, height: image.height * scale },
    });
  }

  async function save(): Promise<Answered<unknown>> {
    const map = draft && { ...draft, swatch: swatchOf(await imageAt(addressOf(draft))) };
    return ask('savePictures', { map });
  }

  return (
    <section class="art-fitting">
      <h3>Map art</h3>
      <p class="muted">
        It lies under the markers, on the pages, the poster and the TacMap tab. {limitText('map')}
      </p>
      <PictureField label="Picture for the map" onImage={cover} />
      {art && <TacMap state={state} art={art} />}
      {art && <Fitting frame={frame} box={art.box} onBox={(box) => setDraft({ ...art, box })} />}
      <Saving kind="map" noun="map art" save={draft && save} close={() => setDraft(undefined)} />
    </section>
  );
}

function BannerArt(): JSX.Element {
  const { ask } = useSession();
  const [banner, setBanner] = useState<{ jpeg: string }>();
  return (
    <section class="art-fitting">
      <h3>Banner</h3>
      <p class="muted">
        It heads the website and the sidebar, cut to a strip five times as wide as it is high.{' '}
        {limitText('banner')}
      </p>
      <PictureField
        label="Picture for the banner"
        onImage={(image) => setBanner({ jpeg: jpegOf(image, 'banner') })}
      />
      {banner ? (
        <div class="club-banner">
          <img src={addressOf(banner)} alt="The new banner" />
        </div>
      ) : (
        <Banner />
      )}
      <Saving
        kind="banner"
        noun="banner"
        save={banner && (() => ask('savePictures', { banner }))}
        close={() => setBanner(undefined)}
      />
    </section>
  );
}

export function OwnLook(): JSX.Element {
  return (
    <>
      <p>Your pictures are kept in this spreadsheet, and anyone who opens the website sees them.</p>
      <MapArt />
      <BannerArt />
    </>
  );
}
