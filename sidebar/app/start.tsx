import { render, type FunctionComponent } from 'preact';
import type { Boot, Part } from '../../src/addon/doors/pages';
import { keepAnswersInSight } from '../parts/in-sight';
import { followAddress } from './place';
import { bootOf } from './server';

export interface PageProps {
  readonly boot: Boot;
  /** Those that this page was sent. */
  readonly parts: Partial<Record<Part, FunctionComponent<PageProps>>>;
}

/** The first part is the page itself. */
export function start(parts: PageProps['parts']): void {
  const [root, [Page]] = [document.getElementById('app'), Object.values(parts)];
  if (!root || !Page) return;
  const boot = bootOf(root);
  keepAnswersInSight(root);
  followAddress(boot);
  if (boot.page === 'site' || boot.tool === 'Chronicle')
    document.documentElement.classList.add('book');
  render(<Page boot={boot} parts={parts} />, root);
}
