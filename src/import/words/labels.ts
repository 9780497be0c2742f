import { isProfile, type Field } from "../transcript.js";
import { list } from "./pattern.js";

/** Labels over words that are no one field's value. `section` is any that needs no handling of its own. */
export const HEADINGS = ["name", "skills", "weapons", "spells", "powers", "section"] as const;

/** `tel` is the Russian ТЕЛ, which may be SIZ, CON or Build. */
export type Label = Field | "tel" | (typeof HEADINGS)[number];

export function isField(label: Label | undefined): label is Field | "tel" {
  return label !== undefined && !HEADINGS.some((heading) => heading === label);
}

type Table = Readonly<Partial<Record<Label, string>>>;

const ENGLISH: Table = {
  name: "Name, Character name, Investigator name, Character, Investigator, NPC",
  str: "STR, Strength",
  con: "CON, Constitution",
  siz: "SIZ, Size",
  dex: "DEX, Dexterity",
  int: "INT, Intelligence",
  pow: "POW, Power, Willpower",
  app: "APP, Appearance, CHA",
  edu: "EDU, Education",
  luck: "Luck, LCK, Luck points",
  hp: "HP, HPs, H.P, Hit Points, Hitpoints, Hit-points, Hit Pts, Health",
  db: "DB, Damage Bonus, DMG Bonus, Dam Bonus, Damage Modifier, DM",
  build: "Build, BLD",
  mov: "MOV, Move, Movement, Move Rate, Movement Rate, Speed",
  san: "SAN, Sanity, Sanity Points",
  mp: "MP, Magic Points, Magicpoints",
  age: "Age, Aged",
  attacks:
    "Attacks per round, Attack per round, Attacks/round, Attacks per turn, # Attacks, #Attacks, # of attacks, Number of attacks, No. of attacks, Attacks",
  armor: "Armor, Armour, Armor points, Armour points, Armor value, Armor rating, Natural armor, Natural armour",
  sanityLoss: "Sanity Loss, SAN Loss, Sanity Cost, SAN Cost, Sanity point loss, Sanityloss, Sanloss",
  skills: "Skills, Languages, Other skills, Key skills",
  weapons: "Weapons, Weapon",
  spells: "Spells, Spells known, Known spells",
  powers: "Special Powers, Special Abilities, Powers and Abilities, Powers, Pulp Talents, Talents",
  section: `Combat, Both, Attack, Fighting attacks, Combat skills, Characteristics, Attributes, Stats, Statistics, Stat block,
    Derived, Derived attributes, Derived stats, Secondary attributes, Description, Backstory, Background, Traits, Notes, Note, Special,
    Equipment, Gear, Possessions, Occupation, Sex, Gender, Residence, Birthplace, Nationality, Player, Archetype, Abilities, Idea, Know`,
};

const RUSSIAN: Table = {
  name: "Имя, Имя персонажа, Имя сыщика, Персонаж, Сыщик",
  str: "СИЛ, Сила",
  con: "ВЫН, Выносливость",
  siz: "РАЗМ, РАЗ, РЗМ, Размер",
  tel: "ТЕЛ, Телосложение",
  dex: "ЛВК, ЛОВ, Ловкость",
  int: "ИНТ, Интеллект",
  pow: "МОЩ, Мощь, ВОЛ, Воля, Сила воли",
  app: "НАР, Наружность, ВНШ, ВНЕ, Внешность",
  edu: "ОБР, Образование",
  luck: "Удача, УДЧ",
  hp: "ПЗ, ЗД, ОЗ, ХП, Пункты здоровья, Очки здоровья, Очки жизни, Здоровье, Хиты",
  db: "БкУ, БМ, БУ, Бонус к урону, Бонус урона, Бонус к повреждениям",
  build: "Комплекция, КМП",
  mov: "СКО, СКР, Скорость, Движение, Перемещение",
  san: "РАС, РАСС, Рассудок, Пункты рассудка",
  mp: "ПМ, ОМ, Пункты магии, Очки магии, Магия",
  age: "Возраст",
  attacks:
    "Атак за раунд, Атак в раунд, Атаки за раунд, Атаки в раунд, Атак за ход, Число атак, Количество атак, Кол-во атак, Атак, Атаки",
  armor: "Броня, Доспех, Доспехи, Защита",
  sanityLoss: "Потеря рассудка, Потери рассудка, Потеря РАС, Потеря РАСС",
  skills: "Навыки, Умения, Языки",
  weapons: "Оружие",
  spells: "Заклинания",
  powers: "Особые способности, Особые свойства, Способности, Таланты",
  section: `Бой, Боевые навыки, Атака, Характеристики, Параметры, Атрибуты, Описание, Особенности, Примечание, Заметки, Снаряжение,
    Профессия, Род занятий, Пол, Игрок, Идея, Знания`,
};

