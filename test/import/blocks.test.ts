import { describe, expect, test } from "vitest";
import { readPaste } from "../../src/import/read.js";
import { arms, BLOCKS, imported, THUG } from "./support.js";

describe("layouts", () => {
  test("a book's monster is read by its averages, across broken lines", () => {
    const { one, warnings } = imported(BLOCKS.book);
    expect(one).toMatchObject({ name: "BOG LURKER", str: 80, siz: 65, int: 65, mov: 9, attacks: 3, san: null });
    expect(one).toMatchObject({
      armor: 2,
      hide: "halves-bullets",
      sanityLoss: "0/1d6",
      skills: { dodge: 40, "spot hidden": 50 },
    });
    expect(arms(one)).toEqual(["Fighting 40 1d6+db"]);
    expect(warnings).toMatch(/inflict 1d4 more on the sleeping" was not understood/);
  });

  test("several blocks on one line keep their own names and attacks", () => {
    const { all } = imported(BLOCKS.oneLine);
    expect(all.map(({ name, age, skills }) => [name, age, skills.dodge])).toEqual([
      ["Dr. Ida Voss", 52, 37],
      ["Mr. Otto van der Berg", 31, 25],
      ["Beast Form", null, null],
    ]);
    expect(all.map(arms)).toEqual([
      [".25 derringer 40 1d6", "Brawl 30 1d3"],
      ["12-gauge shotgun 50 4d6/2d6/1d6", "big club 70 1d8+db", "cudgel 70 1d6+db", "Brawl 70 1d3+db"],
      ["Fighting 45 1d4"],
    ]);
  });

  test("a Markdown note is read through its headings, lists and tables", () => {
    const [marta, tom] = imported(BLOCKS.note).all;
    expect(marta).toMatchObject({ name: "Marta Kell", age: 61, int: 80, hp: 8, san: 52, db: "-1" });
    expect(marta.weapons).toMatchObject([
      { name: ".32 automatic", skill: 45, range: 20, capacity: 7 },
      { damage: "1d3+db" },
    ]);
    expect(tom).toMatchObject({ name: "Old Tom", str: 70, pow: 45 });
    expect(tom.weapons[0]).toMatchObject({ skill: 45, range: "10/20/50", shots: 2, impale: false });
  });

  test("Half and Fifth columns are no further characters; HP is the most and SAN the current", () => {
    const { all, one } = imported(BLOCKS.halves);
    expect(all).toHaveLength(1);
    expect(one).toMatchObject({ name: "Lena Fry", age: 29, dex: 75, hp: 11, san: 48, skills: { dodge: 50 } });
    expect(arms(one)).toEqual([".38 revolver 60 1d10", "knife 25 1d4+db"]);
    expect(imported("Amy\nSTR 50 25 10\nCON 60 30 12\nSIZ 50 25 10\nDodge 35 17 7").all).toMatchObject([
      { con: 60, skills: { dodge: 35 } },
    ]);
  });

  test("a group has a member for each column, and a lone value is shared", () => {
    expect(imported(BLOCKS.group).all).toMatchObject([
      { name: "HIRED MEN 1", str: 60, db: "1d4", mov: 7, skills: { brawl: 45, dodge: 30 } },
      { name: "HIRED MEN 2", int: null, mov: 7, skills: { brawl: 50, dodge: 30 } },
      { name: "HIRED MEN 3", int: 45, db: "0", mov: 7, skills: { brawl: 55, dodge: 30 } },
    ]);
  });

  test("a group may have a row for each member", () => {
    const { all } = imported(
      "CULTISTS\n   STR CON SIZ DB\n#1  60  50  70  +1D4\n#2  45  60  50 0\nKnife 40%, damage 1D4+DB",
    );
    expect(all.map((one) => [one.name, one.str, one.siz, ...arms(one)])).toEqual([
      ["CULTISTS 1", 60, 70, "Knife 40 1d4+db"],
      ["CULTISTS 2", 45, 50, "Knife 40 1d4+db"],
    ]);
  });

  test("a group with a characteristic too few is refused, since nobody can tell whose it is", () => {
    expect(() => readPaste("Men\nSTR 60 65 70\nCON 50 60\nSIZ 60 60 60")).toThrow(
      /"CON 50 60" has 2 values for 3 characters/,
    );
  });

  test("values above the characteristics belong to the block that they stand in", () => {
    const text =
      "Night Hound\nHP 15 | Armor 2\nSTR 60 CON 60 SIZ 60\nBite 50%, 1D6\n\nDay Hound\nHP 7 | Armor 1\nSTR 40 CON 50 SIZ 40";
    expect(imported(text).all).toMatchObject([
      { name: "Night Hound", hp: 15, armor: 2 },
      { name: "Day Hound", hp: 7, armor: 1 },
    ]);
  });

  test.each([
    [
      "HTML",
      "<h2>Quill</h2><table><tr><th>STR</th><th>CON</th><th>SIZ</th></tr>\n<tr><td>45</td><td>55</td><td>60</td></tr></table>",
    ],
    [
      "a saved page, with paragraphs in its cells",
      "<html><style>p{margin:1}</style><H3>Quill</H3><TABLE><TR><TD>\n <P>STR</TD><TD><P>45</TD></TR>\n\n    <TR><TD>CON</TD><TD>&nbsp;55</TD></TR><TR><TD>SIZ<TD>60</TABLE></html>",
    ],
    ["a code fence", "```\n## Quill\n*Keeper, age 61*\n**STR** 45 **CON** 55 **SIZ** 60\n```"],
    ["a wiki's infobox", "{{Infobox\n| name = Quill\n| STR = 45\n| CON = 55\n| SIZ = 60\n}}"],
    ["front matter", "---\nname: Quill\nstr: 45\ncon: 55\nsiz: 60\n---\n# Notes"],
    ["a value a line", "Quill\nSTR\n45\nCON\n55\nSIZE\n60"],
    ["full-width signs", "Quill\nＳＴＲ：４５ ＣＯＮ：５５ ＳＩＺ：６０"],
    ["no spaces", "Quill STR45 CON55 SIZ60"],
    ["a page's footer in the way", "Quill\nSTR 45 CON 55\nTHE LONG NIGHT\nSIZ 60"],
    ["one line with a footer in it", "Quill STR 45 CON 55 DEX 50 THE LONG NIGHT SIZ 60 INT 50 POW 50"],
    [
      "an epithet and prose under the name",
      "Quill\nThe last of the priests\n\nHe has kept the light for forty years.\n\nSTR 45, CON 55, SIZ 60.",
    ],
    ["Latin look-alikes in Russian labels", "Quill\nCИЛ 45 BЫH 55 TEЛ 60"],
  ])("a block is found in %s", (_, text) => {
    expect(imported(text).all).toMatchObject([{ name: "Quill", str: 45, con: 55, siz: 60 }]);
  });

  test("a block is found deep in a long text", () => {
    const prose = "Nobody spoke of its size or its power.\n".repeat(20_000);
    expect(imported(`${prose}${THUG}Brawl 45%, damage 1D3\n${prose}`).all).toMatchObject([
      { name: "Thug", skills: { brawl: 45 } },
    ]);
  });
});

describe("languages", () => {
  test("ТЕЛ is SIZ beside ВЫН", () => {
    const { one } = imported(BLOCKS.russian);
    expect(one).toMatchObject({ con: 50, siz: 80, attacks: 2, armor: 1, sanityLoss: "0/1d6", skills: { dodge: 35 } });
    expect(arms(one)).toEqual(["Ближний бой 45 1d6+db", "копьё 45 1d8+db"]);
  });

  test("ТЕЛ is CON beside РАЗМ, and Телосложение is then Build", () => {
    const { one } = imported(BLOCKS.fan);
    expect(one).toMatchObject({ name: "Иван Петров", age: 35, con: 70, siz: 60, build: 1, san: 41, db: "1d4" });
    expect(one.weapons[1]).toMatchObject({ skill: 45, range: 20, malfunction: 100, impale: true });
  });

  test.each(["german", "french", "spanish"])("%s labels read as the English do", (language) => {
    const { one } = imported(BLOCKS[language]);
    expect(one).toMatchObject({ str: 60, con: 55, siz: 70, dex: 50, int: 45, pow: 40, san: 35, skills: { dodge: 30 } });
    expect(one.weapons).toMatchObject([{ skill: 50, damage: "1d3+db" }]);
  });

  test.each([
    [
      "Polish",
      "Jan Kruk, 42 lata\nS 65 KON 70 BC 60 ZR 50 INT 55 MOC 45 P 41 PW 13 MO: +1K4\nAtaki na rundę: 2\n" +
        "Walka Wręcz (Bijatyka) 55% (27/11), obrażenia 1K6 + MO\nUnik 30% (15/6)\nUmiejętności: Nasłuchiwanie 50%.\n" +
        "Pancerz: 2 punkty skóry; broń palna zadaje połowę obrażeń.\nUtrata Poczytalności: 0/1K6",
    ],
    [
      "Japanese",
      "沼の落とし子、42歳\nSTR 65　CON 70　SIZ 60　DEX 50　INT 55　POW 45　正気度：41\n耐久力：13　平均ダメージ・ボーナス：＋1D4\n" +
        "1ラウンドの攻撃回数：2\n近接戦闘 55％（27／11）、ダメージ 1D6＋DB\n回避 30％\n技能：聞き耳50%、目星50%\n" +
        "装甲：2ポイントの皮膚。火器は半分のダメージしか与えない。\n正気度喪失：見て失う正気度ポイントは0／1D6。",
    ],
    [
      "Chinese",
      "姓名：王五 年龄：42\n力量65体质70体型60敏捷50智力55意志45理智41\n平均伤害加值：+1D4\n每轮攻击次数：2\n" +
        "格斗 55% （27/11），伤害 1D6+ 伤害加值\n闪避30% 聆听50%\n护甲：2 点外皮，枪械伤害减半。\n理智损失：目睹损失 0/1D6 点理智值。",
    ],
  ])("a whole block in %s", (_, text) => {
    const { one, grave } = imported(text);
    expect(one).toMatchObject({ age: 42, str: 65, con: 70, siz: 60, dex: 50, int: 55, pow: 45, san: 41, attacks: 2 });
    expect(one).toMatchObject({
      armor: 2,
      hide: "halves-bullets",
      sanityLoss: "0/1d6",
      skills: { dodge: 30, listen: 50 },
    });
    expect(one.weapons).toMatchObject([{ skill: 55, damage: "1d6+db" }]);
    expect(grave).toEqual([]);
  });

  test("blocks in several languages may share a paste", () => {
    const { all } = imported([BLOCKS.fan, BLOCKS.book, BLOCKS.russian, BLOCKS.german].join("\n\n"));
    expect(all).toEqual([BLOCKS.fan, BLOCKS.book, BLOCKS.russian, BLOCKS.german].map((block) => imported(block).one));
  });
});

describe("prose", () => {
  test("numbers in a sentence change nothing", () => {
    const prose =
      "It has INT 90 after feeding, and can move 30 yards. When enraged it has STR 90, CON 80, SIZ 75 and howls.";
    expect(imported(THUG + prose).all).toEqual(imported(THUG).all);
  });

  test("a text that only mentions characteristics has no character", () => {
    const text = "Anyone with STR 50 can force the door, while DEX 40 is needed to catch the lamp, and POW 60 resists.";
    expect(() => readPaste(text)).toThrow(/the paste: no character found/);
  });

  test.each(["Grasp: the target is held fast", "Spores 30% (15/6), damage special", "Stare, opposed POW, damage 2D6"])(
    "an attack in words is quoted back: %s",
    (line) => {
      const { one, grave } = imported(`${THUG}Brawl 40%, damage 1D3\n${line}`);
      expect(arms(one)).toEqual(["Brawl 40 1d3"]);
      expect(grave.join()).toContain(line.split(/[:, ]/)[0]);
    },
  );
});
