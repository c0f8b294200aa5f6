import type { CellView } from './api';

/** The grid would take the focus, and so close a list or swallow a tick. */
function control<E extends HTMLElement>(element: E, ariaLabel: string): E {
  for (const name of ['mousedown', 'click'])
    element.addEventListener(name, (event) => event.stopPropagation());
  return Object.assign(element, { tabIndex: -1, ariaLabel });
}

/** The arrow of a drop-down list. Its entries are made when it is opened. */
function dropdown(choices: readonly string[], choose: (text: string) => void): HTMLElement {
  const select = control(document.createElement('select'), 'Choices');
  const fill = (): void => {
    select.replaceChildren(...choices.map((choice) => new Option(choice)));
    select.selectedIndex = -1;
  };
  select.addEventListener('pointerdown', fill);
  select.addEventListener('change', () => choose(select.value));
  const arrow = Object.assign(document.createElement('span'), { className: 'arrow' });
  arrow.append(select);
  return arrow;
}

function checkbox(checked: boolean, choose: (text: string) => void): HTMLElement {
  const input = control(document.createElement('input'), 'Tick');
  Object.assign(input, { type: 'checkbox', checked });
  input.addEventListener('change', () => choose(input.checked ? 'TRUE' : 'FALSE'));
  return input;
}

export function drawCell(
  element: HTMLElement,
  { text, style, spill, note }: CellView,
  choices: readonly string[] | undefined,
  choose: (text: string) => void,
): HTMLElement {
  const { background = '', ...lettering } = style;
  element.style.background = background;
  element.title = note ?? '';
  element.classList.toggle('noted', note !== undefined);
  const box = Object.assign(document.createElement('div'), { className: 'box' });
  Object.assign(box.style, lettering);
  if (choices?.join() === 'TRUE,FALSE') {
    box.append(checkbox(text === 'TRUE', choose));
    return box;
  }
  if (text !== '') {
    const words = Object.assign(document.createElement('span'), { textContent: text });
    words.className = spill && !choices ? 'words spills' : 'words';
    if (spill && !choices) words.style.maxWidth = `calc(100% + ${spill}px)`;
    box.append(words);
  }
  if (choices) box.append(dropdown(choices, choose));
  return box;
}
