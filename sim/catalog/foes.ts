import { BY_WEAPON } from "./conditions.js";
import type { CombatantEntry, RuleEntry, UsedRule, WeaponEntry } from "./entry.js";
import { PEOPLE } from "./people.js";

export interface CatalogFoe {
  /** What `use` takes. Case, spaces and hyphens do not count. */
  readonly name: string;
  /** Whose figures these are: the game's, or made up for this project. */
  readonly source: "game" | "project";
  /** A being of the Mythos: a bout that it brings teaches Cthulhu Mythos. */
  readonly mythos: boolean;
  /** Its printed powers that the simulator does not play. */
  readonly leftOut: readonly string[];
  readonly entry: CombatantEntry;
}

function printed(name: string, leftOut: readonly string[], entry: CombatantEntry): CatalogFoe {
  const mythos = entry.sanityLoss !== undefined;
  return { name: name.toLowerCase(), source: "game", mythos, leftOut, entry: { name, ...entry } };
}

/** A horror of folklore, which teaches no Cthulhu Mythos. */
function fabled(name: string, leftOut: readonly string[], entry: CombatantEntry): CatalogFoe {
  return { ...printed(name, leftOut, entry), mythos: false };
}

function natural(name: string, damage: string, skill: string | number = "brawl"): WeaponEntry[] {
  return [{ name, skill, damage, natural: true }];
}

/** A ready power, under the name that it has on this creature. */
function power(name: string, use: string, params?: RuleEntry["params"]): UsedRule {
  return { name, use, ...(params && { params }) };
}

/** An area attack on all who are in reach. */
function sweeping(name: string, params: RuleEntry["params"]): UsedRule {
  const about = "One attack a round, at {chance}%, does {harm} to every foe within {reach} yards who fails to Dodge.";
  return { ...power(name, "area attack", { harm: "db", number: "foes", ...params }), about };
}

function resists(name: string, about: string, params?: RuleEntry["params"]): UsedRule {
  return { ...power(name, "resists", params), about };
}

function regenerates(amount: number): UsedRule {
  return { use: "regeneration", params: { amount } };
}

const NO_FIRST_AID = { "first aid": 0 };
const HUGE = { noKnockOut: true, neverOutnumbered: true };

