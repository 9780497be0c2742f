import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { readCharacters, readPaste } from "../../src/import/read.js";
import { arms, BLOCKS, encoded, imported, PARTY, THUG } from "./support.js";

describe("Dhole's House", () => {
  const investigator = (sections) => ({
    Investigator: {
      PersonalDetails: { Name: "Nell Ash", Age: "44" },
      Characteristics: {
        STR: "45",
        CON: "60",
        SIZ: "60",
        DEX: "70",
        INT: "80",
        POW: "65",
        HitPts: "7",
        HitPtsMax: "12",
        Sanity: "52",
        SanityStart: "65",
        DamageBonus: "None",
      },
      Skills: null,
      Weapons: null,
      ...sections,
    },
  });

  test("empty sections are null, and a wounded investigator fights whole", () => {
    const { one, warnings } = imported(investigator({}));
    expect(one).toMatchObject({ name: "Nell Ash", age: 44, hp: 12, san: 52, db: "0", mov: 7 });
    expect(warnings).toContain("it fights fresh, though the sheet has hp: 7.");
  });

  test.each([
    ["1 (3)", 3],
    ["1/2", 1],
    ["1 or 2", 2],
    ["1 or burst 3", 1],
  ])("a list of one is a bare object; %s is the rate of fire", (attacks, shots) => {
    const weapon = {
      name: "Old Faithful",
      skillname: "Handgun",
      regular: "55",
      hard: null,
      damage: "1D8",
      range: "30 feet",
      attacks,
      ammo: "5",
      malf: "00",
    };
    const { one } = imported(
      investigator({ Weapons: { weapon }, Skills: { Skill: { name: "Fighting", subskill: "None", value: "1" } } }),
    );
    expect(one.skills).toEqual({ brawl: 25, dodge: 35, handgun: 55 });
    expect(one.weapons).toMatchObject([{ skill: 55, range: 10, shots, capacity: 5, malfunction: 100, impale: true }]);
  });

  test("an export pasted with its code fence reads the same", () => {
    expect(imported(`\`\`\`json\n${JSON.stringify(investigator({}))}\n\`\`\`\n`)).toEqual(imported(investigator({})));
  });

  test("a whip's reach does not make it a firearm", () => {
    const weapon = {
      name: "Bullwhip",
      skillname: "Whip",
      regular: "30",
      damage: "1D3+half DB",
      range: "10 feet",
      ammo: "-",
    };
    expect(imported(investigator({ Weapons: { weapon } })).one.weapons).toEqual([
      { name: "Bullwhip", skill: 30, damage: "1d3+db/2", impale: false },
    ]);
  });
});

