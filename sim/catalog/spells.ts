import { HIDDEN } from "./conditions.js";
import type { SpellEntry, StepsEntry } from "./entry.js";

export interface CatalogSpell {
  readonly name: string;
  /** Whether the caster chooses how many magic points to put in. */
  readonly takesPoints: boolean;
  readonly about: string;
  /** It is no quick way to put a foe out, and costs an investigator more than it gains. */
  readonly isCurse?: true;
  /** It does nothing to a monster. */
  readonly needsMind?: true;
  /** Between the caster and a lone foe it only stalls. */
  readonly needsCompany?: true;
  readonly at: (points: number) => SpellEntry;
}

/** For a spell that calls for no opposed POW. */
function unopposed(steps: StepsEntry, where?: string): SpellEntry {
  return { onSelf: true, do: { each: "foes", ...(where && { where }), pick: 1, do: steps } };
}

export const SPELLS: readonly CatalogSpell[] = [
  {
    name: "Shrivelling",
    takesPoints: true,
    about: "Instant; any magic points and half as much SAN; 1 damage a point",
    at: (points) => ({ magicPoints: points, sanityCost: Math.floor(points / 2), rounds: 0, damage: points }),
  },
  {
    name: "Wrack",
    takesPoints: false,
    about: "1 round; 3 magic points and 1 SAN; helpless for 1d6 rounds, and a Sanity loss of 1/1d6+1",
    at: () => ({ magicPoints: 3, sanityCost: 1, rounds: 1, helplessRounds: "1d6", sanityLoss: "1/1d6+1" }),
  },
  {
    name: "Mindblast",
    takesPoints: false,
    about: "Instant; 10 magic points and 1d3 SAN; the target loses 5 SAN and goes temporarily insane",
    at: () => ({ magicPoints: 10, sanityCost: "1d3", rounds: 0, insanity: 5 }),
  },
  {
    name: "Flesh Ward",
    takesPoints: true,
    about: "5 rounds; any magic points and 1d4 SAN; 1d6 armor a point on the caster, used up as it absorbs",
    at: (points) => ({ magicPoints: points, sanityCost: "1d4", rounds: 5, armor: `${points}d6` }),
  },
  {
    name: "Dominate",
    needsCompany: true,
    takesPoints: false,
    about: "Instant; 1 magic point and 1 SAN; the target attacks its own side until the next round ends",
    at: () => ({
      magicPoints: 1,
      sanityCost: 1,
      rounds: 0,
      counters: { thrall: HIDDEN },
      conditions: {
        dominated: {
          endsWithSource: true,
          effects: [
            { on: "turn", do: { if: "allies", do: 'targets = "allies"', else: "actions = 0" } },
            { on: "round end", do: ["thrall -= 1", { if: "thrall = 0", do: "dominated = 0" }] },
          ],
        },
      },
      do: ["other.dominated = forever", "other.thrall = 2"],
    }),
  },
  {
    name: "Implant Fear",
    needsMind: true,
    takesPoints: false,
    about:
      "Instant; 12 magic points and 1d6 SAN; unopposed: a foe who is no monster loses 0/1d6 SAN, and flees unless held",
    at: () => ({
      magicPoints: 12,
      sanityCost: "1d6",
      rounds: 0,
      ...unopposed(
        [
          { shock: "0/1d6", who: "other", mythos: true },
          { if: "not (other.pursued or other.held or other.helpless)", do: { exit: "fled", who: "other" } },
        ],
        "not other.monster",
      ),
    }),
  },
  {
    name: "Wither Limb",
    takesPoints: false,
    about: "Instant; 8 magic points and 1d6 SAN; 1d8 damage, 2d10 CON and a Sanity loss of 1d4/1d8",
    at: () => ({
      magicPoints: 8,
      sanityCost: "1d6",
      rounds: 0,
      damage: "1d8",
      sanityLoss: "1d4/1d8",
      do: "other.con -= 2d10",
    }),
  },
  {
    name: "Breath of the Deep",
    takesPoints: false,
    about:
      "1 round; 8 magic points and 1d6 SAN; the target cannot act, and takes 1d8 a round until an Extreme CON roll",
    at: () => ({
      magicPoints: 8,
      sanityCost: "1d6",
      rounds: 1,
      conditions: {
        waterlogged: [
          { on: "turn", do: ["actions = 0", "prone = 1"] },
          {
            on: "round end",
            do: [
              { hurt: "1d8", armor: false, tags: ["magic"] },
              { check: "con", difficulty: "extreme", pass: "waterlogged = 0" },
            ],
          },
          { on: "down", do: { exit: "dead" } },
        ],
      },
      do: ["other.waterlogged = forever", "other.prone = 1"],
    }),
  },
  {
    name: "Dread Curse of Azathoth",
    isCurse: true,
    takesPoints: false,
    about: "1 round; 4 magic points and 1d6 SAN; the target loses 3d6 POW",
    at: () => ({ magicPoints: 4, sanityCost: "1d6", rounds: 1, do: "other.pow -= 3d6" }),
  },
  {
    name: "Evil Eye",
    isCurse: true,
    takesPoints: false,
    about:
      "1 round; 10 magic points and 1d4 SAN; unopposed: a foe's Luck rolls are halved, its characteristics take a penalty die, and its guns fail from 75, while the caster stands; and it spends no more Luck in that fight",
    at: () => ({
      magicPoints: 10,
      sanityCost: "1d4",
      rounds: 1,
      counters: { luckless: 0 },
      conditions: {
        jinxed: {
          endsWithSource: true,
          effects: [
            { on: "roll", if: 'check = "luck"', do: "skill /= 2" },
            {
              on: "roll",
              if: 'check = "str" or check = "con" or check = "dex" or check = "int" or check = "pow"',
              do: "dice -= 1",
            },
            { on: "rolled", if: "attacking and firearm and roll >= 75", do: "misfires = 1" },
          ],
        },
      },
      ...unopposed(["other.jinxed = forever", "other.luckLimit = 0", "other.luckless = 1"]),
    }),
  },
  {
    name: "Fist of Yog-Sothoth",
    takesPoints: true,
    about: "Instant; any magic points and 1d6 SAN; 2d10 STR a point, opposed by a foe's CON, knocks it out",
    at: (points) => ({
      magicPoints: points,
      sanityCost: "1d6",
      rounds: 0,
      ...unopposed({
        check: `${2 * points}d10`,
        against: "other",
        with: "con",
        pass: { exit: "unconscious", who: "other" },
      }),
    }),
  },
  {
    name: "Death Spell",
    takesPoints: false,
    about: "2 rounds; 24 magic points and 3d10 SAN; the target burns for 1d3, then 1d6, then 1d10 a round",
    at: () => ({
      magicPoints: 24,
      sanityCost: "3d10",
      rounds: 2,
      counters: { blisters: HIDDEN },
      conditions: {
        immolated: {
          endsWithSource: true,
          effects: [
            {
              on: "round end",
              do: [
                "blisters = min(3, blisters + 1)",
                { hurt: "if(blisters = 1, 1d3, if(blisters = 2, 1d6, 1d10))", armor: false, tags: ["fire", "magic"] },
              ],
            },
            { on: "down", if: "blisters", do: { exit: "dead" } },
          ],
        },
      },
      do: "other.immolated = forever",
    }),
  },
];
