import type { AdviceResult } from "../../analysis/advice/advise.js";
import { cardRules, type Exception } from "../../analysis/advice/card-rules.js";
import { HARDLY_MATTERS, type Card, type CardRow } from "../../analysis/advice/card.js";
import { COLOURS } from "../charts/theme.js";
import { percent } from "../figures.js";
import type { Block, Chart, Section } from "../report.js";
import { capitalised, present, spans } from "../words.js";
import { gridChart, type GridCell } from "./grid.js";
import { CHOICE_COLOURS, goalWords, otherThan, OUTNUMBERED, points, stakeDigits, VERBS } from "./words.js";

const MARKS = {
  F: { label: "F: fight back", colour: CHOICE_COLOURS["fight-back"] },
  D: { label: "D: dodge", colour: CHOICE_COLOURS.dodge },
  either: { label: "f, d: it hardly matters", colour: COLOURS.grey },
};

export function cardsIn({ card, otherCards = [] }: AdviceResult): Card[] {
  return card ? [card, ...otherCards] : [];
}

/** The rows with and without a major wound, or one set for both where the wound changes nothing. */
function halvesOf({ rows }: Card): { title: string; rows: CardRow[] }[] {
  const [whole, wounded] = [false, true].map((wound) => rows.filter(({ majorWound }) => majorWound === wound));
  const shown = (half: readonly CardRow[]): string =>
    half
      .map((row) => row.stakes.map((stake, at) => `${row.dodge.includes(at + 1) && stake > 0}${stakeDigits(stake)}`))
      .join();
  if (shown(whole!) === shown(wounded!)) return [{ title: "with or without a major wound", rows: whole! }];
  return [
    { title: "with no major wound", rows: whole! },
    { title: "with a major wound", rows: wounded! },
  ];
}

function cellsOf(rows: readonly CardRow[], { foeHp }: Card): GridCell[] {
  const most = rows.reduce((all, { stakes }) => Math.max(all, ...stakes), HARDLY_MATTERS);
  return rows.flatMap(({ hp: y, outnumbered, dodge, stakes }) =>
    stakes.map((stake, at) => {
      const x = at + 1 + (outnumbered ? foeHp + 1 : 0);
      const mark = dodge.includes(at + 1) ? "D" : "F";
      if (stake < HARDLY_MATTERS) return { x, y, text: mark.toLowerCase(), series: MARKS.either, strength: 0 };
      return { x, y, mark, text: `${mark}${Math.round(100 * stake)}`, series: MARKS[mark], strength: stake / most };
    }),
  );
}

export function cardCharts(result: AdviceResult, card: Card, name = "card"): Chart[] {
  const split = card.rows.some(({ outnumbered }) => outnumbered);
  return halvesOf(card).map(({ title, rows }, at) => {
    const caption = {
      name: at === 0 ? name : `${name}-wounded`,
      finding: `For ${goalWords(result)} against ${card.foe}, ${title}`,
      note: `Exact. A number is the points that the other choice costs.${split ? " Left: not yet outnumbered. Right: outnumbered." : ""}`,
    };
    const restart = split ? card.foeHp + 1 : undefined;
    return gridChart(
      caption,
      Object.values(MARKS),
      cellsOf(rows, card),
      "The foe's hit points",
      "Your hit points",
      restart,
    );
  });
}

/** What to do at each of the foe's hit points, for rows that all say the same. */
function adviceWords(rows: readonly CardRow[]): string {
  const { dodge, fightBack, hardlyMatters, stakes } = rows[0]!;
  const at = (hps: readonly number[]): string => (hps.length === stakes.length ? "" : ` at ${spans(hps)}`);
  const choice = (verb: string, all: readonly number[]): string | false => {
    const hps = all.filter((hp) => !hardlyMatters.includes(hp));
    const most = rows.reduce((top, row) => Math.max(top, ...hps.map((hp) => row.stakes[hp - 1]!)), 0);
    return hps.length > 0 && `${verb}${at(hps)} (${stakeDigits(most)})`;
  };
  const either = hardlyMatters.length > 0 && `either${at(hardlyMatters)}`;
  return present([choice("dodge", dodge), choice("fight back", fightBack), either]).join("; ");
}

