import { render } from 'preact';
import { post, type Page } from './api';
import { Frame } from './frame';
import { Spreadsheet } from './spreadsheet';
import './style.css';
import './grid.css';

function showWebApp(page: Page, root: HTMLElement): void {
  document.title = page.title || document.title;
  for (const [name, content] of Object.entries(page.metaTags)) {
    document.head.append(Object.assign(document.createElement('meta'), { name, content }));
  }
  render(
    <Frame
      page={page}
      call={(name, args) => post('call', { role: null, name, args })}
      close={() => undefined}
    />,
    root,
  );
}

const root = document.getElementById('app');
if (root?.dataset.web) showWebApp(JSON.parse(decodeURIComponent(root.dataset.web)) as Page, root);
else if (root) render(<Spreadsheet />, root);
