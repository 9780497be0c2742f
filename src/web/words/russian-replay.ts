// All is told in the present tense and with names in the nominative, so that a name needs no gender and no case.
import { ENGLISH, narrate, type Passage } from "../../../reports/narration/passages.js";
import type { Phrasebook } from "../../../reports/narration/phrasebook.js";
import { capitalised, present } from "../../../reports/words.js";
import type { CombatEvent, Reasons } from "../../../sim/events/combat.js";
import type { TrialEvent } from "../../../sim/events/trial.js";
import { russianCount, russianName, russianSkill } from "./russian-names.js";
import { rounds, RUSSIAN_ROLLS } from "./russian-rolls.js";

const IDLE = {
  helpless: "не может действовать",
  shaken: "в потрясении и не действует",
  mad: "во власти безумия и только защищается",
  waiting: "выжидает и только защищается",
  holding: "удерживает захват",
  dived: "не может атаковать после броска в укрытие",
  pinned: "не может выйти из ближнего боя",
  "no target": "не находит цели",
  "no action": "теряет ход",
  "holding ground": "стоит наготове и ждёт врага",
  "no clear shot": "не стреляет, чтобы не задеть своих",
  deadlock: "напрасно ждёт и теряет ход",
};
const VERDICTS = {
  missed: "Промах.",
  evaded: "Уклонение удаётся.",
  repelled: "Контратака удаётся.",
  landed: "Попадание.",
  extreme: "Попадание с чрезвычайным успехом.",
};
const UNDEFENDED = {
  always: "не может защищаться, так что промах невозможен",
  "unless fumbled": "не защищается, так что промахом будет только крах",
  "on a success": "не ждёт удара и не защищается",
};
const GOALS = {
  "knock-out": "оглушить",
  disarm: "обезоружить",
  "knock-down": "сбить с ног",
  hold: "схватить",
  "break free": "вырваться",
};
const REACHED = {
  "knock-out": "теряет сознание",
  disarm: "теряет оружие",
  "knock-down": "падает наземь",
  hold: "попадает в захват",
};
const ENDINGS = {
  standing: "",
  time: "",
  rule: ": так велит правило сцены",
  check: ": им удаётся уйти",
  "holding out": ": им удаётся продержаться",
};

// prettier-ignore
const REASONS = new Map(Object.entries({
  outnumbered: "численный перевес", prone: "цель лежит", held: "цель в захвате", impaired: "цель ослаблена",
  unaware: "врасплох", "point blank": "в упор", aimed: "прицеливание", "large target": "крупная цель",
  "running target": "бегущая цель", "several shots": "несколько выстрелов", cover: "укрытие",
  "small target": "мелкая цель", "prone target": "цель лежит", "firing into melee": "стрельба в свалку",
  "unfamiliar weapon": "незнакомое оружие", recoil: "отдача", "larger Build": "противник крупнее",
}));

function because({ bonus, penalty }: Reasons): string {
  const named = (reasons: readonly string[]): string =>
    reasons.map((reason) => reason.replace(/^[a-z ]*[a-z]/i, (words) => REASONS.get(words) ?? words)).join(", ");
  return present([
    bonus.length > 0 && `; бонус: ${named(bonus)}`,
    penalty.length > 0 && `; штраф: ${named(penalty)}`,
  ]).join("");
}

const yards = (count: number): string => russianCount(count, "ярд", "ярда", "ярдов");

function advance({ type, who, toward, yards: gone, left }: CombatEvent & { type: "moves" | "charges" }): {
  deed: string;
} {
  const rest = left === 0 ? "уже вплотную" : `до неё ещё ${yards(left)}`;
  return { deed: `${who} ${type === "moves" ? "проходит" : "пробегает"} ${yards(gone)}; цель — ${toward}, ${rest}.` };
}

