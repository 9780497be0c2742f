import type { JSX } from "preact";
import type { AdviceResult, Goal } from "../../../../analysis/advice/advise.js";
import { clearlyBetter } from "../../../../analysis/advice/rule-of-thumb.js";
import { CHOICES } from "../../../../analysis/policy/recast.js";
import { CHOICE_COLOURS } from "../../../../reports/advice/words.js";
import { metricOf } from "../../../../reports/lookup.js";
import { present } from "../../../../reports/words.js";
import { usePage } from "../../page/context.js";
import type { Words } from "../../words/words.js";
import type { DuelAnswer } from "../../worker/duel.js";
import { Bars, Table } from "../parts/charts.js";
import { CardTable } from "./card.js";

/** Under this chance either way, the better choice is no comfort. */
const HOPELESS = 0.02;

export function signed(bonus: string): string {
  return /^[-+0]/.test(bonus) ? bonus : `+${bonus}`;
}

function aimWords(goal: Goal, words: Words): string {
  return words.say(`aim.${goal.goal}`, { ...goal });
}

export function verdictWords(
  { edge, question, advice, chances }: DuelAnswer,
  words: Words,
): [verdict: string, cost: string] {
  const { say } = words;
  const better = clearlyBetter(edge);
  if (!advice) return [say(`verdict.rough.${better ?? "close"}`), say("cost.weighing")];
  const tie = edge.exact ? "same" : "close";
  const verdict = say(`verdict.${better ?? tie}`);
  if (CHOICES.every((choice) => chances[choice].high < HOPELESS)) return [verdict, say("duel.hopeless")];
  if (!better) return [verdict, say(`cost.${tie}`)];
  const cost = { points: words.points(edge), aim: aimWords(question.goal, words) };
  return [verdict, say(advice.moment.hardlyMatters ? "cost.slight" : `cost.${better}`, cost)];
}

export function Verdict({ answer }: { readonly answer: DuelAnswer }): JSX.Element {
  const [verdict, cost] = verdictWords(answer, usePage().words);
  return (
    <div class={`verdict ${(answer.advice && clearlyBetter(answer.edge)) ?? ""}`}>
      <h2>{verdict}</h2>
      <p>{cost}</p>
    </div>
  );
}

/** Both sides and the rules in brief, so that a printed card says what it is for. */
function Sides({ answer: { question, foe } }: { readonly answer: DuelAnswer }): JSX.Element {
  const { words, say } = usePage();
  const { self, db, preset, houseRules } = question;
  const health = (left: unknown, most: unknown): string =>
    say("stat.hp", { hp: String(left === most ? most : `${String(left)}/${String(most)}`) });
  const own = present([
    `${say("duel.brawl")} ${self.brawl}`,
    `${say("duel.dodge")} ${self.dodge}`,
    health(...(String(self.hp).split("/") as [string, string])),
    self.majorWound && say("duel.majorWound").toLowerCase(),
    words.name(self.weapon ?? ""),
    !!db && `${words.skill("db").toLowerCase()} ${signed(db)}`,
  ]);
  const { name, skill, damage } = foe.weapons[0]!;
  const theirs = present([
    foe.hp !== null && health(foe.now?.hp ?? foe.hp, foe.hp),
    foe.attacks > 1 && say("stat.attacks", { count: foe.attacks }),
    foe.armor > 0 && say("stat.armor", { armor: foe.armor }),
    !!foe.skills.dodge && `${say("duel.dodge")} ${foe.skills.dodge}`,
    `${words.name(name)} ${skill ?? "?"} (${words.damage(damage, foe.db)})`,
    ...foe.powers.map((power) => words.name(power.name)),
  ]);
  return (
    <p class="small sides">
      {say("duel.you")}: {own.join(", ")}.<br />
      {words.name(foe.name)}
      {(self.foes ?? 1) > 1 && ` × ${self.foes}`}: {theirs.join(", ")}.<br />
      {say(houseRules ? "duel.byOwnRules" : "duel.byRules", { preset: words.maybe(`preset.${preset}`) ?? preset })}
    </p>
  );
}

function Details({ advice }: { readonly advice: AdviceResult }): JSX.Element {
  const { words, say } = usePage();
  const whole = (["dead", "majorWound", "hpLost"] as const).map((measure) => [
    say(`measure.${measure}`),
    ...CHOICES.map((choice) => words.shortFigure(metricOf(advice.policies[choice], `${measure}.${advice.for}`))),
  ]);
  const first = CHOICES.map((choice) => advice.exchanges.find(({ defence }) => defence === choice)!);
  const single = (["hit", "hitBack"] as const).map((odds) => [
    say(`measure.${odds}`),
    ...first.map((exchange) => words.shortPercent(exchange[odds])),
  ]);
  const choices = CHOICES.map((choice) => say(`defend.${choice}`));
  return (
    <div class="panel details">
      <Table label={say("duel.oneAttack")} head={[say("duel.oneAttack"), ...choices]} rows={single} />
      <Table label={say("duel.wholeFight")} head={[say("duel.wholeFight"), ...choices]} rows={whole} />
    </div>
  );
}

export function Advice({ answer }: { readonly answer: DuelAnswer }): JSX.Element {
  const { words, say } = usePage();
  const { chances, question, advice, card } = answer;
  const aim = aimWords(question.goal, words);
  const bars = CHOICES.map((choice) => ({
    label: say(`${advice ? "choice" : "habit"}.${choice}`),
    chance: chances[choice],
    colour: CHOICE_COLOURS[choice],
  }));
  return (
    <>
      <div class="panel chances">
        <h3>{say("duel.chance", { aim })}</h3>
        <Bars bars={bars} />
        {advice && <p class="small">{say("duel.thenBest")}</p>}
        <Sides answer={answer} />
      </div>
      {card && <CardTable card={card} aim={aim} />}
      {advice && <Details advice={advice} />}
      <p class="small">{say("duel.assumes")}</p>
    </>
  );
}
