// The options that several questions share, or that the page's forms need without the code that answers.
import { LIMITS } from "../../sim/limits.js";
import { PRESETS, type PresetName } from "../../sim/scenario/switches.js";
import type { Options } from "./option.js";

export const SKILL = { type: "whole", bounds: [0, LIMITS.rating] } as const;
export const TRIALS = { type: "whole", bounds: [1, LIMITS.trials] } as const;

const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

/** What every question that plays a scenario takes. Each wins over the scenario's own value. */
export const PLAY_OPTIONS = {
  trials: { ...TRIALS, about: "How many trials to play (1,000,000)" },
  precision: {
    type: "fraction",
    // The least is about as narrow as the most trials allowed can make the interval of an even chance.
    bounds: [0.000_025, 0.5],
    about: "Play until every chance is this close, such as 0.1%",
    excludes: "trials",
  },
  seed: { type: "whole", bounds: [0, Number.MAX_SAFE_INTEGER], about: "The same seed gives the same result (1)" },
  workers: { type: "whole", bounds: [1, 256], about: "How many threads to use (all cores)", quoted: false },
  rules: { type: "choice", choices: PRESET_NAMES, about: `Play by a preset: ${PRESET_NAMES.join(", ")}` },
  set: { type: "edits", about: "Change a value, as PATH=VALUE; may be repeated" },
} as const satisfies Options;

/** What a question takes that can be solved as well as played. */
export const SOLVE_OPTIONS = {
  exact: { type: "flag", about: "Solve for the odds instead of playing trials" },
  ...PLAY_OPTIONS,
} as const satisfies Options;

export const SHARD = {
  type: "share",
  about: "Do one share of the work, such as 2/4, for cocsim merge to join",
  quoted: false,
} as const;

export const GOALS = ["win", "alive", "hold-out"] as const;

export const GOAL_OPTIONS = {
  goal: { type: "choice", choices: GOALS, about: `What matters: ${GOALS.join(", ")} (win)` },
  rounds: { type: "whole", bounds: [1, LIMITS.rounds], about: "How many rounds to hold out" },
} as const satisfies Options;

/** One's own side of a duel that has no file. */
export const DUEL_OPTIONS = {
  brawl: { ...SKILL, about: "With no file: your Fighting skill (25)" },
  dodge: { ...SKILL, about: "With no file: your Dodge (25)" },
  hp: { type: "whole", bounds: [1, LIMITS.rating], about: "With no file: your hit points (10)" },
  weapon: { type: "text", about: "With no file: your melee weapon, from the catalogue (unarmed)" },
} as const satisfies Options;

/** How that duel stands at this moment. Its `hp` takes the place of the plain number. */
export const POSITION_OPTIONS = {
  hp: { type: "text", about: "With no file: your hit points, as 12, or as 4/12 when hurt (10)" },
  majorWound: { type: "flag", about: "With no file: you have a major wound" },
  prone: { type: "flag", about: "With no file: you are on the ground" },
  outnumbered: { type: "flag", about: "With no file: you have already defended this round" },
  foeHp: { type: "text", about: "With no file: the hit points that each foe has left (all)" },
  foes: { type: "whole", bounds: [1, 20], about: "With no file: how many of them are on you (1)" },
} as const satisfies Options;

/** Advice plays dozens of variants of a fight that it cannot solve, so each gets fewer trials than a run. */
export const ADVICE_TRIALS = 100_000;

export const IMPORT_OPTIONS = {
  now: { type: "flag", about: "Take each sheet as it stands, with its wounds, madness and spent points" },
  encoding: { type: "text", about: "The file's encoding, such as windows-1251 or shift_jis (detected)" },
} as const satisfies Options;
