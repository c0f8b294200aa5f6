import { suggestionText } from '../../../league/games/suggest-players';
import { announcementText } from '../../../league/stories/discord';
import { latestNews } from '../../../league/stories/news';
import { SEAT_SUGGESTED, SUGGEST } from '../../features/games/suggest-players';
import { viewOf } from '../../store/show';
import type { Click } from './click';
import { bulleted, confirmed, tell, toast } from './dialogs';

export function suggestFromMenu({ call, caller }: Click): void {
  const { games, notes } = call(SUGGEST, {}).value;
  if (games.length === 0) {
    // The seats may have been filled by a run that died before it drew them.
    if (caller.master) call(SEAT_SUGGESTED, { shown: '[]' });
    return tell('Nobody to add', 'No empty seat can be filled.', ...notes);
  }
  if (
    !confirmed('Put these players on Results?', bulleted('', games.map(suggestionText)), ...notes)
  )
    return;
  call(SEAT_SUGGESTED, { shown: JSON.stringify(games) });
  toast('The players are on Results. Type over any of them.');
}

export function showAnnouncement({ read }: Click): void {
  const text = announcementText(latestNews(viewOf(read())));
  tell('Select this and copy it', text || 'There is nothing to announce before the first reveal.');
}
