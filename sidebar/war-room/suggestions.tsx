import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { aimsOf } from '../../src/league/games/stand-ins';
import { advise } from '../../src/league/stories/advice';
import { orderText } from '../../src/league/text/sentences';
import { seeded } from '../../src/strategy/random';
import { useSession } from '../app/session';
import { type DraftProps } from '../orders/draft';

export function Suggestions({ draft, secrets }: DraftProps): JSX.Element {
  const { league } = useSession().view;
  // Not a fixed seed, or a rival could work out exactly what was suggested.
  const [seed, setSeed] = useState<number | null>(null);
  if (seed === null)
    return (
      <button onClick={() => setSeed(Math.floor(Math.random() * 2 ** 31))}>Suggest orders</button>
    );
  const advice = advise(draft.turn, aimsOf(league, secrets), seeded(seed));

  function take(): void {
    draft.set([...draft.orders, ...advice.map(({ order }) => order)]);
    setSeed(null);
  }

  return (
    <div role="group" aria-label="Suggested orders">
      {advice.length === 0 && <p>Your orders are complete. Remove some for a second opinion.</p>}
      <ul class="plain">
        {advice.map(({ order, reason }, index) => (
          <li key={index}>
            <b>{orderText(order)}.</b> <span class="muted">{reason}</span>
          </li>
        ))}
      </ul>
      <div class="row">
        {advice.length > 0 && <button onClick={take}>Add to my orders</button>}
        <button onClick={() => setSeed(null)}>Close</button>
      </div>
    </div>
  );
}
