import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ImportPreview } from '../../src/addon/features/season/import-season';
import { describeProblem, type Problem } from '../../src/input/problem';
import type { Sent } from '../../src/season/files';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Alert, Lines, Notice, Warnings } from '../parts/notices';
import { unpack } from './archive';

export function ImportSeason(): JSX.Element {
  const { ask } = useSession();
  const [chosen, setChosen] = useState({ files: [] as Sent, problems: [] as Problem[], turn: 0 });
  const [preview, setPreview] = useState<ImportPreview | 'imported' | null>(null);
  const { files, problems, turn } = chosen;

  async function choose(list: readonly File[]): Promise<void> {
    const read = await Promise.all(
      list.map(async (it) => [it.name, new Uint8Array(await it.arrayBuffer())] as const),
    );
    const found: Problem[] = [];
    setPreview(null);
    setChosen({ files: unpack(read, found), problems: found, turn: turn + 1 });
  }

  return (
    <>
      <p>Moves a season that is under way into a sheet whose league has not started.</p>
      <label class="field">
        The season's zip, or its files
        <input
          type="file"
          multiple
          accept=".zip,.json,.csv,.tsv"
          onChange={(event) => choose([...(event.currentTarget.files ?? [])])}
        />
      </label>
      <Alert lines={problems.map(describeProblem)} />
      {preview === 'imported' ? (
        <Notice tone="good">
          The season is imported. Name any Spiremasters that the files did not, and have them seal
          their hidden TacOps again.
        </Notice>
      ) : preview ? (
        <>
          <Notice>
            <Lines lines={preview.lines} />
          </Notice>
          <Warnings lines={preview.warnings} />
          <Action
            key="import"
            primary
            run={async () => {
              // A run keeps the zone that it started with, so the tabs would be drawn in the old one.
              if (preview.zone) await ask('setTimeZone', { zone: preview.zone });
              return ask('importSeason', { files });
            }}
            done={() => setPreview('imported')}
          >
            Import this season
          </Action>
        </>
      ) : (
        <Action
          key={turn}
          disabled={turn === 0 || problems.length > 0}
          run={() => ask('previewImport', { files })}
          done={setPreview}
        >
          Check the files
        </Action>
      )}
    </>
  );
}
