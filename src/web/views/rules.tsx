import type { JSX } from "preact";
import type { Metric } from "../../../analysis/metrics/result.js";
import type { Paired } from "../../../analysis/sampling/pair.js";
import { difference, mean, shortPercent } from "../../../reports/figures.js";
import { metricOf } from "../../../reports/lookup.js";
import { PRESETS, SWITCH_NAMES, SWITCHES, type Ruleset, type SwitchName } from "../../../sim/scenario/switches.js";
import { usePage } from "../page/context.js";
import { useRun } from "../page/run.js";
import type { Flips, Saved } from "../saved.js";
import type { Words } from "../words/words.js";
import type { RulesAnswer } from "../worker/rules.js";
import { Shift, Table } from "./charts.js";
import { Select } from "./controls.js";
import { Outcome, Ticker } from "./outcome.js";
import { Share } from "./transfer.js";

/** The least that the edge of a chart of differences stands for, so that nothing looks like something. */
const LEAST_REACH = 0.02;
const MOST_ROWS = 200;

/** A figure without its margin. An average keeps the decimals in which its difference shows. */
function bare(metric: Metric): string {
  return metric.kind === "chance" ? shortPercent(metric) : mean(metric).replace(/ ±.*/, "");
}

function shiftWords(metric: string, { difference: differences }: Paired, words: Words): string {
  const by = differences[metric]!;
  return words.figure(difference(by, by.kind));
}

function summary({ paired, headline }: RulesAnswer, words: Words): string {
  if (!paired) return words.rules.flipOne;
  return paired[1]!.differs
    ? words.stated(headline[0]!, shiftWords(headline[0]!, paired[1]!, words))
    : words.rules.nothing;
}

function Differences({
  answer,
  paired,
}: {
  readonly answer: RulesAnswer;
  readonly paired: readonly Paired[];
}): JSX.Element {
  const { words } = usePage();
  const say = words.rules;
  const flipped = paired[1]!;
  const shifts = flipped.difference;
  const headline = answer.headline.filter((metric) => shifts[metric]);
  const chances = headline.map((metric) => shifts[metric]!).filter(({ kind }) => kind === "chance");
  const reach = 1.1 * Math.max(LEAST_REACH, ...chances.flatMap(({ low, high }) => [-low, high]));
  const both = (metric: string): string[] => paired.map((figures) => words.figure(bare(metricOf(figures, metric))));
  const moved = Object.keys(shifts)
    .filter((metric) => shifts[metric]!.value !== 0)
    .slice(0, MOST_ROWS);
  return (
    <>
      <ul class="bars">
        {headline.map((metric) => (
          <li>
            <span>{words.metric(metric)}</span> <b>{shiftWords(metric, flipped, words)}</b>
            {shifts[metric]!.kind === "chance" && <Shift by={shifts[metric]!} reach={reach} />}
            <p class="small">
              {both(metric).join(" → ")} · {say.verdicts[shifts[metric]!.verdict]}
            </p>
          </li>
        ))}
      </ul>
      <p class="small">{say.paired}</p>
      <details>
        <summary>{say.every}</summary>
        <Table
          label={say.every}
          head={say.head}
          rows={moved.map((metric) => [words.metric(metric), ...both(metric), shiftWords(metric, flipped, words)])}
        />
      </details>
    </>
  );
}

interface SwitchProps {
  readonly name: SwitchName;
  readonly own: Ruleset;
  readonly flips: Flips;
  readonly flip: (flips: Flips) => void;
}

function Switch({ name, own, flips, flip }: SwitchProps): JSX.Element {
  const { words } = usePage();
  const { [name]: chosen = own[name], ...others } = flips;
  return (
    <fieldset class={chosen === own[name] ? "switch" : "switch flipped"}>
      <legend>{words.switchName(name)}</legend>
      <p class="small">{words.switchAbout(name)}</p>
      <div class="row">
        {SWITCHES[name].values.map((value) => (
          <label class="button">
            <input
              type="radio"
              name={name}
              checked={value === chosen}
              onChange={() => flip(value === own[name] ? others : { ...others, [name]: value })}
            />
            {words.switchValue(name, value)} {value === own[name] && <small>{words.rules.now}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function RulesView(): JSX.Element {
  const { words, saved, change, replace } = usePage();
  const say = words.rules;
  const { rules, encounter, editor } = saved;
  const { on, flips } = rules;
  const source = on === "encounter" ? { encounter } : { editor };
  const run = useRun("rules", { ...source, flips });
  const { answer } = run;
  const flip = (next: Flips): void => change("rules", { on, flips: next });
  const affecting = SWITCH_NAMES.filter((name) => SWITCHES[name].affects.some((kind) => kind === answer?.kind));
  // A story may hold any kind of scene.
  const offered = affecting.length > 0 ? affecting : SWITCH_NAMES;
  const adopt = (own: Ruleset): void => {
    const switches = Object.entries({ ...own, ...flips }).filter(
      ([name, value]) => PRESETS.house[name as SwitchName] !== value,
    );
    replace("encounter", { ...encounter, rules: { preset: "house", ...Object.fromEntries(switches) } }, say.adopted);
  };
  const said = answer && summary(answer, words);
  return (
    <div class="split">
      <div class="stack">
        <Ticker run={run}>{said}</Ticker>
        <div class="panel form">
          <Select
            label={say.on}
            value={on}
            set={(value) => change("rules", { flips, on: value as Saved["rules"]["on"] })}
            options={Object.entries(say.sources)}
          />
          <div class="row presets" role="group" aria-label={say.presets}>
            <span class="small">{say.presets}</span>
            {Object.entries(PRESETS).map(([name, preset]) => (
              <button onClick={() => flip(preset)}>{words.preset(name)}</button>
            ))}
            <button class="quiet" onClick={() => flip({})}>
              {say.reset}
            </button>
          </div>
          {answer &&
            offered.map((name) => <Switch key={name} name={name} own={answer.rules} flips={flips} flip={flip} />)}
        </div>
      </div>
      <Outcome
        run={run}
        method={answer?.paired && words.method(answer.paired[0]!)}
        said={said}
        inForm={on === "encounter"}
      >
        {answer && (
          <div class="panel">
            <p class="small">{words.name(answer.title)}</p>
            <h2>{said}</h2>
            <ul class="changes">
              {answer.changed
                .filter((name) => offered.includes(name))
                .map((name) => (
                  <li>
                    {words.switchName(name)}: {words.switchValue(name, answer.rules[name])} →{" "}
                    <b>{words.switchValue(name, answer.flipped[name])}</b>
                  </li>
                ))}
            </ul>
            {answer.paired?.[1]!.differs && <Differences answer={answer} paired={answer.paired} />}
          </div>
        )}
        <Share shared={{ view: "rules", rules, ...source }}>
          {on === "encounter" && answer?.paired && <button onClick={() => adopt(answer.rules)}>{say.adopt}</button>}
        </Share>
      </Outcome>
    </div>
  );
}