const GERMAN: Table = {
  str: "ST, Stärke",
  con: "KO, Konstitution",
  siz: "GR, Größe, Grösse",
  dex: "GE, Geschicklichkeit",
  int: "IN, Intelligenz",
  pow: "MA, Mana",
  app: "ER, Erscheinung",
  edu: "BI, Bildung",
  luck: "Glück",
  hp: "TP, Trefferpunkte",
  db: "Sb, SB, Schadensbonus",
  build: "Statur",
  mov: "BW, Bewegung, Bewegungsweite",
  san: "STA, gS, GS, Stabilität, Geistige Stabilität",
  mp: "Magiepunkte",
  age: "Alter",
  attacks: "Angriffe pro Runde, Angriffe pro Kampfrunde, Angriffe",
  armor: "Panzerung, Rüstung",
  sanityLoss: "Stabilitätsverlust, STA-Verlust, gS-Verlust",
  skills: "Fertigkeiten, Sprachen",
  weapons: "Waffen",
  spells: "Zauber",
  powers: "Besondere Kräfte",
  section: "Kampf, Attribute, Beruf, Beschreibung",
};

const FRENCH: Table = {
  name: "Nom",
  str: "FOR, Force",
  siz: "TAI, Taille",
  dex: "Dextérité",
  pow: "POU, Pouvoir",
  app: "Apparence",
  edu: "ÉDU, Éducation",
  luck: "Chance",
  hp: "PV, PdV, Points de vie",
  db: "BD, Imp, IMP, Impact, Bonus aux dommages, Bonus aux dégâts",
  build: "Carrure",
  mov: "Mvt, MVT, Mouvement",
  san: "Santé mentale",
  mp: "PM, Points de magie",
  age: "Âge",
  attacks: "Attaques par round, Attaque par round, Attaques par tour, Attaques",
  armor: "Armure, Protection",
  sanityLoss: "Perte de SAN, Perte de santé mentale",
  skills: "Compétences, Langues",
  weapons: "Armes",
  spells: "Sortilèges, Sorts",
  powers: "Pouvoirs spéciaux",
  section: "Caractéristiques, Profession",
};

const SPANISH: Table = {
  name: "Nombre",
  str: "FUE, Fuerza",
  con: "Constitución",
  siz: "TAM, Tamaño",
  dex: "DES, Destreza",
  int: "Inteligencia",
  pow: "POD, Poder",
  app: "APA, Apariencia",
  edu: "Educación",
  luck: "Suerte",
  hp: "PV, Puntos de vida",
  db: "BD, Bonificación al daño, Bonificador al daño",
  build: "Corpulencia",
  mov: "Movimiento",
  san: "COR, Cordura",
  mp: "PM, Puntos de magia",
  age: "Edad",
  attacks: "Ataques por asalto, Ataques por turno, Número de ataques, Ataques",
  armor: "Armadura",
  sanityLoss: "Pérdida de Cordura, Pérdida de COR",
  skills: "Habilidades, Idiomas",
  weapons: "Armas",
  spells: "Hechizos",
  powers: "Poderes especiales",
  section: "Combate, Características, Ocupación",
};

const POLISH: Table = {
  name: "Imię, Imię i nazwisko, Imię badacza",
  str: "S, SIŁ, Siła",
  con: "KON, Kondycja",
  siz: "BC, Budowa ciała",
  dex: "ZR, Zręczność",
  int: "Inteligencja",
  pow: "MOC, Moc",
  app: "WYG, Wygląd",
  edu: "WYK, Wykształcenie",
  luck: "Szczęście, SZCZ",
  hp: "PW, Punkty wytrzymałości, Wytrzymałość",
  db: "MO, Modyfikator obrażeń",
  build: "Krzepa",
  mov: "Ruch",
  san: "P, PP, Poczytalność, Punkty poczytalności",
  mp: "PM, Punkty magii",
  age: "Wiek",
  attacks: "Ataki na rundę, Ataki w rundzie, Liczba ataków na rundę, Liczba ataków, Ataki",
  armor: "Pancerz",
  sanityLoss: "Utrata poczytalności, Utrata P, Utrata PP",
  skills: "Umiejętności, Języki",
  weapons: "Broń, Uzbrojenie",
  spells: "Zaklęcia, Czary",
  powers: "Moce specjalne, Specjalne moce, Zdolności specjalne, Talenty",
  section: "Cechy, Zawód, Opis, Ekwipunek",
};

