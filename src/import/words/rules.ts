import { pattern, words } from "./pattern.js";
import { HALF } from "./terms.js";

// The words that a monster's rules are told in, as patterns.

/** What deals damage. Each is looked for in what the ones before it have left. */
export const SOURCES = {
  ordinary: words(
    `mundane, ordinary, normal, physical, material weapon*, conventional, kinetic, earthly, non-magic*, nonmagic*, non-enchanted, unenchanted,
    обычн*, физическ*, немагическ*, gewöhnlich*, normale*, physisch*, nichtmagisch*, ordinaire*, physique*, non magique*, física*, mundana*,
    zwykł*, fizyczn*, niemagiczn*, 物理, 通常の, 魔力を付与されていない, 魔力のない, 常规, 常規, 普通, 非魔法`,
  ),
  blunt: words("non-impaling, blunt, bludgeon*, crushing, дробящ*, 钝器"),
  buckshot: words("shotgun*, buckshot, дробовик*, ショットガン, 霰弹枪, 霰彈槍"),
  firearm: words(
    `firearm*, bullet*, gun, guns, gunfire, gunshot*, огнестрел*, пуль, пули, пулям, schusswaffe*, feuerwaffe*, kugeln, armes à feu, balles,
    armas de fuego, balas, broń palna, broni palnej, broń palną, kule, 火器, 銃, 枪械, 槍械, 子弹, 子彈`,
  ),
  shot: words("projectile*, missile*, ranged, arrow*, метательн*, снаряд*, 飛び道具, 投射, 抛射"),
  impaling: words(
    "impaling, impale, impales, piercing, stabbing, проникающ*, колющ*, durchbohrend*, perforant*, empalant*, przebijając*, kłut*, 貫通, 贯穿, 貫穿, 穿刺",
  ),
  edged: words("edged, bladed, blades, cutting, slashing, режущ*, рубящ*"),
  melee: words("melee, hand-to-hand, ближнего боя, nahkampfwaffe*, 近接, 近战, 近戰"),
  fire: words(
    "fire, flame*, heat, burning, огонь, огня, огню, огнём, огнем, feuer, feu, fuego, ogień, ogni*, 炎, 火, 高温",
  ),
  electric: words("electric*, lightning, электрич*, elektri*, électri*, eléctric*, elektryczn*, 電, 电"),
  blast: words("blast*, explosi*, взрыв*, wybuch*, 爆"),
  acid: words("acid*, corrosi*, chemical*, кислот*, säure, ácido, kwas*, 酸, 腐蚀, 腐蝕, 化学"),
  poison: words("poison*, venom*, toxi*, яд, яда, яду, ядом, ядам, gift, venin, veneno, trucizn*, jad, 毒"),
  magic: words(
    "magic*, enchant*, spell, spells, маги*, зачарован*, заклинани*, zauber*, magi*, mágic*, hechizo*, zaklę*, 魔術, 魔力, 呪文, 魔法, 附魔, 法术, 法術",
  ),
  silver: words("silver*, серебр*, silber*, argent, plata, srebr*, 銀, 银"),
};
export type Source = keyof typeof SOURCES;

/** With no kind named beside them, these mean ordinary weapons. */
export const WEAPONS = words("weapon, weapons, weaponry, оружи*, waffe*, arme, armes, arma, armas, broń, broni*, 武器");
export const ANYTHING = words(
  `all damage, any damage, all attacks, any attack, all harm, any blow, every blow, any hit, every hit, each hit, all hits, all but, all except, everything, anything,
  all other, all others, any other, other attacks, all successful attacks, any successful attack, остальн*, pozostał*, その他, 其他,
  весь урон, любой урон, любого урона, все атаки, jeden schaden, tous les dégâts, todo el daño, すべて, 所有, 一切`,
);

export const NO_HARM = words(
  `immun*, invulnerab*, impervious, unaffected, unharmed, ignores, ignore, ignored, no effect, no damage, zero damage, no harm, useless, nothing, pass through, passes through, harmless*,
  иммун*, неуязвим*, невосприимчив*, не действу*, не нанос*, не причиня*, не вред*, keinen schaden, wirkungslos, insensible*, aucun dégât, aucun effet,
  inmune*, ningún daño, odporn*, niewrażliw*, nie zadaj*, nie rani*, 無効, 効かない, 効果がない, 受けない, 无效, 無效, 免疫, 不受, 无法伤害, 無法傷害`,
);
/** To harm or be harmed, with no word of how much. */
export const HARMING = words(
  `harm, harms, harmed, hurt, hurts, affect, affects, affected, damaged, wound, wounded, injure, injures, injured, penetrate, damage it, damage them,
  take damage, takes damage, take any damage, suffer damage, suffers damage, vulnerable, susceptible, effective, уязвим*, ранить, ранят, вред*, навредить, повредить,
  verletz*, bless*, dañad*, dañar*, zrani*, 有効, ダメージを与え, 傷つけ, 造成伤害, 造成傷害, 伤害到, 傷害到`,
);
export const FULL_HARM = `(?:${words("not immune, normal damage, full damage, normally, as normal, as usual, обычный урон, полный урон, vollen schaden, 全额, 全額, 正常")}|${HARMING})`;
/** What turns a clause into its opposite. In Japanese, しか…ない is "only". */
export const DENIES = `(?:${words("no, not, cannot, never, neither, nor, не, ни, никак*, nicht, kein*, ne, pas, aucun*, ningun*, ningún, nie, żad*, 无法, 無法, 不能, 不会, 不會")}|n['’]t|(?<!しか.*)ない)`;
export const LEAST_HARM = words("minimum, minimal*, min, минимальн*, минимум, mindestschaden, mínim*, 最小, 最低");
export const HALF_HARM = `(?:${HALF}|1/2|${words("halved, halve, halves, вдвое, половинн*, halben, hälfte, 半減, 减半, 減半")})`;
export const QUARTER_HARM = `(?:1/4|${words("quarter, one-quarter, четверть, viertel, quart, ćwierć, 四分之一")})`;
export const DOUBLE_HARM = words("double, doubled, twice, двойн*, doppelt*, doble, podwójn*, 双倍, 雙倍");

