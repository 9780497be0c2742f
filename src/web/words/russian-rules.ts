import type { SwitchName } from "../../../sim/scenario/switches.js";

type SwitchWords = readonly [name: string, about: string, values?: Readonly<Record<string, string>>];

/** A switch that is missing is shown in English. */
export const RUSSIAN_SWITCHES: Partial<Record<SwitchName, SwitchWords>> = {
  initiative: [
    "Инициатива",
    "Кто действует первым.",
    { "dex-int": "ЛВК, затем ИНТ", "dex-skill": "ЛВК, затем навык", skill: "Навык, затем ЛВК", rolled: "Проверка ЛВК" },
  ],
  maneuverDamage: ["Урон от манёвра", "Манёвр, превзошедший контратаку на уровень успеха, ещё и ранит."],
  thrownBonus: [
    "Бонус при метании",
    "Какую часть бонуса к урону получают метательное оружие и луки.",
    { none: "Никакую", half: "Половину" },
  ],
  speedRoll: ["Проверка скорости", "Погоня начинается с проверки ВЫН или Вождения, которая может изменить скорость."],
  knockOut: ["Нокаут", "Разрешён манёвр, лишающий сознания."],
  aftermath: [
    "После боя",
    "Что ждёт умирающих, если никто из союзников не остался на ногах.",
    { abandoned: "Их бросают", tended: "Им помогают" },
  ],
  sanityInCombat: ["Рассудок в бою", "При виде чудовища перед боем нужна проверка Рассудка."],
  instantDeath: [
    "Мгновенная смерть",
    "Какой урон от одного удара убивает на месте.",
    { "over-max": "Больше максимума ПЗ", "at-max": "Хотя бы максимум ПЗ" },
  ],
  unawareTarget: [
    "Цель застигнута врасплох",
    "Атака в ближнем бою попадает всегда, кроме краха, или получает бонусную кость.",
    { "auto-hit": "Попадает", "bonus-die": "Бонусная кость" },
  ],
  indefiniteAt: [
    "Бессрочное безумие",
    "Округляется ли вниз пятая часть Рассудка, потеря которой сводит с ума.",
    { "rounded-fifth": "Округляется", "exact-fifth": "Точная доля" },
  ],
  luck: [
    "Удача",
    "Можно ли тратить Удачу на броски и на то, чтобы остаться в сознании.",
    { none: "Нельзя", core: "Можно", pulp: "Как герои палпа" },
  ],
};

export const RUSSIAN_TERMS = new Map(
  Object.entries({
    true: "Да",
    false: "Нет",
    house: "Домашние",
    rulebook: "По книге",
    pulp: "Палп",
    combat: "Бой",
    sanity: "Рассудок",
    chase: "Погоня",
    story: "История",
    study: "Исследование",
  }),
);

/** Each is worded so that the name stays in the nominative, and has no gender. */
export const RUSSIAN_METRICS = new Map<string, (who: string) => string>([
  ["win", (side) => `${side}: победа`],
  ["draw", () => "Ничья"],
  ["anyDead", (side) => `${side}: кто-то гибнет`],
  ["allDown", (side) => `${side}: все выведены из строя`],
  ["down", (who) => `${who} выходит из строя`],
  ["majorWound", (who) => `${who} получает серьёзную рану`],
  ["killed", (who) => `${who} гибнет на месте`],
  ["dead", (who) => `${who} гибнет`],
  ["fled", (who) => `${who} убегает`],
  ["subdued", (who) => `${who} попадает в плен`],
  ["rounds", () => "Раундов в среднем"],
  ["hpLost", (who) => `${who}: потеря ПЗ`],
  ["temporary", (who) => `${who}: временное безумие`],
  ["indefinite", (who) => `${who}: бессрочное безумие`],
  ["permanent", (who) => `${who}: неизлечимое безумие`],
  ["san", (who) => `${who}: Рассудок в конце`],
  ["mythos", (who) => `${who}: Мифы Ктулху в конце`],
  ["bouts", (who) => `${who}: приступы безумия`],
  ["phobias", (who) => `${who}: новые фобии`],
  ["manias", (who) => `${who}: новые мании`],
  ["checksFailed", (who) => `${who}: проваленные проверки`],
  ["escape", (who) => `${who} уходит от погони`],
  ["caught", (who) => `${who} попадается`],
  ["overtaken", (who) => `${who}: погоня настигает`],
  ["allEscape", () => "Уходят все"],
  ["anyCaught", () => "Кто-то попадается"],
  ["allCaught", () => "Попадаются все"],
  ["wrecked", (who) => `${who}: машина разбита`],
]);
