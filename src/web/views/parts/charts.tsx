// The forms' charts are plain elements: they move as figures settle, are read aloud as text, and speak any language.
import type { JSX } from "preact";
import type { Estimate } from "../../../../analysis/metrics/result.js";
import type { Bin } from "../../../../reports/charts/histogram.js";
import { usePage } from "../../page/context.js";

function span(from: number, to: number): { left: string; width: string } {
  return { left: `${100 * from}%`, width: `${100 * (to - from)}%` };
}

export interface Bar {
  readonly label: string;
  readonly chance: Estimate;
  readonly colour: string;
}

export function Bars({ bars }: { readonly bars: readonly Bar[] }): JSX.Element {
  const { words } = usePage();
  return (
    <ul class="bars">
      {bars.map(({ label, chance, colour }) => (
        <li>
          <span>{label}</span> <b>{words.percent(chance)}</b>
          <div class="track">
            <i style={{ ...span(0, chance.value), background: colour }} />
            {!chance.exact && <i class="interval" style={span(chance.low, chance.high)} />}
          </div>
        </li>
      ))}
    </ul>
  );
}

/** Parts of a whole, which are known only roughly. */
export function Shares({ shares }: { readonly shares: readonly (readonly [string, number])[] }): JSX.Element {
  const { words } = usePage();
  return (
    <ul class="bars">
      {shares.map(([label, share]) => (
        <li>
          <span>{label}</span> <b>{words.share(share)}</b>
          <div class="track">
            <i class="harm" style={span(0, share)} />
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Columns({ bins }: { readonly bins: readonly Bin[] }): JSX.Element {
  const { words } = usePage();
  const tallest = Math.max(...bins.map(({ chance }) => chance.value));
  return (
    <dl class="columns">
      {bins.map(({ label, chance }) => (
        <div>
          <dt>{label}</dt>
          <dd>
            {chance.value > 0 && words.shortPercent(chance).replace("%", "")}
            <i style={{ height: `${(6 * chance.value) / tallest}rem` }} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** A difference and its interval, about a line at nought. `reach` is what either edge stands for. */
export function Shift({ by, reach }: { readonly by: Estimate; readonly reach: number }): JSX.Element {
  const at = (value: number): number => 0.5 + value / (2 * reach);
  return (
    <div class="track shift">
      <i style={span(at(Math.min(0, by.value)), at(Math.max(0, by.value)))} />
      <i class="interval" style={span(at(by.low), at(by.high))} />
    </div>
  );
}

interface TableProps {
  readonly label: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** A narrow column breaks neither "Ghoul 2" nor "± 0.1". */
function unbroken(text = ""): string {
  return text.replace(/(?<=±) | (?=[\d–]{1,9}$)/g, "\u00a0");
}

export function Table({ label, head, rows }: TableProps): JSX.Element {
  return (
    <div class="scroll" tabIndex={0} role="group" aria-label={label}>
      <table>
        <thead>
          <tr>
            {head.map((text) => (
              <th scope="col">{text}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...rest]) => (
            <tr>
              <th scope="row">{unbroken(first)}</th>
              {rest.map((cell) => (
                <td>{unbroken(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
