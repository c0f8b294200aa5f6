import type { Problem } from '../../input/problem';
import { Misuse, numberIn, type Command } from '../command';
import { badInput } from '../files';
import { readSource } from '../source';
import { opening } from '../../practice/opening';
import { servePractice, type Practice } from '../../practice/server';

const USUAL_PORT = 4040;

const CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'It is in use. Choose another with --port.',
  EACCES: 'You may not use it. Choose one above 1023 with --port.',
};

export const practice: Command = {
  operands: '[DIR]',
  summary: 'serve a practice league: the sample season, or this folder or .xlsx',
  options: {
    port: { value: 'N', summary: 'listen on this port' },
    blank: { summary: 'start with an empty spreadsheet' },
  },
  // The server keeps the process alive. Without a port it takes one that is free.
  async run([folder], given) {
    if (given.json) throw new Misuse('practice prints no JSON.');
    if (given.blank && folder) throw new Misuse('practice takes a DIR or --blank, not both.');
    const port = numberIn(given, 'port', 0, 65535);
    const warnings: Problem[] = [];
    const from = folder ? await readSource(folder) : given.blank ? 'blank' : 'sample';
    const saved = opening(__dirname, from, warnings);
    const serve = (on: number): Promise<Practice> => servePractice(__dirname, saved, on);
    const { url } = await serve(port ?? USUAL_PORT).catch((error: NodeJS.ErrnoException) => {
      if (port === undefined) return serve(0);
      const cause = CAUSES[error.code ?? ''];
      throw cause ? badInput(`Port ${port}`, cause) : error;
    });
    const text = `The practice league is at ${url}\nNothing is saved. Press Ctrl+C to stop.`;
    return { text, warnings };
  },
};