const COMBAT: Partial<Phrasebook<CombatEvent>> = {
  roster: ({ fighters }) => [
    { heading: "Перед боем" },
    ...[...new Set(fighters.map(({ side }) => side))].map((side) => ({
      deed: `${capitalised(russianName(side))}: ${fighters.flatMap((one) => (one.side === side ? `${russianName(one.name)} (${one.hp} ПЗ, ЛВК ${one.dex})` : [])).join(", ")}.`,
    })),
  ],
  order: ({ names, byLot }) => ({
    deed: `Порядок ходов${byLot ? " (при равенстве — по жребию)" : ""}: ${names.map(russianName).join(", ")}.`,
  }),
  "keeps watch": ({ who }) => ({ deed: `${who} может что-то заметить.` }),
  notices: ({ who, noticed }) => ({ detail: `${who} ${noticed ? "замечает засаду" : "ничего не замечает"}.` }),
  round: ({ round }) => ({ heading: round === 0 ? "Засада" : `Раунд ${round}` }),
  "fight ends"({ round, winner, by }) {
    const ends = `Бой кончается ${round === 0 ? "ещё в засаде" : `в раунде ${round}`}`;
    if (winner === null)
      return { deed: `${ends} вничью: ${by === "time" ? "время вышло" : "сражаться больше некому"}.` };
    return { deed: `${ends}. Победители — ${russianName(winner)}${ENDINGS[by]}.` };
  },
  aftermath: () => ({ heading: "Раунд для умирающих" }),
  stands: ({ who }) => ({ deed: `${who} встаёт.` }),
  flees: ({ who }) => ({ deed: `${who} убегает.` }),
  "lashes out": ({ who }) => ({ deed: `${who} бросается на всех без разбора.` }),
  aims: ({ who }) => ({ deed: `${who} целится.` }),
  dives: ({ who }) => ({ deed: `${who} бросается в укрытие.` }),
  subdued: ({ who }) => ({ detail: `${who} больше не может сопротивляться и выбывает из боя.` }),
  "too weak": ({ who }) => ({ deed: `${who} не может вырваться: противник слишком велик.` }),
  recovers: ({ who }) => ({ detail: `${who} освобождается от чар.` }),
  idle: ({ who, why }) => ({ deed: `${who} ${IDLE[why]}.` }),
  delays: ({ who, until }) => ({ deed: `${who} ждёт, пока не сделает ход ${until}.` }),
  moves: advance,
  charges: advance,
  attack: ({ who, target, weapon, reasons }) => ({
    deed: `${who} атакует (${weapon}); цель — ${target}${because(reasons)}.`,
  }),
  maneuver: ({ who, target, goal, reasons }) => ({
    deed: `${who} пытается ${GOALS[goal]}; противник — ${target}${because(reasons)}.`,
  }),
  defends({ who, how, weapon, lands }) {
    if (how === "not at all") return { detail: `${who} ${UNDEFENDED[lands!]}.` };
    if (how === "dodge") return { detail: `${who} пытается уклониться.` };
    return {
      detail: how === "fight back" ? `${who} контратакует (${weapon}).` : `${who} в ответ пытается ${GOALS[how]}.`,
    };
  },
  verdict: ({ verdict }) => ({ detail: VERDICTS[verdict] }),
  blow: ({ how, damage, stopped }) =>
    present([
      how === "maximum" && `Максимальный урон: ${damage}.`,
      how === "impale" && `Проникающая рана: максимум и этот бросок дают ${damage}.`,
      stopped > 0 && `Защита поглощает ${stopped === damage ? "весь урон" : `${stopped} из ${damage}`}.`,
      damage === 0 && "Урона нет.",
    ]).map((detail) => ({ detail })),
  goal: ({ target, goal, weapon }) => ({
    detail: `${target} ${REACHED[goal]}${goal === "disarm" ? ` (${weapon})` : ""}.`,
  }),
  "lets go": ({ who, target }) => ({ detail: `${who} теряет захват, ${target} на свободе.` }),
  shot: ({ who, target, weapon, yards: range, bullets, reasons }) => ({
    deed: `${who} ${bullets > 1 ? `даёт очередь в ${russianCount(bullets, "пулю", "пули", "пуль")}` : "стреляет"} (${weapon}); цель — ${target}${range > 0 ? `, ${yards(range)}` : ""}${because(reasons)}.`,
  }),
  hits({ target, hits, stray }) {
    if (stray) return { detail: `Выстрел уходит в сторону, и под него попадает ${target}.` };
    return {
      detail:
        hits === 0
          ? VERDICTS.missed
          : hits === 1
            ? VERDICTS.landed
            : `${russianCount(hits, "попадание", "попадания", "попаданий")}.`,
    };
  },
  malfunction: ({ weapon, jams }) => ({ detail: `${jams ? "Оружие заклинивает" : "Осечка"} (${weapon}).` }),
  reloads: ({ who, weapon, loaded }) => ({
    deed: `${who} перезаряжает оружие (${weapon}): в нём ${russianCount(loaded, "заряд", "заряда", "зарядов")}.`,
  }),
  clears: ({ who, weapon, turnsLeft }) => ({
    deed: `${who} ${turnsLeft === 0 ? "приводит в порядок" : "чинит"} заклинившее оружие (${weapon}).`,
  }),
  casts: ({ who, spell, roundsLeft }) => ({
    deed: `${who} творит заклинание «${spell}»${roundsLeft > 0 ? `, ещё ${rounds(roundsLeft)}` : ""}.`,
  }),
  pays: ({ mp, hp }) => ({
    detail: `Цена: ${russianCount(mp, "пункт", "пункта", "пунктов")} магии${hp > 0 ? ` и ${hp} ПЗ` : ""}.`,
  }),
  spell: ({ who, target }) => ({ detail: `Заклинание срабатывает${target === who ? "" : `; цель — ${target}`}.` }),
  resists: ({ who }) => ({ detail: `${who} не поддаётся.` }),
  "spell ruined": ({ who, spell }) => ({ detail: `${who} из-за раны не завершает заклинание «${spell}».` }),
  spellbound: (event) => ({ detail: `${event.who} не может действовать ${rounds(event.rounds)}.` }),
  warded: ({ who, armor }) => ({
    detail: `${who} получает защиту на ${russianCount(armor, "пункт", "пункта", "пунктов")} урона.`,
  }),
  arrives: ({ who }) => ({ deed: `${who} вступает в бой.` }),
  works: ({ who, skill }) => ({ deed: `${who} применяет навык «${russianSkill(skill)}».` }),
};

const NAMED = new Set(["who", "target", "toward", "until", "patient", "weapon", "spell"]);

function withRussianNames(event: TrialEvent): TrialEvent {
  const fields = Object.entries(event).map(([key, value]) => [
    key,
    NAMED.has(key) && typeof value === "string" ? russianName(value) : value,
  ]);
  return Object.fromEntries(fields) as TrialEvent;
}

/** An event with no Russian is told in English. */
export function narrateInRussian(events: readonly TrialEvent[]): Passage[] {
  return narrate(events.map(withRussianNames), { ...ENGLISH, ...RUSSIAN_ROLLS, ...COMBAT } as Phrasebook<TrialEvent>);
}
