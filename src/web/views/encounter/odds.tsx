import type { ComponentChildren, JSX } from "preact";
import { GRADE_BOUNDS, gradeOf } from "../../../../analysis/metrics/grade.js";
import { binsOf } from "../../../../reports/charts/bins.js";
import { COLOURS, seriesColour } from "../../../../reports/charts/theme.js";
import type { Group } from "../../../../reports/groups.js";
import { distributionOf, metricOf } from "../../../../reports/lookup.js";
import { metricsOfGroup } from "../../../../reports/rows.js";
import { capitalised } from "../../../../reports/words.js";
import { usePage } from "../../page/context.js";
import type { Words } from "../../words/words.js";
import type { FightAnswer } from "../../worker/fight.js";
import { Bars, Columns, Table, type Bar } from "../parts/charts.js";

const MOST_BINS = 9;
const FATE_COLUMNS = ["dead", "down", "majorWound", "hpLost"] as const;

function headlineOf({ result, sides, death }: FightAnswer, words: Words): [label: string, figure: string][] {
  const metrics = [`win.${sides[0]!.name}`, death];
  return metrics.map((metric) => [words.metric(metric), words.shortPercent(metricOf(result, metric))]);
}

/** Two grades where the sample cannot tell. */
function gradeWords({ result, death }: FightAnswer, { say }: Words): string {
  const { low, high } = metricOf(result, death);
  return capitalised([...new Set([low, high].map(gradeOf))].map((grade) => say(`grade.${grade}`)).join("\u00a0/ "));
}

export function oddsWords(answer: FightAnswer, words: Words): string {
  return [...headlineOf(answer, words).map((pair) => pair.join(": ")), gradeWords(answer, words)].join(". ");
}

export function Headline({ answer }: { readonly answer: FightAnswer }): JSX.Element {
  const { words } = usePage();
  return (
    <div class="headline">
      {headlineOf(answer, words).map(([label, figure]) => (
        <p>
          <b>{figure}</b> {label}
        </p>
      ))}
      <p class={`grade ${answer.result.grade}`}>{gradeWords(answer, words)}</p>
    </div>
  );
}

/** `children` stand between the chances and the detail. */
export function Odds({ answer, children }: { answer: FightAnswer; children: ComponentChildren }): JSX.Element {
  const { words, say } = usePage();
  const { result, sides } = answer;
  const ours = sides[0]!.name;
  const bar = (metric: string, colour: string): Bar => ({
    label: words.metric(metric),
    chance: metricOf(result, metric),
    colour,
  });
  const wins = sides.map(({ name }, at) => bar(`win.${name}`, seriesColour(at)));
  const others = [...sides.map(({ name }) => `escaped.${name}`), "draw"]
    .filter((metric) => result.metrics[metric]?.value)
    .map((metric) => bar(metric, COLOURS.grey));
  const rounds = distributionOf(result, "rounds");
  const fate = (group: Group): string[] => [
    words.name(group.name),
    ...FATE_COLUMNS.map((measure) => words.span(metricsOfGroup(result, group, measure))),
  ];
  const [safe, risky, deadly] = GRADE_BOUNDS.map((bound) => 100 * bound);
  return (
    <>
      <div class="panel odds">
        <h2>{words.name(answer.title) || say("encounter.unnamed")}</h2>
        <Bars bars={[...wins, ...others, bar(answer.death, COLOURS.vermilion)]} />
        <p class="small">{say("grade.key", { safe, risky, deadly })}</p>
      </div>
      {children}
      <div class="twins">
        <div class="panel">
          <h3>{say("encounter.deaths", { side: capitalised(words.name(ours)) })}</h3>
          <p class="small">{say("encounter.shareOfFights")}</p>
          <Columns bins={binsOf(distributionOf(result, `deaths.${ours}`), 0, MOST_BINS, result)} />
        </div>
        <div class="panel">
          <h3>{say("encounter.length")}</h3>
          <p class="small">
            {say("encounter.shareOfFights")} ·{" "}
            {say("encounter.onAverage", { mean: words.mean(metricOf(result, "rounds")) })}
          </p>
          <Columns bins={binsOf(rounds, Math.max(0, rounds.findIndex(Boolean)), MOST_BINS, result)} />
        </div>
      </div>
      <div class="panel fates">
        <h3>{say("encounter.fates")}</h3>
        <Table
          label={say("encounter.fates")}
          head={[say("who"), ...FATE_COLUMNS.map((measure) => say(`fate.${measure}`))]}
          rows={sides.flatMap(({ groups }) => groups.map(fate))}
        />
        <p class="small">{say("fate.key")}</p>
      </div>
    </>
  );
}
