import type { ChaseEvent, Starter } from "../../sim/events/chase.js";
import { obstacleName, termsOf } from "../scenes/chase-words.js";
import { counted, listed } from "../words.js";
import type { Line, Phrasebook } from "./phrasebook.js";

type Of<Type> = ChaseEvent & { readonly type: Type };

const ESCAPES = {
  outran: "is faster than every pursuer, and escapes at once",
  "reached the end": "reaches the end of the track, and escapes",
  unpursued: "has no pursuer left, and escapes",
  "got away": "shakes off the pursuit, and escapes",
};

const IMPAIRED = " (penalty: damaged vehicle)";

function starter({ name, hp, vehicle, passenger }: Starter): string {
  return `${name} (${hp} hp${vehicle === undefined ? "" : `, ${passenger ? "a passenger in" : "with"} the ${vehicle}`})`;
}

function start({ runners, lead, length, obstacles }: Of<"chase begins">): Line[] {
  const side = (quarry: boolean): string =>
    runners.flatMap((one) => (one.quarry === quarry ? starter(one) : [])).join(", ") || "nobody";
  return [
    { heading: "Before the chase" },
    { deed: `Quarry, on segment ${lead}: ${side(true)}.` },
    { deed: `Pursuers, on segment 0: ${side(false)}.` },
    { deed: `The track ends at segment ${length}${obstacles.length === 0 ? ", with nothing in the way" : ""}.` },
    ...obstacles.map(({ at, obstacle }) => ({
      detail: `Into ${at}, a ${obstacle.kind}${obstacle.name === undefined ? "" : `: ${obstacle.name}`} (${termsOf(obstacle)}).`,
    })),
  ];
}

function tackled({ who, how, at }: Of<"tackled">): string {
  if (how === "stopped") return `${who} stays on segment ${at - 1}.`;
  return `${who} ${how === "cleared" ? "gets" : "blunders"} through to segment ${at}.`;
}

function dented({ who, vehicle, damage, build }: Of<"dented">): string {
  return `${who}'s ${vehicle} takes ${damage} damage, and ${build === 0 ? "is wrecked" : `has Build ${build}`}.`;
}

function ending({ round, stillRunning }: Of<"chase ends">): string {
  if (stillRunning.length > 0) return `Time is up after round ${round}, with ${listed(stillRunning)} still running.`;
  return round === 0 ? "The chase is over before it begins." : `The chase ends in round ${round}.`;
}

export const CHASE_LINES: Phrasebook<ChaseEvent> = {
  "chase begins": start,
  "speed roll": ({ who }) => ({ deed: `${who} makes the speed roll.` }),
  pace: ({ who, mov, actions }) => ({ deed: `${who} has MOV ${mov}: ${counted(actions, "action")} a round.` }),
  runs: ({ who, to }) => ({ deed: `${who} moves to segment ${to}.` }),
  "takes care": ({ who, obstacle, dice }) => ({
    deed: `${who} takes care before ${obstacleName(obstacle)}, for ${dice === 1 ? "a" : "a second"} bonus die.`,
  }),
  tackles: ({ who, obstacle, impaired }) => ({
    deed: `${who} tries ${obstacleName(obstacle)}${impaired ? IMPAIRED : ""}.`,
  }),
  tackled: (event) => ({ detail: tackled(event) }),
  batters: ({ who, obstacle, weapon }) => ({
    deed: `${who} batters ${obstacleName(obstacle)} ${weapon === "unarmed" ? "unarmed" : `with the ${weapon}`}.`,
  }),
  battered: ({ hp }) => ({ detail: hp === 0 ? "It gives way." : `It holds, with ${counted(hp, "hit point")} left.` }),
  "makes up": ({ who, actions, left }) => ({
    deed: `${who} loses ${counted(actions, "action")}${left > 0 ? `, with ${left} more to lose` : ""}.`,
  }),
  rams: ({ who, target, vehicle, impaired }) => ({
    deed: `${who} tries to ram ${target} with the ${vehicle}${impaired ? IMPAIRED : ""}.`,
  }),
  dented: (event) => ({ detail: dented(event) }),
  "takes the wheel": ({ who, vehicle }) => ({ deed: `${who} takes over the ${vehicle}.` }),
  "catches up": ({ who, target }) => ({ detail: `${who} is level with ${target}.` }),
  outpaced: ({ who }) => ({ deed: `${who} is too slow to keep up, and is left behind.` }),
  "gives up": ({ who }) => ({ deed: `${who} gives up the chase.` }),
  escapes: ({ who, how }) => ({ deed: `${who} ${ESCAPES[how]}.` }),
  caught: ({ who, how, at }) => ({
    deed: `${who} ${how === "fallen" ? "can go no further, and " : ""}is caught on segment ${at}.`,
  }),
  gap: ({ segments }) => ({
    deed: segments === 0 ? "There is no gap." : `The gap is ${counted(segments, "segment")}.`,
  }),
  "chase ends": (event) => ({ deed: ending(event) }),
};
