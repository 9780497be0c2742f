import type { Track } from "../../sim/scenario/chase.js";
import type { Combat, Side, Surprise } from "../../sim/scenario/combat.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import type { Ruleset } from "../../sim/scenario/switches.js";
import { leaderAmong } from "../../sim/tactics/roles.js";
import { sideDoes, sideName } from "../metric-names.js";
import type { Section } from "../report.js";
import { obstacleName, termsOf } from "../scenes/chase-words.js";
import { capitalised, counted, listed, present, SEE_ALL, skillName } from "../words.js";
import { combatantBlocks } from "./combatants.js";
import { positionLines } from "./position.js";
import { tacticsLines } from "./tactics.js";

const MOST_TERMINAL_TACTICS = 8;

const AFTERMATHS: Record<Ruleset["aftermath"], string> = {
  abandoned: "the dying with no ally left standing die",
  tended: "the winners give First Aid to the dying who have no ally left standing",
};

/** The ruling that decides most deaths on a losing side. */
export function aftermathWords({ aftermath }: Ruleset): string {
  return `Aftermath "${aftermath}": ${AFTERMATHS[aftermath]}.`;
}

function surpriseWords({ by, notice }: Surprise): string {
  const chance = notice.length > 0 ? `; a victim who passes ${listed(notice.map(skillName), "or")} may defend` : "";
  return `${capitalised(sideDoes(by, "strike"))} first, from ambush${chance}.`;
}

function goalWords({ name, goal, members }: Side): string | undefined {
  if (!goal) return undefined;
  const way =
    "holdOut" in goal
      ? `holding out for ${counted(goal.holdOut, "round")}`
      : `passing ${skillName(goal.check)} at ${capitalised(goal.difficulty)} difficulty and getting away`;
  const workers = members.filter(({ tactics }) => tactics.plan.some(({ action }) => action.do === "check"));
  const who = workers.length > 0 ? ` It is tried by ${listed(workers.map((worker) => worker.name))}.` : "";
  return `${capitalised(sideDoes(name, "win"))} also by ${way}.${who}`;
}

function playWords({ name, members }: Side): string {
  const styles = [...new Set(members.map(({ tactics }) => tactics.style ?? "plain"))];
  const isBare = members.every(({ tactics }) => tactics.plan.length === 0 && tactics.fleeAtHp === undefined);
  const plain = `with no style: whoever has no shot charges${isBare ? ", nobody tends the fallen until it is over, and nobody runs" : ", unless ordered otherwise"}`;
  return `${capitalised(sideDoes(name, "play"))} ${styles.join() === "plain" ? plain : `in a ${listed(styles, "or")} style`}.`;
}

/** Only where someone would lose heart without it, or goes for it first. */
function leaderWords({ name, members }: Side, _: number, sides: readonly Side[]): string | undefined {
  const leader = leaderAmong(members);
  const hasFollowers = members.some((one) => one !== leader && one.tactics.morale === "shaky");
  const isSought = sides.some((side) => side.name !== name && side.members.some(seeksLeader));
  return leader && (hasFollowers || isSought) ? `${leader.name} leads ${sideName(name)}.` : undefined;
}

function seeksLeader({ tactics }: Combatant): boolean {
  return tactics.singleOut?.includes("leader") ?? false;
}

function flightWords({ length, obstacles }: Track): string {
  const ways = obstacles.map((one) => `${obstacleName(one)}${one.at ? ` at ${one.at}` : ""} (${termsOf(one)})`);
  return `Those who flee and are pursued must cross ${counted(length, "segment")}${ways.length > 0 ? `, with ${listed(ways)}` : ""}; the caught fight on.`;
}

export function fightSetting({ sides, surprise, distance, maxRounds, now, escape }: Combat, rules: Ruleset): string[] {
  const start = distance > 0 ? `${counted(distance, "yard")} apart` : "within reach";
  const ambush = now ? undefined : surprise;
  const monsters = sides.some(({ members }) => members.some(({ sanityLoss }) => sanityLoss));
  return present([
    ...sides.filter(({ members }) => members.some(({ hero }) => hero)).map(playWords),
    escape && flightWords(escape),
    monsters && rules.sanityInCombat && "Seeing a monster calls for a Sanity check; madness overrides tactics.",
    ambush && surpriseWords(ambush),
    `The sides start ${start}${ambush ? "" : ", with no surprise"}. It is a draw after ${counted(maxRounds, "round")}.`,
    ...sides.map(leaderWords),
    ...sides.map(goalWords),
    ...positionLines(
      sides.flatMap(({ members }) => members),
      now,
    ),
  ]);
}

export function assumedSection(tactics: readonly string[], setting: readonly string[]): Section {
  const unshown = tactics.length - MOST_TERMINAL_TACTICS;
  const few = [...tactics.slice(0, MOST_TERMINAL_TACTICS), `${counted(unshown, "more line")} of tactics: ${SEE_ALL}`];
  return {
    heading: "What was assumed",
    blocks: [{ list: [...tactics, ...setting], ...(unshown > 1 && { brief: [{ list: [...few, ...setting] }] }) }],
  };
}

/** Who fought and how: the sections of any report on a fight. */
export function combatAssumptions(combat: Combat, rules: Ruleset): Section[] {
  const tactics = tacticsLines(
    combat.sides.flatMap(({ members }) => members),
    rules,
  );
  return [
    {
      heading: "The combatants, as understood",
      blocks: combat.sides.flatMap(({ name, members }) => combatantBlocks(capitalised(sideName(name)), members, rules)),
      detail: true,
    },
    assumedSection(tactics, [...fightSetting(combat, rules), aftermathWords(rules)]),
  ];
}