export const ONLY = words(
  "only, solely, required, needed, только, лишь, nur, seul*, solo, sólo, tylko, のみ, だけ, 只有, 只能, 仅, 僅",
);
/** What is named after one of these is left out of what was named before. */
export const OTHER_THAN = words(
  "except, save, other than, apart from, aside from, excluding, кроме, за исключением, außer, sauf, excepto, salvo, oprócz, poza, 以外, 除",
);
export const EXCEPT = `(?:${OTHER_THAN}|${words("but, unless, not, nicht, aber, mais, pero, ale")})`;
/** A place or a time of day: `in darkness`, `at night`, `under water`. */
export const CIRCUMSTANCE =
  String.raw`\b(?:(?:in|at|under|inside|outside|within|near) (?!(?:addition|all|any|combat|melee|most|least|which|case|fact|full|half|zero|(?:a|the) (?:rate|end|start|beginning))\b)[a-z]|by (?:day|night)|underwater)|` +
  words("ночью, днём, в темноте, nachts, la nuit, de noche, w nocy, 夜, 暗闇, 黑暗中");
/** What makes a rule hold only at times. */
export const AT_TIMES = words(
  "if, when, while, unless, until, during, after, once, chance, even, form, если, пока, когда, шанс*, wenn, si, jeśli, gdy, 場合, 如果, 若",
);

export const REGAINS = words(
  "regenerat*, regen, regain*, heal, heals, recover*, регенер*, восстан*, regenerier*, régén*, regener*, odzysk*, 回復, 再生, 回复, 恢复, 恢復",
);
export const WEARS_AWAY = words(
  `flesh ward, ablative, wears away, wears off, worn away, worn down, wears down, it absorbs, absorbed, used up, deplet*, erode*, each point, every point, point for point,
  as it stops, damage it stops, damage that it stops, reduced by the damage, reduced by damage, until exhausted, истоща*, каждый пункт, каждое очко, 肉体の保護, 血肉防护`,
);
export const HEAD = words("head, brain, голов*, kopf*, tête, cabeza, głow*, 頭, 头");
export const NO_IMPALE = words(
  "cannot be impaled, can't be impaled, not impale, cannot impale, no impale*, immune to impales, 貫通しない, 无法贯穿, 不会被贯穿",
);

export const HOLDS = words(
  `hold, holds, holding, held, grab*, grip*, grasp*, grappl*, latch*, seiz*, cling*, attach*, engulf*, envelop*, swallow*, constrict*, coil*,
  захват*, удерж*, хвата*, festhalten, agripp*, agarr*, pochwyc*, 拘束, 捕ら, つか, 抓住, 咬住, 紧咬, 緊咬, 附着, 附著, 擒, 缠, 纏`,
);

export const PAST_ARMOR = words(
  `ignores armor, ignores armour, ignoring armor, ignoring armour, ignores any armor, ignores all armor, bypasses armor, bypasses armour,
  игнорирует броню, ignoriert rüstung, ignore l'armure, ignora la armadura, ignoruje pancerz, 装甲を無視, 装甲無視, 无视护甲, 無視護甲`,
);
export const PARALYSES = words(
  "paraly*, stunned, immobili*, helpless, парализ*, паралич*, gelähmt, sparaliż*, 麻痺, 麻痹",
);

export const NEVER_DODGES = words(
  "no dodge, cannot dodge, can't dodge, does not dodge, do not dodge, doesn't dodge, never dodges, unable to dodge, makes no attempt to dodge, will not dodge, не уклоня*, не может уклон*, nie unika, 回避しない, 不会闪避, 无法闪避",
);

/** Words that give away a sentence about a fight. */
export const OF_A_FIGHT = words(
  `attack*, armor*, armour*, hit point*, hp, sanity, penalty di*, bonus di*, dodge, immun*, invulnerab*, invisib*, resistan*, regenerat*, mnvr, maneuver*, opposed,
  victim*, target*, opponent*, held, harm, harmed, harms, paraly*, drain*, venom*, poison*, stun, stuns, stunned, жертв*, атак*, брон*, иммун*, неуязвим*, невидим*, регенер*, angriff*, attaque*, ataque*, atak*, 攻撃, 装甲, 攻击, 攻擊, 护甲, 護甲`,
);

const NUMBERS = [
  "one, один, одна, одну",
  "two, twice, два, две, дважды",
  "three, thrice, три, трижды",
  "four, четыре",
  "five, пять",
  "six",
  "seven",
  "eight",
].map((names) => pattern(`${words(names)}(?![ -](?:half|third|quarter|fifth))`, "g"));

/** `two attacks` as `2 attacks`. */
export function withDigits(text: string): string {
  return NUMBERS.reduce((now, names, place) => now.replace(names, String(place + 1)), text);
}
