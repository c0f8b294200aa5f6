import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addressOf, PICTURE_LIMITS, type PictureKind } from '../../src/league/setup/look';
import { typedFrame } from '../../src/tacmap/art';
import type { Box } from '../../src/tacmap/geometry';
import { mapStateOf } from '../../src/tacmap/map-state';
import { type Field } from '../app/form';
import type { Answered } from '../app/server';
import { useSession } from '../app/session';
import { Banner } from '../look/banner';
import { PictureField } from '../look/picture-field';
import { usePictures } from '../look/pictures';
import { imageAt, jpegOf, swatchOf } from '../look/shrink';
import { Action, Submit } from '../parts/action';
import { Input } from '../parts/fields';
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
function Fitting({ frame, value: box, onChange }: { frame: Box } & Field<Box>): JSX.Element {
  const slider = (share: number, moved: (to: number) => Partial<Box>): Field => ({
    value: String(share),
    onChange: (to) => onChange({ ...box, ...moved(Number(to)) }),
  });
  const size = slider(box.width / frame.width, (to) => ({
    width: to * frame.width,
    height: (to * frame.width * box.height) / box.width,
  }));
  const along = (axis: 'x' | 'y', length: number): Field =>
    slider((box[axis] - frame[axis]) / length, (to) => ({ [axis]: frame[axis] + to * length }));
  const range = { type: 'range', min: -0.7, max: 0.7, step: 0.002 };
  return (
    <div class="row">
      <Input label="Size" {...range} min={0.4} max={3} {...size} />
      <Input label="Across" {...range} {...along('x', frame.width)} />
      <Input label="Down" {...range} {...along('y', frame.height)} />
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
      {art && (
        <Fitting frame={frame} value={art.box} onChange={(box) => setDraft({ ...art, box })} />
      )}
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
