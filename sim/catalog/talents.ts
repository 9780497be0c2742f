import { benighted, HIDDEN, LAST_ATTACK } from "./conditions.js";
import type { RuleEntry } from "./entry.js";

/** The house rule "no luck in the last act" makes one `luckless`. */
export const AFFORDS = "luck >= cost + reserve and not luckless";
const FOR_LUCK = { cost: 10, reserve: 0 };

function bonusDie(name: string, check: string, shown: string): RuleEntry {
  return { name, about: `A bonus die on ${shown}.`, on: "roll", if: `check = "${check}"`, do: "dice += 1" };
}

/** Pulp's talents that bear on a fight, a chase or a shock, and its mooks and villains. They are named under `powers`. */
// prettier-ignore
export const TALENTS: readonly RuleEntry[] = [
  { name: "alert", about: "Always notices an ambush.", on: "rolled", if: 'purpose = "notice"', do: "level = critical" },
  {
    name: "quick draw",
    about: "Acts at +50 for as long as it can fire a gun. Give it in place of `readied`. Where the order goes by skill, that is still its melee skill.",
    effects: [
      { on: "start", do: "readied = 1" },
      { on: "roll", if: 'purpose = "initiative" and guns and not (helpless or held or holding)', do: "dice += 1" },
    ],
  },
  {
    name: "nimble",
    about: "Diving for cover costs nothing.",
    on: "rolled", if: "dodging and dived", do: "dived = 0",
  },
  {
    name: "outmaneuver",
    about: "Takes one penalty die fewer for Build on its own maneuvers.",
    on: "roll", if: "maneuver and not dodging and other.build > build", do: "dice += 1",
  },
  {
    name: "heavy hitter",
    about: "Spends {cost} Luck to add one more of its weapon's dice to a melee blow that would leave its victim standing.",
    params: { ...FOR_LUCK, die: "weapon.die" },
    counters: { luckless: 0 },
    on: "deal damage", if: `melee and weapon.dice and damage - armor < other.hp and ${AFFORDS}`, do: ["luck -= cost", "damage += die"],
  },
  {
    name: "rapid attack",
    about: "Spends {cost} Luck for one more melee attack in a round.",
    params: FOR_LUCK,
    counters: { luckless: 0 },
    on: "roll", if: `attacking and melee and (${LAST_ATTACK}) and ${AFFORDS}`, do: ["luck -= cost", "actions += 1"], limit: "1 per round",
  },
  {
    name: "fleet footed",
    about: "Spends {cost} Luck, when first outnumbered, not to be so for the rest of the fight.",
    params: FOR_LUCK,
    counters: { fleet: 0, luckless: 0 },
    effects: [
      { on: "targeted", if: `outnumbered and not fleet and ${AFFORDS}`, do: ["luck -= cost", "fleet = 1"] },
      { on: "targeted", if: "outnumbered and fleet", do: "dice -= 1" },
    ],
  },
  {
    name: "tough guy",
    about: "Spends {cost} Luck, once a round, to take {soak} off a wound of {least} or more.",
    params: { ...FOR_LUCK, soak: 5, least: 3 },
    counters: { luckless: 0 },
    on: "wound", if: `damage >= min(least, hp) and ${AFFORDS}`, do: ["luck -= cost", "damage -= soak"], limit: "1 per round",
  },
  {
    name: "stout constitution",
    about: "Spends {cost} Luck to halve a poison's damage.",
    params: FOR_LUCK,
    counters: { luckless: 0 },
    on: "wound", if: `poison and ${AFFORDS}`, do: ["luck -= cost", "damage /= 2"],
  },
  {
    name: "resilient",
    about: "Spends Luck, down to {reserve}, to cancel a loss of SAN point for point.",
    params: { reserve: 0 },
    counters: { cancelled: HIDDEN, luckless: 0 },
    on: "shock",
    if: "luck > reserve and not luckless",
    do: ["cancelled = min(loss, luck - reserve)", "luck -= cancelled", "loss -= cancelled", "cancelled = 0"],
  },
  {
    name: "hardened",
    about: "Loses no SAN to corpses or violence, which is taken to be any loss that is neither of the Mythos nor to a creature.",
    on: "shock", if: "mundane", do: "loss = 0",
  },
  {
    name: "quick healer",
    about: "Each day of rest heals {more} hit point more: 3 by the Pulp rules.",
    params: { more: 1 },
    on: "heal", if: 'how = "rest"', do: "amount += more",
  },
  bonusDie("endurance", "con", "CON"),
  bonusDie("strong willed", "pow", "POW"),
  bonusDie("keen hearing", "listen", "Listen"),
  bonusDie("keen vision", "spot hidden", "Spot Hidden"),
  {
    name: "sharp witted",
    about: "A bonus die on INT, but for the check that maddens.",
    on: "roll", if: 'check = "int" and purpose != "insight"', do: "dice += 1",
  },
  {
    name: "rapid fire",
    about: "No penalty die for several handgun shots.",
    on: "roll", if: 'attacking and severalShots and check = "handgun"', do: "dice += 1",
  },
  {
    name: "beady eye",
    about: "No penalty die for a small target, or for shooting into a melee.",
    on: "roll", if: "attacking and (smallTarget or intoMelee)", do: "dice += smallTarget + intoMelee",
  },
  {
    name: "night vision",
    about: "No penalty die for shooting in the scene's darkness.",
    conditions: { benighted },
    on: "roll", if: "attacking and shot and benighted", do: "dice += 1",
  },
  {
    name: "mook",
    about: "Has no Luck, and is out at half its hit points.",
    effects: [
      { on: "start", do: "luck = 0" },
      { on: "hurt", if: "up and hp <= maxHp / 2", do: { exit: "unconscious" } },
    ],
  },
  {
    name: "villain",
    about: "Has Luck equal to its POW, and spends up to {most} at a time where the rules allow it.",
    params: { most: 10 },
    counters: { luckless: 0 },
    effects: [
      { on: "start", do: "luck = pow", limit: "1 per story" },
      { on: "start", if: "not luckless", do: "luckLimit = most" },
    ],
  },
];
