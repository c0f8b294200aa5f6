import type { JSX } from 'preact';
import { fold } from '../../src/input/text';
import { LIMITS } from '../../src/league/setup/limits';
import { type Field } from '../app/form';
import { NameField } from './name-field';
import { withKeyword, type Sketch } from './sketch';

export function Keywords({ value: sketch, onChange }: Field<Sketch>): JSX.Element {
  const { keywords } = sketch;

  function name(index: number, text: string): string | undefined {
    if (keywords.some((it, at) => at !== index && fold(it.name) === fold(text)))
      return `There is a ${text} already.`;
    const effect = keywords[index]?.effect ?? '';
    onChange(withKeyword(sketch, index, text ? { name: text, effect } : null));
    return undefined;
  }

  return (
    <>
      <p class="muted">
        A keyword's effect is shown on each match at such a Location. Empty a name to remove it.
      </p>
      {keywords.map((keyword, index) => (
        <div class="form" key={index}>
          <NameField
            label={`Keyword ${index + 1}`}
            value={keyword.name}
            onChange={(text) => name(index, text)}
          />
          <NameField
            label={`Effect of ${keyword.name}`}
            value={keyword.effect}
            maxLength={LIMITS.reasonChars}
            onChange={(effect) => void onChange(withKeyword(sketch, index, { ...keyword, effect }))}
          />
        </div>
      ))}
      <NameField
        key={keywords.length}
        label="New keyword"
        value=""
        onChange={(text) => name(keywords.length, text)}
      />
    </>
  );
}
