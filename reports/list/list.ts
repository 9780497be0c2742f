import { SCHEMA_VERSION } from "../../analysis/metrics/result.js";
import type { CombatantEntry, UsedRule } from "../../sim/catalog/entry.js";
import { FOES, type CatalogFoe } from "../../sim/catalog/foes.js";
import { SPELLS } from "../../sim/catalog/spells.js";
import { TOMES } from "../../sim/catalog/tomes.js";
import { VEHICLES } from "../../sim/catalog/vehicles.js";
import { WEAPONS, type CatalogWeapon } from "../../sim/catalog/weapons.js";
import { PRESETS, SWITCH_NAMES, SWITCHES } from "../../sim/scenario/switches.js";
import { traitWords } from "../assumptions/combatants.js";
import type { Block, Cell, Report, Section } from "../report.js";
import { listed, present, skillName } from "../words.js";

/** Entries as CSV rows, under the keys that a scenario file uses. */
function csvRows<Key extends string>(keys: readonly Key[], entries: readonly Partial<Record<Key, Cell>>[]): Cell[][] {
  return [[...keys], ...entries.map((entry) => keys.map((key) => entry[key] ?? null))];
}

function table(head: string[], rows: (string | number | undefined)[][], wordColumns: number): Block {
  return { table: { head, rows: rows.map((row) => row.map((cell) => String(cell ?? ""))), wordColumns } };
}

function weaponsReport(): Report {
  const cells = ({ name, skill, damage, impale }: CatalogWeapon): string[] => [
    name,
    skill,
    impale ? `${damage} (i)` : damage,
  ];
  const melee = WEAPONS.filter(({ range }) => range === undefined).map(cells);
  const ranged = WEAPONS.filter(({ range }) => range !== undefined).map((weapon) => [
    ...cells(weapon),
    weapon.range,
    weapon.automatic ? `${weapon.shots}/auto` : weapon.burst ? `${weapon.shots}/burst ${weapon.burst}` : weapon.shots,
    weapon.capacity,
    weapon.malfunction,
  ]);
  const head = ["Weapon", "Skill", "Damage"];
  const key = "Malf. is the malfunction number. Bows and thrown things take their bonus by the thrownBonus switch.";
  return {
    title: "Weapons",
    answer: 'Name any of these under "weapons". One marked (i) impales; db is the damage bonus.',
    sections: [
      { heading: "Melee", blocks: [table(head, melee, 3)] },
      {
        heading: "Ranged",
        blocks: [table([...head, "Yards", "Shots", "Holds", "Malf."], ranged, 3), { paragraph: key }],
      },
    ],
    rows: csvRows(
      ["name", "skill", "damage", "impale", "thrown", "range", "shots", "automatic", "capacity", "malfunction"],
      WEAPONS,
    ),
    result: { schemaVersion: SCHEMA_VERSION, weapons: WEAPONS },
  };
}

function weaponsOf({ entry }: CatalogFoe): string {
  const names = (entry.weapons ?? ["unarmed"]).map((weapon) =>
    typeof weapon === "string" ? weapon : present([weapon.name ?? weapon.use, weapon.damage]).join(" "),
  );
  return names.join(", ");
}

function powersOf({ powers = [] }: CombatantEntry): string[] {
  return powers.map((one) => (typeof one === "string" ? one : (one.name ?? (one as UsedRule).use)));
}

function foeSections(): Section[] {
  const printed = FOES.filter(({ source }) => source === "game");
  const figures = printed.map((foe) => {
    const { hp, db, skills, sanityLoss } = foe.entry;
    return [foe.name, weaponsOf(foe), hp, db, skills?.brawl, skills?.dodge ?? "none", sanityLoss];
  });
  const powers = printed
    .map(({ name, entry, leftOut }) => {
      const parts = [
        [...traitWords(entry), ...powersOf(entry)].join("; "),
        leftOut.length > 0 ? `(left out: ${leftOut.join("; ")})` : "",
      ];
      return { name, text: parts.filter((part) => part !== "").join(" ") };
    })
    .filter(({ text }) => text !== "");
  const own = FOES.filter(({ source }) => source === "project").map((foe) => {
    const skills = Object.entries(foe.entry.skills ?? {}).map(([skill, value]) => `${skillName(skill)} ${value}`);
    const rolled = typeof foe.entry.dex === "string" ? "; rolled afresh each trial" : "";
    return [foe.name, weaponsOf(foe), skills.join(", ") + rolled];
  });
  return [
    {
      heading: "With the game's figures",
      blocks: [table(["Foe", "Weapons", "HP", "db", "Brawl", "Dodge", "SAN loss"], figures, 2)],
    },
    {
      heading: "Their powers that are played, and those that are left out",
      blocks: [{ list: powers.map(({ name, text }) => `${name}: ${text}`) }],
    },
    { heading: "Made up for this project", blocks: [table(["Name", "Weapons", "Skills"], own, 3)] },
  ];
}

