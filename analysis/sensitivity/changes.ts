import type { TacticsEntry } from "../../sim/catalog/entry.js";
import { average, isRolled } from "../../sim/dice/dice.js";
import { hitPoints, movement } from "../../sim/rules/derived.js";
import { SWITCH_NAMES, SWITCHES, type Switch, type SwitchName } from "../../sim/scenario/switches.js";
import type { Chase } from "../../sim/scenario/chase.js";
import { isOut, type Combatant } from "../../sim/scenario/combatant.js";
import { kindsIn, type Scenario } from "../../sim/scenario/scenario.js";
import type { StoryScenario } from "../../sim/scenario/story.js";
import { STYLES } from "../../sim/scenario/tactics.js";
import type { Weapon } from "../../sim/scenario/weapon.js";
import { tacticOfEach, type Editor } from "../sampling/editor.js";
import { partyOf } from "../sampling/headline.js";
import { RAISE, setting, withSkillRaised, type Change } from "./change.js";
import { foesIn, keeperChanges, kindsOf } from "./keeper.js";
import { withParty } from "./party.js";

/** Who can make a change: the players, the Keeper, or the table by a rule switch. */
export const GROUPS = ["players", "keeper", "rules"] as const;
export type Group = (typeof GROUPS)[number];

function forAll(scenario: Scenario, label: string, change: (one: Combatant) => Combatant): Change {
  return { label, scenario: withParty(scenario, change) };
}

function raising(scenario: Scenario, skill: string, has: (one: Combatant) => boolean = () => true): Change {
  const label = `+${RAISE} ${skill}`;
  const derived = skill === "dodge" && partyOf(scenario).find(({ skills, dex }) => !skills.dodge && isRolled(dex));
  if (derived) return { label, reason: `the Dodge of ${derived.name} follows a rolled DEX` };
  return forAll(scenario, label, (one) => (has(one) ? withSkillRaised(one, skill) : one));
}

/** Each skill that a carried weapon rolls, for those who carry one. A weapon that is never drawn will change nothing. */
function weaponChanges(scenario: Scenario): Change[] {
  const weapons = partyOf(scenario).flatMap((one) => one.weapons);
  const skills = new Set(weapons.flatMap(({ skill }) => (typeof skill === "string" && skill !== "brawl" ? skill : [])));
  const numbered = new Set(weapons.flatMap(({ name, skill }) => (typeof skill === "number" ? name : [])));
  const raised = (name: string, weapon: Weapon): Weapon =>
    weapon.name === name && typeof weapon.skill === "number" ? { ...weapon, skill: weapon.skill + RAISE } : weapon;
  return [
    ...[...skills].map((skill) => raising(scenario, skill, (one) => one.weapons.some((own) => own.skill === skill))),
    ...[...numbered].map((name) =>
      forAll(scenario, `+${RAISE} with ${name}`, (one) => ({
        ...one,
        weapons: one.weapons.map((own) => raised(name, own)),
      })),
    ),
  ];
}

function strengths(scenario: Scenario): Change[] {
  const armored = forAll(scenario, "+1 armor", (one) => ({ ...one, armor: one.armor + 1 }));
  return [raising(scenario, "dodge"), raising(scenario, "brawl"), ...weaponChanges(scenario), armored];
}

function oneMoreAlly(scenario: Scenario): Change {
  const party = partyOf(scenario);
  const model = party.find((one) => !one.helpless && !isOut(one)) ?? party[0]!;
  // No name that was typed holds a tab, so this one is nobody's.
  const ally = { ...model, now: undefined, name: `${model.name}\tally` };
  const joined = withParty(scenario, (one) => (one === party.at(-1) ? [one, ally] : one));
  return { label: `one more ally like ${model.name}`, scenario: joined };
}

/** Stated for each of the party, and so over a style's habits and under a scene's own tactics. */
function playing(scenario: Scenario, edit: Editor, label: string, tacticsOf: (one: Combatant) => TacticsEntry): Change {
  const settings = partyOf(scenario).flatMap((one) =>
    Object.entries(tacticsOf(one)).flatMap(([field, value]) => tacticOfEach([one], field, value)),
  );
  return setting(label, edit, settings);
}

function neverFleeing(scenario: Scenario): Change {
  return forAll(scenario, "reckless (fight back, never flee)", ({ tactics, ...one }) => {
    const plan = tactics.plan.filter(({ action }) => action.do !== "flee");
    return {
      ...one,
      tactics: { ...tactics, defend: "fight-back", dive: false, fleeAtHp: undefined, retreat: undefined, plan },
    };
  });
}

function targeting(scenario: Scenario, edit: Editor): Change[] {
  const party = partyOf(scenario);
  const kinds = scenario.kind === "combat" ? kindsOf(foesIn(scenario)) : [];
  const stubborn = party.filter(({ tactics }) => tactics.stay);
  return [
    setting("gang up on the weakest", edit, tacticOfEach(party, "target", "weakest")),
    setting("spread the attacks", edit, [
      ...tacticOfEach(party, "target", "random"),
      ...tacticOfEach(stubborn, "stay", false),
    ]),
    ...(kinds.length > 1 ? kinds : []).map(([name]) =>
      setting(`go for ${name} first`, edit, tacticOfEach(party, "singleOut", [name])),
    ),
  ];
}

