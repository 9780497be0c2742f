import type { JSX } from "preact";
import type { AdviceResult } from "../../../analysis/advice/advise.js";
import type { Card, CardRow } from "../../../analysis/advice/card.js";
import { clearlyBetter } from "../../../analysis/advice/rule-of-thumb.js";
import { CHOICES } from "../../../analysis/policy/recast.js";
import { CHOICE_COLOURS, otherThan, points, spans } from "../../../reports/advice/words.js";
import { percent, shortFigure, shortPercent } from "../../../reports/figures.js";
import { metricOf } from "../../../reports/lookup.js";
import type { CombatantView } from "../../import/view.js";
import { usePage } from "../page/context.js";
import type { Words } from "../words/words.js";
import type { DuelAnswer } from "../worker/duel.js";
import { Bars, Table } from "./charts.js";

/** Under this chance either way, the better choice is no comfort. */
const HOPELESS = 0.02;

export function verdictWords({ edge, question, advice }: DuelAnswer, words: Words): { verdict: string; cost: string } {
  const say = words.duel;
  const better = clearlyBetter(edge);
  if (!better) return edge.exact ? say.same : advice ? say.close : say.weighing;
  const cost = say.cost(otherThan(better), words.figure(points(edge)), say.chanceOf(question.goal));
  return { verdict: say.verdicts[better], cost };
}

export function signed(bonus: string): string {
  return bonus.startsWith("-") ? bonus : `+${bonus}`;
}

function foeWords({ name, hp, attacks, armor, db, skills, weapons }: CombatantView, words: Words): string {
  const arms = weapons.map(
    (weapon) =>
      `${words.name(weapon.name)} ${weapon.skill ?? "?"} (${weapon.damage
        .replace("db", db ?? "db")
        .replace(/\+0$/, "")
        .replace("+-", "-")})`,
  );
  return `${words.name(name)}: ${[...words.duel.stats({ hp, attacks, armor, dodge: skills.dodge }), ...arms].join(", ")}.`;
}

function CardTable({ card, advice }: { readonly card: Card; readonly advice: AdviceResult }): JSX.Element {
  const { words } = usePage();
  const say = words.duel;
  const worded = (row: CardRow | undefined): string => {
    if (!row) return "";
    if (row.dodge.length === 0) return say.verdicts["fight-back"];
    return row.fightBack.length === 0 ? say.verdicts.dodge : say.dodgeAt(spans(row.dodge));
  };
  const rows = card.rows.filter(({ majorWound }) => !majorWound);
  const pressures = [...new Set(rows.map(({ outnumbered }) => outnumbered))];
  const hps = new Set(rows.map(({ hp }) => hp));
  const lines = [...hps].map((hp) => [String(hp), ...rows.filter((row) => row.hp === hp).map(worded)]);
  const head = pressures.map((pressed) =>
    pressed ? say.outnumbered : pressures.length > 1 ? say.firstAttack : say.attacked,
  );
  return (
    <div class="panel card">
      <h3>{say.card}</h3>
      <Table label={say.card} head={[say.yourHp, ...head]} rows={lines} />
      <p class="small">
        {say.cardWorth(words.figure(percent(card.chance)), say.chanceOf(advice))}{" "}
        {hps.size < Math.max(...hps) && say.gaps}
      </p>
    </div>
  );
}

function Details({ advice }: { readonly advice: AdviceResult }): JSX.Element {
  const { words } = usePage();
  const say = words.duel;
  const whole = (["dead", "majorWound", "hpLost"] as const).map((measure) => [
    say.measures[measure],
    ...CHOICES.map((choice) =>
      words.figure(shortFigure(metricOf(advice.policies[choice], `${measure}.${advice.for}`))),
    ),
  ]);
  const first = CHOICES.map((choice) => advice.exchanges.find(({ defence }) => defence === choice)!);
  const single = (["hit", "hitBack"] as const).map((odds) => [
    say.measures[odds],
    ...first.map((exchange) => words.figure(shortPercent(exchange[odds]))),
  ]);
  const choices = CHOICES.map((choice) => words.defences[choice]);
  return (
    <div class="panel details">
      <Table label={say.oneAttack} head={[say.oneAttack, ...choices]} rows={single} />
      <Table label={say.wholeFight} head={[say.wholeFight, ...choices]} rows={whole} />
    </div>
  );
}

export function Advice({ answer }: { readonly answer: DuelAnswer }): JSX.Element {
  const { words } = usePage();
  const say = words.duel;
  const { chances, question, advice, foe, edge } = answer;
  const { verdict, cost } = verdictWords(answer, words);
  const bars = CHOICES.map((choice) => ({
    label: say.always[choice],
    chance: chances[choice],
    colour: CHOICE_COLOURS[choice],
  }));
  const { brawl, dodge, hp, weapon = "", db } = question;
  return (
    <>
      <div class={`panel verdict ${clearlyBetter(edge) ?? ""}`}>
        <h2>{verdict}</h2>
        <p>{cost}</p>
        {CHOICES.every((choice) => chances[choice].high < HOPELESS) && (
          <p>
            <b>{say.hopeless}</b>
          </p>
        )}
        <h3>{say.chance(say.chanceOf(question.goal))}</h3>
        <Bars bars={bars} />
        <p class="small">
          {say.you}: {say.brawl} {brawl}, {say.dodge} {dodge}, {say.stats({ hp })}, {words.name(weapon)}
          {db && `, ${say.db.toLowerCase()} ${signed(db)}`}.<br />
          {foeWords(foe, words)}
        </p>
      </div>
      {advice?.card && <CardTable card={advice.card} advice={advice} />}
      {advice && <Details advice={advice} />}
      <p class="small">{say.assumes}</p>
    </>
  );
}
