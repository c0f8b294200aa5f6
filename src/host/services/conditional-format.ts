import type { Execution } from '../runtime/execution';
import type { ConditionalRule, StoredTab } from '../workbook/tab';
import { color, list, oneOf, text } from './arguments';
import { expose, Handles, setterOf } from './expose';
import { rangeOf, ranges } from './range';

type Builder = GoogleAppsScript.Spreadsheet.ConditionalFormatRuleBuilder;
type Rule = GoogleAppsScript.Spreadsheet.ConditionalFormatRule;

const rules = new Handles<{ tab: StoredTab; rule: ConditionalRule }>('a ConditionalFormatRule');

export function ruleOf(execution: Execution, tab: StoredTab, rule: ConditionalRule): Rule {
  const handle = expose<Rule>(execution, 'ConditionalFormatRule', {
    local: { getRanges: () => rule.areas.map((area) => rangeOf(execution, tab, area)) },
  });
  return rules.link(handle, { tab, rule });
}

export function ruleFor(target: StoredTab, handle: unknown): ConditionalRule {
  const { tab, rule } = rules.meaningOf(handle);
  if (tab !== target) throw new Error('A conditional format cannot refer to another sheet.');
  return rule;
}

export function ruleBuilder(execution: Execution): Builder {
  const draft: Partial<ConditionalRule> = {};
  let tab: StoredTab | undefined;
  const set = setterOf(draft);
  return expose<Builder>(execution, 'ConditionalFormatRuleBuilder', {
    local: {
      whenTextEqualTo: (value: unknown) => set({ when: 'textEqualTo', text: text(value) }),
      whenTextStartsWith: (value: unknown) => set({ when: 'textStartsWith', text: text(value) }),
      setBackground: (value: unknown) => set({ background: color(value) }),
      setFontColor: (value: unknown) => set({ fontColor: color(value) }),
      setBold: (value: unknown) => set({ bold: oneOf(value, [true, false, null]) }),
      setRanges(handles: unknown) {
        const places = list(handles).map((range) => ranges.meaningOf(range));
        tab = places[0]?.tab;
        if (places.some((place) => place.tab !== tab)) {
          throw new Error('The ranges of a conditional format must be on one sheet.');
        }
        return set({ areas: places.map((place) => place.area) });
      },
      build() {
        const { when, text = '', areas } = draft;
        if (!when || !areas || !tab) {
          throw new Error('A conditional format needs a condition and a range.');
        }
        return ruleOf(execution, tab, { ...draft, when, text, areas });
      },
    },
  });
}
