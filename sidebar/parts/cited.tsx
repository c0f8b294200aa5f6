import { type JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { CITATION, rulingInWords, rulingOf } from '../../src/league/text/rulings';
import { SessionContext } from '../app/session';

/** Text in which each "Ruling A2" unfolds to what it says. */
export function Cited({ text }: { text: string }): JSX.Element {
  const settings = useContext(SessionContext)?.view.league.setup.settings;
  const [opened, open] = useState({ text, id: '' });
  const id = opened.text === text ? opened.id : '';
  const ruling = rulingOf(id);
  return (
    <>
      {text.split(CITATION).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : !rulingOf(part) ? (
          `Ruling ${part}`
        ) : (
          <button
            key={index}
            class="citation"
            aria-expanded={part === id}
            onClick={() => open({ text, id: part === id ? '' : part })}
          >
            Ruling {part}
          </button>
        ),
      )}
      {ruling && <span class="cited">{rulingInWords(ruling, settings)}</span>}
    </>
  );
}

const ID_OR_SCORE = /\b(C\d+-R?\d+|\d+–\d+)\b/;

/** Text in which no game's id or score is split over two lines. */
export function Unbroken({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split(ID_OR_SCORE).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <span key={index} class="unbroken">
            {part}
          </span>
        ),
      )}
    </>
  );
}
