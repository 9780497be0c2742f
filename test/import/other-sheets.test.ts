import { expect, test } from "vitest";
import { arms, imported } from "./support.js";

const BODY = { str: 55, con: 65, siz: 60, dex: 70, int: 75, pow: 45 };
const SKILLS = { dodge: 48, brawl: 62, handgun: 50 };
const HURT = { hp: 12, san: 41, now: { hp: 7 } };

test("Roll20's attributes, of any era, with their rows of weapons and skills", () => {
  const attributes = {
    ...BODY,
    san: 41,
    dodge_mdr: 48,
    dodge_mdr_checkbox: "on",
    fighting_brawl_mdr: 62,
    firearms_handgun_mdr: 50,
    otherskill1_name: "Sword",
    otherskill1: 35,
    weapon1_mdr_name: "Old Faithful",
    weapon1_mdr_skill: "@{firearms_handgun_mdr}",
    weapon1_mdr_damage: "1d10",
    weapon1_mdr_db: "2",
    "repeating_weapons_-Mab1_weaponname": "Knife",
    "repeating_weapons_-Mab1_weaponskill": "@{fighting_brawl}",
    "repeating_weapons_-Mab1_weapondamage": "1d4",
    "repeating_weapons_-Mab1_weapondb": "+@{damage_bonus}",
    "repeating_skills_-Mx2_skillname": "Swim",
    "repeating_skills_-Mx2_skill": 50,
    major_wound: "on",
    npc_armor: "2",
  };
  const attribs = [
    ...Object.entries(attributes).map(([name, current]) => ({ name, current, max: "" })),
    { name: "hp", current: 7, max: 12 },
  ];
  const { one, grave } = imported({ schema_version: 3, character: { name: "Mira", attribs } }, { now: true });
  expect(one).toMatchObject({ name: "Mira", ...BODY, ...HURT, armor: 2, now: { majorWound: true } });
  expect(one.skills).toEqual({ ...SKILLS, sword: 35, swim: 50 });
  expect(arms(one)).toEqual(["Old Faithful 50 1d10+2", "Knife 62 1d4+db"]);
  expect(grave).toEqual([]);
});

test("a Cocofolia piece, with its palette of commands", () => {
  const data = {
    name: "灯",
    commands:
      "CC<={SAN} 【正気度ロール】\nCC<=48 【回避】\nCC<=62 【近接戦闘（格闘）】\n1d100<=50 射撃（拳銃）\n1d4+{DB} 【ナイフ】",
    status: [
      { label: "HP", value: 7, max: 12 },
      { label: "SAN", value: 41, max: 45 },
    ],
    params: Object.entries(BODY).map(([label, value]) => ({ label: label.toUpperCase(), value: String(value) })),
  };
  const { one } = imported({ kind: "character", data }, { now: true });
  expect(one).toMatchObject({ name: "灯", ...BODY, ...HURT, skills: SKILLS });
  expect(arms(one)).toEqual(["ナイフ 62 1d4+db"]);
});

test("Iachara's text, whose columns add up to the first", () => {
  const rows = Object.entries(BODY).map(
    ([key, value]) => `${key.toUpperCase()}     ${value}      ${value - 5}       5       0`,
  );
  const { all, grave } = imported(`いあきゃらテキスト 7版 v2.0.1
【基本情報】
名前: 柊木　獅子 (ｸﾉｷﾞ ｼｼ)

【能力値】
        現在値  能力値  増加分  一時的
${rows.join("\n")}
SAN         45      45       0       0
現在SAN値 41 / 99

【技能値】
技能名            合計  初期値  職業P
回避                48      35     13
近接戦闘(格闘)      62      25     37
射撃(拳銃)          50      20     30

【戦闘・武器・防具】
名前            成功率  ダメージ  射程  攻撃回数  装弾数  耐久力  故障
ファイティング・ナイフ          1d4+2+DB        タッチ
拳銃            50      1d10      20m   1(3)      7       8       99`);
  expect(all).toMatchObject([{ name: "柊木 獅子", ...BODY, hp: 12, san: 41, skills: SKILLS }]);
  expect(all[0].weapons).toMatchObject([
    { damage: "1d4+2+db" },
    { skill: 50, range: 20, capacity: 7, malfunction: 99 },
  ]);
  expect(grave).toEqual([]);
});

test("charasheet's text, whose rows add up to the last", () => {
  const { all } = imported(`キャラクター名：神崎　晄
■能力値■
SAN：41/99
　　　　STR  CON  POW  DEX  SIZ  INT
作成時　 50   60   45   70   55   75
成長等　 5    5              5
他修正
=合計=　 55   65   45   70   60   75

■技能■
●《回避》　　　　48％　　《近接戦闘：格闘》　62％　●《射撃：拳銃》50％`);
  expect(all).toMatchObject([{ name: "神崎 晄", ...BODY, san: 41, skills: SKILLS }]);
});

test("a dice bot's commands, in which 体力 is hit points", () => {
  const body = "力量55str55体质65体型60敏捷70智力75意志45";
  const { all } = imported(`.st 张三-${body}体力14闪避48\n.st 斗殴62 手枪:50\n.st 李四--${body}`);
  expect(all).toMatchObject([
    { name: "张三", ...BODY, hp: 14, skills: SKILLS },
    { name: "李四", hp: 12 },
  ]);
});

