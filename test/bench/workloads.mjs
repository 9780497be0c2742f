import { readFileSync } from "node:fs";
import { join } from "node:path";

export const fixture = (name) => join(import.meta.dirname, "fixtures", name);
export const example = (name) => join(import.meta.dirname, `../../examples/${name}.yaml`);

/** Flags for ready rules that everyone has, and that are asked at five different triggers. */
export const FIVE_RULES = ["tiring dodge", "critical damage", "luck heals", "fate points", "morale"].flatMap((name) => [
  "--set",
  `houseRules.${name}=on`,
]);

export const GHOUL_DUEL = {
  sides: {
    party: [{ name: "Ada", con: 60, siz: 60, skills: { brawl: 60, dodge: 40 }, weapons: ["large club"] }],
    foes: [{ use: "ghoul" }],
  },
};

/** The four-against-four of the C yardstick, with so many of each combatant. */
export function skirmish(count) {
  const { sides } = JSON.parse(readFileSync(fixture("skirmish.json"), "utf8"));
  return {
    sides: { party: sides.party.map((one) => ({ ...one, count })), foes: sides.foes.map((one) => ({ ...one, count })) },
  };
}

/** So many shocks in chapters of ten, with awards that keep nearly everyone playing: one at SAN 0 costs little. */
export function campaign(shocks) {
  const chapter = [
    { day: 1, hour: 20, loss: "0/1d6", repeat: 5, every: "3 days" },
    { day: 1, hour: 22, loss: "1/1d6", repeat: 4, every: "4 days" },
    { day: 14, loss: "1/1d10" },
    { day: 15, endChapter: true },
    { recover: "2d6+40" },
  ];
  return {
    kind: "sanity",
    investigators: [{ name: "Ada", pow: 60, int: 70 }],
    events: [{ day: 1, repeat: shocks / 10, every: "20 days", events: chapter }],
  };
}
