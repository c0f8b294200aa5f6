import type { JSX } from 'preact';
import { addressOf } from '../../src/league/setup/look';
import { useSession } from '../app/session';
import { PictureField } from '../look/picture-field';
import { imageAt, jpegOf, swatchOf } from '../look/shrink';
import { Action } from '../parts/action';
import { CANVAS, type Frame } from './frame';

interface Props {
  /** As a data address; empty if there is none. */
  readonly picture: string;
  readonly frame: Frame;
  onPicture(picture: string | null): void;
}

export function Tracing({ picture, frame, onPicture }: Props): JSX.Element {
  const { ask } = useSession();

  async function save(): ReturnType<typeof ask<'savePictures'>> {
    const image = await imageAt(picture);
    const scale =
      Math.min(CANVAS.width / image.width, CANVAS.height / image.height) / frame.axes.scale;
    const middle = frame.toMap({ x: CANVAS.width / 2, y: CANVAS.height / 2 });
    const box = { ...middle, width: image.width * scale, height: image.height * scale };
    const [, jpeg = ''] = picture.split(',');
    return ask('savePictures', { map: { jpeg, box, swatch: swatchOf(image) } });
  }

  return (
    <>
      <p class="muted">
        Your club's own map, shown under the drawing. It stays in this browser tab unless you use it
        on the TacMap.
      </p>
      <PictureField
        label="Picture to trace"
        onImage={(image) => onPicture(addressOf({ jpeg: jpegOf(image, 'map') }))}
      />
      {picture && (
        <div class="row wrap">
          <Action
            key={picture}
            run={save}
            says="It is now your map art. Save the map too, if you have changed it."
          >
            Use it on the TacMap
          </Action>
          <button onClick={() => onPicture(null)}>Remove the picture</button>
        </div>
      )}
    </>
  );
}
