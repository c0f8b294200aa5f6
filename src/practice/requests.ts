import * as v from 'valibot';

const role = v.string();
const line = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100_000));
const place = { role, tab: v.string(), row: line, column: line };
const button = v.picklist(['OK', 'CANCEL', 'YES', 'NO', 'CLOSE']);

const SHAPES = {
  open: v.object({ role }),
  look: v.object({ role, tabId: v.nullable(v.number()), version: v.string() }),
  click: v.object({ role, caption: v.string() }),
  answer: v.object({
    id: v.number(),
    answer: v.union([button, v.object({ button, text: v.string() })]),
  }),
  /** Without a role, it comes from the web app. */
  call: v.object({ role: v.nullable(role), name: v.string(), args: v.array(v.unknown()) }),
  type: v.object({ ...place, text: v.string() }),
  paste: v.object({ ...place, cells: v.array(v.array(v.string())) }),
  fillOrders: v.object({ role }),
  fillScores: v.object({ role }),
  visit: v.object({ query: v.record(v.string(), v.string()) }),
  setClock: v.object({
    time: v.pipe(
      v.string(),
      v.check((time) => !Number.isNaN(Date.parse(time))),
    ),
  }),
  fireTriggers: v.object({}),
};

export type PracticeAction = keyof typeof SHAPES;
export type Requests = { [A in PracticeAction]: v.InferOutput<(typeof SHAPES)[A]> };
export type Request = { [A in PracticeAction]: { action: A } & Requests[A] }[PracticeAction];

/** Null if there is no such action, or the body is not what it takes. */
export function readRequest(action: string, body: string): Request | null {
  if (!Object.hasOwn(SHAPES, action)) return null;
  const read = v.safeParse(
    v.pipe(v.string(), v.parseJson(), SHAPES[action as PracticeAction]),
    body,
  );
  return read.success ? ({ ...read.output, action } as Request) : null;
}
