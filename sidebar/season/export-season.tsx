import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type SeasonRecord } from '../../src/season/write-season';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Warnings } from '../parts/notices';
import { Panel } from '../parts/panel';
import { Copyable } from '../share/copyable';
import { seasonTexts, zipOf } from './archive';

function Files({ texts }: { texts: Readonly<Record<string, string>> }): JSX.Element {
  const [link, setLink] = useState<string>();
  useEffect(() => {
    const url = URL.createObjectURL(
      new Blob([new Uint8Array(zipOf(texts))], { type: 'application/zip' }),
    );
    setLink(url);
    return () => URL.revokeObjectURL(url);
  }, [texts]);
  return (
    <>
      <p>
        <a href={link} download="hive-war-season.zip">
          Download the zip
        </a>
      </p>
      <p class="muted">If nothing downloads, copy each text into a file of that name.</p>
      {Object.entries(texts).map(([name, text]) => (
        <Panel key={name} title={name}>
          <Copyable label={name} text={text} rows={8} />
        </Panel>
      ))}
    </>
  );
}

export function ExportButton({ children }: { children: string }): JSX.Element {
  const { ask } = useSession();
  const [record, show] = useState<SeasonRecord>();
  const texts = useMemo(() => record && seasonTexts(record), [record]);
  return (
    <>
      <Action run={() => ask('seasonRecord', {})} done={show}>
        {children}
      </Action>
      <Warnings lines={record?.warnings ?? []} />
      {texts && <Files texts={texts} />}
    </>
  );
}

export function ExportSeason(): JSX.Element {
  return (
    <>
      <p>
        The season as it is recorded: Season.json for Import season, and CSV files to read. They
        hold no email address, no link, no orders that are not revealed and no TacOps that is still
        hidden.
      </p>
      <ExportButton>Make the files</ExportButton>
    </>
  );
}
