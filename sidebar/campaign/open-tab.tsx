import type { JSX } from 'preact';
import type { Answered } from '../app/server';
import { Action } from '../parts/action';

export function OpenTab({
  tab,
  run,
}: {
  tab: string;
  run(): Promise<Answered<unknown>>;
}): JSX.Element {
  return (
    <Action run={run} says={`The ${tab} tab is ready, behind this window.`}>
      Open the {tab} tab
    </Action>
  );
}
