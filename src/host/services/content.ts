import type { TextResponse } from '../run';
import type { Execution } from '../runtime/execution';
import { text } from './arguments';
import { enumOf, expose, Handles, memberName } from './expose';

type ContentService = GoogleAppsScript.Content.ContentService;
type TextOutput = GoogleAppsScript.Content.TextOutput;

const MIME_TYPES = ['CSV', 'ICAL', 'JAVASCRIPT', 'JSON', 'TEXT', 'VCARD'];

export const textOutputs = new Handles<TextResponse>('a TextOutput');

function outputOf(execution: Execution, content: string): TextOutput {
  const draft: TextResponse = { content, mimeType: 'TEXT', fileName: null };

  function set(changes: Partial<TextResponse>): TextOutput {
    Object.assign(draft, changes);
    return self;
  }

  const self: TextOutput = expose<TextOutput>(execution, 'TextOutput', {
    local: {
      append: (value: unknown) => set({ content: draft.content + text(value) }),
      setMimeType: (type: unknown) => set({ mimeType: memberName(type, 'MimeType') }),
      downloadAsFile(name: unknown) {
        const fileName = name === null ? null : text(name);
        if (/[:/\\]/.test(fileName ?? '')) throw new Error(`Illegal file name: ${fileName}`);
        return set({ fileName });
      },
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
