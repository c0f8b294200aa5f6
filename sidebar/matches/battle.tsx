import type { JSX } from 'preact';
import { counted, listed } from '../../src/input/text';
import type { Battle } from '../../src/league/view/battles';
import { bannerOf, type Cycle } from '../../src/league/journal/league';
import { verdictTexts } from '../../src/league/text/cycle-text';
import { winnerOf } from '../../src/rules/results';
import { useSession } from '../app/session';
import { Unbroken } from '../parts/cited';

/** Who fights for what, and how it stands or ended. */
export function BattleHead({ cycle, battle }: { cycle: Cycle; battle: Battle }): JSX.Element {
  const { league } = useSession().view;
  const { title, locations, cards } = battle;
  const factions = [...new Set(cards.flatMap(({ attacker, defender }) => [attacker, defender]))];
  const played = cards.flatMap((card) => (card.score ? { ...card, ...card.score } : []));
  const texts = verdictTexts(cycle);
  const verdicts = locations.flatMap((it) => texts.get(it) ?? []);
  const standing = factions.flatMap((faction) => {
    const wins = played.filter((it) => winnerOf(it) === faction).length;
    return wins > 0 ? `${faction}\u00a0${wins}` : [];
  });
  return (
    <div class="battle-head">
      <div class="colours" aria-hidden>
        {factions.map((it) => (
          <i key={it} style={{ background: bannerOf(league, it).colour }} />
        ))}
      </div>
      <h3>{title}</h3>
      <p class="foes">{factions.length > 2 ? listed(factions) : factions.join(' against ')}</p>
      {verdicts.map((text) => (
        <p key={text}>
          <Unbroken text={`${text}.`} />
        </p>
      ))}
      {verdicts.length === 0 && (
        <p>
          {played.length > 0
            ? `${played.length} of ${counted(cards.length, 'game')} played.${standing.length > 0 ? ` Wins: ${standing.join(', ')}.` : ''}`
            : `${counted(cards.length, 'game')} to play.`}
        </p>
      )}
    </div>
  );
}
