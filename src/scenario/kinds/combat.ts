import type * as z from "zod";
import { LIMITS } from "../../../sim/limits.js";
import { harmOf } from "../../../sim/rules/might.js";
import { USUAL_ESCAPE } from "../../../sim/scenario/chase.js";
import type { Combat, Side, SideGoal, Surprise } from "../../../sim/scenario/combat.js";
import { isOut, usualValue, type Combatant } from "../../../sim/scenario/combatant.js";
import type { Rule } from "../../../sim/scenario/effects.js";
import type { Moment } from "../../../sim/scenario/position.js";
import type { Style } from "../../../sim/scenario/tactics.js";
import { didYouMean, namesOf, quote } from "../../../sim/suggest.js";
import { nameKey } from "../../text/keys.js";
import type { Player } from "../cast/cast.js";
import { warnOfIdleTactics } from "../cast/idle-tactics.js";
import { checkHolds, nameIn } from "../cast/position.js";
import { canWin, styleOf, withStyles } from "../cast/styles.js";
import { answersTo } from "../cast/tactics.js";
import { clockRule, fellingRule } from "../effects/goals.js";
import { combatantList, difficulty, STYLE_FIELDS } from "../schema/entry-schema.js";
import { buildHeading, DEFAULT_ROUNDS } from "../schema/heading.js";
import { moment } from "../schema/position-schema.js";
import { check, fields, list, named, shorthand, type Optional } from "../schema/shapes.js";
import { checkSkill } from "../schema/skills.js";
import { skill, text, whole } from "../schema/values.js";
import type { Place } from "../source/place.js";
import { fileOf, type Kind } from "./kind.js";
import { buildTrack, skillsOfTrack, trackSchema } from "./track.js";

const sideName = (key: string): string => key.normalize("NFC").replace(/\s+/g, " ").trim();

const sideText = text();

const surprise = fields(
  { notice: list(skill, 10, "skills").describe("Skills, any of which notices the ambush (listen, spot hidden)") },
  { by: text().describe("The ambushers' side") },
);

const goal = fields({
  holdOut: whole(1, LIMITS.rounds).describe("Win by having anyone in the fight when this round ends"),
  check: skill.describe("Win by passing a check of this skill, as an action"),
  difficulty: difficulty.describe("Of the check (regular)"),
  fell: list(text(), LIMITS.combatants, "names").describe("Win as soon as these foes are down"),
  clock: whole(1, LIMITS.rounds).describe("Win once this many rounds have ended"),
  while: list(text(), LIMITS.combatants, "names").describe("The clock runs only while all of these are in the fight"),
});

/** A fight's optional fields, wherever it is written. */
export const COMBAT_FIELDS = {
  distance: whole(0).describe("Yards between one side and the next at the start (0)"),
  surprise: shorthand("by", surprise).describe("One side ambushes the others"),
  escape: trackSchema.describe(
    "What those who flee must cross, with the foes after them (under a style, rough ground)",
  ),
  goals: named(goal, "a goal for each side that has one", sideName).describe("Other ways to win, by side"),
};

type WrittenCombat = Optional<typeof COMBAT_FIELDS> & {
  readonly maxRounds?: number;
  readonly style?: Style;
  /** In a story, the next scene is a chase, which plays any flight from this one. */
  readonly leadsToChase?: boolean;
};

export const sideLists = named(combatantList, "two or more sides, each with a list of combatants", sideName);

/** A side of one of these names is the investigators'. */
export const PARTY_NAMES = ["party", "investigators", "heroes"];

const { shape, schema } = fileOf(
  "combat",
  { ...COMBAT_FIELDS, ...STYLE_FIELDS, now: moment.describe("Where the fight is taken up") },
  {
    sides: sideLists.describe("Two or more, under any names"),
  },
);

/** Every field of a fight's file. */
export const COMBAT_SHAPE = shape;

type File = z.output<typeof schema>;

