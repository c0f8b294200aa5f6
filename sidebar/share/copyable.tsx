import { type JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import type { PageProps } from '../app/start';

/** Google's frame may deny the clipboard; the text is then left selected, to be copied by hand. */
export function Copyable(props: { label: string; text: string; rows?: number }): JSX.Element {
  const { label, text, rows = 3 } = props;
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, tell] = useState('');
  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      tell('Copied.');
    } catch {
      tell('It is selected: copy it with Ctrl+C.');
    }
  }
  return (
    <>
      <textarea class="copyable" ref={box} aria-label={label} readOnly rows={rows} value={text} />
      <button onClick={copy}>Copy {label}</button> <small role="status">{outcome}</small>
    </>
  );
}

export function QrCode({ label, address }: { label: string; address: string }): JSX.Element {
  return (
    <div
      class="qr"
      role="img"
      aria-label={label}
      dangerouslySetInnerHTML={{ __html: renderSVG(address, { border: 4 }) }}
    />
  );
}

/** The dialog of Check this sheet. */
export function Report({ boot }: PageProps): JSX.Element {
  return (
    <main>
      <Copyable label="report" text={boot.report ?? ''} rows={28} />
    </main>
  );
}
