import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { readdirSync, readFileSync } from "node:fs";
import { answerImport } from "../../src/api/import.js";
import { readPaste } from "../../src/import/read.js";

/** Everyone in a text or a JSON value, as a fight would play them, and all the warnings as one text. */
export function imported(source: string | object, options = {}) {
  const characters = readPaste(typeof source === "string" ? source : JSON.stringify(source), options);
  const { result, yaml } = answerImport(characters, "paste");
  return {
    all: result.combatants,
    one: result.combatants[0],
    entries: characters.entries,
    warnings: characters.warnings.join("\n"),
    result,
    /** The notes that change the odds, as sentences. */
    grave: characters.warnings.filter((_, place) => characters.notes[place].changesOdds),
    slips: result.warnings.slice(characters.warnings.length),
    yaml,
  };
}

export function encoded(text: string, encoding: string) {
  return (/^(?:windows|koi|ibm)/.test(encoding) ? createSinglebyteEncoder : createMultibyteEncoder)(encoding)(text);
}

const FOLDER = new URL("fixtures/", import.meta.url);

/** Made-up files, each of a kind that is met in public, by name. */
export const FIXTURES = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name, readFileSync(new URL(name, FOLDER), "utf8")]),
);

/** Each weapon in a few words: `knife 40 1d4+db`. */
export const arms = ({ weapons }) => weapons.map(({ name, skill, damage }) => `${name} ${skill} ${damage}`);

/** HP 13, db 1d4, Build 1, MOV 8 and Dodge 25. */
export const THUG = "Thug\nSTR 70 CON 60 SIZ 70 DEX 50 INT 45 POW 40\n";

