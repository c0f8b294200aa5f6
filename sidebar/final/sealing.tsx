import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Alliance } from '../../src/cataclysm/plan';
import { shortReceipt } from '../../src/league/journal/receipts';
import type { Field } from '../app/form';
import { Action } from '../parts/action';
import type { FinalReply } from './connection';
import { Chip, Reset, type Props } from './parts';

interface SealingProps extends Props {
  readonly what: 'bid' | 'warmaster';
  /** The words before an alliance's name, on the button that opens its form. */
  readonly opener: string;
  readonly reveal: { readonly call: 'finalReveal' | 'finalDeclare'; readonly label: string };
  sealOf(alliance: Alliance): { readonly receipt: string } | undefined;
  field(alliance: Alliance, field: Field): JSX.Element;
  faultOf?(value: string): string | null;
  seal(alliance: string, value: string): Promise<FinalReply>;
}

/** Each alliance seals something, and all are revealed at once. No choice is kept in the browser, so that the device can be passed on. */
export function Sealing({ final, what, opener, reveal, ...kind }: SealingProps): JSX.Element {
  const [{ alliances }, { seat }] = [final.battle.plan, final];
  const [open, type] = useState<{ no: number; value: string } | null>(null);
  const sealed = alliances.filter(kind.sealOf).length;
  const fault = open?.value && kind.faultOf?.(open.value);
  return (
    <>
      {alliances.map((alliance) => {
        const [{ no, name }, seal] = [alliance, kind.sealOf(alliance)];
        const onChange = (value: string): void => type({ no, value });
        return (
          <div class="card" key={no}>
            <h3>
              <Chip final={final} name={name} />
              <small>{seal ? `Sealed, ${shortReceipt(seal.receipt)}` : 'Not sealed'}</small>
            </h3>
            {open?.no === no ? (
              <div class="row wrap">
                {kind.field(alliance, { value: open.value, onChange })}
                <Action
                  primary
                  disabled={open.value === '' || !!fault}
                  run={() => kind.seal(name, open.value)}
                  done={() => type((it) => (it?.no === no ? null : it))}
                >
                  Seal the {what}
                </Action>
                {fault && <p class="fault">{fault}</p>}
              </div>
            ) : (
              (seat.alliance === name || (seat.organiser && !seal)) && (
                <p>
                  <button onClick={() => onChange('')}>
                    {seal ? `Change the ${what}` : `${opener} ${name}`}
                  </button>
                </p>
              )
            )}
          </div>
        );
      })}
      {seat.organiser && (
        <div class="row wrap">
          <Action
            primary
            disabled={sealed < alliances.length}
            run={() => final.ask(reveal.call, {})}
          >
            {reveal.label}
          </Action>
          {sealed > 0 && <Reset final={final} what={`${what}s`} />}
        </div>
      )}
    </>
  );
}
