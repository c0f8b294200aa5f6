import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { factionLookup, presentPlayers, withLaterRules } from '../../src/league/journal/league';
import { readHouseRows, subjectsOf } from '../../src/league/setup/read-house';
import type { ReadyMade } from '../../src/league/setup/ready-made';
import { NO_JUDGE_OF_ARMIES, ruleFindings, worldWith } from '../../src/league/text/balance-text';
import { whyNever } from '../../src/league/text/check-map';
import { houseRuleText } from '../../src/league/text/house-text';
import { objectiveText } from '../../src/league/text/tacops-text';
import { NO_HOUSE, type HouseBook } from '../../src/rules/house';
import { listedObjectives } from '../../src/rules/objectives';
import { without } from '../../src/strategy/balance';
import { useSession } from '../app/session';
import { useStudies } from '../editor/studies';
import { Action } from '../parts/action';
import { List, Warnings } from '../parts/notices';

const SEASONS = 1500;

/** `added` is what the league does not have yet. */
function Trial({ name, added }: { name: string; added: HouseBook }): JSX.Element {
  const { league } = useSession().view;
  const { setup, foundings } = league;
  const [worlds] = useState(() => {
    const houseRules = [...setup.houseRules, ...added.houseRules];
    const objectives = [...listedObjectives(setup), ...added.objectives];
    const ruled = { ...setup, houseRules, objectives };
    const world = worldWith(ruled, foundings, presentPlayers(league));
    return typeof world === 'string' ? world : [world, without(world, name)];
  });
  const [pending, [ruled, plain]] = useStudies(worlds, SEASONS);
  if (!ruled || !plain) return pending;
  return (
    <>
      <List
        class="points"
        aria-label={`What ${name} does`}
        lines={ruleFindings(name, ruled, plain, foundings)}
      />
      <p class="muted">
        From {SEASONS} seasons each way, with your map, sides and other rules. {NO_JUDGE_OF_ARMIES}
      </p>
    </>
  );
}

interface Props {
  readonly name: string;
  readonly book: HouseBook;
  readonly why?: string;
  readonly children: ComponentChildren;
}

/** One rule or objective, read back. With a `why`, it is not the league's yet. */
export function RuleCard({ name, book, why, children }: Props): JSX.Element {
  const { setup } = useSession().view.league;
  const [testing, test] = useState(false);
  return (
    <article class="card" aria-label={name}>
      <h3>{name}</h3>
      <p>
        {book.houseRules.map(houseRuleText)}
        {book.objectives.map((it) => `A hidden TacOps: ${objectiveText(it)}.`)}
      </p>
      {why && <p class="muted">{why}</p>}
      <Warnings
        lines={[...book.houseRules, ...book.objectives].flatMap((it) => whyNever(setup, it) ?? [])}
      />
      <div class="row wrap">
        {children}
        {!testing && <button onClick={() => test(true)}>Is it fair?</button>}
      </div>
      {testing && <Trial name={name} added={why ? book : NO_HOUSE} />}
    </article>
  );
}

/** Those that the league does not have, and that make sense on its map. */
export function Offers({ offers }: { offers: readonly ReadyMade[] }): JSX.Element {
  const { view, ask } = useSession();
  const { setup } = withLaterRules(view.league);
  const subjects = subjectsOf(view.league.setup.locations, factionLookup(view.league));
  const taken = [...setup.houseRules, ...listedObjectives(setup)].map(({ name }) => name);
  return (
    <div class="cards">
      {offers.map((it) => {
        const { houseRules, objectives } = it;
        const book = readHouseRows(houseRules ?? [], objectives ?? [], subjects, []);
        if (taken.includes(it.name) || book.houseRules.length + book.objectives.length === 0)
          return null;
        return (
          <RuleCard key={it.name} name={it.name} book={book} why={it.why}>
            <Action run={() => ask('addHouseRules', { houseRules, objectives })}>Add</Action>
          </RuleCard>
        );
      })}
    </div>
  );
}
