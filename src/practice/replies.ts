import type { RunReport, Page } from './protocol';

export interface HttpReply {
  readonly status: number;
  readonly type: string;
  readonly body: string;
}

const MIME_TYPES: Readonly<Record<string, string>> = {
  ICAL: 'text/calendar',

  JSON: 'application/json',
};

export const plain = (status: number, body: string): HttpReply => ({
  status,
  type: 'text/plain',
  body,
});

/** The spreadsheet's page or, given a page of the web app, the frame that Google puts round it. */
export function shell(web: Page | null): HttpReply {
  const body = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
${web ? '' : '<meta name="viewport" content="width=device-width, initial-scale=1">'}
<title>Hive War practice league</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/page.css">
<div id="app" data-web="${web ? encodeURIComponent(JSON.stringify(web)) : ''}"></div>
<script src="/page.js"></script>
</html>
`;
  return { status: 200, type: 'text/html', body };
}

export function webAppReply({ error, text, pages }: RunReport): HttpReply {
  if (error === undefined && pages?.[0]) return shell(pages[0]);
  if (error !== undefined || !text) return plain(500, error ?? 'The script returned nothing.');
  return { status: 200, type: MIME_TYPES[text.mimeType] ?? 'text/plain', body: text.content };
}
