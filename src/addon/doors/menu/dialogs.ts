import { describeProblem, type Problem } from '../../../input/problem';
import { listed, type Names } from '../../../input/text';
import { footnotesTo } from '../../../league/text/rulings';
import { Refused } from '../../../input/refused';
import { fails } from '../../../sheet/parts';
import { boundSpreadsheet } from '../../store/spreadsheet';
import { answerTo } from './answers';

let found: GoogleAppsScript.Base.Ui | undefined;

export const sheetUi = (): GoogleAppsScript.Base.Ui => (found ??= SpreadsheetApp.getUi());

/** More than this would not fit on a screen. */
const MOST_LINES = 60;

export function bulleted(mark: string, lines: readonly string[]): string {
  const more = lines.length > MOST_LINES ? [`…and ${lines.length - MOST_LINES} more.`] : [];
  return [...lines.slice(0, MOST_LINES).map((line) => mark + line), ...more].join('\n');
}

export const problemList = (problems: readonly Problem[], mark = '• '): string =>
  bulleted(mark, [...new Set(problems.map(describeProblem))]);

const joined = (parts: readonly string[]): string =>
  [...parts, ...footnotesTo(parts.join('\n'))].filter(Boolean).join('\n\n');

export function tell(title: string, ...parts: string[]): void {
  const ui = sheetUi();
  ui.alert(title, joined(parts), ui.ButtonSet.OK);
}

export function confirmed(title: string, ...parts: string[]): boolean {
  const ui = sheetUi();
  return ui.alert(title, joined(parts), ui.ButtonSet.OK_CANCEL) === ui.Button.OK;
}

export function agreed(title: string, ...parts: string[]): boolean {
  const ui = sheetUi();
  return ui.alert(title, joined(parts), ui.ButtonSet.YES_NO) === ui.Button.YES;
}

const resumes = (): boolean =>
  agreed(
    'Carry on where you stopped?',
    'Google stopped this last time, before it was finished. Yes keeps the answers that you gave, and No starts again.',
  );

/** Asks until `read` accepts the answer. Undefined if the person cancels. */
export function ask<T>(
  title: string,
  question: string,
  read: (text: string) => { value: T } | string,
): T | undefined {
  const ui = sheetUi();
  let fault = '';
  for (let tries = 0; tries < 5; tries++) {
    const text = answerTo(title + question, resumes, () => {
      const reply = ui.prompt(title, joined([fault, question]), ui.ButtonSet.OK_CANCEL);
      return reply.getSelectedButton() === ui.Button.OK
        ? reply.getResponseText().trim()
        : undefined;
    });
    if (text === undefined) return undefined;
    const answer = read(text);
    if (typeof answer !== 'string') return answer.value;
    fault = `⚠ ${answer}`;
  }
  throw new Refused(fault.slice(2));
}

export function toast(message: string, seconds = 10): void {
  fails(() => boundSpreadsheet().toast(message, 'Hive War', seconds), 'a toast');
}

/** As `agreed`, but closing the dialog is no answer. */
export function yesOrNo(title: string, ...parts: string[]): boolean | undefined {
  const ui = sheetUi();
  const answer = answerTo(title + joined(parts), resumes, () => {
    const button = ui.alert(title, joined(parts), ui.ButtonSet.YES_NO_CANCEL);
    return button === ui.Button.YES ? 'Yes' : button === ui.Button.NO ? 'No' : undefined;
  });
  return answer === undefined ? undefined : answer === 'Yes';
}

export function pick<T extends string>(
  title: string,
  question: string,
  names: Names<T>,
  what: string,
): T | undefined {
  const choices = names.all.length <= 12 ? ` Type ${listed(names.all, 'or')}.` : '';
  return ask(title, question + choices, (text) => {
    const value = names.find(text);
    return value === undefined ? names.unknown(text, what) : { value };
  });
}
