import fc from "fast-check";

const between = (min, max) => fc.integer({ min, max });
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const sometimes = fc.constantFrom(false, false, false, true);
const goal = fc.constantFrom("knock-out", "disarm", "knock-down", "hold");

const MELEE = ["small knife", "large club", "rapier", "brass knuckles"];
const RANGED = [
  ".25 derringer",
  "sawn-off 12-gauge",
  "thrown rock",
  { use: ".22 automatic", capacity: 2, malfunction: 90 },
];
const SPELL = { name: "hex", magicPoints: 6, damage: "1d3", helplessRounds: 1 };
const ORDERS = [
  { when: "hp < 3", do: "flee" },
  { when: "ally down", do: "first aid" },
  { when: "round = 2", do: "wait" },
  { when: "mp > 5", do: "cast hex" },
  { when: "major wound", do: "hold" },
];

const WORN = "str con siz dex int pow armor build mov luckLimit".split(" ");
const POWERS = [
  {
    name: "wears",
    on: "round start",
    do: [...WORN.map((word) => `${word} -= 1`), "attacks = 1"],
    limit: "1 per scene",
  },
  { name: "swells", on: "start", do: ["maxHp += 1", "attacks = 2", "armor = 1", "readied = 1"] },
  { name: "frenzy", on: "hit", do: "actions += 1", limit: "1 per round" },
  { name: "rage", on: "turn", if: "round = 2", do: 'targets = "anyone"' },
  { name: "rallies", on: "round end", if: "bout", do: "bout = 0" },
  { name: "haunted", on: "round start", do: [{ trigger: "phobia" }, { shock: "1/1d6" }] },
  { name: "gloats", on: "foe down", if: "round < 9", do: { heal: 1 } },
];

const STYLE = fc.constantFrom("plain", "reckless", "sensible", "cautious");

function extras(solvable) {
  const tactics = some({
    style: STYLE,
    stay: sometimes,
    intoMelee: fc.constantFrom("last", "never"),
    stance: fc.constantFrom("let them come", "hold", "keep back"),
    morale: fc.constantFrom("steady", "shaky"),
    retreat: fc.constantFrom("early", "hopeless"),
    rescue: fc.boolean(),
    distance: fc.constantFrom(0, 12),
  });
  const unsolvable = {
    pow: fc.constantFrom(15, "3d6*5"),
    con: fc.constant("3d6*5"),
    build: fc.constant(4),
    weapons: fc.constant([{ use: "Thompson", malfunction: 80, spare: 5, capacity: 9 }]),
    spells: fc.constantFrom(["Mindblast"], [{ use: "Flesh Ward", points: 2, rounds: 1 }]),
  };
  const often = (arbitrary) => fc.option(arbitrary, { freq: 2, nil: undefined });
  const rare = (arbitrary) => fc.oneof(fc.constant(undefined), fc.constant(undefined), often(arbitrary));
  return fc.record({
    tactics: often(tactics),
    more: rare(
      some({
        powers: fc.subarray(solvable ? POWERS.filter(({ name }) => name !== "haunted") : POWERS, {
          maxLength: solvable ? 1 : 3,
        }),
        arrives: fc.constant(2),
        ...(!solvable && unsolvable),
      }),
    ),
    friend: rare(fc.constantFrom("shield", "waitFor")),
  });
}

function withExtras(one, at, all, { tactics, more, friend }) {
  const spells = [...one.spells, ...(more?.spells ?? [])];
  const casts = (more?.spells ?? []).map((spell) => `cast ${spell.use ?? spell}`);
  const plan = [...(one.tactics.plan ?? []), ...casts];
  const bond = friend && all.length > 1 && { [friend]: all[(at + 1) % all.length].name };
  const now = !more?.arrives && one.hp > 12 && { now: { hp: 9 } };
  return {
    ...one,
    ...now,
    helpless: at > 0 && one.str > 100,
    ...more,
    spells,
    tactics: { ...one.tactics, ...tactics, ...bond, ...(more?.weapons && { shots: 7 }), plan },
  };
}

function combatant(mostHp) {
  return fc.record({
    hp: between(2, mostHp),
    str: between(20, 110),
    dex: fc.constantFrom(40, 50, 60),
    armor: fc.constantFrom(0, 0, 1),
    attacks: fc.constantFrom(1, 1, 2),
    impaired: sometimes,
    skills: fc.record({ brawl: between(20, 110), dodge: between(0, 70), handgun: between(30, 80) }),
    weapons: fc.subarray([...RANGED, ...MELEE], { maxLength: 2 }),
    spells: between(0, 2).map((rounds) => [{ ...SPELL, rounds }]),
    tactics: some({
      defend: fc.constantFrom("fight-back", "dodge", "none"),
      target: fc.constantFrom("random", "first", "weakest"),
      maneuver: goal,
      counter: goal,
      aim: sometimes,
      dive: sometimes,
      plan: fc.subarray(ORDERS, { maxLength: 2 }),
    }),
  });
}

/** Brawls with nothing to choose but whom to hit, which take the engine's short cuts. */
export function randomBrawls(mostASide) {
  const bare = ({ weapons, tactics: { defend, target }, ...rest }) => ({
    ...rest,
    impaired: false,
    spells: [],
    weapons: weapons.filter((weapon) => MELEE.includes(weapon)),
    tactics: { defend, target },
  });
  return randomFights({ mostASide, mostHp: 14, horrors: false }).map(({ sides, rules, maxRounds }) => ({
    rules,
    maxRounds,
    sides: { party: sides.party.map(bare), foes: sides.foes.map(bare) },
  }));
}

/**
 * Scenarios, as written in a file, that mix the parts of combat. With `everything` they have styles, habits, powers and
 * arrivals too, and unless that is "solvable" also rolled sheets, automatic fire and maddening spells.
 */
export function randomFights({ mostASide, mostHp, luck = ["none"], horrors = true, everything = false }) {
  const plainSide = (letter) =>
    fc
      .array(combatant(mostHp), { minLength: 1, maxLength: mostASide })
      .map((all) => all.map((one, at) => ({ ...one, name: letter + at })));
  const more = fc.array(extras(everything === "solvable"), { minLength: mostASide, maxLength: mostASide });
  const side = (letter) =>
    everything
      ? fc.tuple(plainSide(letter), more).map(([all, own]) => all.map((one, at) => withExtras(one, at, all, own[at])))
      : plainSide(letter);
  return fc
    .record(
      {
        party: side("P"),
        foes: side("F"),
        monster: horrors ? sometimes : fc.constant(false),
        rules: fc.record({
          preset: fc.constantFrom("house", "rulebook"),
          initiative: fc.constantFrom("dex-int", "dex-skill", "skill", "rolled"),
          aftermath: fc.constantFrom("abandoned", "tended"),
          luck: fc.constantFrom(...luck),
        }),
        distance: fc.constantFrom(0, 0, 6, 25),
        maxRounds: fc.constantFrom(3, 20),
        surprise: fc.constant({ by: "foes" }),
        goals: fc.constantFrom({ party: { holdOut: 3 } }, { party: { check: "climb" } }),
      },
      { requiredKeys: ["party", "foes", "monster", "rules", "distance", "maxRounds"] },
    )
    .map(({ party, foes, monster, ...rest }) => {
      const [first, ...others] = foes;
      return structuredClone({
        ...rest,
        sides: { party, foes: [{ ...first, ...(monster && { sanityLoss: "1/1d8" }) }, ...others] },
      });
    });
}