export const combat: Kind<File> = {
  shape,
  schema,

  lists({ sides }) {
    const names = [...sides.keys()];
    const party = names.find((name) => PARTY_NAMES.includes(nameKey(name))) ?? names[0];
    return [...sides].map(([name, entries]) => ({ name, path: ["sides", name], entries, heroes: name === party }));
  },

  stages: ({ sides }) => [{ kind: "combat", sides: [...sides.keys()] }],

  usedSkills: skillsOfCombat,

  build(file, cast, place) {
    const names = [...file.sides.keys()];
    const heading = buildHeading(file, names.join(" against "));
    const fight = buildCombat(file, names, cast, place);
    const now = file.now && buildMoment(file.now, fight, cast.flat(), place);
    place.findings.settle();
    warnOfIdleTactics(fight, heading.rules, cast.flat());
    for (const one of cast.flat().filter(({ combatant }) => combatant.tactics.caution > 0))
      one.place
        .at("tactics", "caution")
        .coded({ code: "idleTactic" })
        .warn("this is never used, since only a chase has hazards.");
    return { kind: "combat", ...heading, ...fight, ...(now && { now }) };
  },
};

export function skillsOfCombat(file: WrittenCombat): string[] {
  return [
    ...(file.surprise?.notice ?? []),
    ...(file.escape ? skillsOfTrack(file.escape) : []),
    ...[...(file.goals?.values() ?? [])].flatMap((written) => written.check ?? []),
  ];
}

/** `cast` has the members of the side of each of `names`. */
export function buildCombat(
  file: WrittenCombat & { readonly now?: z.output<typeof moment> },
  names: readonly string[],
  cast: readonly (readonly Player[])[],
  place: Place,
): Combat & { readonly sceneRules?: readonly Rule[] } {
  if (names.length < 2) place.at("sides").coded({ code: "oneSide" }).refuse("a fight needs two or more sides.");
  for (const name of names) check(sideText, name, place.at("sides", name));
  const maxRounds = file.maxRounds ?? DEFAULT_ROUNDS;
  const skills = cast.flat().flatMap(({ combatant }) => Object.keys(combatant.skills));
  const past = (file.now?.round ?? 1) - 1;
  const goals = new Map<string | undefined, SideGoal | undefined>();
  const sceneRules: Rule[] = [];
  for (const { combatant, place: spot } of cast.flat())
    if ((combatant.arrives ?? 0) > maxRounds)
      spot
        .at("arrives")
        .coded({ code: "pastLastRound", most: maxRounds })
        .warn(`it never arrives, since the fight is a draw after ${maxRounds} rounds.`);
  for (const [typed, written] of file.goals ?? []) {
    const spot = place.at("goals", typed);
    const side = findSide(typed, names, spot);
    const rules =
      side === undefined ? [] : rulesOfGoal(written, side, cast[names.indexOf(side)]!, cast.flat(), past, spot);
    sceneRules.push(...rules);
    if ((written.clock ?? 0) > maxRounds)
      spot.at("clock").refuse(`the fight is a draw after ${maxRounds} rounds. Raise maxRounds.`);
    for (const key of written.while ? ["holdOut" as const] : (["clock", "holdOut"] as const))
      if ((written[key] ?? Infinity) <= past)
        spot.at(key).refuse(`this is over by round ${past + 1}, where "now" takes the fight up.`);
    const isRules = (written.fell ?? written.clock ?? written.while) !== undefined;
    if (!isRules || (written.holdOut ?? written.check) !== undefined)
      goals.set(side, buildGoal(written, maxRounds, skills, spot));
  }
  const { style } = file;
  const players = cast.flat();
  checkHolds(players);
  const isStyled = file.escape !== undefined || players.some(({ combatant }) => styleOf(combatant, style));
  const isPriced = isStyled || players.some(({ combatant }) => combatant.tactics.pursues);
  const track = file.escape ? buildTrack(file.escape, skills, place.at("escape")) : isPriced ? USUAL_ESCAPE : undefined;
  if (file.escape && file.leadsToChase)
    place.at("escape").refuse("the chase that comes next is the way out. Take this out.");
  const escape = file.leadsToChase ? undefined : track;
  const hasStakes = canWin([sceneRules, players[0]?.rulebook.listed, players.map(({ combatant }) => combatant.powers)]);
  const written = [...(file.goals ?? [])];
  const namedIn = (...keys: readonly ("fell" | "while")[]): string[] => {
    const meant = written.flatMap(([, one]) => keys.flatMap((key) => one[key] ?? []));
    return namesOf(players).filter((name) => meant.some((typed) => answersTo(name, typed)));
  };
  const clockOf = (side: string): number =>
    written.find(([typed]) => nameKey(typed) === nameKey(side))?.[1].clock ?? Infinity;
  const ahead = names.find((side) => names.every((other) => other === side || clockOf(side) < clockOf(other)));
  const stakes = { hasStakes, marks: namedIn("fell", "while"), keepers: namedIn("while"), ahead };
  const sides = names.map((name, at) => buildSide(name, cast[at] ?? [], goals.get(name)));
  return {
    sides: isStyled ? withStyles(sides, players, { style, isPursued: escape !== undefined, ...stakes }) : sides,
    ...(escape && { escape }),
    distance: file.distance ?? 0,
    ...(file.surprise && { surprise: buildSurprise(file.surprise, names, skills, place.at("surprise")) }),
    maxRounds,
    ...(sceneRules.length > 0 && { sceneRules }),
  };
}