describe.each(["data", "system"])("Foundry, with values under %s", (root) => {
  const characteristics = {
    str: { value: 70 },
    con: { value: "60" },
    siz: { value: 70 },
    dex: { value: 55 },
    pow: { value: 0, formula: "3d6*5" },
  };
  const actor = (type, items = [], more = {}) => ({
    _id: type,
    name: "Moss",
    type,
    items,
    [root]: { characteristics, ...more },
  });
  const skill = (name, values, flags = {}) => ({ _id: "s1", name, type: "skill", flags, [root]: values });
  const weapon = (name, properties, range) => ({
    name,
    type: "weapon",
    [root]: { skill: { main: { id: "s1", name: "" } }, properties, range },
  });

  test.each([
    ["character", { base: 25, value: null, adjustments: { personal: 10, occupation: "20", experience: null } }, 55],
    ["character", { base: "25", adjustments: { base: 25, personal: 15 } }, 40],
    ["npc", { base: 25, value: "50", adjustments: { personal: null } }, 50],
    ["npc", { base: "1/2*@DEX", value: "@DEX/2" }, 27],
    ["character", { base: "1/2 @DEX", value: null, adjustments: { personal: 10 } }, 37],
  ])("a %s's skill of %j is %i", (type, values, expected) => {
    expect(imported(actor(type, [skill("Fighting (Fighting)", values)])).one.skills.brawl).toBe(expected);
  });

  test("a skill is known by its id in any language", () => {
    const flags = { CoC7: { cocidFlag: { id: "i.skill.dodge" } } };
    expect(imported(actor("npc", [skill("回避", { value: 60 }, flags)])).one.skills.dodge).toBe(60);
  });

  test("automatic values are worked out afresh, and an unrolled 0 is not zero", () => {
    const attribs = {
      db: { value: -2, auto: true },
      build: { value: 3, auto: false },
      hp: { value: null, max: null, auto: true },
      lck: { value: 0 },
    };
    expect(imported(actor("npc", [], { attribs })).one).toMatchObject({
      db: "1d4",
      build: 3,
      hp: 13,
      luck: 50,
      pow: "3d6*5",
    });
  });

  test("weapons are linked by id, and only a shotgun has far ranges", () => {
    const range = { normal: { value: "10", damage: "2D6" }, long: { value: "20", damage: "1D6" } };
    const items = [
      skill("Gnash", { value: 65 }),
      weapon("Maw", { addb: true }, range),
      weapon("Scatter", { rngd: true, shotgun: true }, range),
    ];
    const { one } = imported(
      actor("creature", items, { special: { attacksPerRound: 2, sanLoss: { checkPassed: "1", checkFailled: "1D8" } } }),
    );
    expect(arms(one)).toEqual(["Maw 65 2d6+db", "Scatter 65 2d6/1d6"]);
    expect(one).toMatchObject({ attacks: 2, sanityLoss: "1/1d8" });
  });

  test("a melee weapon stays one, though it uses a gun's skill", () => {
    const items = [skill("Rifle", { value: 45 }), weapon("Stock", { melee: true }, { normal: { damage: "1D6" } })];
    expect(imported(actor("npc", items)).one.weapons).toEqual([
      { name: "Stock", skill: 45, damage: "1d6", impale: false },
    ]);
  });

  const effect = (key, mode, value, more = {}) => ({
    name: "Charm",
    changes: [{ key: `${root}.${key}`, mode, value }],
    ...more,
  });

  test.each([
    [effect("attribs.armor.value", 2, "3"), { armor: 4 }],
    [effect("attribs.armor.value", 2, "3", { disabled: true }), { armor: 1 }],
    [effect("characteristics.str.value", 1, "2"), { str: 140, db: "2d6" }],
    [effect("attribs.mov.value", 5, "12"), { mov: 12 }],
    [effect("skills.i.skill.dodge.system.value", 2, "-10"), { skills: { dodge: 30 } }],
  ])("the active effect %j is applied, on the actor or on what it carries", (charm, expected) => {
    const plain = actor("npc", [skill("Dodge", { value: 40 })], {
      attribs: { armor: { value: 1 }, mov: { auto: true } },
    });
    const worn = { ...plain, items: [...plain.items, { name: "Coat", type: "armor", effects: [charm] }] };
    expect(imported({ ...plain, effects: [charm] }).one).toMatchObject(expected);
    expect(imported(worn).one).toMatchObject(expected);
  });

  test("an effect that cannot be applied, and a field that no reader knows, are told of", () => {
    const odd = {
      ...actor("npc", [], { breath: { damagePerRound: "2D6" } }),
      effects: [effect("attribs.aura", 2, "5")],
    };
    expect(imported(odd).grave.join()).toMatch(/attribs\.aura 5" was not understood.*Round: 2d6" was not understood/);
  });

  test("conditions and what is spent come in only as it stands", () => {
    const gun = {
      name: "Revolver",
      type: "weapon",
      [root]: { range: { normal: { damage: "1D8" } }, bullets: 6, ammo: 2 },
    };
    const conditions = { criticalWounds: { value: true }, indefInsane: { value: true }, dead: { value: false } };
    const hurt = {
      ...actor("character", [gun], { attribs: { hp: { value: 4, auto: true } }, conditions }),
      effects: [{ statuses: ["prone"] }],
    };
    expect(imported(hurt).one).toMatchObject({ hp: 13, now: null });
    expect(imported(hurt, { now: true }).one).toMatchObject({
      hp: 13,
      now: { hp: 4, majorWound: true, prone: true, indefinite: true, ammunition: { Revolver: 2 } },
    });
  });

  test("a creature with no items has the attacks and armor of its description", () => {
    const value =
      "<p><b>Bite</b> 45%, damage 1D8+DB</p><p>Armor: 3-point shell; regenerates 2 hit points per round.</p>";
    const { one } = imported(actor("creature", [], { biography: { personalDescription: { value } } }));
    expect(one).toMatchObject({ armor: 3, regains: 2, weapons: [{ name: "Bite", skill: 45, damage: "1d8+db" }] });
  });

  test("YAML reads as JSON does", () => {
    const [one, two] = [actor("npc", [skill("Dodge", { value: 60 })]), { ...actor("creature"), name: "Fern" }];
    expect(imported(`${stringify(one)}---\n${stringify(two)}`).result).toEqual(imported([one, two]).result);
  });

  test("a pack has an actor a line; later lines replace earlier ones, and vehicles are skipped", () => {
    const lines = [actor("npc"), actor("vehicle"), actor("creature"), { ...actor("npc"), name: "Moss the Elder" }];
    const { all, warnings } = imported(lines.map((line) => JSON.stringify(line)).join("\n"));
    expect(all.map(({ name }) => name)).toEqual(["Moss the Elder", "Moss"]);
    expect(warnings).toContain('"Moss (vehicle)"');
  });
});

