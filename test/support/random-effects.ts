import fc from "fast-check";
import { SCENE_TRIGGERS, TRIGGERS } from "../../sim/scenario/effect-words.js";

const one = (items) => fc.constantFrom(...items);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

const CHANGES = {
  targets: ['targets = "anyone"'],
  defence: ['defence = "none"', 'defence = "dodge"', 'defence = "fight-back"'],
  dice: ["dice += 1", "dice -= 1d2"],
  skill: ["skill -= 10 * defences", "skill += 20"],
  level: ["level = min(level + 1, critical)", "level = fumble"],
  lands: ["lands = not lands"],
  repelled: ["repelled = 1"],
  damage: ["damage += 1d2", "damage = damage / 2", "damage = weapon.roll"],
  armor: ["armor = 1d2"],
  push: ["push = level < needed", "push = 1"],
  luckBuys: ["luckBuys = regular"],
  majorAt: ["majorAt = 2"],
  survives: ["survives = 1"],
  leaves: ["leaves = 0"],
  loss: ["loss += 2"],
  amount: ["amount += 1"],
};

const ASKS = {
  roll: ["roll <= 20", "roll > skill + 10"],
  doubles: ["doubles"],
  pushed: ["pushed", "not pushed"],
  level: ["level >= hard"],
  defenceLevel: ["level = defenceLevel"],
  damage: ["damage >= 2"],
  check: ['check = "con"'],
};

/** Counters stay within a few values, so that the solver has few states. */
function effectAt(on, { ofScene = false, borne = false }) {
  const { other, facts, changes, reads } = TRIGGERS[on];
  const whos = [...(ofScene ? [] : ["self"]), "Ada", "Bo", ...(other ? ["other"] : []), ...(borne ? ["source"] : [])];
  const tests = [
    ...whos.flatMap((who) => [`${who}.hp <= 2`, `${who}.up`, `not ${who}.prone`, `not ${who}.marked`, `${who}.charge`]),
    ...[...changes, ...reads].flatMap((word) => ASKS[word] ?? []),
    ...(facts ? ["attacking", "fightingBack", "not fire"] : []),
    "round = 2",
    "1d3 = 1",
  ];
  const upon = (who) => [
    { hurt: 1, who, tags: ["fire"] },
    { hurt: "1d2", who, armor: false },
    { heal: 1, who },
    { revive: 1, who },
    `${who}.distance = 9`,
    { exit: "fled", who },
    { exit: "unconscious", who },
    { exit: "dead", who },
    `${who}.marked = 2`,
    `${who}.marked = forever`,
    `${who}.prone = 1`,
    `${who}.readied = 1 - ${who}.readied`,
    `${who}.charge = 1 - ${who}.charge`,
    `${who}.initiative = 1d2 * 40`,
    `${who}.skills.brawl = 30`,
    `${who}.helpless = 1`,
  ];
  const pending = changes.flatMap((word) => CHANGES[word] ?? []);
  const plain = fc.oneof(
    one(whos.flatMap(upon)),
    one(pending.length > 0 ? pending : [{ win: "foes" }, ...(ofScene ? [] : ["actions = 0", "actions = 2"])]),
  );
  // The solver tries every way that an attack can go, and these are heard at each of its checks.
  const isOfChecks = on === "roll" || on === "rolled";
  const against = isOfChecks ? fc.constant(undefined) : maybe(one(whos));
  const step = fc.oneof(
    { weight: 3, arbitrary: plain },
    fc.record({ check: one(["con", 40]), who: one(whos), against, pass: plain, fail: maybe(plain) }),
    fc.record({ if: one(tests), do: plain, else: maybe(plain) }),
    fc.record({ each: one(["everyone", "foes"]), pick: maybe(one([1])), do: one(upon("other")) }),
  );
  return fc.record({
    on: fc.constant(on),
    if: maybe(one(tests)),
    do: fc.array(step, { minLength: 1, maxLength: isOfChecks ? 1 : 2 }),
    limit: maybe(one(["1 per round", "2 per scene"])),
  });
}

const IN_A_FIGHT = Object.keys(TRIGGERS).filter((on) => on !== "rest");

function effects(where, most) {
  const triggers = (where.ofScene ? SCENE_TRIGGERS : IN_A_FIGHT).filter((on) => on !== "rest");
  const effect = one(triggers).chain((on) => effectAt(on, where));
  return fc.array(effect, { minLength: 1, maxLength: most });
}

const fighter = (name) =>
  fc.record({
    name: fc.constant(name),
    hp: one([3, 4, "2/5"]),
    dex: one([40, 60]),
    skills: fc.record({ brawl: one([45, 70]), dodge: one([30]) }),
    weapons: one([[{ damage: "1d3" }], [{ damage: "1d2", impale: true, tags: ["fire"] }]]),
    tactics: fc.record({
      defend: one(["fight-back", "dodge"]),
      plan: fc.subarray([
        { when: "charge or 1d4 = 1", do: "table" },
        { when: "marked and hp < 2", do: "flee" },
      ]),
    }),
    powers: maybe(effects({}, 2).map((all) => [{ name: `${name}'s own`, effects: all }])),
  });

/** Small duels, as written in a file, with house rules, powers, a condition and scene rules of every sort. */
export const randomEffects = fc
  .record({
    ada: fighter("Ada"),
    bo: fighter("Bo"),
    house: effects({}, 2),
    action: effectAt("action", {}),
    borne: effects({ borne: true }, 2),
    endsWithSource: fc.boolean(),
    scene: maybe(effects({ ofScene: true }, 1)),
    arrives: one([undefined, undefined, 2]),
  })
  .map(({ ada, bo, house, action, borne, endsWithSource, scene, arrives }) => {
    const declared = { counters: { charge: "1d2 - 1" }, conditions: { marked: { endsWithSource, effects: borne } } };
    const file = {
      maxRounds: 3,
      houseRules: [{ name: "table", ...declared, effects: [...house, action] }],
      sceneRules: scene && [{ name: "place", effects: scene }],
      sides: { party: [ada], foes: [{ ...bo, arrives }] },
    };
    return JSON.parse(JSON.stringify(file));
  });