/** Hit points that get the same advice share a line. */
function cardTable(title: string, rows: readonly CardRow[]): Block {
  const pressures = [...new Set(rows.map(({ outnumbered }) => outnumbered))];
  const lines: { says: string; rows: CardRow[] }[] = [];
  for (const hp of new Set(rows.map((row) => row.hp))) {
    const own = rows.filter((row) => row.hp === hp);
    const says = JSON.stringify(
      own.map(({ dodge, hardlyMatters }) => [dodge.filter((at) => !hardlyMatters.includes(at)), hardlyMatters]),
    );
    if (lines.at(-1)?.says === says) lines.at(-1)!.rows.push(...own);
    else lines.push({ says, rows: own });
  }
  const head = [
    `Your hit points, ${title}`,
    ...pressures.map((pressed) => (pressed ? "Once outnumbered" : "By the foe's hit points")),
  ];
  const body = lines.map((line) => [
    spans([...new Set(line.rows.map(({ hp }) => hp))].toReversed()),
    ...pressures.map((pressed) => adviceWords(line.rows.filter(({ outnumbered }) => outnumbered === pressed))),
  ]);
  return { table: { head, rows: body, wordColumns: head.length } };
}

function exceptionWords({ hp, foeHp, majorWound, outnumbered, stake }: Exception, card: Card): string {
  const span = (whose: string, [least, most]: Exception["hp"], all: number): string | false =>
    (least > 1 || most < all) && `${whose} at ${least === most ? least : `${least}–${most}`}`;
  const where = present([
    span("you", hp, card.rows[0]!.hp),
    span("foe", foeHp, card.foeHp),
    majorWound !== undefined && (majorWound ? "major wound" : "no major wound"),
    outnumbered !== undefined && (outnumbered ? "outnumbered" : "not outnumbered"),
  ]);
  return `${where.join(", ")} (${stakeDigits(stake)})`;
}

/** The habit, and where to leave it. */
export function rulesWords(card: Card): { habit: string; exceptions: string } {
  const { habit, stake, exceptions } = cardRules(card);
  if (exceptions.length === 0 && stake < HARDLY_MATTERS) return { habit: "It hardly matters", exceptions: "" };
  const where = exceptions.map((exception) => exceptionWords(exception, card)).join("; ");
  return {
    habit: `${capitalised(VERBS[habit])} (${stakeDigits(stake)})`,
    exceptions: where && `${capitalised(VERBS[otherThan(habit)])} with ${where}`,
  };
}

/** Each card in a line. */
export function rulesTable(cards: readonly Card[]): Block {
  const rows = cards.map((card) => {
    const { habit, exceptions } = rulesWords(card);
    return [card.foe, habit, exceptions || "None"];
  });
  return { table: { head: ["Against", "As a rule", "Exceptions, by hit points"], rows, wordColumns: 3 } };
}

/** How to read cards, and what they take for granted. */
export function cardNotes(results: readonly AdviceResult[]): string {
  const cards = results.flatMap(cardsIn);
  const round = cards[0]?.round;
  const lacking = results.flatMap(({ noCard = [] }) =>
    noCard.map(({ foe, because }) => `There is no card against ${foe}: ${because}.`),
  );
  return present([
    `In brackets is the most that the other choice costs at one attack, in points of the chance of ${goalWords(results[0]!)}. Under half a point it hardly matters, and either will do.`,
    "A card is for one foe of that kind alone, hand to hand, with both on their feet.",
    round !== undefined &&
      `It is for round ${round}. The fewer rounds are left to hold out, the more dodging pays, so ask again from a later one.`,
    cards.some(({ typical }) => typical) && "Rolled numbers are at their average, and no Luck is spent.",
    cards.some(({ rows }) => rows.some(({ outnumbered }) => outnumbered)) && OUTNUMBERED,
    ...new Set(lacking),
  ]).join(" ");
}

export function worthWords(result: AdviceResult, { chance, loss, foe }: Card): string {
  const short = loss.value < 0.00005 ? "as good as the optimum" : `${points(loss)} short of the optimum`;
  return `By the card, the exact chance of ${goalWords(result)} against ${foe} alone is ${percent(chance)}: ${short}.`;
}

export function cardSection(result: AdviceResult): Section | undefined {
  const cards = cardsIn(result);
  const notes = { paragraph: cardNotes([result]) };
  if (cards.length === 0) return result.noCard && { heading: "The card", blocks: [notes] };
  const blocks = cards.flatMap((card, at): Block[] => [
    ...cardCharts(result, card, at === 0 ? "card" : `card-${at + 1}`).map((chart) => ({ chart })),
    ...halvesOf(card).map(({ title, rows }) => ({ ...cardTable(title, rows), ...(cards.length > 1 && { brief: [] }) })),
    { paragraph: worthWords(result, card), ...(cards.length > 1 && { brief: [] }) },
  ]);
  return cards.length > 1
    ? { heading: "The cards", blocks: [rulesTable(cards), ...blocks, notes] }
    : { heading: "The card", blocks: [...blocks, notes] };
}
