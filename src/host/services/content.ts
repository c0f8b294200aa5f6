import type { TextResponse } from '../run';
import type { Execution } from '../runtime/execution';
import { text } from './arguments';
import { enumOf, expose, Handles, memberName, setterOf } from './expose';

type ContentService = GoogleAppsScript.Content.ContentService;
type TextOutput = GoogleAppsScript.Content.TextOutput;

const MIME_TYPES = ['ICAL', 'JSON', 'TEXT'];

export const textOutputs = new Handles<TextResponse>('a TextOutput');

function outputOf(execution: Execution, content: string): TextOutput {
  const draft: TextResponse = { content, mimeType: 'TEXT' };
  const set = setterOf(draft);
  const self = expose<TextOutput>(execution, 'TextOutput', {
    local: {
      setMimeType: (type: unknown) => set({ mimeType: memberName(type, 'MimeType') }),
    },
  });
  return textOutputs.link(self, draft);
}

export function contentService(execution: Execution): ContentService {
  return expose<ContentService>(execution, 'ContentService', {
    local: {
      MimeType: enumOf(execution, 'MimeType', MIME_TYPES),
      createTextOutput: (content?: unknown) => outputOf(execution, text(content ?? '')),
    },
  });
}
