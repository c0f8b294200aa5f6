// An office has one holder. Its address and links hang on that holding, and end with it.

import { same } from '../../input/data';
import { fold } from '../../input/text';
import { playerNamed } from '../../league/games/line-ups';
import { bannerOf, factionNames, playerNames, type League } from '../../league/journal/league';
import { numberOf } from '../../league/setup/names';
import type { HandOverTask } from '../../league/text/office-text';
import type { Snapshot } from '../store/snapshot';
import type { Kept } from '../store/property-kinds';
import { put, type Put, type Properties } from '../store/properties';
import type { Storage } from '../store/storage';
import { bearerKey, linksIn, revoking, type Bearer } from './links';
import { peopleIn, spiremasterOf } from '../store/people';

export function tenureOf(league: League, faction: string): Kept<'tenure'> {
  const { spiremaster } = bannerOf(league, faction);
  const player = playerNamed(league, playerNames(league).find(spiremaster));
  return { name: player?.name ?? spiremaster, member: player?.faction === faction && !player.left };
}

/** The changes that end every link of a faction's Spiremaster, the final's too. */
export function endingLinks(properties: Properties, no: number): Put[] {
  const bearer: Bearer = { role: 'Spiremaster', no };
  const commanders = linksIn(properties).filter(({ faction }) => faction === no);
  return [...[bearer, ...commanders].map(revoking), put('ping', null, bearerKey(bearer))];
}

/**
 * Ends each Spiremaster's office whose holder, as Factions names them, has changed, left or changed
 * sides. It counts at once, and is stored with the next write. Gives whether anything changed.
 */
export function endOffices({ properties, league }: Snapshot): boolean {
  const changes = factionNames(league).map((faction) => {
    const [no, now] = [numberOf(league.names, 'faction', faction), tenureOf(league, faction)];
    const [was, people] = [properties.get('tenure', no), peopleIn(properties)];
    if (!people || same(was, now)) return false;
    const address = spiremasterOf(people, league, faction);
    // Filling in a blank names whoever holds the office already.
    const ends =
      was && (fold(was.name) === fold(now.name) ? was.member && !now.member : was.name !== '');
    properties.stage(put('tenure', now, no), ...(ends ? endingLinks(properties, no) : []));
    if (!ends || !address) return !!ends;
    const spiremasters = people.spiremasters.filter(([its]) => its !== no);
    return properties.stage(
      put('people', { ...people, spiremasters, dismissed: [...people.dismissed, address] }),
    );
  });
  return changes.includes(true);
}

export function ownerOf({ book }: Storage): string {
  return book.spreadsheet.getOwner()?.getEmail() ?? '';
}

export function finishingHandOver(properties: Properties, task: HandOverTask): Put {
  const left = (properties.get('handOver') ?? []).filter((it) => it !== task);
  return put('handOver', left.length > 0 ? left : null);
}
