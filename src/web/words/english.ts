import type { Goal } from "../../../analysis/advice/advise.js";
import type { Figures } from "../../../analysis/metrics/result.js";
import type { Choice } from "../../../analysis/policy/recast.js";
import { DOINGS, goalWords } from "../../../reports/advice/words.js";
import { methodNote } from "../../../reports/figures.js";
import { metricName, withinSide } from "../../../reports/metric-names.js";
import { capitalised, counted, present, skillName, whole } from "../../../reports/words.js";
import { SWITCHES, type SwitchName } from "../../../sim/scenario/switches.js";

export interface Stats {
  readonly hp?: number | null;
  readonly attacks?: number;
  readonly armor?: number;
  readonly dodge?: number | string | null;
}

/** What a switch's own name or value would say badly. Any other is spelled out from its key. */
const LABELS = new Map([
  ["true", "Yes"],
  ["false", "No"],
  ["initiative.dex-int", "DEX, then INT"],
  ["initiative.dex-skill", "DEX, then skill"],
  ["initiative.skill", "Skill, then DEX"],
  ["instantDeath.over-max", "Over the maximum"],
  ["instantDeath.at-max", "At the maximum"],
  ["knockOut", "Knock-out"],
  ["indefiniteAt", "Indefinite insanity"],
  ["hp", "Hit points"],
]);

function label(key: string): string {
  return LABELS.get(key) ?? capitalised(key.replace(/-|(?=[A-Z])/g, " ").toLowerCase());
}

