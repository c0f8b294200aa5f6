import { render } from 'preact';
import { App } from './app/app';
import { followAddress } from './app/place';
import { bootOf } from './app/server';
import './app/style.css';
import './site/book.css';
import './site/site.css';
import { FinalApp } from './final/final-app';
import './final/final.css';
import { keepAnswersInSight } from './parts/in-sight';
import { Copyable } from './share/copyable';

const root = document.getElementById('app');
if (root) {
  const boot = bootOf(root);
  keepAnswersInSight(root);
  followAddress(boot);
  if (boot.page === 'site' || boot.tool === 'chronicle')
    document.documentElement.classList.add('book');
  if (boot.report)
    render(
      <main>
        <Copyable label="report" text={boot.report} rows={28} />
      </main>,
      root,
    );
  else render(boot.page === 'final' ? <FinalApp linkKey={boot.key} /> : <App boot={boot} />, root);
}