function buildMoment(
  { round = 1, turn, counters }: z.output<typeof moment>,
  fight: Combat,
  [player]: readonly Player[],
  place: Place,
): Moment {
  const members = fight.sides.flatMap((side) => side.members);
  const spot = place.at("now", "turn");
  const name = turn && spot.attempt(() => nameIn(turn, namesOf(members)));
  const arrives = members.find((one) => one.name === name)?.arrives ?? 1;
  if (arrives > round)
    spot.coded({ code: "notArrived", name, round: arrives }).refuse(`${name} does not arrive until round ${arrives}.`);
  if (round > fight.maxRounds)
    place
      .at("now", "round")
      .coded({ code: "pastLastRound", most: fight.maxRounds })
      .refuse(`the fight is a draw after ${fight.maxRounds} rounds. Raise maxRounds.`);
  if (fight.surprise)
    place.at("surprise").coded({ code: "openingPast" }).warn('this is never used, since the opening is past by "now".');
  const values = [...(counters ?? [])].map(([typed, value]) => [
    place.at("now", "counters", typed).attempt(() => player!.rulebook.sceneCounterNamed(typed)),
    value,
  ]);
  return { round, ...(name && { turn: name }), ...(values.length > 0 && { counters: Object.fromEntries(values) }) };
}

function namesMeant(typed: readonly string[], players: readonly Player[], place: Place): string[] {
  const all = namesOf(players);
  const names = typed.flatMap((one, at) => {
    const numbered = all.filter((name) => answersTo(name, one));
    return numbered.length > 0 ? numbered : (place.at(at).attempt(() => nameIn(one, all)) ?? []);
  });
  return [...new Set(names)];
}

