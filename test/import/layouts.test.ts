import { describe, expect, test } from "vitest";
import { arms, imported, THUG } from "./support.js";

test.each([
  ["figures before their labels", "Tough\n65 STR 60 CON 70 SIZ 55 DEX\nBrawl 50%, 1d3+db"],
  ["figures above their labels", "Tough\n65\nSTR\n60\nCON\n70\nSIZ\n55\nDEX\nBrawl 50%, 1d3+db"],
  ["all labels, then all figures", "Tough\nSTR\nCON\nSIZ\nDEX\n65\n60\n70\n55\nBrawl 50%, 1d3+db"],
  ["a page number over the labels", "Tough\n112\nSTR 65 CON 60 SIZ 70 DEX 55\nBrawl 50%, 1d3+db"],
  [
    "a wiki table",
    '== Tough ==\n{| class="x"\n|-\n! STR !! CON !! SIZ !! DEX\n|-\n| 65 || 60 || 70 || 55\n|}\nBrawl 50%',
  ],
  ["a wiki cell a line", "== Tough ==\n{|\n! STR\n! CON\n! SIZ\n! DEX\n|-\n| 65\n| 60\n| 70\n| 55\n|}\nBrawl 50%"],
  ["a forum post", "[b]Tough[/b]\n[b]STR[/b] 65 [b]CON[/b] 60 [b]SIZ[/b] 70 [b]DEX[/b] 55\n[i]Brawl[/i] 50%"],
  ["cells from a spreadsheet", "Name\tTough\nSTR\t65\tCON\t60\nSIZ\t70\tDEX\t55\nBrawl\t50"],
  ["German column headings", "Tough\nAttribut Würfel Durchschnitt\nST 65\nKO 60\nGR 70\nGE 55\nNahkampf 50 %"],
])("%s", (_, text) => {
  expect(imported(text).all).toMatchObject([
    { name: "Tough", str: 65, con: 60, siz: 70, dex: 55, skills: { brawl: 50 } },
  ]);
});

test.each([
  ["Fighting 50% (Hard 25%/Extreme10%), damage 1D6", ["Fighting 50 1d6"]],
  ["Weapon: Knife\nSkill: 55%\nDamage: 1D4+DB", ["Knife 55 1d4+db"]],
  ["Club 50%, Dodge 25%\nDamage: 1D3", ["Club 50 1d6+db"]],
  ["Paw: 1D6 + DB damage, 90%", ["Paw 90 1d6+db"]],
  ["50% Club 1d6+db\n35% Dodge\n60% Revolver 1d10", ["Club 50 1d6+db", "Revolver 60 1d10"]],
  ["combat:\n  - name: Dagger\n    desc: 50% (25/10), damage 1D4", ["Dagger 50 1d4"]],
  ["Handgun 45%\nWeapons: .38 revolver and a machete", [".38 revolver 45 1d10", "machete 25 1d8+db"]],
  ["Weapons: Thompson 45%, damage 1D10+2 (burst or full auto)", ["Thompson 45 1d10+2"]],
  ["Brawl 40%, damage 1D3\nHe has Handgun 70%.", ["Brawl 40 1d3"]],
])("the attacks of %j", (lines, expected) => {
  expect(arms(imported(THUG + lines).one)).toEqual(expected);
});

test("chances before their skills are not given to the neighbours", () => {
  const { one } = imported(`${THUG}Skills: 50% Brawl, 35% Dodge, 60% Handgun.`);
  expect(one.skills).toEqual({ brawl: 50, dodge: 35, handgun: 60 });
});

test("a group's dashes and weapons go to their own members", () => {
  const { all } = imported(
    "| | Al | Bo | Cy |\n|---|---|---|---|\n| STR | 50 | 60 | 70 |\n| CON | 55 | 65 | 75 |\n| SIZ | 50 | 60 | 70 |\n" +
      "| Handgun | 60 | — | 30 |\n| Listen | — | — | 70 |\n| Weapon | .32 revolver | club | knife |",
  );
  expect(all.map(({ skills }) => [skills.handgun, skills.listen])).toEqual([
    [60, undefined],
    [undefined, undefined],
    [30, 70],
  ]);
  expect(all.map(({ weapons }) => weapons.map(({ name }) => name))).toEqual([[".32 revolver"], ["club"], ["knife"]]);
});

