import type { CombatantEntry } from "./entry.js";

/** As a new investigator is rolled, afresh in each trial. */
const rolled = {
  str: "3d6*5",
  con: "3d6*5",
  siz: "(2d6+6)*5",
  dex: "3d6*5",
  int: "(2d6+6)*5",
  pow: "3d6*5",
  luck: "3d6*5",
};

/** Made up for this project: none of these is printed anywhere. */
// prettier-ignore
export const PEOPLE: Readonly<Record<string, CombatantEntry>> = {
  Cultist: {
    str: 55, con: 55, siz: 60, dex: 55, int: 50, pow: 50, fearless: true,
    skills: { brawl: 40, dodge: 27, stealth: 40 }, weapons: ["small knife"],
  },
  Thug: {
    str: 70, con: 65, siz: 70, dex: 50, int: 45, pow: 45,
    skills: { brawl: 55, dodge: 25 }, weapons: ["small club"],
  },
  Sorcerer: {
    str: 45, con: 55, siz: 55, dex: 50, int: 85, pow: 85, fearless: true,
    skills: { brawl: 30, dodge: 30 }, weapons: ["small knife"], spells: ["Dominate", { use: "Shrivelling", points: 6 }],
    powers: ["warded", "floating knife", "undone"],
    tactics: { plan: [{ when: "foes > 1 and mp > 8", do: "cast Dominate" }, { when: "mp >= 6", do: "cast Shrivelling" }] },
  },
  Detective: {
    str: 60, con: 60, siz: 65, dex: 60, int: 70, pow: 55, luck: 50,
    skills: { brawl: 55, dodge: 40, handgun: 55, listen: 45, "spot hidden": 60, psychology: 50, locksmith: 35 },
    weapons: [".38 revolver"],
  },
  Doctor: {
    str: 45, con: 55, siz: 55, dex: 60, int: 80, pow: 65, luck: 50,
    skills: { brawl: 25, dodge: 35, "first aid": 75, medicine: 70, psychology: 45, psychoanalysis: 30 }, weapons: ["small knife"],
  },
  Journalist: {
    str: 50, con: 55, siz: 55, dex: 70, int: 75, pow: 55, luck: 60,
    skills: { brawl: 35, dodge: 50, listen: 55, "spot hidden": 55, stealth: 45 },
  },
  Professor: {
    str: 40, con: 45, siz: 60, dex: 45, int: 85, pow: 70, luck: 50, age: 56,
    skills: { brawl: 25, dodge: 22, "spot hidden": 45 }, weapons: [{ use: "small club", name: "cane" }],
  },
  Veteran: {
    str: 70, con: 70, siz: 65, dex: 55, int: 55, pow: 50, luck: 45,
    skills: { brawl: 60, dodge: 40, "rifle/shotgun": 60, "first aid": 45 }, weapons: ["12-gauge shotgun", "medium knife"],
  },
  Investigator: { ...rolled, skills: { brawl: 40 } },
  Scholar: { ...rolled, skills: { brawl: 25, "first aid": 40, "spot hidden": 50 } },
  Brawler: { ...rolled, str: "(2d6+6)*5", skills: { brawl: 65, dodge: 45 }, weapons: ["brass knuckles"] },
};