function styles(scenario: Scenario, edit: Editor): Change[] {
  const party = partyOf(scenario);
  return STYLES.filter((style) => style !== "plain" && party.some(({ tactics }) => tactics.style !== style)).map(
    (style) => setting(`${style} play`, edit, tacticOfEach(party, "style", style)),
  );
}

function fightChanges(scenario: Scenario, edit: Editor): Change[] {
  const usualHp = ({ hp, con, siz, hero }: Combatant): number =>
    hp ?? hitPoints(average(con), average(siz), hero && scenario.rules.luck === "pulp");
  return [
    ...strengths(scenario),
    ...styles(scenario, edit),
    ...targeting(scenario, edit),
    ...(scenario.kind === "story" ? [] : [oneMoreAlly(scenario)]),
    playing(scenario, edit, "cautious (always dodge)", (one) => (one.noDodge ? {} : { defend: "dodge" })),
    playing(scenario, edit, "cautious (flee at half HP)", (one) => ({
      fleeAtHp: Math.max(one.tactics.fleeAtHp ?? 0, Math.floor(usualHp(one) / 2)),
    })),
    neverFleeing(scenario),
  ];
}

function mindChanges(scenario: Scenario): Change[] {
  const steadier = (one: Combatant): Combatant =>
    one.san === undefined ? withSkillRaised(one, "pow") : { ...one, san: one.san + RAISE };
  return [forAll(scenario, `+${RAISE} starting SAN`, steadier), raising(scenario, "int")];
}

function bearsOn(name: SwitchName, scenario: Scenario): boolean {
  const { affects }: Switch<unknown> = SWITCHES[name];
  return kindsIn(scenario).some((kind) => affects.includes(kind));
}

function switchChanges(scenario: Scenario): Change[] {
  const { rules } = scenario;
  const isMidRound = scenario.kind === "combat" && scenario.now?.turn !== undefined;
  const changed = (name: SwitchName, value: unknown): Change => {
    const label = `${name}=${String(value)}`;
    return name === "initiative" && isMidRound
      ? { label, reason: "would change who has acted already in this round" }
      : { label, scenario: { ...scenario, rules: { ...rules, [name]: value } } };
  };
  return SWITCH_NAMES.filter((name) => bearsOn(name, scenario)).flatMap((name) =>
    SWITCHES[name].values.filter((value) => value !== rules[name]).map((value) => changed(name, value)),
  );
}

function faster(scenario: Scenario): Change {
  const label = "+1 MOV";
  const party = partyOf(scenario);
  const derived = party.find(({ mov, str, dex, siz }) => mov === undefined && [str, dex, siz].some(isRolled));
  if (derived) return { label, reason: `the MOV of ${derived.name} follows rolled characteristics` };
  const quicker = withParty(scenario, (one) => {
    const { mov, str, dex, siz, age } = one;
    return { ...one, mov: (mov ?? movement(str.flat, dex.flat, siz.flat, age)) + 1 };
  });
  if (quicker.kind !== "chase") return { label, scenario: quicker };
  const vehicles = quicker.vehicles.map((vehicle) =>
    party.some(({ name }) => vehicle.crew.includes(name)) ? { ...vehicle, mov: vehicle.mov + 1 } : vehicle,
  );
  return { label, scenario: { ...quicker, vehicles } };
}

/** What the runners of a chase could have or do otherwise. */
function runnerChanges(scenario: Scenario, edit: Editor, { track, getaway, vehicles, onCatch }: Chase): Change[] {
  const checked = [...track.obstacles.map(({ skill }) => skill), getaway?.check, ...vehicles.map(({ skill }) => skill)];
  return [
    faster(scenario),
    ...checked.flatMap((skill) => (skill ? raising(scenario, skill) : [])),
    ...(onCatch === "fight" ? strengths(scenario) : []),
    playing(scenario, edit, "cautious (two actions before each obstacle)", () => ({ caution: 2 })),
    playing(scenario, edit, "reckless (no caution)", () => ({ caution: 0 })),
  ];
}

function storyChanges(story: StoryScenario, edit: Editor): Change[] {
  return [
    ...(kindsIn(story).includes("combat") ? fightChanges(story, edit) : []),
    ...story.scenes.flatMap((scene) => (scene.kind === "chase" ? runnerChanges(story, edit, scene) : [])),
    ...mindChanges(story),
  ];
}

function playersChanges(scenario: Scenario, edit: Editor): Change[] {
  switch (scenario.kind) {
    case "combat":
      return fightChanges(scenario, edit);
    case "sanity":
      return mindChanges(scenario);
    case "chase":
      return runnerChanges(scenario, edit, scenario);
    case "story":
      return storyChanges(scenario, edit);
  }
}

/** What all the investigators could have or do otherwise, what the Keeper could, and every other value of every switch. */
export function changesTo(scenario: Scenario, edit: Editor): (Change & { readonly group: Group })[] {
  const lists = [playersChanges(scenario, edit), keeperChanges(scenario, edit), switchChanges(scenario)];
  const changes = GROUPS.flatMap((group, at) => lists[at]!.map((change) => ({ ...change, group })));
  return [...new Map(changes.map((change) => [change.label, change])).values()];
}