/** Everything that `use` can name: foes, and the project's own people. */
// prettier-ignore
export const FOES: readonly CatalogFoe[] = [
  printed("Mook", [], {
    str: 40, con: 50, siz: 50, dex: 45, int: 30, pow: 30, hp: 10, db: 0, build: 0, mov: 7, attacks: 1,
    skills: { brawl: 35, dodge: 25 }, weapons: natural("fists", "1d3"),
  }),
  printed("Beat Cop", [], {
    str: 80, con: 70, siz: 70, dex: 55, int: 60, pow: 65, hp: 14, db: "1d4", build: 1, mov: 8, attacks: 1,
    skills: { brawl: 65, dodge: 27, handgun: 50 }, weapons: [".38 revolver", { use: "small club", name: "nightstick" }],
  }),
  printed("Dog", [], {
    str: 35, con: 50, siz: 35, dex: 70, int: 0, pow: 35, hp: 8, db: -1, build: -1, mov: 12, attacks: 1,
    skills: { brawl: 50, dodge: 42, listen: 75, ...NO_FIRST_AID }, weapons: natural("bite", "1d6"),
  }),
  printed("Wolf", [], {
    str: 65, con: 50, siz: 40, dex: 65, int: 0, pow: 50, hp: 9, db: 0, build: 0, mov: 12, attacks: 1,
    skills: { brawl: 50, dodge: 32, "spot hidden": 60, track: 90, ...NO_FIRST_AID }, weapons: natural("bite", "1d8"),
    armor: 1,
  }),
  printed("Bear", [], {
    str: 100, con: 65, siz: 100, dex: 50, int: 0, pow: 50, hp: 16, db: "2d6", build: 3, mov: 12, attacks: 2,
    skills: { brawl: 40, dodge: 25, climb: 30, listen: 75, ...NO_FIRST_AID }, weapons: natural("claws", "1d6+db"),
    armor: 3,
  }),
  printed("Zombie", ["losing limbs to major wounds"], {
    str: 80, con: 80, siz: 65, dex: 35, int: 0, pow: 5, hp: 14, db: "1d4", build: 1, mov: 6, attacks: 1,
    skills: { brawl: 30, ...NO_FIRST_AID }, weapons: natural("fists", "1d3+db"),
    hide: "head-only", noDodge: true, noKnockOut: true, sanityLoss: "0/1d8",
  }),
  printed("Ghoul", ["infection", "spells"], {
    str: 80, con: 65, siz: 65, dex: 65, int: 65, pow: 65, hp: 13, db: "1d4", build: 1, mov: 9, attacks: 3,
    skills: { brawl: 40, dodge: 40, climb: 85, jump: 75, listen: 70, "spot hidden": 50, stealth: 70 }, weapons: natural("claws", "1d6+db"),
    hide: "halves-bullets", sanityLoss: "0/1d6",
    powers: [{ use: "bites and holds", params: { busy: 3, squeeze: "1d4" } }],
  }),
  printed("Deep One", ["swimming", "spells"], {
    str: 70, con: 50, siz: 80, dex: 50, int: 65, pow: 50, hp: 13, db: "1d4", build: 1, mov: 8, attacks: 1,
    skills: { brawl: 45, dodge: 25 }, weapons: natural("claws", "1d6+db"),
    armor: 1, sanityLoss: "0/1d6",
  }),
  printed("Deep One Hybrid", ["swimming", "spells"], {
    str: 65, con: 65, siz: 50, dex: 65, int: 65, pow: 50, hp: 11, db: 0, build: 0, mov: 8, attacks: 1,
    skills: { brawl: 45, dodge: 30, jump: 45, listen: 50, stealth: 46, swim: 60 }, weapons: natural("fists", "1d3"),
    sanityLoss: "0/1d4",
  }),
  printed("Byakhee", ["flight", "spells"], {
    str: 90, con: 50, siz: 90, dex: 70, int: 50, pow: 50, hp: 14, db: "1d6", build: 2, mov: 5, attacks: 2,
    skills: { brawl: 55, dodge: 35, listen: 50, "spot hidden": 50, ...NO_FIRST_AID }, weapons: natural("claws", "1d6+db"),
    armor: 2, sanityLoss: "1/1d6",
    powers: [power("drains blood", "bites and holds", { busy: 2, blow: "1d6", strength: "3d10", atOnce: true })],
  }),
  printed("Mi-Go", ["flight", "seizing and dropping a victim", "making darkness", "devices", "spells"], {
    str: 50, con: 50, siz: 50, dex: 70, int: 65, pow: 65, hp: 10, db: 0, build: 0, mov: 7, attacks: 2,
    skills: { brawl: 45, dodge: 35 }, weapons: natural("nippers", "1d6"),
    hide: "blunts-impales", noKnockOut: true, sanityLoss: "0/1d6",
    powers: [{ use: "hypnosis", params: { number: "foes" } }],
  }),
  printed("Dimensional Shambler", ["spells"], {
    str: 95, con: 80, siz: 95, dex: 50, int: 35, pow: 50, hp: 17, db: "1d6", build: 2, mov: 7, attacks: 2,
    skills: { brawl: 45, dodge: 30, ...NO_FIRST_AID }, weapons: natural("claws", "1d8+db"),
    armor: 3, sanityLoss: "0/1d10", powers: ["carries off"],
  }),
  printed("Hunting Horror", ["flight", "harm from daylight", "spells"], {
    str: 145, con: 50, siz: 205, dex: 65, int: 75, pow: 105, hp: 25, db: "3d6", build: 4, mov: 7, attacks: 2,
    skills: { brawl: 65, dodge: 35, ...NO_FIRST_AID }, weapons: natural("bite", "1d6+db"),
    armor: 9, noKnockOut: true, sanityLoss: "0/1d10",
    powers: [power("coils", "holds and drains", { blow: 0 })],
  }),
  printed("Dark Young", ["spells"], {
    str: 220, con: 80, siz: 220, dex: 80, int: 70, pow: 90, hp: 30, db: "4d6", build: 5, mov: 8, attacks: 5,
    skills: { brawl: 80, dodge: 40, stealth: 30, ...NO_FIRST_AID }, weapons: natural("tentacles", "db"),
    hide: "one-a-bullet", ...HUGE, sanityLoss: "1d3/1d10",
    powers: [
      power("grabs and drains", "holds helpless", { most: 4, blow: 0, strength: "1d10+5" }),
      power("tramples", "area attack", { chance: 40, harm: "2d6 + db", number: "1d4" }),
      resists("unearthly flesh", "Fire, blast, acid, electricity and poison do nothing to it.", { against: "fire or blast or acid or electric or poison" }),
    ],
  }),
  printed("Shoggoth", ["opposed STR against being crushed"], {
    str: 315, con: 210, siz: 420, dex: 15, int: 35, pow: 50, hp: 63, db: "8d6", build: 9, mov: 10, attacks: 2,
    skills: { brawl: 70, dodge: 8, ...NO_FIRST_AID }, weapons: natural("crush", "db"),
    hide: "one-a-hit", regains: 2, ...HUGE, sanityLoss: "1d6/1d20",
    powers: [
      { use: "engulfs", params: { most: 6, busy: 0, blow: 0, squeeze: "db" } },
      // Its hide has already cut a weapon's blow to 1, so that is rolled afresh.
      resists("half from fire and electricity", "Fire and electricity do half their damage.", { against: "fire or electric", leaves: "if(melee or shot, weapon.roll, damage) / 2" }),
    ],
  }),

  printed("Lion", ["pinning its prey"], {
    str: 95, con: 50, siz: 80, dex: 95, int: 0, pow: 65, hp: 13, db: "1d6", build: 2, mov: 10, attacks: 2,
    skills: { brawl: 60, dodge: 25, stealth: 30, track: 25, ...NO_FIRST_AID }, weapons: natural("claws", "2d6+db"),
    armor: 2,
  }),
  printed("Crocodile", ["swimming", "drowning its prey"], {
    str: 130, con: 90, siz: 130, dex: 35, int: 0, pow: 50, hp: 22, db: "2d6", build: 3, mov: 6, attacks: 1,
    skills: { brawl: 50, dodge: 17, stealth: 60, ...NO_FIRST_AID }, weapons: natural("jaws", "db"),
    armor: 5, powers: [{ use: "bites and holds", params: { blow: "1d10 + db", squeeze: "db" } }],
  }),
  printed("Constrictor", ["the penalty die on its victim"], {
    str: 110, con: 65, siz: 70, dex: 50, int: 0, pow: 65, hp: 13, db: "1d6", build: 2, mov: 6, attacks: 1,
    skills: { brawl: 40, dodge: 25, stealth: 90, ...NO_FIRST_AID }, weapons: natural("coils", "1d6+db"),
    armor: 2, powers: [power("constricts", "holds and drains", { squeeze: "1d6 + db" })],
  }),
  printed("Venomous Snake", ["the time that its venom takes"], {
    str: 35, con: 35, siz: 15, dex: 90, int: 0, pow: 50, hp: 5, db: -2, build: -2, mov: 8, attacks: 1,
    skills: { brawl: 40, dodge: 42, stealth: 90, ...NO_FIRST_AID }, weapons: natural("bite", "1d4+db"),
    powers: ["venom"],
  }),
  printed("Rat Pack", [], {
    str: 35, con: 55, siz: 35, dex: 70, int: 0, pow: 50, hp: 9, db: -1, build: -1, mov: 9, attacks: 1,
    skills: { brawl: 40, dodge: 42, ...NO_FIRST_AID }, weapons: natural("teeth", "1d3"),
    noKnockOut: true, powers: ["overwhelms", "scatters"],
  }),

  // The book gives it no CON or hit points, and nothing that is played reads them.
  fabled("Skeleton", [], {
    str: 50, siz: 65, dex: 50, int: 50, pow: 5, db: 0, build: 0, mov: 7, attacks: 1,
    skills: { brawl: 45, dodge: 30, ...NO_FIRST_AID }, weapons: natural("fists", "1d3+db"),
    noKnockOut: true, sanityLoss: "0/1d6",
    powers: ["shatters", { ...power("mostly air", "hard to hit", { against: "impaling" }), about: "Impaling weapons take a penalty die against it." }],
  }),
  fabled("Mummy", ["being hard to put out once alight"], {
    str: 105, con: 80, siz: 65, dex: 35, int: 55, pow: 75, hp: 14, db: "1d6", build: 2, mov: 6, attacks: 2,
    skills: { brawl: 70, stealth: 50, ...NO_FIRST_AID }, weapons: natural("fists", "1d6+db"),
    armor: 2, noKnockOut: true, sanityLoss: "1/1d8",
    powers: [resists("dry flesh", "Impaling weapons do half their damage.", { against: "impaling", leaves: "damage / 2" })],
  }),
  fabled("Werewolf", ["passing on its curse", "changing shape", "rising again once it is down"], {
    str: 105, con: 65, siz: 55, dex: 65, int: 20, pow: 65, hp: 12, db: "1d4", build: 1, mov: 12, attacks: 2,
    skills: { brawl: 50, dodge: 32, stealth: 60, track: 90, ...NO_FIRST_AID }, weapons: natural("bite", "1d8+db"),
    armor: 1, sanityLoss: "0/1d8", powers: [regenerates(1), "bane"],
  }),
  fabled("Vampire", ["coming back from smoke", "giving orders to the hypnotised", "changing shape"], {
    str: 105, con: 65, siz: 50, dex: 50, int: 65, pow: 65, hp: 11, db: "1d4", build: 1, mov: 10, attacks: 1,
    skills: { brawl: 50, dodge: 25, charm: 60, psychology: 60, stealth: 70, track: 75 }, weapons: natural("claws", "1d4+db"),
    noKnockOut: true, sanityLoss: "0/1d4",
    powers: [power("drinks blood", "holds and drains", { blow: "1d4", strength: "2d10" }), power("gaze", "hypnosis"), "turns to smoke"],
  }),

  printed("Chthonian", ["telepathic control", "earthquakes", "burrowing", "harm from water", "spells"], {
    str: 260, con: 200, siz: 260, dex: 35, int: 90, pow: 90, hp: 46, db: "5d6", build: 6, mov: 6, attacks: "1d8",
    skills: { brawl: 75, dodge: 17, ...NO_FIRST_AID }, weapons: natural("tentacles", "2d6"),
    armor: 5, ...HUGE, sanityLoss: "1d3/1d20",
    powers: [
      power("holds and sucks", "bites and holds", { most: 8, seizes: "always", constitution: "3d10" }),
      sweeping("crushes", { chance: 80, reach: 5 }),
      regenerates(5),
    ],
  }),
  printed("Crawling One", ["spells"], {
    str: 45, con: 70, siz: 65, dex: 35, int: 65, pow: 100, hp: 13, db: 0, build: 0, mov: 8, attacks: 1,
    skills: { brawl: 35, dodge: 20, stealth: 60 }, weapons: natural("fists", "1d3"),
    noKnockOut: true, sanityLoss: "1d3/2d6",
    powers: [resists("a body of worms", "A weapon that is not enchanted does its least damage, and a single bullet 1.", { against: `${BY_WEAPON} and not magic`, leaves: "if(firearm and not (buckshot or fire), 1, max(1, weapon.min))" })],
  }),
  printed("Cthulhu", ["forming again", "sending dreams", "flight", "spells"], {
    str: 700, con: 550, siz: 1050, dex: 105, int: 210, pow: 210, hp: 160, db: "21d6", build: 22, mov: 16, attacks: 2,
    skills: { brawl: 100, ...NO_FIRST_AID }, weapons: natural("claws", "1d6+db"),
    armor: 21, ...HUGE, noDodge: true, sanityLoss: "1d10/1d100", powers: [power("scoops up", "devours"), regenerates(6)],
  }),
  printed("Elder Thing", ["flight", "devices", "spells"], {
    str: 190, con: 110, siz: 140, dex: 80, int: 80, pow: 50, hp: 25, db: "3d6", build: 4, mov: 8, attacks: 5,
    skills: { brawl: 40, dodge: 40 }, weapons: natural("tentacles", "db"),
    armor: 7, noKnockOut: true, sanityLoss: "0/1d6",
    powers: [power("constricts", "holds and drains", { most: 5, blow: 0, squeeze: "db / 2" })],
  }),
  // The book gives it no STR.
  printed("Fire Vampire", ["flight", "setting things alight", "spells"], {
    con: 35, siz: 1, dex: 80, int: 50, pow: 65, hp: 3, db: 0, build: -2, mov: 11, attacks: 1,
    skills: { brawl: 85, dodge: 40, ...NO_FIRST_AID }, weapons: [{ name: "touch", damage: "2d6", natural: true, tags: ["fire"] }],
    noKnockOut: true, sanityLoss: "0/1d6",
    powers: [
      "heat shock", "steals magic points",
      { ...resists("living flame", "Water does 1d3 to it. Otherwise only spells and enchanted weapons hurt it, and no fire.", { against: "water or fire or not (spell or magic)", leaves: "if(water, 1d3, 0)" }), tags: ["water"] },
    ],
  }),
  printed("Flying Polyp", ["flight", "the fixing wind", "storms", "wind blasts past 20 yards, or while unseen", "spells"], {
    str: 250, con: 125, siz: 250, dex: 65, int: 70, pow: 80, hp: 37, db: "5d6", build: 6, mov: 8, attacks: "2d6",
    skills: { brawl: 85, dodge: 30, ...NO_FIRST_AID }, weapons: natural("tentacles", "1d10"),
    armor: 4, ...HUGE, sanityLoss: "1d3/1d20",
    powers: [
      "ignores armor", "flickers",
      { use: "vanishes", about: "At a quarter of its hit points it turns unseen, for a magic point a round, and strikes no blow. To hit it takes Listen, and a penalty die.", params: { when: "hp <= maxHp / 4" } },
      sweeping("wind blast", { chance: 70, reach: 20, cost: 1 }),
      resists("half immaterial", "A weapon does its least damage, unless it is enchanted, burning or electric.", { against: `${BY_WEAPON} and not (magic or fire or electric)`, leaves: "max(1, weapon.min)" }),
    ],
  }),
  printed("Formless Spawn", ["grabbing at a distance", "spells"], {
    str: 90, con: 50, siz: 120, dex: 95, int: 65, pow: 50, hp: 17, db: "2d6", build: 3, mov: 12, attacks: 2,
    skills: { brawl: 60, dodge: 47, ...NO_FIRST_AID }, weapons: [...natural("whips", "2d6+db"), ...natural("maw", "0", 30)],
    noKnockOut: true, sanityLoss: "1/1d10",
    powers: [
      power("swallows", "holds helpless", { most: 2, busy: 0, seizes: 'weapon = "maw"', grows: 1 }),
      power("gapes", "special attack", { using: "maw" }),
      resists("fluid", "Weapons do nothing to it, but for fire and acid.", { against: `${BY_WEAPON} and not (fire or acid)` }),
    ],
  }),
  printed("Ghast", ["harm from daylight"], {
    str: 110, con: 70, siz: 130, dex: 65, int: 15, pow: 50, hp: 20, db: "2d6", build: 3, mov: 10, attacks: 2,
    skills: { brawl: 45, dodge: 35, stealth: 70, ...NO_FIRST_AID }, weapons: natural("kick", "1d6+db"),
    sanityLoss: "0/1d8",
  }),
  printed("Gnoph-Keh", ["blizzards and cold", "spells"], {
    str: 155, con: 110, siz: 155, dex: 70, int: 75, pow: 105, hp: 26, db: "3d6", build: 4, mov: 9, attacks: 5,
    skills: { brawl: 45, dodge: 35, ...NO_FIRST_AID }, weapons: [...natural("claws", "1d6+db"), ...natural("horn", "1d10+db", 65)],
    armor: 9, sanityLoss: "0/1d10", powers: [power("gores", "special attack", { using: "horn" })],
  }),
  printed("Hound of Tindalos", ["flight", "coming through angles", "spells"], {
    str: 80, con: 150, siz: 85, dex: 50, int: 85, pow: 120, hp: 23, db: "1d6", build: 2, mov: 6, attacks: 1,
    skills: { brawl: 90, dodge: 26, ...NO_FIRST_AID }, weapons: [...natural("paw", "1d6+db"), ...natural("tongue", "0", 90)],
    armor: 2, noKnockOut: true, sanityLoss: "1d3/1d20",
    powers: [
      { use: "ichor", params: { when: 'weapon = "paw"' } },
      power("tongue", "special attack", { using: "tongue", every: 2 }),
      { use: "drains pow", params: { when: 'weapon = "tongue"' } },
      resists("only magic hurts it", "Only spells and enchanted weapons hurt it.", { against: "not (magic or spell)" }),
      regenerates(4),
    ],
  }),
  printed("Nightgaunt", ["flight", "snatching weapons"], {
    str: 50, con: 50, siz: 70, dex: 65, int: 20, pow: 50, hp: 12, db: 0, build: 0, mov: 6, attacks: 1,
    skills: { brawl: 45, dodge: 35, stealth: 90, ...NO_FIRST_AID }, weapons: natural("paws", "1d4+db"),
    armor: 2, sanityLoss: "0/1d6", powers: [power("seizes", "holds and drains", { busy: 0, blow: 0 }), "tickles"],
  }),
  printed("Rat-Thing", ["clinging to its victim", "being hard to hit on the run", "spells"], {
    str: 10, con: 35, siz: 5, dex: 90, int: 50, pow: 35, hp: 4, db: -2, build: -2, mov: 9, attacks: 1,
    skills: { brawl: 35, dodge: 45, listen: 50, stealth: 75, ...NO_FIRST_AID }, weapons: natural("bite", "1d4+db"),
    sanityLoss: "0/1d6",
  }),
  printed("Sand-Dweller", ["spells"], {
    str: 50, con: 65, siz: 80, dex: 65, int: 50, pow: 50, hp: 14, db: "1d4", build: 1, mov: 8, attacks: 2,
    skills: { brawl: 30, dodge: 30, listen: 60, "spot hidden": 50, stealth: 55 }, weapons: natural("claws", "1d6+db"),
    armor: 3, sanityLoss: "0/1d6",
  }),
  printed("Serpent Person", ["devices", "spells"], {
    str: 50, con: 50, siz: 50, dex: 65, int: 80, pow: 65, hp: 10, db: 0, build: 0, mov: 8, attacks: 1,
    skills: { brawl: 50, dodge: 32, intimidate: 60, "spot hidden": 35 },
    weapons: [...natural("bite", "1d8", 35), ...natural("claws", "1d3+db")],
    armor: 1, sanityLoss: "0/1d6", powers: [{ use: "venom", params: { when: 'weapon = "bite"', harm: "1d8", percent: 0 } }],
  }),
  printed("Servitor of the Outer Gods", ["grabbing", "summoning", "spells"], {
    str: 70, con: 80, siz: 100, dex: 80, int: 85, pow: 95, hp: 18, db: "1d6", build: 2, mov: 7, attacks: 4,
    skills: { brawl: 45, dodge: 41, ...NO_FIRST_AID }, weapons: natural("tentacles", "1d6+db"),
    noKnockOut: true, sanityLoss: "1/1d10",
    powers: [
      {
        name: "many tentacles", about: "1d3 tentacles land with each hit.",
        on: "deal damage", if: "natural and 1d3 > 1", do: ["damage += weapon.roll", { if: "1d2 = 1", do: "damage += weapon.roll" }],
      },
      power("piping", "maddening"), resists("only magic hurts it", "No weapon hurts it that is not enchanted."), regenerates(3),
    ],
  }),
  printed("Shantak", ["flight"], {
    str: 170, con: 65, siz: 250, dex: 50, int: 15, pow: 50, hp: 31, db: "4d6", build: 5, mov: 6, attacks: 1,
    skills: { brawl: 45, dodge: 25, ...NO_FIRST_AID }, weapons: natural("bite", "1d6+db"),
    armor: 9, noKnockOut: true, sanityLoss: "0/1d6",
    powers: [{ use: "bites and holds", params: { blow: "2d6+2", squeeze: "1d6" } }],
  }),
  printed("Star Vampire", ["flight", "spells"], {
    str: 130, con: 65, siz: 130, dex: 40, int: 50, pow: 75, hp: 19, db: "2d6", build: 3, mov: 6, attacks: 3,
    skills: { brawl: 45, dodge: 23, ...NO_FIRST_AID }, weapons: natural("talons", "1d6+db"),
    armor: 4, noKnockOut: true, sanityLoss: "1/1d10",
    powers: [
      "invisible", power("drains blood", "holds and drains", { blow: 0, strength: "3d10" }),
      resists("half from bullets", "Firearms do half their damage.", { against: "firearm", leaves: "damage / 2" }),
    ],
  }),
  printed("Star-Spawn", ["swimming", "spells"], {
    str: 350, con: 260, siz: 525, dex: 50, int: 105, pow: 105, hp: 78, db: "10d6", build: 11, mov: 15, attacks: 4,
    skills: { brawl: 80, dodge: 26, ...NO_FIRST_AID }, weapons: natural("claws", "db"),
    armor: 10, ...HUGE, sanityLoss: "1d6/1d20", powers: [regenerates(3)],
  }),
  ...Object.entries(PEOPLE).map(([name, entry]): CatalogFoe => (
    { name: name.toLowerCase(), source: "project", mythos: false, leftOut: [], entry: { name, ...entry } }
  )),
];
