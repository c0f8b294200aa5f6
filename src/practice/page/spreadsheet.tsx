import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Page } from './api';
import { Frame } from './frame';
import { Grid } from './grid';
import { GuideBar } from './guide-bar';
import { MenuButton } from './menu';
import { Modal, QuestionBox } from './modal';
import { useWindow } from './use-window';

const keys = new WeakMap<object, number>();
let lastKey = 0;

/** Each dialog and page starts afresh, even if it looks like the last. */
function keyOf(shown: object): number {
  if (!keys.has(shown)) keys.set(shown, ++lastKey);
  return keys.get(shown) ?? 0;
}

export function Spreadsheet(): JSX.Element {
  const [role, setRole] = useState('League Master');
  const { view, busy, offline, question, toast, pages, run, act, showTab, close } = useWindow(role);
  const frameOf = (page: Page): JSX.Element => (
    <Frame
      key={keyOf(page)}
      page={page}
      call={(name, args) => run('call', { role, name, args })}
      close={() => close(page.kind)}
    />
  );
  return (
    <div class="spreadsheet" data-busy={busy || !view}>
      <header>
        <div class="title">
          <h1>{view?.name ?? 'Practice league'}</h1>
          <nav aria-label="Menus">
            {view?.menus.map((menu) => (
              <MenuButton
                key={menu.caption}
                menu={menu}
                choose={(caption) => act('click', { role, caption })}
              />
            ))}
            {view?.menus.length === 0 && <span class="muted">View only</span>}
          </nav>
          <span class="muted working" hidden={!busy}>
            Working…
          </span>
        </div>
        <div class="practice" role="group" aria-label="Practice">
          <label for="role">You are</label>
          <select id="role" value={role} onChange={(event) => setRole(event.currentTarget.value)}>
            {view?.roles.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <button onClick={() => act('fillOrders', { role })}>Fill in others’ orders</button>
          <button onClick={() => act('fillScores', { role })}>Fill in scores</button>
        </div>
        {view?.guide && (
          <GuideBar
            guide={view.guide}
            busy={busy}
            take={({ action, caption = '' }) => act(action, { role, caption })}
          />
        )}
        {offline && <p role="alert">{offline}</p>}
      </header>
      <div class="desk">
        <main>
          {view && (
            <Grid
              key={view.tab.id}
              tab={view.tab}
              type={(place, text) => act('type', { role, tab: view.tab.name, ...place, text })}
              paste={(place, cells) => act('paste', { role, tab: view.tab.name, ...place, cells })}
            />
          )}
          <nav class="tabs" aria-label="Tabs">
            {view?.tabs.map(({ id, name, colour, locked }) => (
              <button
                key={id}
                aria-current={id === view.tab.id ? 'page' : undefined}
                title={locked ? 'Protected' : undefined}
                style={{ borderBottomColor: colour ?? 'transparent' }}
                onClick={() => showTab(id)}
              >
                {name}
              </button>
            ))}
          </nav>
          <div class="toast" role="status">
            {toast && (
              <p>
                <b>{toast.title}</b> {toast.message}
              </p>
            )}
          </div>
        </main>
        {pages.sidebar && (
          <aside aria-label="Sidebar">
            <div class="heading">
              <h2>{pages.sidebar.title}</h2>
              <button class="icon" aria-label="Close the sidebar" onClick={() => close('sidebar')}>
                ×
              </button>
            </div>
            {frameOf(pages.sidebar)}
          </aside>
        )}
      </div>
      {pages.dialog && (
        <Modal title={pages.dialog.title} kind="page" close={() => close('dialog')}>
          {frameOf(pages.dialog)}
        </Modal>
      )}
      {question && <QuestionBox key={keyOf(question)} question={question} />}
    </div>
  );
}
