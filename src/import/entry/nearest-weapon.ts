import { WEAPONS, type CatalogWeapon } from "../../../sim/catalog/weapons.js";
import { average, type Damage } from "../../../sim/dice/dice.js";
import { parseDamage } from "../../../sim/dice/parse-dice.js";
import { pattern, words } from "../words/pattern.js";

const REVOLVERS = [".38 revolver", ".32 revolver", ".45 revolver"];
const PISTOLS = [".38 automatic", ".32 automatic", ".45 automatic", ".22 automatic"];
const SHOTGUNS = ["12-gauge shotgun", "20-gauge shotgun"];
const RIFLES = [".30-06 rifle", ".303 rifle", ".30 carbine", "elephant gun"];
const CLUBS = ["small club", "large club"];

const BOMBS =
  "dynamite, grenade*, molotov, bomb, динамит*, гранат*, молотова, dynamit, *granate, dinamita, granada, granat, ダイナマイト, 手榴弾, 炸药, 手榴弹, 手榴彈";

export const EXPLOSIVE = pattern(words(BOMBS));

/** Words in a weapon's name, and the catalogue weapons that they point to. The first row that fits is taken. */
const KINDS = (
  [
    ["bayonet, штык*, bajonett, baïonnette, bayoneta", ["medium knife"]],
    ["butt, pistol whip, pistol-whip, приклад*", CLUBS],
    ["thrown, throwing, throw, метательн*, брошенн*, бросок, wurf*, lancé*, arrojadiz*", ["thrown rock"]],
    [BOMBS, ["thrown rock"]],
    [
      "thompson, tommy, submachine, sub-machine, smg, machine gun, mp18, mp40, mp5, sten, uzi, томпсон*, пулем*, пулемёт*, автомат, ппш, maschinenpistole, mitraill*, subfusil, pistolet maszynowy, マシンガン, 冲锋枪, 衝鋒槍",
      ["Thompson"],
    ],
    ["sawn-off, sawed-off, sawn off, sawed off, обрез*, abgesägt*, scié, recortada", ["sawn-off 12-gauge"]],
    [
      "shotgun, gauge, 12g, 20g, bore, double-barrel*, дробовик*, двуствол*, ружь*, *flinte, fusil de chasse, escopeta, strzelba, dubeltówka, ショットガン, 散弾銃, 霰弹枪, 霰彈槍, 猎枪",
      SHOTGUNS,
    ],
    ["elephant gun, штуцер", ["elephant gun"]],
    ["derringer, дерринджер*", [".25 derringer"]],
    [
      "revolver, revólver, webley, nagant revolver, peacemaker, револьвер*, наган*, rewolwer, リボルバー, 左轮, 左輪",
      REVOLVERS,
    ],
    [
      "rifle, carbine, musket, enfield, winchester, springfield, garand, mosin, ak-47, ak47, akm, m16, m4, ar-15, kalashnikov, винтовк*, карабин*, мушкет*, винчестер*, трёхлинейк*, *gewehr, *büchse, karabiner, fusil, carabine, carabina, karabin*, ライフル, 步枪, 步槍",
      RIFLES,
    ],
    [
      "pistol, handgun, semi-auto, semi-automatic, luger, glock, beretta, browning, walther, mauser, m1911, makarov, пистолет*, маузер*, браунинг*, кольт*, люгер*, *pistole, pistolet, pistola, 拳銃, ピストル, オートマチック, 手枪, 手槍",
      PISTOLS,
    ],
    [
      "bow, crossbow, longbow, sling, blowgun, лук, арбалет*, праща, bogen, armbrust, arc, arbalète, arco, ballesta, łuk, kusza, 弓, クロスボウ, 弩",
      ["bow"],
    ],
    ["knuckles, knuckle*, кастет*, schlagring, poing américain, kastet, 指虎", ["brass knuckles"]],
    ["machete, panga, cleaver, kukri, мачете, тесак*, machette, maczeta, マチェーテ, 砍刀", ["machete"]],
    [
      "knife, knives, dagger, switchblade, razor, stiletto, dirk, scalpel, penknife, pocketknife, shiv, нож, ножом, ножик, кинжал*, бритв*, стилет*, финка, скальпел*, *messer, *dolch, couteau, dague, poignard, cuchillo, daga, navaja, puñal, nóż, sztylet, ナイフ, 短剣, 匕首, 小刀",
      ["small knife", "medium knife", "machete"],
    ],
    [
      "axe, ax, hatchet, tomahawk, pickaxe, топор*, секир*, *axt, *beil, hache, hachette, hacha, topór, siekiera, 斧",
      ["hatchet", "wood axe"],
    ],
    ["saber, sabre, cutlass, scimitar, сабл*, шашк*, säbel, sable, szabla, サーベル, 军刀", ["cavalry saber"]],
    [
      "sword, rapier, foil, katana, broadsword, меч, мечом, шпаг*, рапир*, *schwert, degen, épée, rapière, espada, miecz, 剣, 日本刀, 剑, 劍",
      ["rapier"],
    ],
    [
      "spear, lance, pike, trident, harpoon, pitchfork, копь*, гарпун*, трезуб*, вилы, speer, lanza, włócznia, 矛",
      ["spear"],
    ],
    [
      "club, cudgel, bat, baton, nightstick, truncheon, blackjack, cosh, cane, stick, staff, crowbar, hammer, wrench, pipe, poker, shovel, дубин*, бита, трость, палка, посох, лом, молот*, лопата, *knüppel, *keule, schlagstock, spazierstock, *schläger, brecheisen, canne, bastón, gourdin, matraque, porra, garrote de madera, pałka, laska, 棍棒, 警棒, バット, 棍",
      CLUBS,
    ],
    [
      `unarmed, brawl*, fighting, fist*, punch*, kick*, head butt, headbutt, bite*, claw*, talon*, tentacl*, beak, tail, horn*, gore, sting*, fang*, teeth, jaws, maw,
      hoof, hooves, tusk*, peck, trample, crush, slam, pincer*, pseudopod*, tendril*, innate, natural, драка, ближний бой, рукопашн*, без оружия, кулак*, удар, укус*, когт*, коготь, щупальц*, клюв*, хвост*,
      клешн*, клык*, жало, handgemenge, nahkampf, kampf, waffenlos, biss, klaue*, corps à corps, combat, bagarre, morsure, griffe*, pelea, combatir, lucha, desarmado, mordisco, garra*, walka, bijatyka, ugryzienie, pazury, macki,
      近接戦闘, 格闘, 素手, こぶし, キック, 噛み, かぎ爪, 触手, 斗殴, 鬥毆, 格斗, 格鬥, 徒手, 咬, 爪, 觸手`,
      ["unarmed"],
    ],
    // Last, since these are also words for other things: `Crush (automatic)`, `Auto wrench`.
    ["automatic, auto, colt, gun, guns, firearm, firearms, стрельба, schusswaffe*, automatique, automática", PISTOLS],
  ] as const
).map(([names, weapons]) => ({ named: pattern(words(names)), weapons: fromCatalogue(weapons) }));