export const BLOCKS = {
  book: `BOG LURKER, drowned thing
char. averages rolls
STR 80 (3D6+6) x5
CON 65 (2D6+6) x5
SIZ (2D6+6) ×5 65
INT 65 2D6+6 x5
POW 65 (2D6+6) x5
DEX 65 (2D6+6) x5
HP: 13
Average Damage Bonus: +1D4
Average Build: 1
Move: 9 / 12 swimming
ATTACKS
Attacks per round: 3
Fighting attacks: Lurkers have long hands, and can
inﬂict 1D4 more on the sleeping.
Fighting 40% (20/8), damage 1D6 + damage
bonus
Dodge 40% (20/8)
Armor: 2-point hide. Firearms do half of rolled damage;
round down.
Skills: Climb 85%, Spot
Hidden 50%.
Sanity Loss: 0/1D6 Sanity points to see one.`,

  oneLine:
    "Dr. Ida Voss, 52, surgeon STR 40 CON 50 SIZ 45 DEX 70 INT 85 APP 55 POW 65 EDU 90 SAN 58 HP 9 DB: 0 Build: 0 Move: 6 " +
    "Combat Brawl 30% (15/6), damage 1D3 .25 derringer* 40%, (20/8), damage 1D6 Dodge 37 (18/7) Skills First Aid 80%. " +
    "Mr. Otto van der Berg, age 31, her driver STR 80 CON 70 SIZ 80 DEX 50 INT 45 APP — POW 50 SAN 50 HP 15 DB: +1D4 " +
    "Combat Brawl 70% (35/14), damage 1D3+1D4, cudgel 1D6+1D4, or big club 1D8+1D4 12-gauge shotgun 50% (25/10), " +
    "damage 4D6/2D6/1D6 Dodge 25% (12/5) Beast Form STR 90 CON 75 SIZ 90 DEX 120 POW 95 Fighting 45%, damage 1D4 Dodge n/a",

  note: `# At the mill

It has INT 90 after feeding.

## Marta Kell
*Librarian, age 61*

### Characteristics
**STR:** 35 | **CON:** 45 | **SIZ:** 40 | **DEX:** 55
**INT:** 80 | **POW:** 70

- **Hit Points:** 6/8
- **Sanity:** 52/99
- **Damage Bonus:** −1
- **Fighting (Brawl):** 30% (15/6), 1D3−1
- **Firearms (Handgun):** 45%
- **.32 automatic** — 1D8, range 20 yards, 7 rounds

## Old Tom
| STR | CON | SIZ | DEX | INT | POW |
|-----|:---:|-----|-----|-----|-----|
| 70 | 65 | 75 | 40 | 50 | 45 |

| Weapon | Skill | Damage | Range | Attacks | Ammo | Malf |
|---|---|---|---|---|---|---|
| Unarmed | 50% | 1D3+DB | - | 1 | - | - |
| Shotgun | 45 | 4D6/2D6/1D6 | 10/20/50 yards | 1 or 2 | 2 | 100 |`,

  halves: `**Name:** Lena Fry
**Age:** 29

| Characteristic | Value | Half | Fifth |
|---|---|---|---|
| Strength (STR) | 50 | 25 | 10 |
| Constitution (CON) | 60 | 30 | 12 |
| Size (SIZ) | 55 | 27 | 11 |
| Dexterity (DEX) | 75 | 37 | 15 |

| Attribute | Max | Current |
|---|---|---|
| Hit Points | 11 | 7 |
| Sanity | 99 | 48 |

| Skill | Regular | Hard | Extreme |
|---|---|---|---|
| Dodge | 50 | 25 | 10 |
| Firearms (Handgun) | 60 | 30 | 12 |

Weapons: .38 revolver (1D10), knife (1D4+DB)`,

  group: `HIRED MEN
    #1  #2  #3
STR 60  65  45
CON 50  60  70
SIZ 65  60  55
DEX 50  45  60
INT 40  —   45
DB  +1D4 +1D4 0
Move: 7
Brawl 45% 50% 55%, damage 1D3+DB
Dodge 30% (15/6)`,

  russian: `Глубинный житель, слуга моря
Хар-ка Среднее Бросок
СИЛ 70 (4к6) × 5
ВЫН 50 (3к6) х 5
ТЕЛ 80 (3к6 + 6) × 5
ЛВК 50 (3к6) × 5
МОЩ 50 (3к6) × 5
ПЗ: 13
Средний бонус к урону: +1d4
Атак в раунд: 2
Ближний бой 45% (22/9), урон 1d6 + бонус к урону, или копьё 1д8 + БКУ
Укло-
нение 35% (17/7)
Броня: 1 пункт чешуи.
Потеря рассудка: 0 / 1d6 пунктов рассудка.`,

  fan: `Иван Петров, 35 лет, городовой
СИЛ – 65, ТЕЛ – 70, РАЗМ – 60, ЛВК – 50, ИНТ – 55, МОЩ – 45
ЗД – 13, РАСС – 41, БМ – +1к4, Телосложение – 1, Движение – 8
Драка – 60%, урон 1к3+БМ
Наган – 45%, урон 1к8, дальность 20 м, осечка 00
Уклонение – 30%`,

  german: `Grabräuber, 38 Jahre
ST 60 KO 55 GR 70 GE 50 IN 45 MA 40
TP 12 Sb +1W4 Statur 1 BW 7 gS 35
Nahkampf (Handgemenge) 50% (25/10), Schaden 1W3+Sb
Ausweichen 30% (15/6)`,

  french: `Voyou
FOR 60 CON 55 TAI 70 DEX 50 INT 45 POU 40 SAN 35 PV 12
Corps à corps 50% (25/10), dommages 1D3+Imp
Esquive 30% (15/6)`,

  spanish: `Matón, 30 años
FUE 60 CON 55 TAM 70 DES 50 INT 45 POD 40 COR 35 PV 12
BD: +1D4 Corpulencia: 1 Mov: 7
Pelea 50% (25/10), daño 1D3+BD
Esquivar 30% (15/6)`,
};

export const PARTY = `Name,Player,STR,CON,SIZ,DEX,INT,POW,SAN,Fighting (Brawl),Dodge,Handgun,Weapon,Damage
Ada,Sam,50,60,60,60,80,55,51,50,40,45,.38 revolver,1D10
"Walters, Harvey",Jo,45,70,60,55,85,45,40,35%,,,cane,1d6+db
`;