function rulesOfGoal(
  written: z.output<typeof goal>,
  side: string,
  own: readonly Player[],
  everyone: readonly Player[],
  roundsPast: number,
  place: Place,
): Rule[] {
  const marked = namesMeant(written.fell ?? [], everyone, place.at("fell"));
  const targets = everyone.filter((one) => marked.includes(one.name));
  const standing = targets.filter(({ combatant }) => !isOut(combatant) || combatant.now!.status === "fled");
  const areAllOut = targets.every(({ combatant }) => isOut(combatant));
  for (const { name, combatant } of targets) {
    const out = place.at("fell").coded({ code: "alreadyOut", name });
    if (namesOf(own).includes(name)) place.at("fell").refuse(`${name} is on this side. Name one of its foes.`);
    else if (areAllOut) out.refuse(`${name} is already out of the fight.`);
    else if (combatant.now?.status === "fled") out.warn(`${name} has fled, so this goal cannot be met.`);
  }
  if (written.fell?.length === 0) place.at("fell").refuse("name whom to fell.");
  if (written.while && written.clock === undefined) place.at("while").refuse('this goes with a clock. Add "clock: 5".');
  const keepers = namesMeant(written.while ?? [], everyone, place.at("while"));
  return [
    ...(marked.length > 0 ? [fellingRule(side, marked, namesOf(standing))] : []),
    ...(written.clock === undefined ? [] : [clockRule(side, written.clock, keepers, roundsPast)]),
  ];
}

function findSide(typed: string, names: readonly string[], place: Place): string | undefined {
  const name = names.find((known) => nameKey(known) === nameKey(typed));
  return (
    name ??
    place
      .coded({ code: "nobody", name: typed })
      .refuse(`there is no side called ${quote(typed)}. ${didYouMean(typed, names)}`)
  );
}

function buildSurprise(
  written: z.output<typeof surprise>,
  sides: readonly string[],
  skills: readonly string[],
  place: Place,
): Surprise {
  const notice = (written.notice ?? ["listen", "spot hidden"]).map((name, at) =>
    checkSkill(name, skills, place.at("notice", at)),
  );
  return { by: findSide(written.by, sides, place.at("by")) ?? written.by, notice };
}

function buildGoal(
  written: z.output<typeof goal>,
  maxRounds: number,
  skills: readonly string[],
  place: Place,
): SideGoal | undefined {
  const { holdOut } = written;
  if (written.check !== undefined && holdOut === undefined) {
    return { check: checkSkill(written.check, skills, place.at("check")), difficulty: written.difficulty ?? "regular" };
  }
  if (holdOut === undefined || (written.check ?? written.difficulty) !== undefined) {
    return place.refuse(
      "a goal is either holdOut, or check with its difficulty. Beside it or alone may stand fell and clock.",
    );
  }
  if (holdOut > maxRounds)
    place.at("holdOut").refuse(`the fight is a draw after ${maxRounds} rounds. Raise maxRounds.`);
  return { holdOut };
}

function buildSide(name: string, players: readonly Player[], sideGoal: SideGoal | undefined): Side {
  const members = players.map(({ combatant }) => combatant);
  const checkAt = ({ tactics }: Combatant): number => tactics.plan.findIndex(({ action }) => action.do === "check");
  const workers = players.filter(({ combatant }) => checkAt(combatant) >= 0);
  if (!sideGoal || !("check" in sideGoal)) {
    for (const { combatant, place } of workers) {
      const fix = `Add "goals: { ${name}: { check: locksmith } }", with the skill that you mean.`;
      place.at("tactics", "plan", checkAt(combatant), "do").refuse(`its side has no check to work on. ${fix}`);
    }
    return { name, members, ...(sideGoal && { goal: sideGoal }) };
  }
  return { name, members: workers.length > 0 ? members : withWorker(members, sideGoal.check), goal: sideGoal };
}

/**
 * The best at `checked` works on the check, unless an order of its own comes first. Of equals it is the one least missed
 * in the fight, then the first by name, so that the order of lines decides nothing.
 */
function withWorker(members: readonly Combatant[], checked: string): Combatant[] {
  const aptitude = (member: Combatant): number => (member.helpless ? -1 : usualValue(member, checked));
  const [worker] = members.toSorted(
    (one, other) =>
      aptitude(other) - aptitude(one) || harmOf(one, 1) - harmOf(other, 1) || (one.name < other.name ? -1 : 1),
  );
  return members.map((member) => {
    const plan = [...member.tactics.plan, { when: [], action: { do: "check" } } as const];
    return member === worker ? { ...member, tactics: { ...member.tactics, plan } } : member;
  });
}