const JAPANESE: Table = {
  name: "名前, 氏名, キャラクター名, 探索者名, PC名",
  str: "筋力",
  con: "体力",
  dex: "敏捷性",
  int: "知性",
  pow: "精神力",
  app: "外見",
  luck: "幸運",
  hp: "耐久力, 耐久値, 耐久",
  db: "ダメージ・ボーナス, ダメージボーナス",
  build: "ビルド",
  mov: "移動, 移動率, 移動力",
  san: "正気度, 正気度ポイント, SAN値",
  mp: "マジック・ポイント, マジックポイント",
  age: "年齢",
  attacks: "1 ラウンドの攻撃回数, ラウンドごとの攻撃回数, 攻撃回数",
  armor: "装甲",
  sanityLoss: "正気度喪失, 正気度の喪失, SAN喪失, SANチェック, SAN値チェック",
  skills: "技能, 技能値",
  weapons: "武器, 戦闘・武器・防具",
  spells: "呪文",
  powers: "特殊能力, 特殊な能力",
  section: "戦闘, 攻撃, 能力値, 基本情報, 職業, 性別, 所持品, 装備と所持品, メモ, アイデア, 知識",
};

/** Simplified and traditional. */
const CHINESE: Table = {
  name: "姓名, 名字, 角色名, 调查员, 調查員",
  str: "力量",
  con: "体质, 體質",
  siz: "体型, 體型",
  dex: "敏捷",
  int: "智力",
  pow: "意志",
  app: "外貌",
  edu: "教育",
  luck: "幸运, 运气, 運氣",
  hp: "生命值, 生命, 體力, 血量",
  db: "伤害加值, 傷害加值, 伤害加成, 傷害加成, 伤害加深, 傷害加深",
  build: "体格, 體格",
  mov: "移动, 移动力, 移动速度, 移動速度",
  san: "理智, 理智值",
  mp: "魔法值, 魔法, 魔力",
  age: "年龄, 年齡",
  attacks:
    "每轮攻击次数, 每輪攻擊次數, 每回合攻击次数, 每回合攻擊次數, 攻击次数, 攻擊次數, 每回合攻击, 每回合攻擊, 每轮攻击, 每輪攻擊",
  armor: "护甲, 護甲, 裝甲",
  sanityLoss: "理智损失, 理智損失, 理智丧失, 理智喪失",
  spells: "法术, 法術, 咒文",
  section: "战斗, 戰鬥, 攻击, 攻擊, 战斗方式, 戰鬥方式, 属性, 屬性, 职业, 性别, 装备, 裝備, 背景, 灵感, 靈感",
};

/** Labels by their spelling. */
export type Labels = ReadonlyMap<string, Label>;

function labelsOf(...tables: Table[]): Labels {
  const rows = tables.flatMap((table) => Object.entries(table) as [Label, string][]);
  return new Map(rows.flatMap(([label, spellings]) => list(spellings).map((spelling) => [spelling, label] as const)));
}

/** Their labels can be nothing else, wherever they stand. */
const PLAIN = [ENGLISH, RUSSIAN, JAPANESE, CHINESE];
/** Their short labels are words or letters too: `IN`, `FOR`, `S`. */
const SHY = [GERMAN, FRENCH, SPANISH, POLISH];

export const ALL_LABELS = labelsOf(...PLAIN, ...SHY);

/** Each shy language's characteristics, as they stand before a value. */
const GIVEAWAYS = SHY.map((table) =>
  [...labelsOf(table)].flatMap(([spelling, label]) =>
    isProfile(label) ? new RegExp(`\\b${spelling}[\\s:=-]{0,4}[\\d(]`, spelling.length > 3 ? "i" : "") : [],
  ),
);
const PLAIN_LABELS = labelsOf(...PLAIN);

/** The labels to look for in a text. A shy language must name two characteristics in it. */
export function labelsIn(text: string): Labels {
  const present = SHY.filter((_, place) => GIVEAWAYS[place]!.filter((sign) => sign.test(text)).length >= 2);
  return present.length > 0 ? labelsOf(...PLAIN, ...present) : PLAIN_LABELS;
}
