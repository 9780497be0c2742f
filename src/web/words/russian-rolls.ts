import type { Phrasebook } from "../../../reports/narration/phrasebook.js";
import { levelOf } from "../../../sim/dice/levels.js";
import type { RollEvent } from "../../../sim/dice/narrator.js";
import type { CharacterEvent } from "../../../sim/events/character.js";
import type { SanityEvent } from "../../../sim/events/sanity.js";
import { russianCount, russianName, russianSkill } from "./russian-names.js";

export const rounds = (count: number): string => russianCount(count, "раунд", "раунда", "раундов");

const LEVELS = ["крах", "провал", "обычный успех", "трудный успех", "чрезвычайный успех", "критический успех"];
const DIFFICULTIES = ["", ", трудная проверка", ", чрезвычайная проверка"];

/** By the stream's purpose. Any other is the name of a skill. */
// prettier-ignore
const PURPOSES = new Map(Object.entries({
  attack: "", defence: "", speed: "", damage: "урон", "damage back": "урон",
  conscious: "ВЫН, чтобы остаться в сознании", dying: "ВЫН, чтобы выжить", sanity: "Рассудок",
  insight: "ИНТ, чтобы осознать", will: "МОЩ", initiative: "ЛВК на инициативу", "sanity loss": "потеря Рассудка",
  madness: "часы безумия", bout: "раунды приступа", jam: "раунды на починку", spell: "заклинание",
}));

function purposeOf(purpose: string): string {
  const what = PURPOSES.get(purpose) ?? russianSkill(purpose.replace(/^sheet /, ""));
  return what && ` (${what})`;
}

function extraDice(dice: number): string {
  const kind = dice > 0 ? "бонусн" : "штрафн";
  return russianCount(Math.abs(dice), `${kind}ая кость`, `${kind}ые кости`, `${kind}ых костей`);
}

const FALLS = {
  unconscious: "теряет сознание",
  dying: "при смерти",
  killed: "гибнет на месте",
  dead: "умирает",
  abandoned: "умирает: оказать первую помощь некому",
};
const TREATMENTS = { stable: "больше не при смерти", woken: "приходит в себя", healed: "получает перевязку" };
const INSANITY = {
  temporary: "впадает во временное безумие",
  indefinite: "теряет за день пятую часть Рассудка и впадает в бессрочное безумие",
  permanent: "теряет весь Рассудок и навсегда сходит с ума",
  relapse: "уже во власти безумия, и потеря вызывает новый приступ",
};
const INVOLUNTARY = {
  start: "вздрагивает",
  scream: "кричит",
  run: "пятится и пропустит ход",
  freeze: "замирает и пропустит ход",
  "lash out": "бросится на любого, своего или чужого",
};
const BOUTS = {
  amnesia: "амнезия, пропуск хода",
  disability: "психосоматическое расстройство, две штрафные кости",
  violence: "ярость против своих и чужих",
  paranoia: "паранойя, только защита",
  "mistaken identity": "ложное узнавание, только защита",
  faint: "обморок",
  panic: "паническое бегство",
  hysterics: "истерика, никаких действий",
  phobia: "новая фобия, штрафная кость на всё, кроме боя и бега",
  mania: "новая мания, штрафная кость на все броски",
};

/** Rolls, wounds and frights. */
export const RUSSIAN_ROLLS: Partial<Phrasebook<RollEvent | CharacterEvent | SanityEvent>> = {
  check({ who, purpose, skill, difficulty, dice, roll, units, tens }) {
    const faces =
      dice === 0 ? "" : ` (${extraDice(dice)}: десятки ${tens.map((ten) => `${ten}0`).join(", ")}; единицы ${units})`;
    const text = `${who} бросает${purposeOf(purpose)}: ${roll} против ${skill}${DIFFICULTIES[difficulty]}${faces} — ${LEVELS[levelOf(roll, skill, difficulty)]}.`;
    return purpose === "dying" || purpose === "initiative" ? { deed: text } : { detail: text };
  },
  roll({ who, purpose, dice, faces, total }) {
    const shown = faces.length === 1 && faces[0] === total ? "" : ` (выпало ${faces.join(", ")})`;
    const text = `${who} бросает ${dice}${purposeOf(purpose)}: ${total}${shown}.`;
    return purpose.startsWith("sheet ") ? { deed: text } : { detail: text };
  },
  wound: ({ who, damage, hp, major }) => ({
    detail: `${who} получает ${russianCount(damage, "пункт", "пункта", "пунктов")} урона${major ? " — серьёзная рана" : ""}; остаётся ${hp} ПЗ.`,
  }),
  falls: ({ who, how }) =>
    how === "abandoned" ? { deed: `${who} ${FALLS[how]}.` } : { detail: `${who} ${FALLS[how]}.` },
  "first aid": ({ who, patient }) => ({
    deed: `${who} оказывает первую помощь${patient === who ? " себе" : `; пациент — ${patient}`}.`,
  }),
  treated: ({ who, how, hp }) => ({ detail: `${who} ${TREATMENTS[how]}${how === "stable" ? "" : `: ${hp} ПЗ`}.` }),
  "luck on a roll": ({ who, spent, left, roll }) => ({
    detail: `${who} тратит ${spent} Удачи, чтобы вышло ${roll} (остаётся ${left}).`,
  }),
  effect: ({ who, name }) => ({ detail: `Срабатывает «${russianName(name)}»${who && `: ${who}`}.` }),
  "effect sets": ({ who, word, value }) => ({ detail: `${who && `${who}: `}${word} = ${value}.` }),
  regains: ({ who, hp }) => ({ detail: `${who} исцеляется до ${hp} ПЗ.` }),
  luck: ({ who, spent, left }) => ({
    detail: `${who} тратит ${spent} Удачи, чтобы остаться в сознании (остаётся ${left}).`,
  }),
  sees: ({ who, what }) => ({ deed: `${who} видит ужасное: ${russianName(what)}.` }),
  "sanity loss": ({ who, loss, san, usedToIt }) => ({
    detail: `${who} ${loss === 0 ? "не теряет" : `теряет ${loss}`} Рассудка${usedToIt ? " (зрелище уже привычно)" : ""}; остаётся ${san}.`,
  }),
  insanity: ({ who, kind }) => ({ detail: `${who} ${INSANITY[kind]}.` }),
  mythos: ({ who, gain, mythos, san }) => ({
    detail: `${who} получает +${gain} к Мифам Ктулху (теперь ${mythos}, Рассудок ${san}).`,
  }),
  bout: (event) => ({
    detail: `${event.who} переживает приступ безумия на ${rounds(event.rounds)}: ${BOUTS[event.bout]}.`,
  }),
  "bout ends": ({ who }) => ({ deed: `${who} приходит в себя после приступа.` }),
  involuntary: ({ who, action }) => ({ detail: `${who} ${INVOLUNTARY[action]}.` }),
};
