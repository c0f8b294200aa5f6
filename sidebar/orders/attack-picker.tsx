import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { attack, whyNoSource, whyNot } from '../../src/league/text/drafting';
import { orderText } from '../../src/league/text/sentences';
import { options } from '../../src/rules/turn';
import { fieldsOf } from '../app/form';
import { useSession } from '../app/session';
import { Cited } from '../parts/cited';
import { Select } from '../parts/fields';
import { OpenLarge } from '../parts/open-large';
import { TacMap, type Mark } from '../parts/tacmap';
import { draftMap, type OrdersDraft } from './draft';

export function AttackMap({ draft }: { draft: OrdersDraft }): JSX.Element {
  const { league } = useSession().view;
  const { turn } = draft;
  const [source, setSource] = useState<string | null>(null);
  const [said, say] = useState('');
  const legal = options(turn, 'Attack');

  function pick(location: string): void {
    if (source === null || turn.faction.holds.includes(location)) {
      const why = whyNoSource(turn, location);
      setSource(why || location === source ? null : location);
      return say(why ?? '');
    }
    const order = attack(source, location);
    const why = whyNot(turn, order);
    say(why ?? `Added: ${orderText(order)}.`);
    if (why) return;
    draft.set([...draft.orders, order]);
    setSource(null);
  }

  function markOf(location: string): Mark {
    if (location === source) return 'chosen';
    const offered = legal.some((it) =>
      source === null ? it.from === location : it.from === source && it.target === location,
    );
    return offered ? 'offered' : null;
  }

  const prompt = source
    ? `Attack from ${source}: now click a ringed target.`
    : 'Click a ringed Location to attack from it.';
  return (
    <section aria-label="Map">
      <TacMap state={draftMap(league, turn)} onPick={pick} markOf={markOf} />
      <p class="hint" role="status" aria-live="polite">
        <Cited text={said || (legal.length > 0 ? prompt : 'No attack is left to give.')} />
      </p>
      <OpenLarge draft={draft.orders} />
    </section>
  );
}

/** The same choice from lists, for the keyboard. */
export function AttackLists({ draft }: { draft: OrdersDraft }): JSX.Element | null {
  const [wanted, want] = useState(attack('', ''));
  const legal = options(draft.turn, 'Attack');
  const sources = [...new Set(legal.map(({ from }) => from))].sort();
  const from = sources.includes(wanted.from) ? wanted.from : sources[0];
  const targets = legal.filter((it) => it.from === from).map(({ target }) => target);
  const target = targets.includes(wanted.target) ? wanted.target : targets[0];
  if (from === undefined || target === undefined) return null;
  const order = attack(from, target);
  const field = fieldsOf(order, (it) => want({ ...order, ...it }));
  return (
    <div class="row">
      <Select label="From" choices={sources} {...field('from')} />
      <Select label="Target" choices={targets} {...field('target')} />
      <button aria-label="Add attack" onClick={() => draft.set([...draft.orders, order])}>
        Add
      </button>
    </div>
  );
}
