import type { Combatant } from "../../sim/scenario/combatant.js";
import { FOREVER } from "../../sim/scenario/effect-words.js";
import type { Moment, Position } from "../../sim/scenario/position.js";
import { groupsOf } from "../groups.js";
import { counted, present } from "../words.js";

function either(flag: boolean | undefined, yes: string, no: string): string | undefined {
  return flag === undefined ? undefined : flag ? yes : no;
}

function bodyWords(now: Position, most: number | undefined): string[] {
  return present([
    now.status,
    now.hp !== undefined &&
      (most === undefined ? counted(now.hp, "hit point") : `${now.hp} of ${counted(most, "hit point")}`),
    either(now.majorWound, "a major wound", "no major wound"),
    either(now.prone, "prone", "standing"),
    now.heldBy !== undefined && `held by ${now.heldBy}`,
    now.defences !== undefined && `${counted(now.defences, "defence")} made this round`,
    now.mp !== undefined && counted(now.mp, "magic point"),
    now.luck !== undefined && `Luck ${now.luck}`,
    ...Object.entries(now.ammunition ?? {}).map(([weapon, rounds]) => `${counted(rounds, "round")} in the ${weapon}`),
    ...(now.counters ?? []).map(
      ({ name, value, source }) => `${name}${value === FOREVER ? "" : ` ${value}`}${source ? ` (by ${source})` : ""}`,
    ),
  ]);
}

function mindWords(now: Position): string[] {
  return present([
    now.san !== undefined && `SAN ${now.san}`,
    now.lostToday !== undefined && `${now.lostToday} SAN lost today`,
    now.temporary ? `temporarily insane for ${counted(now.temporary, "more hour")}` : undefined,
    now.indefinite === true && "indefinitely insane",
    now.bout && `in a bout of ${now.bout.kind} for ${counted(now.bout.rounds, "more round")}`,
    now.hadMythosBout === true && "maddened by the Mythos before",
    now.phobias !== undefined && counted(now.phobias, "phobia"),
    now.manias !== undefined && counted(now.manias, "mania"),
    ...Object.entries(now.lostTo ?? {}).map(([creature, lost]) => `${lost} SAN lost to the ${creature} so far`),
  ]);
}

/** Where a scenario is taken up, how each stands by then, and who is still to come. */
export function positionLines(combatants: readonly Combatant[], moment?: Moment): string[] {
  const turn = moment?.turn === undefined ? "" : `, as the turn of ${moment.turn} begins`;
  const counters = Object.entries(moment?.counters ?? {}).map(([name, value]) => `, with ${name} at ${value}`);
  return present([
    moment && `The fight is taken up in round ${moment.round}${turn}${counters.join("")}.`,
    ...groupsOf(combatants).flatMap(({ name, members }) => {
      const { now, hp, arrives } = members[0];
      const words = now ? [...bodyWords(now, hp), ...mindWords(now)] : [];
      return [
        words.length > 0 && `${name} now: ${words.join("; ")}.`,
        arrives !== undefined && `${name} ${members.length > 1 ? "arrive" : "arrives"} in round ${arrives}.`,
      ];
    }),
  ]);
}
