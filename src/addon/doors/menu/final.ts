import { Names } from '../../../input/text';
import { factionNames } from '../../../league/journal/league';
import { whyNoChampion } from '../../../league/steps/crowning';
import { contenders, decidedFinal } from '../../features/final/league-final';
import { peopleIn } from '../../store/people';
import { OPEN_FINAL } from '../../features/final/open';
import { finalSheet, NO_FINAL } from '../../features/final/record';
import { Refused, refuseFor } from '../../../input/refused';
import { showDialog } from '../pages';
import type { Click } from './click';
import { confirmed, pick } from './dialogs';
import { takeStep } from './steps';

export function openFinal({ storage, caller, call }: Click): void {
  const isOn = !!finalSheet(storage)?.getLastRow();
  if (!isOn) {
    if (peopleIn(storage.properties) && !caller.master) throw new Refused(NO_FINAL);
    const question = 'This adds one tab, Cataclysm, which keeps the plan, the bids and the scores.';
    if (!confirmed('Plan a Cataclysm team battle?', question)) return;
  }
  if (!isOn || caller.master) call(OPEN_FINAL, {});
  showDialog({ page: 'final' }, 'Cataclysm');
}

export function recordChampion(click: Click): void {
  const { league } = click.read();
  refuseFor(whyNoChampion(league));
  const battle = decidedFinal(click.storage);
  const names = new Names(battle ? contenders(league, battle) : factionNames(league));
  if (names.all.length === 1) return takeStep(click, { kind: 'crown', champion: '' });
  const what = battle ? 'one of those who tie' : 'a faction';
  const champion = pick('Record the champion', 'Who won the final?', names, what);
  if (champion) takeStep(click, { kind: 'crown', champion });
}