describe("a party in a table", () => {
  test("each row is a combatant, and a column that is not read is named", () => {
    const { all, warnings } = imported(PARTY);
    expect(all).toMatchObject([
      { name: "Ada", san: 51, skills: { dodge: 40 } },
      { name: "Walters, Harvey", skills: { brawl: 35, dodge: 27 } },
    ]);
    expect(all.map(arms)).toEqual([[".38 revolver 45 1d10"], ["cane 35 1d6+db"]]);
    expect(warnings).toContain("Player: Sam");
    expect(imported("name,str,con,siz,Dodeg\nAda,50,60,60,45").grave[0]).toContain('not read: "Dodeg"');
  });

  test.each([
    ["semicolons", `sep=;\n${PARTY.replace(/,(?! )/g, ";")}`],
    ["tabs", PARTY.replace(/,(?! )/g, "\t")],
    ["a title, empty rows and a total", `Our party,,\n,,\n${PARTY.replace("\n", "\n,,,\n")}Total,,95,130,120\n`],
    ["decimals", PARTY.replaceAll(",60,", ",60.0,")],
  ])("%s change nothing", (_, text) => {
    expect(imported(text).all).toEqual(imported(PARTY).all);
  });

  test("characters may stand in columns", () => {
    expect(imported("Stat,Ada,Bo\nSTR,50,60\nCON,60,65\nSIZ,60,70\nDodge,40,20").all).toMatchObject([
      { name: "Ada", con: 60 },
      { name: "Bo", skills: { dodge: 20 } },
    ]);
  });

  test("one cell may list several weapons", () => {
    const { one } = imported('Имя;СИЛ;ВЫН;ТЕЛ;Драка;Оружие\nПётр;50;60;65;45;"нож; револьвер 40%, урон 1к8"');
    expect(one.siz).toBe(65);
    expect(arms(one)).toEqual(["нож 45 1d4+db", "револьвер 40 1d8"]);
  });

  test("a cell that is no number is named", () => {
    expect(imported("name,str,con,siz\nAda,6O,60,60").warnings).toContain('STR "6O" was not understood');
    expect(imported("name,str,con,siz,build\nAda,30,60,45,1-").warnings).toContain('Build "1-" was not understood');
  });
});

describe("files", () => {
  test("UTF-16 with CRLF reads as plain text does", () => {
    const bytes = Buffer.from(`\uFEFF${BLOCKS.fan.replaceAll("\n", "\r\n")}`, "utf16le");
    expect(readCharacters(bytes, "a.txt")).toEqual(readPaste(BLOCKS.fan));
  });

  test("any other encoding is named first, unless the user named it", () => {
    const bytes = encoded(BLOCKS.fan, "windows-1251");
    const { entries, notes } = readPaste(BLOCKS.fan);
    expect(readCharacters(bytes, "a.txt")).toMatchObject({
      entries,
      notes: [{ kind: "encoding", used: "windows-1251" }, ...notes],
    });
    expect(readCharacters(bytes, "a.txt", { encoding: "cp1251" })).toMatchObject({ entries, notes });
    expect(() => readCharacters(bytes, "a.txt", { encoding: "windos-1251" })).toThrow('Did you mean "windows-1251"?');
  });

  test("letters that an encoding lacks are told of", () => {
    const { notes } = readCharacters(encoded(`Иван ${THUG}`, "koi8-r"), "a.txt", { encoding: "utf-8" });
    expect(notes[0]).toEqual({ kind: "lostLetters", changesOdds: true, used: "utf-8" });
  });

  test("what import prints reads back whole, with what was added to it", () => {
    const { yaml, entries } = imported(BLOCKS.fan);
    expect(readPaste(`${yaml}  tactics: { defend: dodge }\n`).entries).toEqual([
      { ...entries[0], tactics: { defend: "dodge" } },
    ]);
  });

  test("names that clash are numbered", () => {
    expect(imported(THUG + THUG.toUpperCase()).all.map(({ name }) => name)).toEqual(["Thug", "THUG 2"]);
  });

  test.each([
    ["", /it is empty/],
    ["%PDF-1.7", /it is a PDF/],
    ["PK\x03\x04", /Save the party as CSV/],
    ['{"name": "Ada", "system": {', /broken or cut short/],
    ['{"name": "Car", "type": "vehicle"}', /nothing in it has a name and characteristics.* "Car \(vehicle\)"/],
    ['{"type": "npc", "system": {"characteristics": {"str": {"value": null}}}}', /the sheet is blank/],
    ['{"a":'.repeat(40), /limit of 32 deep/],
    ["sides:\n  party: []", /it is a scenario/],
    ["name,str,con,siz\n", /no row with characteristics/],
    ["name,str,con,siz\nWalters, H,50,50,50", /row 2 has more cells/],
    ['name,str,con,siz\n"Ada,50,50,50', /quotation mark in row 2/],
    [THUG.repeat(201), /limit of 200 combatants/],
  ])("file %# is refused with its name and the reason", (text, reason) => {
    const read = () => readCharacters(Buffer.from(text), "a.txt");
    expect(read).toThrow(reason);
    expect(read).toThrow(/^a\.txt: /);
  });
});
