import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Paired } from "../../../../analysis/sampling/pair.js";
import type { Difference } from "../../../../analysis/statistics/difference.js";
import { metricOf } from "../../../../reports/lookup.js";
import { capitalised } from "../../../../reports/words.js";
import { usePage } from "../../page/context.js";
import type { Rules } from "../../saved.js";
import type { Words } from "../../words/words.js";
import type { Comparison, RulesAnswer } from "../../worker/rules.js";
import { Shift, Table } from "../parts/charts.js";
import { Fold } from "../parts/controls.js";
import { ownValue, switchesFor } from "./switches.js";

/** The least that the edge of a chart of differences stands for, so that nothing looks like something. */
const LEAST_REACH = 0.02;
const ROWS_AT_A_TIME = 200;

interface Line {
  readonly label: string;
  readonly metric: string;
  readonly paired: readonly Paired[];
}

const shiftOf = ({ metric, paired }: Omit<Line, "label">): Difference => paired[1]!.difference[metric]!;

function both({ metric, paired }: Omit<Line, "label">, words: Words): string[] {
  return paired.map((figures) => words.bare(metricOf(figures, metric)));
}

export function summary({ paired, headline: [metric = ""] }: Comparison, words: Words): string {
  if (!paired) return words.say("rules.chooseOne");
  if (!paired[1]!.differs) return words.say("rules.nothing");
  return words.say("stated", { label: words.metric(metric), figure: words.difference(shiftOf({ metric, paired })) });
}

/** A fight's headline is the win, then a death. */
export function acrossWords(known: readonly Comparison[], { say }: Words): string {
  if (known.length === 0) return say("rules.noEncounters");
  if (known.every(({ paired }) => !paired)) return say("rules.chooseOne");
  const verdicts = known.map(({ paired, headline }) => paired && shiftOf({ metric: headline[1]!, paired }).verdict);
  const [higher, lower] = ["higher", "lower"].map((verdict) => verdicts.filter((each) => each === verdict).length);
  return say("rules.across", { higher, lower, count: known.length });
}

export function Changes({
  rules,
  known,
}: {
  readonly rules: Rules;
  readonly known: readonly Comparison[];
}): JSX.Element {
  const { words, say } = usePage();
  const { flips, ready = {}, own = [], off = [] } = rules;
  const added = [...Object.keys(ready), ...own.filter(({ enabled }) => enabled).map(({ name }) => name)];
  const dropped = off.filter((name) => known.some(({ houseRules }) => houseRules.includes(name)));
  const flipped = switchesFor(known).filter((name) => name in flips && flips[name] !== ownValue(name, known));
  const lines = [
    ...added.map((name) => say("rules.with", { name: capitalised(words.name(name)) })),
    ...dropped.map((name) => say("rules.without", { name: capitalised(words.name(name)) })),
    ...flipped.map((name) => {
      const values = [ownValue(name, known) ?? [], flips[name]!].flat();
      return `${words.switchName(name)}: ${values.map((value) => words.switchValue(name, String(value))).join(" → ")}`;
    }),
  ];
  return (
    <ul class="changes">
      {lines.map((line) => (
        <li>{line}</li>
      ))}
    </ul>
  );
}

function Shifts({ lines }: { readonly lines: readonly Line[] }): JSX.Element {
  const { words, say } = usePage();
  const chances = lines.map(shiftOf).filter(({ kind }) => kind === "chance");
  const reach = 1.1 * Math.max(LEAST_REACH, ...chances.flatMap(({ low, high }) => [-low, high]));
  return (
    <ul class="bars">
      {lines.map((line) => {
        const shift = shiftOf(line);
        return (
          <li>
            <span>{line.label}</span> <b>{words.difference(shift)}</b>
            {shift.kind === "chance" && <Shift by={shift} reach={reach} />}
            <p class="small">
              {both(line, words).join(" → ")} · {say(`shift.${shift.verdict}`)}
            </p>
          </li>
        );
      })}
    </ul>
  );
}

function Moved({ paired }: { readonly paired: readonly Paired[] }): JSX.Element {
  const { words, say } = usePage();
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const moved = Object.entries(paired[1]!.difference).filter(([, { value }]) => value !== 0);
  const rows = moved
    .slice(0, shown)
    .map(([metric, shift]) => [words.metric(metric), ...both({ metric, paired }, words), words.difference(shift)]);
  const head = (["outcome", "before", "after", "difference"] as const).map((key) => say(`rules.${key}`));
  return (
    <>
      <Table label={say("rules.every")} head={head} rows={rows} />
      {moved.length > shown && (
        <div class="row">
          <p class="small">{say("rules.shown", { shown, count: moved.length })}</p>
          <button onClick={() => setShown(shown + ROWS_AT_A_TIME)}>{say("rules.showMore")}</button>
        </div>
      )}
    </>
  );
}

export function Differences({ row: { paired, headline } }: { readonly row: Comparison }): JSX.Element | null {
  const { words, say } = usePage();
  if (!paired?.[1]!.differs) return null;
  const shared = headline.filter((metric) => paired[1]!.difference[metric]);
  return (
    <>
      <Shifts lines={shared.map((metric) => ({ label: words.metric(metric), metric, paired }))} />
      <p class="small">{say("rules.paired")}</p>
      <Fold title={say("rules.every")}>
        <Moved paired={paired} />
      </Fold>
    </>
  );
}

/** A line for each encounter, in a chart for a death and another for the win. */
export function Across({
  rows,
  titles,
}: Pick<RulesAnswer, "rows"> & { readonly titles: readonly string[] }): JSX.Element {
  const { say } = usePage();
  const linesOf = (place: number): Line[] =>
    rows.flatMap((row, at) =>
      "kind" in row && row.paired ? { label: titles[at] ?? "", metric: row.headline[place]!, paired: row.paired } : [],
    );
  const those = (test: (row: RulesAnswer["rows"][number]) => boolean): string =>
    titles.filter((_, at) => rows[at] && test(rows[at])).join(", ");
  const [unread, unchanged] = [those((row) => "errors" in row), those((row) => "kind" in row && !row.paired)];
  return (
    <>
      {linesOf(0).length > 0 && (
        <>
          <h3>{say("rules.aDeath")}</h3>
          <Shifts lines={linesOf(1)} />
          <h3>{say("rules.aWin")}</h3>
          <Shifts lines={linesOf(0)} />
          <p class="small">{say("rules.paired")}</p>
          {unchanged && <p class="small">{say("rules.unchanged", { list: unchanged })}</p>}
        </>
      )}
      {unread && <p class="notes">{say("rules.unread", { list: unread })}</p>}
    </>
  );
}
