import { maximum, minimum, type Dice } from "../dice/dice.js";
import type { Character } from "../rules/character.js";
import { MOST_SAN } from "../rules/mind-score.js";
import { lossOf, type Happening, type Timeline } from "../scenario/sanity.js";
import { LUCK, type CharacterSlot } from "../state/slots.js";
import { memoryOf, outlooksOf } from "./outlook.js";
import { dayOf } from "./time.js";

/** By the rough count below, which runs high: past this the solver would take a minute or more. */
const MOST_WORK = 400_000_000;
/** Sane or indefinitely insane, by the kinds known so far. */
const HISTORIES = 4;
/** Few reach more different Mythos scores than this before their SAN is gone. */
const MOST_MYTHOS_SCORES = 50;
const MOST_DAY_MARGINS = 12;
/** At their worst, about so much of losses ends a character. How many are lost spreads as the root of that. */
const SAN_OF_A_LIFE = 50;

function outcomesOf(dice: Dice): number {
  return maximum(dice) - minimum(dice) + 1;
}

function lessonsOf(happening: Happening): number {
  return "learn" in happening && happening.learn ? outcomesOf(happening.learn) : 1;
}

function branchesOf(happening: Happening): number {
  const loss = lossOf(happening);
  if (loss) return ((loss.passed ? outcomesOf(loss.passed) : 0) + outcomesOf(loss.failed) + 10) * lessonsOf(happening);
  if (happening.type === "learning") return lessonsOf(happening);
  return happening.type === "award" ? outcomesOf(happening.gain) : happening.type === "chapter ends" ? 1 : 10;
}

/** About how many states one mind may be in after each event. */
function statesOf(timeline: Timeline, who: Character): number[] {
  const { happenings, events } = timeline;
  const met = new Map<CharacterSlot, number>();
  const luck = who.spendsLuck ? who.state[LUCK] / 2 + 1 : 1;
  let [sans, scores, margins, lives] = [1, 1, 1, 1];
  return outlooksOf(timeline, who).map(({ lossToday, busyHours, awaited, triggers }, at) => {
    const happening = happenings[events[at]!.happening]!;
    if (at > 0 && dayOf(events[at]!.time) > dayOf(events[at - 1]!.time)) margins = 1;
    if (happening.who.includes(who.name)) {
      const loss = lossOf(happening);
      const worst = loss ? maximum(loss.failed) : branchesOf(happening) - 1;
      if (sans > 1 && loss) margins = Math.min(MOST_DAY_MARGINS, margins + worst);
      sans = Math.min(MOST_SAN, sans + worst);
      const isMythos = happening.type === "shock" ? happening.mythos : loss !== undefined;
      scores = Math.min(MOST_MYTHOS_SCORES, scores + +isMythos + lessonsOf(happening) - 1);
      const memory = memoryOf(happening, who);
      if (memory !== undefined) met.set(memory, happening.type === "tome" ? 1 : worst);
      if (who.spec.replace && loss) lives += maximum(loss.failed) / SAN_OF_A_LIFE;
    }
    const hours = busyHours.toString(2).replaceAll("0", "").length;
    const creatures = [...met].reduce((product, [kind, worst]) => product * (awaited.has(kind) ? worst + 1 : 1), 1);
    const histories = sans > 1 ? HISTORIES * hours * (triggers ? 4 : 1) * Math.min(luck, sans) : 1;
    return sans * scores * (lossToday ? margins : 1) * creatures * histories * Math.sqrt(lives);
  });
}

function workOf(timeline: Timeline, circle: readonly Character[]): number {
  const states = circle.map((who) => statesOf(timeline, who));
  return timeline.events.reduce((work, event, at) => {
    const happening = timeline.happenings[event.happening]!;
    const visits = circle.filter(({ name }) => happening.who.includes(name)).length;
    const before = states.reduce((product, counts) => product * (counts[at - 1] ?? 1), 1);
    return work + before * (1 + visits * branchesOf(happening));
  }, 0);
}

/** Why a timeline has no exact answer, where that can be told without trying. */
export function whyUnsolvable(timeline: Timeline, circles: readonly (readonly Character[])[]): string | undefined {
  const rolled = circles.flat().find(({ sheet }) => sheet.rolled.length > 0);
  if (rolled) return `${rolled.name} has numbers that are rolled afresh for each trial`;
  let work = 0;
  for (const circle of circles) {
    work += workOf(timeline, circle);
    if (work <= MOST_WORK) continue;
    if (circle.length > 1)
      return `${circle.length} investigators are joined by Psychoanalysis or by effects, and together they can be in too many states`;
    const spends = circle[0]!.spendsLuck ? ", Luck to spend" : "";
    return `it is too large (${timeline.events.length} events; many shocks in a day${spends} and creatures that come back add the most)`;
  }
  return undefined;
}
