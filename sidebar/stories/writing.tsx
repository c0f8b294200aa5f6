import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isOut, STORY_KINDS, storyId, storyNow, type Story } from '../../src/league/games/tales';
import { factionNames, locationNames, playerNames } from '../../src/league/journal/league';
import { LIMITS } from '../../src/league/setup/limits';
import { storyFields } from '../../src/league/view/edits';
import type { View } from '../../src/league/view/view';
import { useEdits } from '../app/form';
import { withHistory, type Whole } from '../app/history';
import { useKept } from '../app/kept';
import { useSession } from '../app/session';
import { Action, Submit } from '../parts/action';
import { Asking } from '../parts/asking';
import { Input, LongText, Select } from '../parts/fields';
import { Notice } from '../parts/notices';
import { Panel } from '../parts/panel';

interface Draft {
  readonly kind: Story['kind'];
  /** The story that it rewrites, and the ids of all that were there then. */
  readonly old?: { readonly story: Story; readonly known: readonly string[] };
}

const KINDS = {
  Dispatch: { all: 'Dispatches', opener: 'Write a dispatch', about: 'About (optional)' },
  Lore: { all: 'Lore', opener: 'Add lore', about: 'About' },
  Award: { all: 'Awards', opener: 'Give an award', about: 'Given to' },
  Report: { all: 'Battle reports', opener: '', about: '' },
} as const;

const allIn = ({ stories, ahead = [] }: View): Story[] => [...stories, ...ahead];

interface FormProps extends Whole {
  readonly draft: Draft;
  close(published: boolean): void;
}

function StoryForm({ view, draft: { kind: Kind, old }, close }: FormProps): JSX.Element {
  const { ask } = useSession();
  const { league } = view;
  const stories = allIn(view);
  const now = old && storyNow(stories, old.story, old.known);
  const edits = useEdits('story cells', storyFields(now ?? old?.story));
  const { field, values } = edits;
  const { About, Title, Text } = values;
  const story = now
    ? {
        cells: { Kind, ...edits.changed },
        was: edits.was,
        old: { story: now, known: stories.map(storyId) },
      }
    : { cells: { Kind, ...values } };
  function finish(published: boolean): void {
    edits.close();
    close(published);
  }
  const others = (Kind === 'Award' ? playerNames(league) : locationNames(league)).all;
  const later = league.setup.schedule
    .map((_, at) => ({ value: String(at + 1), label: `When cycle ${at + 1} opens` }))
    .slice(league.cycle);
  const needed = {
    Dispatch: [Title, Text],
    Lore: [About, Text],
    Award: [About, Title],
    Report: [],
  };
  return (
    <div role="group" aria-label={KINDS[Kind].opener}>
      <h3>{old ? `Edit this ${Kind.toLowerCase()}` : KINDS[Kind].opener}</h3>
      {old && !now && (
        <Notice tone="warn">
          Someone has deleted or rewritten it meanwhile. Publish adds yours as a new one.
        </Notice>
      )}
      <Input label={Kind === 'Lore' ? 'Title (optional)' : 'Title'} {...field('Title')} />
      <Select
        label={KINDS[Kind].about}
        none={Kind === 'Dispatch' ? 'The whole war' : 'Choose…'}
        choices={[...new Set([...factionNames(league), ...[...others].sort()])]}
        {...field('About')}
      />
      <LongText
        label={Kind === 'Award' ? 'What for? (optional)' : 'Text'}
        most={LIMITS.storyChars}
        {...field('Text')}
      />
      <Input label="Link (optional)" type="url" {...field('Link')} />
      {Kind !== 'Lore' && !(now && isOut(now, league)) && (
        <Select label="It comes out" none="Now" choices={later} {...field('Cycle')} />
      )}
      <Submit
        disabled={Text.length > LIMITS.storyChars || needed[Kind].some((it) => !it.trim())}
        run={() => edits.sending(ask('writeStory', story))}
        done={() => finish(true)}
        close={() => finish(false)}
      >
        Publish
      </Submit>
    </div>
  );
}

function Written({ story, edit }: { story: Story; edit?(): void }): JSX.Element {
  const { view, ask } = useSession();
  const { kind, cycle, about, by, title, text, link } = story;
  const id = storyId(story);
  return (
    <li aria-label={title || about}>
      <b>{title || about}</b>{' '}
      <small>
        {[
          title && about,
          by,
          cycle > 0 && `${isOut(story, view.league) ? '' : 'waits for '}cycle ${cycle}`,
        ]
          .filter(Boolean)
          .join(', ')}
      </small>
      <p class={kind === 'Report' ? '' : 'excerpt'}>{[text, link].join(' ')}</p>
      <div class="row wrap">
        {edit && <button onClick={edit}>Edit</button>}
        <Asking
          question="Undo will not bring it back, and its post on Discord goes too."
          yes="Delete for good"
          run={() => ask('deleteStory', { id })}
        >
          Delete
        </Asking>
      </div>
    </li>
  );
}

/** Where the League Master writes, edits and deletes. */
export const Writing = withHistory(({ view }: Whole): JSX.Element => {
  const stories = allIn(view);
  const [draft, store] = useKept<Draft>('story being written');
  const [published, tell] = useState(false);
  function keep(next: Draft | null, done = false): void {
    store(next);
    tell(done);
  }
  const edit = (story: Story): void =>
    keep({ kind: story.kind, old: { story, known: stories.map(storyId) } });
  const newest = [...stories].reverse();
  if (draft) return <StoryForm view={view} draft={draft} close={(done) => keep(null, done)} />;
  return (
    <>
      {published && <Notice tone="good">Published.</Notice>}
      <div class="row wrap">
        {STORY_KINDS.map((Kind) => (
          <button key={Kind} onClick={() => keep({ kind: Kind })}>
            {KINDS[Kind].opener}
          </button>
        ))}
      </div>
      {[...STORY_KINDS, 'Report' as const].map((kind) => {
        const own = newest.filter((it) => it.kind === kind);
        return (
          own.length > 0 && (
            <Panel key={kind} title={`${KINDS[kind].all} (${own.length})`}>
              <ul class="plain written">
                {own.map((it) => (
                  <Written
                    key={storyId(it)}
                    story={it}
                    edit={kind === 'Report' ? undefined : () => edit(it)}
                  />
                ))}
              </ul>
            </Panel>
          )
        );
      })}
    </>
  );
});

/** For the campaign's dialog. It also brings back a tab that was deleted. */
export function StoriesSwitch(): JSX.Element {
  const { view, ask } = useSession();

  return (
    <Panel title="Tell the story">
      <p>
        Write dispatches, lore and awards, and let players add a few lines to their games. They show
        on the website and in the chronicle. This adds two tabs, Stories and Battle Reports.
      </p>
      <Action
        run={() => ask('openStories', {})}
        says="Stories are on. Type on the Stories tab, or write under Manage → Stories in the sidebar."
      >
        {view.voice ? 'Open the Stories tab' : 'Turn stories on'}
      </Action>
    </Panel>
  );
}
