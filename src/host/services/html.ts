import type { Page } from '../run';
import type { Execution } from '../runtime/execution';
import { integer, oneOf, text } from './arguments';
import { enumOf, expose, Handles, memberName, setterOf } from './expose';

type HtmlOutput = GoogleAppsScript.HTML.HtmlOutput;
type HtmlService = GoogleAppsScript.HTML.HtmlService;
type Draft = Omit<Page, 'kind'>;

const META_TAGS = [
  'apple-mobile-web-app-capable',
  'google-site-verification',
  'mobile-web-app-capable',
  'viewport',
];

const outputs = new Handles<Draft>('an HtmlOutput');

/** Google is reported to take strings for comments, so this takes every one for a comment. */
function stripComments(html: string): string {
  return html.replace(
    /(<script\b[^>]*>)([^]*?)(?=<\/script)/gi,
    (_, tag: string, code: string) => tag + code.replace(/\/\*[^]*?\*\/|\/\/.*/g, ''),
  );
}

/** The page as the browser receives it. */
export function pageOf(output: unknown, kind: Page['kind']): Page {
  const draft = outputs.meaningOf(output);
  return { ...draft, kind, html: stripComments(draft.html) };
}

function outputOf(execution: Execution, html: string): HtmlOutput {
  const draft: Draft = { title: '', html, width: null, height: null, metaTags: {} };
  const set = setterOf(draft);
  const self = expose<HtmlOutput>(execution, 'HtmlOutput', {
    local: {
      setTitle: (title: unknown) => set({ title: text(title) }),
      setWidth: (width: unknown) => set({ width: integer(width, 'the width', 1) }),
      setHeight: (height: unknown) => set({ height: integer(height, 'the height', 1) }),
      addMetaTag: (name: unknown, content: unknown) =>
        set({ metaTags: { ...draft.metaTags, [oneOf(name, META_TAGS)]: text(content) } }),
      // The host frames nothing, so the mode is only checked.
      setXFrameOptionsMode: (mode: unknown) => void memberName(mode, 'XFrameOptionsMode'),
    },
  });
  return outputs.link(self, draft);
}

export function htmlService(execution: Execution): HtmlService {
  return expose<HtmlService>(execution, 'HtmlService', {
    local: {
      XFrameOptionsMode: enumOf(execution, 'XFrameOptionsMode', ['ALLOWALL', 'DEFAULT']),
      createHtmlOutput: (html?: unknown) => outputOf(execution, text(html ?? '')),
    },
  });
}
