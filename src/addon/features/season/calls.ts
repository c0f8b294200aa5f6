import * as v from 'valibot';
import { SEASON_FILES } from '../../../season/files';
import { call, listOf, NOTHING, TEXT } from '../../access/call';
import { MASTERS, REFEREES } from '../../access/gates';
import { seasonRecord } from './export-season';
import { importSeason, previewImport } from './import-season';
import { newSeason } from './new-season';
import { beginRehearsal, endRehearsal, fillRehearsal } from './rehearsal';

const FILES = v.object({
  files: listOf(
    v.union([
      v.object({ name: TEXT, text: v.string() }),
      v.object({
        file: v.picklist(SEASON_FILES),
        name: TEXT,
        cells: listOf(listOf(v.string(), 1000), 50_000),
      }),
    ]),
    SEASON_FILES.length,
  ),
});

export const SEASON_CALLS = {
  seasonRecord: call({ gate: MASTERS, args: NOTHING, read: seasonRecord }),
  previewImport: call({
    gate: MASTERS,
    args: FILES,
    read: (snapshot, { files }) => previewImport(snapshot, files),
  }),
  importSeason: call({
    gate: MASTERS,
    args: FILES,
    perform: (transaction, { files }) => importSeason(transaction, files),
  }),
  newSeason: call({ gate: MASTERS, args: NOTHING, perform: newSeason }),
  beginRehearsal: call({ gate: MASTERS, args: NOTHING, perform: beginRehearsal }),
  fillRehearsal: call({ gate: REFEREES, args: NOTHING, decide: fillRehearsal }),
  endRehearsal: call({
    gate: MASTERS,
    args: NOTHING,
    working: 'Clearing the rehearsal away…',
    perform: endRehearsal,
  }),
};