describe("prose", () => {
  test("armor and Sanity loss in a later paragraph are not the character's", () => {
    const { one, warnings } = imported(
      `${THUG}Club 45%, damage 1D6\n\nThe door is made of oak and Armor 3\nIt is dark in there. Sanity loss 0/1D4 to see the body.`,
    );
    expect(one).toMatchObject({ armor: 0, sanityLoss: null, weapons: [{ name: "Club" }] });
    expect(warnings).toContain('"Armor 3" was not understood');
  });

  test("only the character's own dodge is taken away", () => {
    expect(imported(`${THUG}Anyone who is held cannot dodge.`).one.noDodge).toBe(false);
    expect(imported(`${THUG}It is slow. The thug cannot dodge.`).one.noDodge).toBe(true);
  });

  test("weapons among the equipment, and a count in the heading, are told of", () => {
    const { one, warnings } = imported(`${THUG.replace("Thug", "Thugs (4)")}Equipment: .38 revolver, handcuffs`);
    expect(one).toMatchObject({ name: "Thugs", age: null });
    expect(warnings).toContain('".38 revolver, handcuffs" names a weapon, which is not carried');
    expect(warnings).toContain('"count: 4"');
  });

  test("the French for points of damage is no remark", () => {
    expect(imported(`${THUG}Corps à corps 60 %, 1D3 points de dégâts`).warnings).not.toContain("not played");
  });
});

test.each([
  ["Jagdgewehr", { firearm: true, range: 110 }],
  ["Firearms", { firearm: true }],
  ["AK-47", { firearm: true }],
  ["Dynamite", { firearm: false, range: "STR/5" }],
  ["Taschenmesser", { impale: true }],
  ["Auto wrench", { impale: false }],
])("the kind of a %s", (name, weapon) => {
  expect(imported(`${THUG}${name} 40%, damage 2D6+4`).one.weapons).toMatchObject([weapon]);
});

describe("the order of weapons", () => {
  const names = (lines) => imported(THUG + lines).one.weapons.map(({ name }) => name);

  test("a fist gives way to what does more for its chance, and a warning says so", () => {
    const lines =
      "Brawl 60%, damage 1D3+DB\nRevolver 20%, damage 1D8\nMachete 60%, damage 1D8+DB\nDynamite 90%, damage 4D10";
    expect(names(lines)).toEqual(["Machete", "Brawl", "Revolver", "Dynamite"]);
    expect(imported(THUG + lines).warnings).toContain('"Machete" is put first');
  });

  test("a list that leads with a weapon or claws is kept", () => {
    expect(names("Knife 30%, damage 1D4\nRifle 80%, damage 2D6")).toEqual(["Knife", "Rifle"]);
    expect(names("Fighting 30%, damage 1D6+DB\nSpear 80%, damage 1D8+DB")).toEqual(["Fighting", "Spear"]);
  });
});

describe("a party's weapons", () => {
  const party = (headings, cells) => imported(`Name,STR,CON,SIZ,${headings}\nAda,50,60,60,${cells}\n`).one;
  const BOTH = ["knife 45 1d4+db", ".38 revolver 55 1d10"];

  test.each([
    [
      "numbered columns with one left out",
      "Weapon 1,Weapon 1 %,Weapon 2,Weapon 2 %,Weapon 2 Damage",
      "knife,45,.38 revolver,55,1D10",
    ],
    ["lists side by side", "Weapon,Skill,Damage", '"knife, .38 revolver",45/55,1D4+DB; 1D10'],
    ["a row for each", "Weapon,Skill,Damage", "knife,45,1D4+DB\n,,,,.38 revolver,55,1D10"],
    ["two in a cell, and one gun skill", "Brawl,Firearms,Weapons", "45,55,knife and .38 revolver"],
  ])("%s", (_, headings, cells) => {
    expect(arms(party(headings, cells))).toEqual(BOTH);
  });

  test("buckshot's bands are one weapon's", () => {
    expect(arms(party("Weapon,Damage", "shotgun,4D6/2D6/1D6"))).toEqual(["shotgun 25 4d6/2d6/1d6"]);
  });
});

test("terminal colours are taken off a name in JSON", () => {
  const actor = { name: "\u001B[32mAda\u001B[0m", system: { characteristics: { str: { value: 50 } } } };
  expect(imported(actor).one.name).toBe("Ada");
});

test("the base that a sheet prints beside a skill is not its value", () => {
  const { one } = imported(
    `Name ${THUG}Fighting (Brawl) (25%) 45 22 9\nSpot Hidden (25%): 65\nDodge (half DEX) 40 20 8\nListen (20%)\nThrow (base 20%) 35%`,
  );
  expect(one.name).toBe("Thug");
  expect(one.skills).toEqual({ brawl: 45, "spot hidden": 65, dodge: 40, listen: 20, throw: 35 });
});

