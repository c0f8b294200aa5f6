import type { Host } from '../host';
import { ask } from './ask';
import type { Command } from './command';
import { writeFolder } from './files';
import { replayed } from './replay';

type Served = Record<'page' | 'key' | 'finalDay', unknown>;

/** What an anonymous visitor of the web app gets, with its calls' answers put into the page. */
function siteFiles(host: Host): Record<string, string> {
  const visitor = host.visitor();
  const { view } = ask(visitor, 'view', {}, { key: '' });
  const pictures = ask(visitor, 'pictures', {}, { key: '' }).value;
  const withAnswers = (served: string): string => {
    const { page, key, finalDay } = JSON.parse(decodeURIComponent(served)) as Served;
    const boot = { page, key, finalDay, calendar: 'calendar.ics', view, pictures };
    return encodeURIComponent(JSON.stringify(boot));
  };
  const html = visitor.get().pages[0]?.html ?? '';
  const text = (format: string): string => visitor.get({ format }).text?.content ?? '';
  return {
    'index.html': html.replace(/(?<=data-boot=")[^"]*/, withAnswers),
    'league.json': text('json'),
    'calendar.ics': text('ics'),
  };
}

export const site: Command = {
  operands: 'DIR OUT',
  summary: "write a season's website as static files",
  async run([folder = '', out = '']) {
    const { host, warnings } = await replayed(folder);
    return { ...writeFolder(out, siteFiles(host)), warnings };
  },
};
