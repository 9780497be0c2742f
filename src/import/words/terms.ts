import { words } from "./pattern.js";

// The small words of a stat block, as patterns: English, Russian, German, French, Spanish, Polish, Japanese, Chinese.

export const DAMAGE = words(
  "damage, dmg, dam, урон, урона, повреждения, повреждений, schaden, dommage, dommages, dégâts, daño, obrażenia, obrażeń, ダメージ, 伤害, 傷害",
);

export const BONUS = words(
  `db, damage bonus, dmg bonus, dam bonus, damage modifier, dm, bonus damage, бку, бм, бу, бп, бонус к урону, бонуса к урону, бонус урона,
  бонус к повреждениям, sb, schadensbonus, bd, imp, impact, bonus aux dommages, bonus aux dégâts, bonificación al daño, bonificador al daño, mo, modyfikator obrażeń, ダメージ・ボーナス, ダメージボーナス, 伤害加值, 傷害加值, 伤害加成, 傷害加成`,
);

export const HALF = words("half, половина, половину, halber, demi, moitié, mitad, połowa, połowę, 半分, 一半");

export const OR = words("or, или, либо, oder, ou, o, lub, albo, または, 或");

export const AND = words("and, и, und, et, y, oraz, 和");

export const WITH = words("with, by, using, a, an, his, her, its, с, со, mit, avec, con, z");

export const UP_TO = words("up to, to, до, bis zu, bis, jusqu'à, à, hasta");

/** Stands for a value that the being does not have. */
export const ABSENT = words(
  "n/a, not applicable, n.a, na, none, nil, no, нет, н/д, отсутствует, keine, keiner, kein, aucun, aucune, néant, ninguna, ninguno, brak, なし, 無し, 无, 無",
);

/** Stands for a value that the source does not give. */
export const UNSTATED = words(
  "varies, variable, special, unknown, auto, null, различается, варьируется, особое, variabel, variable",
);

export const MAXIMUM = words(
  "max, maximum, total, starting, start, макс, максимум, максимальн*, начальн*, maks, 最大, 上限, 初期",
);

export const CURRENT = words("current, now, текущ*, aktuell*, actuel*, actual*, obecn*, 現在, 当前, 當前");

export const AVERAGE = words(
  "average, averages, avg, ave, av, средн*, durchschnitt*, moyen*, media, medio, promedio, średni*, 平均, 平均値, 平均值, 平均の",
);

export const YEARS = words(
  "years old, year old, years, y.o, yo, лет, год, года, jahre, ans, años, lat, lata, 歳, 岁, 歲",
);

export const POINTS = words(
  "point, points, pt, pts, пункт*, очк*, ед, единиц*, punkt*, punto, puntos, ポイント, 点, 點",
);

export const DODGE = words("dodge, уклонение, уворот, ausweichen, esquive, esquiver, esquivar, unik, 回避, 闪避, 閃避");

export const MANEUVER = words(
  "mnvr, maneuver, manoeuvre, манёвр, маневр, manöver, manœuvre, maniobra, manewr, マヌーバー, 战技, 戰技",
);

export const IMPALE = words(
  "impale, impales, impaling, проникающ*, пронзающ*, durchbohrend, empale, empalement, empala, przebija*, 貫通, 贯穿, 貫穿",
);

export const RANGE = words(
  "base range, range, rng, базовая дальность, дальность, дистанция, reichweite, portée, alcance, zasięg, 射程",
);

export const YARDS = words(
  "yards, yard, yds, yd, m, meters, metres, ярд*, м, метр*, meter, mètres, metros, ヤード, メートル, 码, 碼, 米",
);

export const FEET = words("feet, foot, ft, фут*, fuß, pieds, pies");

export const CAPACITY = words(
  "ammo, ammunition, capacity, bullets, bullets in gun, mag, magazine, патроны, патронов, боезапас, munition, munitions, munición, amunicja, 装弾数, 装弹量, 裝彈量, 弹药",
);

export const MALFUNCTION = words(
  "malfunction, malf, mal, осечка, неисправность, fehlfunktion, panne, avería, zawodność, 故障, 故障値, 故障值, 故障ナンバー",
);

export const SHOTS = words(
  "shots, rof, rate of fire, uses per round, uses, выстрел*, скорострельность, cadence, szybkostrzelność",
);

export const ROUND = words(
  "round, rounds, turn, turns, rd, rnd, раунд*, ход, runde, kampfrunde, tour, asalto, turno, rund*, ラウンド, 轮, 輪, 回合",
);

/** `per round`, `each following round`, `/раунд`, `每轮`. */
export const EACH_ROUND = String.raw`(?:${words("per, each, every, a, в, за, кажд*, pro, jede, par, chaque, por, cada, na, co, 每, 毎, 1")}|/) ?(?:${words("following, subsequent, successive, later, combat, of its, of their")} )?${ROUND}`;

/** An attack's chance, where it needs no roll. */
export const AUTOMATIC = words(
  "automatic, automatic hit, automatic success, automatically, hits automatically, automatically hits, always hits, auto, auto-hit, автоматическ*, automatisch, automatique, automático, automatyczn*, 自動, 自動成功, 自动, 自动命中",
);

/** A half or a fifth of a value. */
export const FRACTION = `(?:1/[25]|${words("half, fifth, hard, extreme, ext, половина, пятая, трудн*, чрезвычайн*, 困难, 极难")})`;

export const TOTAL = words("total, totals, sum, итого, всего, summe, gesamt, razem, 合計, 合计, 現在値");
