import type { Chase, Obstacle, Vehicle } from "../../sim/scenario/chase.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import type { Ruleset } from "../../sim/scenario/switches.js";
import { BEST } from "../../sim/scenario/tactics.js";
import type { Section } from "../report.js";
import { sidesTable } from "../rows.js";
import { cautionWords, checkOf, termsOf } from "../scenes/chase-words.js";
import { capitalised, counted, listed, present, skillName } from "../words.js";
import { aftermathWords, assumedSection } from "./combat.js";
import { combatantBlocks } from "./combatants.js";
import { positionLines } from "./position.js";
import { linesByTactics, orderWords, tacticsWords } from "./tactics.js";

function obstacleRow(obstacle: Obstacle): string[] {
  const { at, chance, kind, name } = obstacle;
  const what = `${capitalised(kind)}${name === undefined ? "" : `: ${name}`} (${termsOf(obstacle)})`;
  return [at === undefined ? `${chance}% of each` : String(at), what];
}

export function trackSection({ track, lead }: Chase): Section {
  const { length, yards, obstacles } = track;
  const rows = obstacles.toSorted((a, b) => (a.at ?? length + 1) - (b.at ?? length + 1)).map(obstacleRow);
  const sentences = present([
    `Segments 0 to ${length}, each ${counted(yards, "yard")}. The pursuers start on 0 and the quarry on ${lead}.`,
    obstacles.length === 0 && "Nothing is in the way.",
    obstacles.some(({ at }) => at === undefined) &&
      "Those with a chance are drawn afresh for each trial, on the free segments ahead of the quarry.",
  ]);
  return {
    heading: "The track, as understood",
    blocks: present([
      { paragraph: sentences.join(" ") },
      rows.length > 0 && sidesTable(["Into segment", "Obstacle"], [rows], 2),
    ]),
  };
}

function vehicleWords({ name, mov, build, skill, crew: [driver, ...passengers] }: Vehicle): string {
  const aboard = passengers.length > 0 ? `, with ${listed(passengers)} aboard` : "";
  return `${driver} ${skill === "ride" ? "rides" : "drives"} the ${name} (MOV ${mov}, Build ${build}, ${skillName(skill)})${aboard}.`;
}

/** As orders, which read alike for one runner and for many. */
function runnerWords(runner: Combatant, { quarry, track, onCatch, vehicles }: Chase, rules: Ruleset): string {
  const { caution, breakBarriers, plan, shots, dive, fleeAtHp, luckLimit } = runner.tactics;
  const isQuarry = quarry.includes(runner);
  const seat = vehicles.find(({ crew }) => crew.includes(runner.name))?.crew.indexOf(runner.name) ?? -1;
  const standing = present([
    seat > 0 ? "ride along" : seat === 0 ? "drive on" : "run",
    seat <= 0 && track.obstacles.length > 0 && cautionWords(caution),
    breakBarriers && "break the barriers that can be broken",
    !isQuarry && seat === 0 && onCatch === "fight" && "ram when level",
    dive && "dive for cover when shot at",
    shots !== 1 && `fire ${shots === BEST ? "as many shots as pay" : `${shots} shots at a time`}`,
    fleeAtHp !== undefined && `${isQuarry ? "only run" : "give up"} at ${counted(fleeAtHp, "hit point")} or fewer`,
    rules.luck !== "none" && luckLimit > 0 && `spend up to ${luckLimit} Luck at a time`,
  ]);
  const orders = plan.length > 0 ? ` Before moving: ${plan.map(orderWords).join("; ")}.` : "";
  const blows = onCatch === "fight" && seat < 0 ? ` When level: ${blowWords(runner, isQuarry, rules)}` : "";
  return `${standing.join("; ")}.${orders}${blows}`;
}

function blowWords(runner: Combatant, isQuarry: boolean, rules: Ruleset): string {
  const tactics = { ...runner.tactics, plan: [], dive: false, fleeAtHp: undefined, luckLimit: 0 };
  const words = tacticsWords({ ...runner, tactics, weapons: runner.weapons.filter(({ ranged }) => !ranged) }, rules);
  return isQuarry ? `${words.split(";")[0]}, and run on.` : words;
}

export function chaseSetting({ onCatch, getaway, vehicles }: Chase, rules: Ruleset): string[] {
  return present([
    ...vehicles.map(vehicleWords),
    rules.speedRoll &&
      "A speed roll first moves each MOV by up to 1; a quarry faster than every pursuer escapes at once.",
    onCatch === "stop"
      ? "A quarry is caught when a pursuer enters its segment, or when it falls."
      : "Being overtaken brings blows, and a quarry is caught only when it is down, subdued or wrecked.",
    getaway &&
      `A quarry with no pursuer level may get away by passing ${checkOf({ ...getaway, skill: getaway.check })}.`,
  ]);
}

export function runnerLines(chase: Chase, rules: Ruleset): string[] {
  return linesByTactics([...chase.quarry, ...chase.pursuers], (runner) => runnerWords(runner, chase, rules));
}

/** Where, who and how: the sections of any report on a chase. */
export function chaseAssumptions(chase: Chase, rules: Ruleset): Section[] {
  const { quarry, pursuers } = chase;
  const tactics = runnerLines(chase, rules);
  const undecided = `One still running after ${counted(chase.maxRounds, "round")} has neither escaped nor been caught.`;
  return [
    trackSection(chase),
    {
      heading: "The runners, as understood",
      blocks: [...combatantBlocks("The quarry", quarry, rules), ...combatantBlocks("The pursuers", pursuers, rules)],
      detail: true,
    },
    assumedSection(tactics, [
      ...chaseSetting(chase, rules),
      ...positionLines([...quarry, ...pursuers]),
      undecided,
      aftermathWords(rules),
    ]),
  ];
}
