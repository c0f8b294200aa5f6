import { only } from '../../../input/data';
import { describeProblem } from '../../../input/problem';
import { entryLines } from '../../../league/text/entry-text';
import { questionText } from '../../../league/text/question-text';
import type { Office } from '../../../league/view/view';
import { holderFor, linksIn } from '../../access/links';
import { peopleIn, spiremastersOf } from '../../store/people';
import { siteAddress, siteWarning } from '../../access/site-address';
import type { Snapshot } from '../../store/snapshot';
import { waitingIn, webhookIn } from '../discord/outbox';
import { isZoneConfirmed } from '../setup/time-zone';

export function officeOf(snapshot: Snapshot): Office | null {
  const { properties, league, problems, waiting, questions } = snapshot;
  const people = peopleIn(properties);
  const site = siteAddress(properties);
  const asked = questions.flatMap((it) => questionText(it).lines.slice(0, 1));
  return (
    people && {
      ...only(people, 'master', 'deputies', 'way'),
      wayChosen: people.wayChosen ?? people.spiremasters.length > 0,
      spiremasters: spiremastersOf(people, league),
      problems: problems.map(describeProblem),
      waiting: [...asked, ...(waiting && asked.length === 0 ? entryLines(waiting) : [])],
      site,
      siteWarning: site && siteWarning(properties),
      zoneConfirmed: isZoneConfirmed(snapshot),
      staleSite: properties.get('staleSite') ?? false,
      links: linksIn(properties).flatMap((link) => {
        const holder = holderFor(league, link);
        return holder ? { holder, made: link.made } : [];
      }),
      outbox: webhookIn(properties) ? waitingIn(snapshot).map(({ post }) => post) : null,
    }
  );
}