const HEAD_BUTT = /head.butt/i;
const CALIBRE = /(?<![\d])\.\d\d|\d ?(?:mm|мм)(?!\p{L})/iu;

function fromCatalogue(names: readonly string[]): CatalogWeapon[] {
  return names.flatMap((name) => WEAPONS.filter((weapon) => weapon.name === name));
}

export function isRanged(weapon: CatalogWeapon): boolean {
  return weapon.range !== undefined;
}

/** The catalogue weapons that a name points to. */
export function weaponsNamed(name: string): CatalogWeapon[] {
  const kind = KINDS.find(({ named }) => named.test(name.replace(HEAD_BUTT, "headbutt")));
  if (kind) return kind.weapons;
  return CALIBRE.test(name) ? fromCatalogue([...REVOLVERS, ...RIFLES]) : [];
}

/** The catalogue weapons of a skill. Brawl is used with too many things to tell. */
export function weaponsUsing(skill: string | undefined): CatalogWeapon[] {
  if (skill === "handgun") return fromCatalogue([...REVOLVERS, ...PISTOLS]);
  if (skill === "rifle/shotgun") return fromCatalogue(RIFLES);
  if (skill === "machine gun") return fromCatalogue(["Thompson"]);
  return skill === "brawl" ? [] : WEAPONS.filter((weapon) => weapon.skill === skill && !weapon.tags);
}

export function shotguns(): CatalogWeapon[] {
  return fromCatalogue([...SHOTGUNS, "sawn-off 12-gauge"]);
}

/** Of these, the one whose damage is nearest; then the one of the same calibre; then the first. */
export function nearest(
  weapons: readonly CatalogWeapon[],
  name: string,
  damage: readonly Damage[],
): CatalogWeapon | undefined {
  const distance = (weapon: CatalogWeapon): number => {
    const bands = weapon.damage.split("/");
    const [calibre] = /^\.?\d+/.exec(weapon.name) ?? [];
    const named = (calibre ? name.match(/\.?\d+/g)?.includes(calibre) : name.toLowerCase().includes(weapon.name))
      ? 0
      : 0.1;
    if (!damage[0]) return named;
    const own = average(parseDamage(bands[0] ?? "").dice);
    return (
      named + Math.abs(own - average(damage[0].dice)) + (damage.length > 1 && damage.length !== bands.length ? 100 : 0)
    );
  };
  return weapons.toSorted((a, b) => distance(a) - distance(b))[0];
}