function foesReport(): Report {
  const flat = FOES.map((foe) => {
    const { skills, weapons: _weapons, spells: _spells, tactics: _tactics, ...figures } = foe.entry;
    const [brawl, dodge] = [skills?.brawl ?? null, skills?.dodge ?? null];
    const words = {
      weapons: weaponsOf(foe),
      traits: traitWords(foe.entry).join("; "),
      powers: powersOf(foe.entry).join("; "),
      leftOut: foe.leftOut.join("; "),
    };
    return { ...figures, name: foe.name, source: foe.source, brawl, dodge, ...words };
  });
  // prettier-ignore
  const keys = [
    "name", "source", "str", "con", "siz", "dex", "int", "pow", "hp", "db", "build", "mov", "attacks", "armor",
    "brawl", "dodge", "weapons", "sanityLoss", "traits", "leftOut", "powers",
  ] as const;
  return {
    title: "Foes and people",
    answer:
      'Put any of these in a scenario with "use: NAME". Fields written beside it win. "cocsim list foes NAME" prints one in full.',
    sections: foeSections(),
    rows: csvRows(keys, flat),
    result: { schemaVersion: SCHEMA_VERSION, foes: FOES },
  };
}

function spellsReport(): Report {
  const spells = SPELLS.map(({ name, takesPoints, about }) => ({ name, takesPoints, about }));
  const rows = spells.map(({ name, about }) => [name, about]);
  return {
    title: "Spells",
    answer: 'Name any of these under "spells". Where one takes any number of magic points, "points" says how many.',
    sections: [{ heading: "Spells", blocks: [table(["Spell", "Casting time, cost and effect"], rows, 2)] }],
    rows: csvRows(["name", "takesPoints", "about"], spells),
    result: { schemaVersion: SCHEMA_VERSION, spells },
  };
}

function tomesReport(): Report {
  const rows = TOMES.map(({ name, language = "english", loss, initial, full, rating, weeks }) => [
    name,
    skillName(language),
    loss,
    `+${initial}`,
    `+${full}`,
    rating,
    weeks,
  ]);
  const head = ["Tome", "Language", "SAN loss", "Initial", "Full", "Rating", "Weeks"];
  const key =
    "A first reading costs the SAN and gives the initial Cthulhu Mythos. A full study, which takes about so many weeks, costs it again and gives the full gain to one whose Cthulhu Mythos is under the rating.";
  return {
    title: "Tomes",
    answer: 'Name any of these in an event, as "tome: NAME". With "study: true" beside it, it is a full study.',
    sections: [{ heading: "Tomes", blocks: [table(head, rows, 3), { paragraph: key }] }],
    rows: csvRows(["name", "language", "loss", "initial", "full", "rating", "weeks"], TOMES),
    result: { schemaVersion: SCHEMA_VERSION, tomes: TOMES },
  };
}

function vehiclesReport(): Report {
  const rows = VEHICLES.map(({ name, skill, mov, build }) => [name, skillName(skill), mov, build]);
  return {
    title: "Vehicles",
    answer:
      'Put any of these under a chase\'s "vehicles", with "use: NAME" and a driver. Fields written beside it win.',
    sections: [{ heading: "Vehicles", blocks: [table(["Vehicle", "Skill", "MOV", "Build"], rows, 2)] }],
    rows: csvRows(["name", "skill", "mov", "build"], VEHICLES),
    result: { schemaVersion: SCHEMA_VERSION, vehicles: VEHICLES },
  };
}

function rulesReport(): Report {
  const presets = Object.keys(PRESETS);
  const settings = SWITCH_NAMES.map((name) => Object.values(PRESETS).map((rules) => rules[name]));
  const values = SWITCH_NAMES.map((name) => SWITCHES[name].values.map(String));
  const rows = SWITCH_NAMES.map((name, at) => [name, ...settings[at]!.map(String)]);
  const meanings = SWITCH_NAMES.map((name, at) => `${name} (${listed(values[at]!, "or")}): ${SWITCHES[name].about}.`);
  return {
    title: "Rules",
    answer: `Choose a preset with --rules (${listed(presets, "or")}), and change a switch with --set rules.SWITCH=VALUE.`,
    sections: [
      { heading: "Presets", blocks: [table(["Switch", ...presets], rows, 1 + presets.length)] },
      { heading: "Switches", blocks: [{ list: meanings }] },
    ],
    rows: [
      ["switch", ...presets, "values", "about"],
      ...SWITCH_NAMES.map((name, at) => [name, ...settings[at]!, values[at]!.join(" "), SWITCHES[name].about]),
    ],
    result: { schemaVersion: SCHEMA_VERSION, presets: PRESETS, switches: SWITCHES },
  };
}

const REPORTS = {
  weapons: weaponsReport,
  foes: foesReport,
  spells: spellsReport,
  tomes: tomesReport,
  vehicles: vehiclesReport,
  rules: rulesReport,
};

export function listReport(list: keyof typeof REPORTS): Report {
  return REPORTS[list]();
}
