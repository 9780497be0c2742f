import type { CombatScenario } from "../../sim/scenario/combat.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import { kindsIn, type Scenario } from "../../sim/scenario/scenario.js";
import type { Scene, StoryFight } from "../../sim/scenario/story.js";
import { recast } from "../policy/recast.js";
import { tacticOfEach, type Editor } from "../sampling/editor.js";
import { ourSide, partyOf } from "../sampling/headline.js";
import { withoutNumber } from "../trials/causes.js";
import { RAISE, setting, withSkillRaised, type Change } from "./change.js";

const MOST_KINDS = 3;
const FURTHER = 10;

type Recast = (one: Combatant) => Combatant;

function withEveryone(scenario: Scenario, change: Recast): Scenario {
  const inFight = (fight: StoryFight): StoryFight => ({
    ...fight,
    sides: fight.sides.map((side) => ({ ...side, members: side.members.map(change) })),
  });
  const inScene = (scene: Scene): Scene => {
    if (scene.kind !== "chase") return scene.kind === "combat" ? { ...scene, ...inFight(scene) } : scene;
    const runners = { quarry: scene.quarry.map(change), pursuers: scene.pursuers.map(change) };
    return { ...scene, ...runners, ...(scene.fight && { fight: inFight(scene.fight) }) };
  };
  if (scenario.kind === "story") return { ...scenario, scenes: scenario.scenes.map(inScene) };
  if (scenario.kind === "chase") return { ...scenario, pursuers: scenario.pursuers.map(change) };
  return scenario.kind === "combat" ? recast(scenario, change) : scenario;
}

function withFoes(scenario: Scenario, change: Recast): Scenario {
  const party = new Set(partyOf(scenario).map(({ name }) => name));
  return withEveryone(scenario, (one) => (party.has(one.name) ? one : change(one)));
}

/** Each once, though a story may have it in several scenes. */
export function foesIn(scenario: Scenario): Combatant[] {
  const foes = new Map<string, Combatant>();
  withFoes(scenario, (one) => foes.set(one.name, one).get(one.name)!);
  return [...foes.values()];
}

/** How many there are of each of the first few kinds, by the name of its entry. */
export function kindsOf(foes: readonly Combatant[]): [name: string, count: number][] {
  const names = foes.map(({ name }) => withoutNumber(name));
  return [...new Set(names)].slice(0, MOST_KINDS).map((kind) => [kind, names.filter((name) => name === kind).length]);
}

function withAttacksRaised(one: Combatant, by: number): Combatant {
  const named = new Set(["brawl", ...one.weapons.flatMap(({ skill }) => (typeof skill === "string" ? skill : []))]);
  const weapons = one.weapons.map((weapon) =>
    typeof weapon.skill === "number" ? { ...weapon, skill: Math.max(0, weapon.skill + by) } : weapon,
  );
  return [...named].reduce<Combatant>((raised, skill) => withSkillRaised(raised, skill, by), { ...one, weapons });
}

function numbers(foes: readonly Combatant[], edit: Editor): Change[] {
  return kindsOf(foes).flatMap(([name, count]) => {
    const counting = (label: string, value: number): Change => setting(label, edit, [{ path: `${name}.count`, value }]);
    const fewer = foes.length > 1 ? [counting(count > 1 ? `one ${name} fewer` : `no ${name}`, count - 1)] : [];
    return [...fewer, counting(`one more ${name}`, count + 1)];
  });
}

function fighting(scenario: Scenario, foes: readonly Combatant[], edit: Editor): Change[] {
  const all = (label: string, change: Recast): Change => ({ label, scenario: withFoes(scenario, change) });
  return [
    all(`foes attack at +${RAISE}`, (one) => withAttacksRaised(one, RAISE)),
    all("foes have +1 armor", (one) => ({ ...one, armor: one.armor + 1 })),
    setting("foes gang up on the weakest", edit, tacticOfEach(foes, "target", "weakest")),
    setting("foes spread their attacks", edit, [
      ...tacticOfEach(foes, "target", "random"),
      ...tacticOfEach(
        foes.filter(({ tactics }) => tactics.stay),
        "stay",
        false,
      ),
    ]),
    setting("foes lose heart easily", edit, tacticOfEach(foes, "morale", "shaky")),
  ];
}

function opening(scenario: CombatScenario, edit: Editor): Change[] {
  const { distance, surprise, now, sides } = scenario;
  const ours = ourSide(scenario).name;
  const ambush = (label: string, by: string): Change[] =>
    surprise?.by === by ? [] : [setting(label, edit, [{ path: "surprise.by", value: by }])];
  const placed = sides.flatMap(({ members }) => members).filter(({ tactics }) => tactics.distance !== undefined);
  const moving = (label: string, to: (yards: number) => number): Change =>
    setting(label, edit, [
      { path: "distance", value: to(distance) },
      ...placed.flatMap((one) => tacticOfEach([one], "distance", to(one.tactics.distance!))),
    ]);
  if (now) return [];
  return [
    moving(`start ${FURTHER} yards further apart`, (yards) => yards + FURTHER),
    ...(distance > 0 || placed.length > 0 ? [moving("start within reach", () => 0)] : []),
    ...ambush("the foes lie in ambush", sides.find(({ name }) => name !== ours)!.name),
    ...ambush("the party lies in ambush", ours),
    ...(surprise ? [setting("no ambush", edit, [{ path: "surprise", value: null }])] : []),
  ];
}

/** What the Keeper can turn: how many foes there are, how good, whom they go for, and how it begins. */
export function keeperChanges(scenario: Scenario, edit: Editor): Change[] {
  const foes = foesIn(scenario);
  const fights = scenario.kind === "chase" ? scenario.onCatch === "fight" : kindsIn(scenario).includes("combat");
  return [
    ...numbers(foes, edit),
    ...(fights ? fighting(scenario, foes, edit) : []),
    ...(scenario.kind === "combat" ? opening(scenario, edit) : []),
    ...(scenario.kind === "chase" ? [setting("+1 lead", edit, [{ path: "lead", value: scenario.lead + 1 }])] : []),
  ];
}