export const ENGLISH = {
  language: "English",
  tagline: "The odds for Call of Cthulhu 7e",
  footer:
    "Everything is worked out on this device, and nothing is sent anywhere. An unofficial fan tool: Call of Cthulhu is a trademark of Chaosium Inc.",
  licences: "Licences",
  views: {
    duel: {
      tab: "Dodge or fight?",
      title: "Dodge or fight back?",
      lead: "Type three numbers and pick the foe.",
    },
    encounter: {
      tab: "Encounter",
      title: "How deadly is this fight?",
      lead: "Set up the sides, and watch the odds settle.",
    },
    rules: {
      tab: "House rules",
      title: "What does a house rule change?",
      lead: "Flip a switch to play the same fights both ways.",
    },
    editor: {
      tab: "Any scenario",
      title: "Any scenario",
      lead: "Fights, sanity, chases and whole stories, as text.",
    },
  },

  /** A name from a catalogue or an example. Any other is the user's own, and stays as it is. */
  name: (name: string): string => name,
  skill: (skill: string): string => LABELS.get(skill) ?? skillName(skill),
  /** A figure as reports/figures.ts words it. */
  figure: (figure: string): string => figure,
  metric: metricName,
  stated: (metric: string, figure: string): string => `${metricName(metric)}: ${figure}`,
  method: (figures: Pick<Figures, "method" | "trials">): string =>
    figures.method === "exact" ? "Worked out exactly" : methodNote(figures),
  kind: label,
  preset: label,
  switchName: (name: SwitchName): string => label(name),
  switchAbout: (name: SwitchName): string => `${SWITCHES[name].about}.`,
  switchValue: (name: SwitchName, value: string | boolean): string =>
    LABELS.get(`${name}.${value}`) ?? label(String(value)),
  defences: { "fight-back": "Fight back", dodge: "Dodge", none: "No defence", best: "Best choice" },
  catalogue: { game: "From the game", project: "Stock people" },

  example: "Start from an example",
  open: "Open",
  openFile: "Open a file…",
  download: "Download YAML",
  replaced: "The scenario was replaced.",
  undo: "Undo",
  dismiss: "Dismiss",
  pasteHint: "STR 80 CON 65 SIZ 65 DEX 65 HP 13\nFighting 40%, damage 1D6+DB",
  guessed: "Guessed or left out in reading it",
  warnings: "Worth a look",
  link: {
    copy: "Copy a link",
    copied: "The link is copied.",
    copyByHand: "Copy this link.",
    local: "It works only on this computer, until the page is put on a web host.",
    visiting: "This came by a link. Your own work is untouched.",
    keep: "Keep this instead",
    leave: "Back to mine",
    broken: "That link cannot be opened: it is cut short, too large, or from a newer version of this page.",
  },
  run: {
    answer: "The answer",
    running: "Working…",
    stopped: "Stopped",
    held: "Paused: a long run from a link waits for you",
    stop: "Stop",
    again: "Run it all",
  },

  duel: {
    brawl: "Fighting",
    dodge: "Dodge",
    hp: "Max HP",
    rounds: "Rounds",
    weapon: "Your weapon",
    db: "Damage bonus",
    noBonus: "None",
    foe: "The foe",
    pasted: "Paste a stat block…",
    paste: "The foe's stat block",
    pick: "Which of them",
    goal: "What matters",
    goals: { win: "Winning", alive: "Staying alive", "hold-out": "Holding out" },
    unfit: (field: string, least: number, most: number): string =>
      `${field}: type a whole number from ${least} to ${whole(most)}.`,
    verdicts: { dodge: "Dodge", "fight-back": "Fight back" },
    always: { dodge: "Always dodging", "fight-back": "Always fighting back" },
    same: { verdict: "Either will do", cost: "It makes no difference how you defend." },
    close: { verdict: "Too close to call", cost: "The two are within the margin of error." },
    weighing: { verdict: "It is close…", cost: "A moment, while it is worked out in full." },
    chanceOf: (goal: Goal): string => goalWords(goal),
    chance: (of: string): string => `Your chance of ${of}`,
    cost: (other: Choice, points: string, of: string): string =>
      `${capitalised(DOINGS[other])} instead takes ${points} off your chance of ${of}.`,
    hopeless: "Either way it is all but hopeless. Run if you can.",
    card: "The best choice as hit points fall",
    yourHp: "Your HP now",
    attacked: "When attacked",
    firstAttack: "Until outnumbered",
    outnumbered: "Once outnumbered in a round",
    dodgeAt: (hps: string): string => `Dodge if the foe has ${hps} HP, else fight back`,
    cardWorth: (chance: string, of: string): string => `Following this makes your chance of ${of} ${chance}.`,
    noCard: "Keep to one choice: changing it as hit points fall gains less than 0.1 points.",
    gaps: "Hit points that cannot come up against this foe are left out.",
    oneAttack: "One attack",
    wholeFight: "The whole fight",
    measures: {
      hit: "You are hit",
      hitBack: "You hit back",
      dead: "You die",
      majorWound: "You take a major wound",
      hpLost: "Hit points lost, on average",
    },
    you: "You",
    stats: ({ hp, attacks = 1, armor = 0, dodge }: Stats): string[] =>
      present([
        !!hp && `${hp} HP`,
        attacks > 1 && counted(attacks, "attack"),
        armor > 0 && `armor ${armor}`,
        !!dodge && `Dodge ${dodge}`,
      ]),
    assumes:
      "One on one and hand to hand, with no guns, spells or Sanity checks, by the House preset. You start unhurt, and are otherwise an average person.",
    print: "Print the card",
  },

  encounter: {
    setting: "Examples, rules and settings",
    title: "Title",
    rules: "Rules",
    ownRules: "With your switches",
    distance: "Yards apart",
    surprise: "Who springs an ambush",
    noSurprise: "Nobody",
    trials: "Trials",
    seed: "Seed",
    asText: "Edit as text",

    addSomeone: "Add someone",
    fromCatalogue: "From the catalogue",
    add: "Add",
    paste: "Or paste a stat block",
    addPaste: "Add the paste",
    addSheet: "Choose a sheet…",
    drop: "Or drop a sheet here: Foundry, Dhole's House, CSV or text.",
    name: "Name",
    nameless: "No name",
    count: "How many",
    more: "One more",
    fewer: "One fewer",
    usual: "auto",
    remove: (name: string): string => `Remove ${name}`,
    removeShort: "Remove",
    removed: (name: string): string => `${name} was removed.`,
    unshown: (keys: string): string => `Also set, and changed only as text: ${keys}.`,
    addWeapon: "Another weapon",
    melee: "Hand to hand",
    ranged: "At range",
    give: "Give",
    defend: "When attacked",
    target: "Attacks",
    targets: { random: "Anyone", first: "The first foe", weakest: "The weakest" },
    weapon: "Fights with",
    anyWeapon: "What suits",
    maneuver: "Maneuver",
    noManeuver: "None",
    maneuvers: { "knock-out": "Knock out", disarm: "Disarm", "knock-down": "Knock down", hold: "Hold" },
    fleeAtHp: "Flees at hit points",
    never: "never",
    shots: "Shots a turn",
    deaths: (side: string): string => `How many die ${withinSide(side)}`,
    length: "How many rounds it lasts",
    shareOfFights: "% of fights",
    onAverage: (mean: string): string => `${mean} on average`,
    fates: "Each one's fate",
    who: "Who",
    columns: { dead: "Dies", down: "Down", majorWound: "Major wound", hpLost: "HP lost" },
    fateKey: "Down is unconscious, dying or dead as the fight ends. HP lost is an average.",
  },

  replay: {
    title: "Watch it go wrong",
    where: "A fight in which",
    show: "Replay",
    another: "Another",
    nobody: "Nobody died in any of these fights.",
    back: "Back",
    next: "Next",
    step: (step: number, steps: number): string => `${step} of ${steps}`,
    rolling: "Rolling up the characters",
    which: (trial: number, seed: number): string => `Trial ${whole(trial)} of seed ${seed}.`,
  },

  rules: {
    on: "Try it on",
    sources: { encounter: "The fight under Encounter", editor: "The text under Any scenario" },
    presets: "Flip to a whole preset",
    reset: "Reset",
    now: "now",
    flipOne: "Flip a switch to see what it changes",
    nothing: "No trial came out otherwise",
    verdicts: {
      higher: "clearly higher",
      lower: "clearly lower",
      "no difference": "no difference",
      "too close to call": "too close to call",
    },
    paired: "Both versions are played on the same dice, so luck largely cancels out. Lines mark 95% intervals.",
    every: "Every figure that moved",
    head: ["Outcome", "Now", "Flipped", "Difference"],
    adopt: "Use in the encounter",
    adopted: "The encounter now plays by these rules.",
  },

  editor: {
    text: (file: string): string => `The scenario (${file})`,
    exact: "Solve exactly, with no trials",
    wrap: "Wrap lines",
    goTo: (line: number): string => `Go to line ${line}`,
    early: "Early figures, without charts",
    full: "The full report",
    saveReport: "Download the report",
    saveJson: "Download JSON",
  },
};
