import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { listed } from '../../src/input/text';
import { uses } from '../../src/league/setup/in-use';
import { battlesOf } from '../../src/league/view/battles';
import { cardsInPlay, cardsOf, type Card } from '../../src/league/games/cards';
import { cyclesRevealed, lastCycleOf } from '../../src/league/journal/league';
import { owingText } from '../../src/league/text/entry-text';
import { exhibitions } from '../../src/league/games/workload';
import { isDone, stillOwing } from '../../src/league/games/game';
import { sideOf, whyNot } from '../../src/league/games/options';
import { LoadingHistory } from '../app/history';
import { usePlace } from '../app/place';
import { useSession } from '../app/session';
import { Select } from '../parts/fields';
import { Notice } from '../parts/notices';
import { Assigning } from './assigning';
import { BattleHead } from './battle';
import { GameForm, type GameFields } from './game-form';
import { MatchCard } from './match-card';
import { MissionForm } from './mission-form';
import { Receipts } from './receipts';

const NEW_RECON: GameFields = {
  id: '',
  match: null,
  playersASide: 1,
  attackerPlayers: [],
  defenderPlayers: [],
  date: null,
  score: null,
};

export function MatchesScreen(): JSX.Element {
  const { view, boot, whole, loadHistory } = useSession();
  const { league, games, viewer } = view;
  const [number, showCycle] = usePlace('cycle');
  const [chosen, showFaction] = usePlace('faction');
  const faction =
    league.factions.find(({ name }) => name === (chosen ?? viewer.faction))?.name ?? '';
  const cycle = whole?.league.cycles[Number(number) - 1] ?? lastCycleOf(league);
  const site = boot.page === 'site';
  const told = site && !!view.voice && (!!cycle?.games.length || games.some(({ score }) => score));
  // The battle reports follow, once the games can be read.
  useEffect(() => void (told && loadHistory()), [told]);
  if (!cycle)
    return <p>There are no matches yet. They appear when the first orders are revealed.</p>;
  if (!whole && number && Number(number) < cycle.number) return <LoadingHistory />;
  const all = cardsOf(league, cycle, games);
  const shown = ({ attacker, defender }: Card): boolean =>
    !faction || !attacker || [attacker, defender].includes(faction);
  const earlier = cardsInPlay(league, games).filter((it) => it.cycle < cycle.number && it.late);
  const extra = exhibitions(league, all);
  const recon = league.phase === 'recon' && !cycle.end;
  const group = (key: string, head: JSX.Element, cards: readonly Card[]): JSX.Element | false =>
    cards.some(shown) && (
      <section class="battle" key={key} style={{ '--games': String(cards.filter(shown).length) }}>
        {head}
        <div class="cards">
          {cards.filter(shown).map((card) => (
            <MatchCard
              key={card.id}
              card={card}
              brief={!card.open || (site && !sideOf(card, viewer))}
            >
              {extra.has(card.id) && (
                <p class="muted">
                  An exhibition for {listed(extra.get(card.id) ?? [])}: it does not count for their
                  roster.
                </p>
              )}

              {!whyNot('setMission', league, card, viewer) && <MissionForm card={card} />}
            </MatchCard>
          ))}
        </div>
      </section>
    );
  const patrols = group(
    '',
    <div class="battle-head">
      <h3>Recon</h3>
      <p class="foes">No ground is at stake</p>
    </div>,
    all.filter(({ match }) => !match),
  );
  return (
    <>
      <div class="row">
        <Select
          label="Cycle"
          value={String(cycle.number)}
          choices={Array.from({ length: cyclesRevealed(league) }, (_, index) => String(index + 1))}
          onChange={(it) => void loadHistory().then(() => showCycle(it))}
        />
        <Select
          label="Faction"
          none="All"
          value={faction}
          choices={league.factions.map(({ name }) => name)}
          onChange={showFaction}
        />
      </div>
      <p class="muted">
        Games with a result in this cycle: {all.filter(isDone).length} of {all.length}.
      </p>
      {recon && <Notice>{owingText(stillOwing(cycle, games))}.</Notice>}
      {league.phase === 'matches' && !cycle.end && (!site || viewer.master || faction) && (
        <Assigning cards={all} faction={faction} />
      )}
      <div class="battles">
        {group('late', <h3>Postponed</h3>, earlier)}
        {recon && patrols}
        {battlesOf(all).map((it) =>
          group(it.title, <BattleHead cycle={cycle} battle={it} />, it.cards),
        )}
        {!recon && patrols}
      </div>
      {!cycle.end && viewer.editor && uses(league.setup, 'Recon') && (
        <GameForm game={NEW_RECON} opener="Add a Recon game" />
      )}
      <Receipts cycle={cycle} />
    </>
  );
}
