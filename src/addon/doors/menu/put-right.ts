import { listed, Names } from '../../../input/text';
import { factionLookup } from '../../../league/journal/league';
import {
  readRuling,
  RULING_ALIASES,
  rulingKindsFor,
  rulingSubjects,
  rulingValues,
} from '../../../league/steps/ruling';
import { whyNoReason } from '../../../league/text/reason';
import { Refused } from '../../../input/refused';
import type { Click } from './click';
import { ask, pick } from './dialogs';
import { takeStep } from './steps';

const TITLE = 'Make a ruling';

export function rule(click: Click): void {
  const { league, desk } = click.read('step');
  const kinds = new Names(rulingKindsFor(league), RULING_ALIASES);
  const what = pick(TITLE, 'What do you want to set?', kinds, 'a kind of ruling');
  if (!what) return;
  const { label, names } = rulingSubjects(league, what);
  if (names.all.length === 0) throw new Refused('No match is being played.');
  const subject = pick(TITLE, `${what}: for which ${label}?`, names, `a ${label}`);
  if (!subject) return;
  const values = rulingValues(league, what, subject);
  const hint = values ? listed(values.all, 'or') : 'a total like 12, or a change like +3 or -2';
  const value = ask(TITLE, `${what} for ${subject}: type ${hint}.`, (text) => {
    const ruling = readRuling(league, { what, subject, value: text }, desk);
    return typeof ruling === 'string' ? ruling : { value: text };
  });
  const reason =
    value &&
    ask(
      TITLE,
      'Why? Everyone will be able to read this.',
      (text) => whyNoReason(text) ?? { value: text },
    );
  if (value && reason)
    takeStep(click, { kind: 'ruling', rulings: [{ what, subject, value }], reason });
}

export function reopen(click: Click): void {
  const { league } = click.read('step');
  const faction = pick(
    'Reopen orders',
    'Which faction may change its revealed orders?',
    factionLookup(league),
    'a faction',
  );
  if (faction) takeStep(click, { kind: 'reopen', faction });
}
