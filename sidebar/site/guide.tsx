import type { JSX } from 'preact';
import { inUseOnly } from '../../src/league/setup/in-use';
import { guideTo } from '../../src/league/text/guide';
import { rulingIds, rulingInWords, rulingOf } from '../../src/league/text/rulings';
import { useSession } from '../app/session';
import { Cited } from '../parts/cited';
import { Lines, List } from '../parts/notices';
import { Panel } from '../parts/panel';

export const GUIDE_TITLE = 'How this campaign works';

export function Guide(): JSX.Element {
  const { league } = useSession().view;
  const { settings, houseRules, objectives } = league.setup;
  const housed = houseRules.length + objectives.length > 0;
  const all = rulingIds()
    .filter((id) => housed || !id.startsWith('H'))
    .map((id) => [id, inUseOnly(league.setup, rulingOf(id) ?? '')] as const)
    .filter(([id, text]) => text && rulingOf(id)?.startsWith(text.slice(0, 20)));
  return (
    <div class="guide">
      {guideTo(league).map(({ title, paragraphs, items, rulings }) => (
        <section key={title}>
          <h3>{title}</h3>
          <Lines lines={paragraphs} />
          {items.length > 0 && (
            <List class="points" lines={items.map(([name, text]) => [`${name}.`, text])} />
          )}
          {rulings.length > 0 && (
            <p class="citations">
              <Cited text={rulings.map((id) => `Ruling ${id}`).join(' ')} />
            </p>
          )}
        </section>
      ))}
      <p>Rules for your roster and for the table are under Crusade.</p>
      <Panel title="Every ruling">
        <Lines lines={all.map(([id, text]) => [`${id}.`, rulingInWords(text, settings)])} />
      </Panel>
    </div>
  );
}

export function GuideScreen(): JSX.Element {
  return (
    <div class="narrow">
      <h2>{GUIDE_TITLE}</h2>
      <Guide />
    </div>
  );
}