test("a bestiary of no known format is read by the names of its keys", () => {
  const monster = {
    name: "Reed Steed",
    characteristics: Object.fromEntries(
      Object.entries(BODY).map(([key, average]) => [key, { roll: "3D6*5", average }]),
    ),
    derived_stats: { hit_points: "14", move: { base: 5 } },
    combat: {
      attacks_per_round: "2 (claw, bite)",
      attacks: [{ name: "Fighting", success_chance: "62%", difficulty_hard: "31%", damage: "1D6+DB" }],
      dodge: { success_chance: "48%", difficulty_hard: "24%" },
    },
    skills: [{ name: "Handgun", value: "50%" }],
    powers: [{ name: "Wail", description: "None who hear it can run." }],
    armor: { rating: "2-point fur", modifiers: "Regenerates 3 hit points per round." },
    sanity_loss: "1/1D6",
  };
  const { one, grave } = imported({ monsters: [{ entry: monster }] });
  expect(one).toMatchObject({
    ...BODY,
    hp: 14,
    mov: 5,
    attacks: 2,
    armor: 2,
    regains: 3,
    sanityLoss: "1/1d6",
    skills: SKILLS,
  });
  expect(arms(one)).toEqual(["Fighting 62 1d6+db"]);
  expect(grave).toEqual(['Reed Steed: "Wail: None who hear it can run" was not understood and is not played.']);
});

test("the hit points of a Roll20 sheet or a dice bot are those that are left", () => {
  const attributes = { ...BODY, hp: 7, hp_max: "floor((@{con}+@{siz})/10)", san: 41, san_start: 45 };
  const attribs = Object.entries({ ...attributes, firearms_hg: 48, "major-wound-toggle": 1 }).map(
    ([name, current]) => ({ name, current, max: "" }),
  );
  expect(imported({ name: "Mira", attribs }, { now: true }).one).toMatchObject({
    ...HURT,
    skills: { handgun: 48 },
    now: { hp: 7, majorWound: true },
  });
  const command = ".st 力量55体质65体型60敏捷70hp7";
  expect(imported(command, { now: true }).one).toMatchObject({ hp: 12, now: { hp: 7 } });
  expect(imported(`${command}hpmax15`, { now: true }).one).toMatchObject({ hp: 15, now: { hp: 7 } });
});

test("a dice bot's change to a value is not the value, and its named dice are a weapon", () => {
  const { one, grave } = imported(".st 力量55体质65体型60敏捷70智力75意志45斗殴62db+1d6\n.st &匕首=1d4+db\n.st hp-3", {
    now: true,
  });
  expect([one.db, one.now?.hp, arms(one)]).toEqual(["1d6", undefined, ["匕首 62 1d4+db"]]);
  expect(grave).toEqual([expect.stringContaining('"hp-3" was not understood')]);
});

test("a Cocofolia monster has its attacks from a check and a roll of one name, and its rules from its memo", () => {
  const params = Object.entries(BODY).map(([label, value]) => ({ label, value }));
  const memo = "装甲：火器は半分のダメージ\n攻撃回数：3\nSANチェック 0/1D6";
  const commands = "CC<=40 かぎ爪\n1d6+{DB} かぎ爪ダメージ\nCC1<=48 【回避】";
  const { one, grave } = imported({ kind: "character", data: { name: "泥鬼", memo, params, commands } });
  expect(one).toMatchObject({ hide: "halves-bullets", attacks: 3, sanityLoss: "0/1d6", skills: { dodge: 48 } });
  expect([arms(one), grave]).toEqual([["かぎ爪 40 1d6+db"], []]);
});

test("the id of a Roll20 row may hold an underscore", () => {
  const row = "repeating_weapons_-Lx_9aBcdefghijklmno_weapon";
  const attributes = { ...BODY, [`${row}name`]: "Club", [`${row}skill`]: 52, [`${row}damage`]: "1d8" };
  const attribs = Object.entries(attributes).map(([name, current]) => ({ name, current }));
  expect(arms(imported({ name: "Mira", attribs }).one)).toEqual(["Club 52 1d8"]);
});

test.each([
  ["李雷", "姓名：李雷\n力量STR：55 体质CON：65 体型SIZ：60 敏捷DEX：70 智力INT：75 意志POW：45\n手枪 50%，伤害1D10"],
  ["佐藤 健", "【名前】佐藤 健\nSTR/筋力 55 CON:65 SIZ:60 DEX:70 INT:75 POW:45 DB:±0\n拳銃 50%、ダメージ 1D10"],
  [
    "霧島 灯",
    "名前：霧島 灯\nSTR 55 CON 65 SIZ 60 DEX 70 INT 75 POW 45\n名称 成功率 ダメージ 射程 攻撃回数\n拳銃　50　1d10　15 ヤード　1",
  ],
  [
    "Józef",
    "Józef\nSIŁA 55 KONDYCJA 65 BUDOWA CIAŁA 60 ZRĘCZNOŚĆ 70 INTELIGENCJA 75 MOC 45\nBroń Palna (Krótka) 50%, obrażenia 1K10",
  ],
])("%s has every characteristic, and a gun", (name, text) => {
  const { one, grave } = imported(text);
  expect(one).toMatchObject({ name, ...BODY, skills: { handgun: 50 }, weapons: [{ skill: 50, damage: "1d10" }] });
  expect(grave).toEqual([]);
});

test("a Chinese block's hold does its damage in each round", () => {
  const block = "泥鬼\n力量 55 体质 65 体型 60\n每回合攻击：3\n格斗 40%，伤害1D6\n咬住（战技） 伤害 每轮1D4";
  expect(imported(block).entries[0]).toMatchObject({ attacks: 3, powers: [{ name: "咬住(战技) holds" }] });
});
