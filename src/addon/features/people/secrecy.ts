import { counted, listed } from '../../../input/text';
import { rowsDue } from '../../../league/games/typed-rows';
import { factionNames } from '../../../league/journal/league';
import { sameAddress } from '../../../input/addresses';
import { holderFor, linksIn } from '../../access/links';
import { isMaster, peopleIn, spiremastersOf } from '../../store/people';
import type { Snapshot } from '../../store/snapshot';

export interface Finding {
  /** Who could read what. */
  readonly fact: string;
  /** How to close the gap; null if it is no gap, or cannot be closed. */
  readonly remedy: string | null;
}

export function secrecyReport({ book, properties, league, desk }: Snapshot): Finding[] {
  const people = peopleIn(properties);
  const editors = book.spreadsheet.getEditors().map((user) => user.getEmail());
  const owner = book.spreadsheet.getOwner()?.getEmail() ?? '';
  const trusted = editors.filter((it) => isMaster(people, it) || it === owner);
  const links = linksIn(properties).flatMap((link) => holderFor(league, link) ?? []);

  const others = editors
    .filter((it) => !trusted.includes(it))
    .map((address) => {
      const faction = spiremastersOf(people, league).find(([, it]) =>
        sameAddress(it, address),
      )?.[0];

      return {
        fact: `${address}${faction ? `, Spiremaster of ${faction},` : ''} is an editor, and could dig out every sealed order and TacOps, and any webhook, with the script editor.`,
        remedy: faction
          ? 'Under Name the Spiremasters, choose private links or messages. They become a viewer.'
          : 'Give them a private link, then make them a viewer under Share.',
      };
    });
  const typed = factionNames(league).filter(
    (it) => league.phase === 'orders' && rowsDue(league, desk.typed(it), 'order').length > 0,
  );
  return [
    ...typed.map((faction) => ({
      fact: `${faction} has orders typed on its tab, which everyone who can open the spreadsheet can read.`,
      remedy:
        'Its Spiremaster should tick Seal there. The timer does it within half an hour, if they are legal.',
    })),
    ...others,
    {
      fact: `${listed(trusted) || 'The League Master'} could dig out what is sealed too, though no screen shows it to them.`,
      remedy: null,
    },
    {
      fact: `${counted(links.length, 'private link')} in use. Whoever has a Spiremaster's can change that faction's orders, or open them where the faction sees it, and a link that is replaced stops working for its holder.`,
      remedy: links.length > 0 ? 'Revoke any that may have been passed on.' : null,
    },
    {
      fact: 'The add-on cannot see whether the spreadsheet is open to anyone with its link.',
      remedy: 'Under Share, make sure that General access is not Editor.',
    },
  ];
}
