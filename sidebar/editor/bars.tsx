import type { JSX } from 'preact';
import type { Estimate } from '../../src/strategy/estimate';

export interface Bar {
  readonly name: string;
  readonly estimate: Pick<Estimate, 'value'> & Partial<Estimate>;
  readonly text: string;
  readonly note?: string;
}

interface Props {
  readonly title: string;
  readonly bars: readonly Bar[];
  /** What would be right. Without it, the figures are chances. */
  readonly mark?: number;
}

/** A bar for each figure. With a mark, that is a dashed line and each interval a whisker. */
export function Bars({ title, bars, mark }: Props): JSX.Element | null {
  const most =
    mark === undefined
      ? 1
      : 1.1 * Math.max(mark, ...bars.map(({ estimate }) => estimate.high ?? 0));
  const along = (value: number): string => `${(100 * value) / most}%`;
  if (bars.length === 0) return null;
  return (
    <table class="bars">
      <caption>{title}</caption>
      <tbody>
        {bars.map(({ name, estimate: { value, low = 0, high = 0 }, text, note }) => (
          <tr key={name}>
            <td>
              {name} {note && <small>{note}</small>}
            </td>
            <td class="plot">
              <span class="bar" style={{ width: along(value) }} />
              {high > 0 && (
                <span class="whisker" style={{ left: along(low), width: along(high - low) }} />
              )}
              {mark !== undefined && <span class="mark" style={{ left: along(mark) }} />}
            </td>
            <td class="number">{text}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
