import type { JSX } from 'preact';
import { whyNoBonus } from '../../src/league/text/drafting';
import { turnAtDawn } from '../../src/league/games/typed-rows';
import { BONUS_RULES, priceOf } from '../../src/rules/bonus-actions';
import { options } from '../../src/rules/turn';
import { useSession } from '../app/session';
import { Choosing } from '../parts/choosing';
import { Cited } from '../parts/cited';

/** B7 */
export function AtDawn({ faction }: { faction: string }): JSX.Element {
  const { view, ask } = useSession();

  const turn = turnAtDawn(view.league, faction, view.games);
  const places = options(turn, 'At Dawn').map(({ target }) => target);
  const price = priceOf(turn, 'At Dawn');
  return (
    <section>
      <h2>At Dawn, Look to the East</h2>
      <p>{BONUS_RULES['At Dawn'].text(view.league.setup.settings)}</p>
      {places.length === 0 ? (
        <p class="muted">
          <Cited text={whyNoBonus(turn, 'At Dawn') ?? ''} />
        </p>
      ) : (
        <>
          <p class="muted">
            It is public and paid at once, and leaves {turn.faction.rp - price} RP.
          </p>
          <Choosing
            primary
            label="Fortify"
            choices={places}
            run={(location) => ask('declareAtDawn', { location })}
          >
            Declare for {price} RP
          </Choosing>
        </>
      )}
    </section>
  );
}
