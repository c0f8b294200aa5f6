import * as v from 'valibot';
import { noting, withWarmasters, type Battle, type Declaration } from '../../../cataclysm/battle';
import { hasWarmasters, present, type Alliance } from '../../../cataclysm/plan';
import { listed } from '../../../input/text';
import { shortDigest } from '../../../league/journal/receipts';
import { record } from '../../../league/setup/schema';
import { Refused } from '../../../input/refused';
import type { Put } from '../../store/properties';
import type { Storage } from '../../store/storage';
import { allianceFor } from './bidding';
import type { Seat } from './view';

const TEXT = v.string();
const SEALED = record({ among: TEXT, player: TEXT, sealedAs: TEXT, salt: TEXT, receipt: TEXT });

/** Any change of who is coming voids a seal. If only its own player's did, unticking players would tell who that is. */
const amongOf = ({ id }: Battle, alliance: Alliance): string =>
  shortDigest([
    id,
    present(alliance)
      .map(({ name }) => name)
      .sort(),
  ]);

export function sealedWarmasters({ vault }: Storage, battle: Battle): Declaration[] {
  return battle.plan.alliances.flatMap((alliance) => {
    const seal = vault.open('warmaster', alliance.no, SEALED);
    if (seal?.among !== amongOf(battle, alliance)) return [];
    const { player, sealedAs, salt, receipt } = seal;
    return { no: alliance.no, player, sealedAs, salt, receipt };
  });
}

export function warmasterSealed(
  storage: Storage,
  battle: Battle,
  seat: Seat,
  name: string,
  player: string,
): Put[] {
  const { vault, now } = storage;
  const alliance = allianceFor(battle, seat, name, 'name a warmaster');
  if (hasWarmasters(battle.plan)) throw new Refused('The warmasters are declared already.');
  if (!present(alliance).some((it) => it.name === player))
    throw new Refused(`The warmaster must be the warlord of a player who is coming for ${name}.`);
  if (
    seat.alliance !== name &&
    sealedWarmasters(storage, battle).some(({ no }) => no === alliance.no)
  )
    throw new Refused(
      `${name} has sealed its warmaster. To change it, take all the warmasters again.`,
    );
  const { salt, receipt } = vault.proofFor(`${name} names ${player}`, now, 'Spiremaster');
  const seal = { among: amongOf(battle, alliance), player, sealedAs: name, salt, receipt };
  return [vault.sealed('warmaster', alliance.no, SEALED, seal)];
}

export function declareWarmasters(storage: Storage, battle: Battle): Battle {
  if (hasWarmasters(battle.plan)) return battle;
  const sealed = sealedWarmasters(storage, battle);
  const late = battle.plan.alliances.filter(({ no }) => !sealed.some((it) => it.no === no));
  if (late.length > 0)
    throw new Refused(`Still to name a warmaster: ${listed(late.map(({ name }) => name))}.`);
  return withWarmasters(battle, sealed);
}

export function withoutWarmasters(battle: Battle): Battle {
  if (hasWarmasters(battle.plan) && battle.secondaries.length > 0)
    throw new Refused('The secondaries are scored, so the warmasters stand.');
  if (!hasWarmasters(battle.plan)) return battle;
  const old = battle.plan.alliances.flatMap((it) =>
    it.warmaster ? `${it.name} ${it.warmaster}` : [],
  );
  return noting(withWarmasters(battle, []), `Warmasters taken again, after ${old.join(', ')}`);
}