test.each([
  ["Al, 30    Bo, 41\nSTR 50 CON 60    STR 70 CON 55\nSIZ 55 DEX 70    SIZ 75 DEX 40", 'left out: "STR 50", "CON 60"'],
  [`${THUG}Kick 40%, damage 1-6`, '1-6" was not understood'],
  [`${THUG}Attacks per round: 1 (2 with claws)`, "1 is used"],
  ["Goule\nFOR 80 CON 65 TAI 65\nProtection : les armes à feu font la moitié des dégâts.", "hide: halves-bullets"],
])("what cannot be read whole is told of (%#)", (text, warning) => {
  expect(imported(text).warnings).toContain(warning);
});

test("a blow of the bonus alone is no slip", () => {
  expect(imported("Ogre\nSTR 160 CON 50 SIZ 165\nFighting 45%, damage 3D6").slips).toEqual([]);
});

test("broken JSON is told by its line", () => {
  expect(() => imported('```json\n{\n"name": "Ada",\n"system": { "str": 50, }\n}')).toThrow("on line 4");
});

test.each([
  ["Revolver (#1 and #3 only) 40%, damage 1D10", [true, false, true]],
  ["Revolver 40%, damage 1D10 (only 2)", [false, true, false]],
  ["Revolver 40% (20/8), damage 1D10 (#2-#3)", [false, true, true]],
  ["Revolver (6) 40%, damage 1D10", [true, true, true]],
])("in a group, %j goes to those whom it names", (line, armed) => {
  const { all } = imported(`Thugs\nSTR 50 60 70\nCON 55 65 75\nSIZ 50 60 70\n${line}\nDodge 25%`);
  expect(all.map((one) => /^Revolver (\(6\) )?40 1d10$/.test(arms(one)[0]))).toEqual(armed);
});

test("a skill in a sentence, which may be someone else's, is read with a warning", () => {
  const { warnings } = imported(`${THUG}Dodge 30%\nHis bodyguard has Handgun 70% and is loyal.`);
  expect(warnings).toMatch(/"Handgun 70.?" stands in a sentence/);
  expect(warnings).not.toMatch(/Dodge/);
});

test.each([
  ["Claw 50%, damage 1D6\nIt attacks twice each round.", { attacks: 2 }],
  ["Драка 50%, урон 1к6\nДве атаки за раунд.", { attacks: 2 }],
  ["Burning Aura — automatic, 3 points of damage", { weapons: [{ name: "Burning Aura", damage: "3" }] }],
  ["Colt automatic, damage 1D10+2", { weapons: [{ name: "Colt automatic", firearm: true }], powers: [] }],
  ["Ray 25% [Base], damage 1D8", { weapons: [{ name: "Ray", skill: 25 }] }],
  ["Pistol 40%, range 25 yards, 2 per round, 1D8", { weapons: [{ damage: "1d8", range: 25, shots: 2 }] }],
  [
    "Brawl 40%, damage 1D3 or weapon: spear 1D8, club 1D6",
    { weapons: [{ name: "spear" }, { name: "club" }, { name: "Brawl" }] },
  ],
  ["**Hit Points** ::: 30", { hp: 30 }],
  ["SAN loss: automatic 1D3", { sanityLoss: "1d3/1d3" }],
])("%j", (lines, expected) => {
  expect(imported(THUG + lines).one).toMatchObject(expected);
});

test.each([
  ["Rat Swarm x3 Use these for each. ", "Rat Swarm"],
  ["Town Guards All of them use the same numbers. ", "Town Guards"],
  ["KEEPER RULEBOOK Mire Hag, bog witch ", "Mire Hag"],
  ["# Orla\n## Secrets\nBorn in Cork\n## Mechanics\n", "Orla"],
  ["# NPCs\n## Orla\n### Stats (7e)\n", "Orla"],
])("under %j stands %s", (heading, name) => {
  expect(imported(`${heading}STR 50 CON 50 SIZ 50`).one.name).toBe(name);
});

test("one Combat after a pair's blocks is for both, and a note says so", () => {
  const { all, grave } = imported(
    `${THUG}${THUG.replace("Thug", "Moll")}Combat\nHook 40%, damage 1D6+DB\nSkills: Listen 70%`,
  );
  expect(all.map((one) => [...arms(one), one.skills.listen])).toEqual(Array(2).fill(["Hook 40 1d6+db", 70]));
  expect(grave).toEqual([expect.stringMatching(/^Thug: .* share those printed after "Moll"/)]);
});

test("a Markdown table's rows may lack their leading bar", () => {
  expect(imported("| Name | STR | CON | SIZ |\n:-- | :-: | :-: | :-:\nZed | 80 | 70 | 65").one).toMatchObject({
    name: "Zed",
    siz: 65,
  });
});
