/** By English name in lower case. One that is missing is shown in English. */
// prettier-ignore
const NAMES = new Map(
  Object.entries({
    party: "сыщики", foes: "противники", investigators: "сыщики", foe: "Противник",

    mook: "Подручный", "beat cop": "Патрульный", dog: "Собака", wolf: "Волк", bear: "Медведь", zombie: "Зомби",
    ghoul: "Гуль", "deep one": "Глубоководный", "deep one hybrid": "Гибрид глубоководного", byakhee: "Бьякхи",
    "mi-go": "Ми-го", "dimensional shambler": "Бродящий меж миров", "hunting horror": "Охотящийся ужас",
    "dark young": "Тёмная молодь", shoggoth: "Шоггот", cultist: "Культист", thug: "Бандит", detective: "Детектив",
    doctor: "Врач", journalist: "Журналист", professor: "Профессор", veteran: "Ветеран", investigator: "Сыщик",
    scholar: "Учёный", brawler: "Драчун", lion: "Лев", crocodile: "Крокодил", constrictor: "Удав",
    "venomous snake": "Ядовитая змея", "rat pack": "Стая крыс", skeleton: "Скелет", mummy: "Мумия", werewolf: "Оборотень",
    vampire: "Вампир", chthonian: "Хтониец", "crawling one": "Ползучий", cthulhu: "Ктулху", "elder thing": "Старец",
    "fire vampire": "Огненный вампир", "flying polyp": "Летучий полип", "formless spawn": "Бесформенное отродье",
    ghast: "Гаст", "gnoph-keh": "Гноф-ке", "hound of tindalos": "Гончая Тиндала", nightgaunt: "Ночной призрак",
    "rat-thing": "Крысиная тварь", "sand-dweller": "Обитатель песков", "serpent person": "Змеелюд",
    "servitor of the outer gods": "Служитель Внешних богов", shantak: "Шантак", "star vampire": "Звёздный вампир",
    "star-spawn": "Звёздное отродье",

    unarmed: "без оружия", "brass knuckles": "кастет", "small knife": "малый нож", "medium knife": "средний нож",
    machete: "мачете", "small club": "малая дубинка", "large club": "большая дубина", hatchet: "топорик",
    "wood axe": "колун", rapier: "рапира", "cavalry saber": "кавалерийская сабля", spear: "копьё",
    "thrown rock": "брошенный камень", bow: "лук", ".22 automatic": "пистолет .22", ".25 derringer": "дерринджер .25",
    ".32 revolver": "револьвер .32", ".32 automatic": "пистолет .32", ".38 revolver": "револьвер .38",
    ".38 automatic": "пистолет .38", ".45 revolver": "револьвер .45", ".45 automatic": "пистолет .45",
    ".30 carbine": "карабин .30", ".303 rifle": "винтовка .303", ".30-06 rifle": "винтовка .30-06",
    "elephant gun": "слонобой", "20-gauge shotgun": "дробовик 20-го калибра", "12-gauge shotgun": "дробовик 12-го калибра",
    "sawn-off 12-gauge": "обрез 12-го калибра", thompson: "автомат Томпсона", cane: "трость",
    nightstick: "полицейская дубинка", fists: "кулаки", bite: "укус", claws: "когти", crush: "сдавливание",
    nippers: "клешни", tentacles: "щупальца", torch: "факел", flamethrower: "огнемёт", dynamite: "динамит",
    "hand grenade": "ручная граната", taser: "электрошокер", "bucket of water": "ведро воды", m16a2: "винтовка М16А2",
    jaws: "челюсти", coils: "кольца", teeth: "зубы", touch: "касание", whips: "хлысты", maw: "пасть", kick: "удар ногой",
    horn: "рог", paw: "лапа", paws: "лапы", tongue: "язык", talons: "когти",

    "flesh ward": "Защита плоти", mindblast: "Удар по разуму", shrivelling: "Иссушение", wrack: "Мучение",

    "ghouls in the crypt": "Гули в склепе", "the sorcerer on the pier": "Колдун на пирсе",
    "ghouls in the crypt, against revolvers and a shotgun": "Гули в склепе против револьверов и дробовика",
    "an ambush in the hotel room": "Засада в гостиничном номере",
    "wrestling a knife from a larger man": "Отнять нож у того, кто крупнее",
    "a brawler against a ruffian": "Драчун против хулигана", "a scholar against a ruffian": "Учёный против хулигана",
    "four brawlers against four ruffians": "Четыре драчуна против четырёх хулиганов",
    "four scholars against four ruffians": "Четыре учёных против четырёх хулиганов",
    cultists: "культисты", ruffian: "Хулиган", sorcerer: "Колдун", docker: "Докер", chair: "стул",
  }),
);

// prettier-ignore
const SKILLS = new Map(
  Object.entries({
    str: "СИЛ", con: "ВЫН", siz: "ТЕЛ", dex: "ЛВК", int: "ИНТ", pow: "МОЩ", luck: "Удача", hp: "ПЗ", armor: "Броня",
    brawl: "Драка", dodge: "Уклонение", handgun: "Пистолет", "rifle/shotgun": "Ружьё", "submachine gun": "Автомат",
    "machine gun": "Пулемёт", bow: "Лук", throw: "Метание", sword: "Меч", spear: "Копьё", axe: "Топор",
    "first aid": "Первая помощь", listen: "Слух", "spot hidden": "Внимание", psychology: "Психология",
    stealth: "Скрытность", climb: "Лазание", jump: "Прыжки", swim: "Плавание", "drive auto": "Вождение",
    locksmith: "Взлом", psychoanalysis: "Психоанализ",
  }),
);

/** "Ghoul 2" and "Ghoul 1–6" keep their numbers. */
export function russianName(name: string): string {
  const number = / \d{1,9}(–\d{1,9})?$/.exec(name)?.[0] ?? "";
  const known = NAMES.get(name.slice(0, name.length - number.length).toLowerCase());
  return known === undefined ? name : known + number;
}

export function russianSkill(skill: string): string {
  return SKILLS.get(skill) ?? skill;
}

const PLURALS = new Intl.PluralRules("ru");

/** "1 раунд", "3 раунда", "5 раундов". */
export function russianCount(count: number, one: string, few: string, many: string): string {
  const form = PLURALS.select(count);
  return `${count.toLocaleString("ru")} ${form === "one" ? one : form === "many" ? many : few}`;
}
