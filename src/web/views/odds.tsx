import type { JSX } from "preact";
import { binsOf } from "../../../reports/charts/bins.js";
import { COLOURS, seriesColour } from "../../../reports/charts/theme.js";
import { mean, shortPercent } from "../../../reports/figures.js";
import type { Group } from "../../../reports/groups.js";
import { distributionOf, metricOf } from "../../../reports/lookup.js";
import { metricsOfGroup, spanWords } from "../../../reports/rows.js";
import { usePage } from "../page/context.js";
import type { Words } from "../words/words.js";
import type { FightAnswer } from "../worker/fight.js";
import { Bars, Columns, Table, type Bar } from "./charts.js";

const MOST_BINS = 9;
const FATE_COLUMNS = ["dead", "down", "majorWound", "hpLost"] as const;

export function oddsWords({ result, sides }: FightAnswer, words: Words): string {
  const chance = (metric: string): string => words.stated(metric, words.figure(shortPercent(metricOf(result, metric))));
  return ["win", "anyDead"].map((measure) => chance(`${measure}.${sides[0]!.name}`)).join("\n");
}

export function Odds({ answer: { result, sides } }: { readonly answer: FightAnswer }): JSX.Element {
  const { words } = usePage();
  const say = words.encounter;
  const ours = sides[0]!.name;
  const bar = (metric: string, colour: string): Bar => ({
    label: words.metric(metric),
    chance: metricOf(result, metric),
    colour,
  });
  const wins = sides.map(({ name }, at) => bar(`win.${name}`, seriesColour(at)));
  const draws = [bar("draw", COLOURS.grey)].filter(({ chance }) => chance.value > 0);
  const rounds = distributionOf(result, "rounds");
  const fate = (group: Group): string[] => [
    words.name(group.name),
    ...FATE_COLUMNS.map((measure) => words.figure(spanWords(metricsOfGroup(result, group, measure)))),
  ];
  return (
    <>
      <div class="panel">
        <h2>{words.name(result.title)}</h2>
        <div class="headline">
          {["win", "anyDead"]
            .map((measure) => `${measure}.${ours}`)
            .map((metric) => (
              <p>
                <b>{words.figure(shortPercent(metricOf(result, metric)))}</b> {words.metric(metric)}
              </p>
            ))}
        </div>
        <Bars bars={[...wins, ...draws, bar(`anyDead.${ours}`, COLOURS.vermilion)]} />
      </div>
      <div class="twins">
        <div class="panel">
          <h3>{say.deaths(ours)}</h3>
          <p class="small">{say.shareOfFights}</p>
          <Columns bins={binsOf(distributionOf(result, `deaths.${ours}`), 0, MOST_BINS, result)} />
        </div>
        <div class="panel">
          <h3>{say.length}</h3>
          <p class="small">
            {say.shareOfFights} · {say.onAverage(words.figure(mean(metricOf(result, "rounds"))))}
          </p>
          <Columns bins={binsOf(rounds, rounds[0] ? 0 : 1, MOST_BINS, result)} />
        </div>
      </div>
      <div class="panel">
        <h3>{say.fates}</h3>
        <Table
          label={say.fates}
          head={[say.who, ...FATE_COLUMNS.map((measure) => say.columns[measure])]}
          rows={sides.flatMap(({ groups }) => groups.map(fate))}
        />
        <p class="small">{say.fateKey}</p>
      </div>
    </>
  );
}
