import type { Execution } from '../runtime/execution';
import type { Validation } from '../workbook/tab';
import { flag, list, oneOf, text } from './arguments';
import { expose, Handles, setterOf } from './expose';
import { referenceTo } from './range';

type Builder = GoogleAppsScript.Spreadsheet.DataValidationBuilder;
type DataValidation = GoogleAppsScript.Spreadsheet.DataValidation;

const MAX_LIST_ITEMS = 500;

export const validations = new Handles<Validation>('a DataValidation');

export function validationBuilder(execution: Execution): Builder {
  const draft: Partial<Validation> = {};
  const set = setterOf(draft);
  return expose<Builder>(execution, 'DataValidationBuilder', {
    local: {
      requireValueInList(items: unknown, dropdown?: unknown) {
        const values = list(items).map(String);
        if (values.length === 0 || values.length > MAX_LIST_ITEMS) {
          throw new Error(`A validation's list needs 1 to ${MAX_LIST_ITEMS} items.`);
        }
        oneOf(dropdown ?? true, [true]);
        set({ criterion: { kind: 'list', values } });
      },
      requireValueInRange(range: unknown, dropdown?: unknown) {
        oneOf(dropdown ?? true, [true]);
        set({ criterion: { kind: 'range', source: referenceTo(range) } });
      },
      requireCheckbox: () => set({ criterion: { kind: 'checkbox' } }),
      setAllowInvalid: (allow: unknown) => set({ allowInvalid: flag(allow) }),
      setHelpText: (help: unknown) => set({ helpText: text(help) }),
      build() {
        const { criterion, allowInvalid = true, helpText = '' } = draft;
        if (!criterion) throw new Error('A validation needs a criterion.');
        const rule = expose<DataValidation>(execution, 'DataValidation', {});
        return validations.link(rule, { criterion, allowInvalid, helpText });
      },
    },
  });
}
