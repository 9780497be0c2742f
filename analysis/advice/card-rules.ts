import { CHOICES, type Choice } from "../policy/recast.js";
import { HARDLY_MATTERS, type Card } from "./card.js";

type Span = readonly [least: number, most: number];

/** Where to make the other choice. A flag that is left out may be either. */
export interface Exception {
  readonly hp: Span;
  readonly foeHp: Span;
  readonly majorWound?: boolean;
  readonly outnumbered?: boolean;
  /** The most that it gains there. */
  readonly stake: number;
}

/** A card in a few words. It is right in every cell but those where the choice hardly matters. */
export interface CardRules {
  readonly habit: Choice;
  /** The most that leaving the habit costs, where it is right. */
  readonly stake: number;
  /** The weightiest first. */
  readonly exceptions: readonly Exception[];
}

/** A cell's place is its wound and its being outnumbered, as 0 or 1, then the two hit points. A box has a span of each. */
interface Cell {
  readonly place: readonly number[];
  readonly choice: Choice;
  readonly stake: number;
}
type Box = readonly Span[];

function cellsOf({ rows }: Card): Cell[] {
  return rows.flatMap(({ majorWound, outnumbered, hp, dodge, stakes }) =>
    stakes.map((stake, at) => ({
      place: [+majorWound, +outnumbered, hp, at + 1],
      choice: dodge.includes(at + 1) ? "dodge" : "fight-back",
      stake,
    })),
  );
}

function holds(box: Box, { place }: Cell): boolean {
  return box.every(([least, most], axis) => place[axis]! >= least && place[axis]! <= most);
}

function around(cells: readonly Cell[]): Span[] {
  return cells[0]!.place.map((_, axis) => [
    cells.reduce((least, { place }) => Math.min(least, place[axis]!), Infinity),
    cells.reduce((most, { place }) => Math.max(most, place[axis]!), 0),
  ]);
}

/** Grown from one cell along each axis in turn, as far as it can go without taking in any that is barred. */
function boxFrom(seed: Cell, barred: readonly Cell[], whole: Box): Box {
  return whole.reduce<Box>(
    (box, span, axis) => {
      const own = seed.place[axis]!;
      const inTheWay = barred.filter((cell) => holds(box.with(axis, span), cell)).map(({ place }) => place[axis]!);
      const least = inTheWay.reduce((edge, at) => (at < own ? Math.max(edge, at + 1) : edge), span[0]);
      return box.with(axis, [
        least,
        inTheWay.reduce((edge, at) => (at > own ? Math.min(edge, at - 1) : edge), span[1]),
      ]);
    },
    around([seed]),
  );
}

function mostOf(cells: readonly Cell[]): number {
  return cells.reduce((most, { stake }) => Math.max(most, stake), 0);
}

export function cardRules(card: Card): CardRules {
  const cells = cellsOf(card);
  const whole = around(cells);
  const weightOf = (choice: Choice): number =>
    cells.reduce((sum, cell) => sum + (cell.choice === choice ? cell.stake : 0), 0);
  const habit = CHOICES[Number(weightOf("dodge") <= weightOf("fight-back"))]!;
  const weighty = cells.filter(({ stake }) => stake >= HARDLY_MATTERS).toSorted((a, b) => b.stake - a.stake);
  const barred = weighty.filter(({ choice }) => choice === habit);
  const exceptions: Exception[] = [];
  for (let left = weighty.filter(({ choice }) => choice !== habit); left.length > 0;) {
    const box = boxFrom(left[0]!, barred, whole);
    const [wound, pressure, hp, foeHp] = around(left.filter((cell) => holds(box, cell))) as [Span, Span, Span, Span];
    exceptions.push({
      hp,
      foeHp,
      ...(wound[0] === wound[1] && { majorWound: wound[0] === 1 }),
      ...(pressure[0] === pressure[1] && whole[1]![1] === 1 && { outnumbered: pressure[0] === 1 }),
      stake: left[0]!.stake,
    });
    left = left.filter((cell) => !holds(box, cell));
  }
  return { habit, stake: mostOf(cells.filter(({ choice }) => choice === habit)), exceptions };
}
