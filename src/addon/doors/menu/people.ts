import { addressIn } from '../../../input/addresses';
import { quoted } from '../../../input/text';
import { factionNames } from '../../../league/journal/league';
import { HAND_OVER_TEXT, WAY_TEXT, type Way } from '../../../league/text/office-text';
import { knownPeople, peopleIn, spiremasterOf } from '../../store/people';
import { PEOPLE_CALLS } from '../../features/people/calls';
import { addressesIn, requireHead } from '../../features/people/masters';
import { secrecyReport } from '../../features/people/secrecy';
import { openStorage } from '../../store/upgrade';
import type { Click } from './click';
import { ask, tell, toast, yesOrNo } from './dialogs';

export function nameMasters({ storage, call }: Click): void {
  const before = requireHead(storage);
  const master = ask(
    'League Master',
    `Now: ${before.master}. Type another Google address to hand the league over, or nothing to keep it.`,
    (text) => {
      const value = text === '' ? before.master : addressIn(text);
      return value ? { value } : `${quoted(text)} is not an email address.`;
    },
  );
  if (!master) return;
  const question = `A deputy can do all that the League Master can, except this.\nNow: ${before.deputies.join(', ') || 'none'}. Type their Google addresses with commas between, "none", or nothing to keep them.`;
  const deputies = ask<readonly string[]>('Deputies', question, (text) =>
    text === '' ? { value: before.deputies } : addressesIn(text.replace(/^"?none"?$/i, '')),
  );
  if (!deputies) return;
  call(PEOPLE_CALLS.nameMasters, { master, deputies: deputies.join() });
  const left = openStorage().properties.get('handOver') ?? [];
  tell('Done', `The League Master is ${master}.`, ...left.map((it) => HAND_OVER_TEXT[it]));
}

export function nameSpiremasters({ read, call }: Click): void {
  const { league, properties } = read();
  const now = knownPeople(properties).way;
  const other = now === 'sheet' ? 'outside' : 'sheet';
  const line = (button: string, way: Way): string =>
    `${button}: ${WAY_TEXT[way].name}. ${WAY_TEXT[way].risk}`;
  const stays = yesOrNo('How will Spiremasters give orders?', line('Yes', now), line('No', other));
  if (stays === undefined) return;
  const way = stays ? now : other;
  const spiremasters: { faction: string; address: string }[] = [];
  for (const faction of factionNames(league)) {
    const current = spiremasterOf(peopleIn(properties), league, faction);
    const question =
      `The Google address of the Spiremaster of ${faction}. They become ${way === 'sheet' ? 'an editor' : 'a viewer'} of this spreadsheet.\n` +
      (current
        ? `Now: ${current}. Leave it empty to keep them, or type "none". Someone who is replaced becomes a viewer.`
        : 'Leave it empty to name nobody yet.');
    const answer = ask<typeof spiremasters>(faction, question, (text) => {
      if (text === '') return { value: [] };
      const address = addressIn(text);
      if (!address && !/^"?(none|nobody)"?$/i.test(text))
        return `${quoted(text)} is not an email address.`;
      return { value: [{ faction, address: address ?? '' }] };
    });
    if (!answer) return;
    spiremasters.push(...answer);
  }
  call(PEOPLE_CALLS.nameSpiremasters, { way, spiremasters });
  toast(
    way === 'sheet'
      ? "Each Spiremaster can now edit their faction's tab, and use the Hive War menu."
      : 'Make their links under Manage in the sidebar, or seal what they send you with Seal orders for a faction.',
  );
}

export function showSecrecy({ read }: Click): void {
  tell(
    'Who could read what today',
    ...secrecyReport(read()).map(({ fact, remedy }) => `• ${fact}${remedy ? `\n→ ${remedy}` : ''}`),
  );
}
