// Every sentence is an ICU message, filled in from values. `both/` has the page's own in each language, and `russian/`
// the Russian for what the command already says in English.
import { IntlMessageFormat } from "intl-messageformat";
import type { Figures } from "../../../analysis/metrics/result.js";
import { metricName } from "../../../reports/metric-names.js";
import { capitalised, skillName } from "../../../reports/words.js";
import type { RuleEntry } from "../../../sim/catalog/entry.js";
import { SWITCHES, type SwitchName } from "../../../sim/scenario/switches.js";
import { DUEL } from "./both/duel.js";
import { ENCOUNTER } from "./both/encounter.js";
import { FAULTS } from "./both/faults.js";
import { FRAME } from "./both/frame.js";
import { GAME } from "./both/game.js";
import { RULES } from "./both/rules.js";
import { figuresIn, type FigureWords } from "./figures.js";
import { NAMES, SKILLS } from "./russian/names.js";
import { NOTES } from "./russian/notes.js";
import { ORDERS } from "./russian/orders.js";
import { REPLAY } from "./russian/replay.js";
import { METRICS, READY_RULES, SWITCH_WORDS } from "./russian/rules.js";

export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

const BOTH = { ...FRAME, ...GAME, ...DUEL, ...ENCOUNTER, ...RULES, ...FAULTS };

export const MESSAGES: Readonly<Record<Language, ReadonlyMap<string, string>>> = {
  en: new Map(Object.entries(BOTH).map(([key, [english]]) => [key, english])),
  ru: new Map([
    ...Object.entries(BOTH).map(([key, [, russian]]) => [key, russian] as const),
    ...Object.entries({ ...SKILLS, ...NOTES, ...ORDERS, ...REPLAY, ...METRICS, ...READY_RULES, ...SWITCH_WORDS }),
  ]),
};

export type Key = keyof typeof BOTH;
export type Values = Readonly<Record<string, unknown>>;

export interface Words extends FigureWords {
  readonly language: Language;
  readonly say: (key: Key, values?: Values) => string;
  /** For a key that is made from data, and so may have no message. */
  readonly maybe: (key: string, values?: Values) => string | undefined;
  /** Each value with its label, which is under `stem`. */
  readonly choices: (stem: string, values: readonly string[]) => [string, string][];
  /** A name from a catalogue or an example. Any other is the user's own, and stays as it is. */
  readonly name: (name: string) => string;
  readonly skill: (skill: string) => string;
  readonly metric: (metric: string) => string;
  readonly method: (figures: Pick<Figures, "method" | "trials">) => string;
  /** Dice, with the wielder's bonus written in where it is given. */
  readonly damage: (damage: string, bonus?: string | null) => string;
  readonly about: (rule: RuleEntry, params?: Values) => string;
  readonly switchName: (name: SwitchName) => string;
  readonly switchAbout: (name: SwitchName) => string;
  readonly switchValue: (name: SwitchName, value: string) => string;
}

/** What has no message yet is spelled out from its key, so that a new switch or choice shows by itself. */
function spelledOut(key: string): string {
  return capitalised(key.replace(/-|(?=[A-Z])/g, " ").toLowerCase());
}

/** "Ghoul 2", "Ghoul 1–6" and "gripped #2" keep their numbers. */
function russianName(name: string): string {
  const number = / (\d{1,9}(–\d{1,9})?|#\d{1,9})$/.exec(name)?.[0] ?? "";
  const stem = NAMES.get(name.slice(0, name.length - number.length).toLowerCase());
  return NAMES.get(name.toLowerCase()) ?? (stem === undefined ? name : stem + number);
}

function wordsIn(language: Language): Words {
  const formats = new Map<string, IntlMessageFormat>();
  function format(message: string, values: Values = {}): string {
    if (!formats.has(message)) formats.set(message, new IntlMessageFormat(message, language, {}, { ignoreTag: true }));
    return String(formats.get(message)!.format(values as Record<string, string>));
  }
  function maybe(key: string, values?: Values): string | undefined {
    const message = MESSAGES[language].get(key);
    return message?.includes("{") ? format(message, values) : message;
  }
  const say: Words["say"] = (key, values) => maybe(key, values)!;
  const name = language === "ru" ? russianName : String;
  function metric(key: string): string {
    const [measure = "", ...rest] = key.split(".");
    const scene = /^scene(\d+)$/.exec(measure)?.[1];
    if (scene && language === "ru") return maybe("metric.scene", { scene, label: metric(rest.join(".")) })!;
    return maybe(`metric.${measure}`, { who: capitalised(name(rest.join("."))) }) ?? metricName(key);
  }
  return {
    ...figuresIn(language, say),
    language,
    say,
    maybe,
    name,
    metric,
    choices: (stem, values) => values.map((value) => [value, maybe(`${stem}.${value}`) ?? spelledOut(value)]),
    skill: (skill) => maybe(`skill.${skill}`) ?? skillName(skill),
    method: ({ method, trials }) => say(`method.${method}`, { trials }),
    damage: (damage, bonus) =>
      damage
        .replace("db", bonus ?? say("db"))
        .replace(/\+0$/, "")
        .replace("+-", "-"),
    about(rule, params) {
      const values = { ...rule.params, ...params };
      return maybe(`about.${rule.name}`, values) ?? format(rule.about ?? "", values);
    },
    switchName: (key) => maybe(`switch.${key}`) ?? spelledOut(key),
    switchAbout: (key) => maybe(`switch.${key}.about`) ?? `${SWITCHES[key].about}.`,
    switchValue: (key, value) => maybe(`switch.${key}.${value}`) ?? maybe(`flag.${value}`) ?? spelledOut(value),
  };
}

export const WORDS: Readonly<Record<Language, Words>> = { en: wordsIn("en"), ru: wordsIn("ru") };
