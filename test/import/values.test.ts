import { describe, expect, test } from "vitest";
import { arms, imported, THUG } from "./support.js";

describe("derived values", () => {
  test("those that match the formulas are left out, so that the entry stays tunable", () => {
    const { entries } = imported(
      `${THUG}HP 13 DB +1D4 Build 1 Move 8 SAN 40 MP 8\nBrawl 50%, damage 1D3+DB\nDodge 25%`,
    );
    expect(entries).toEqual([
      {
        name: "Thug",
        str: 70,
        con: 60,
        siz: 70,
        dex: 50,
        int: 45,
        pow: 40,
        skills: { brawl: 50 },
        weapons: [{ name: "Brawl", skill: "brawl", damage: "1d3+db", natural: true }],
      },
    ]);
  });

  test("one that breaks a formula is kept, with a warning", () => {
    const { one, warnings } = imported(`${THUG}HP 20`);
    expect(one.hp).toBe(20);
    expect(warnings).toContain("HP 20 is kept as stated, though the formula gives 13");
    expect(warnings).toContain("derived from the characteristics: db 1d4, Build 1, MOV 8, SAN 40");
  });

  test.each(["—", "n/a", "varies"])("%s is missing, not zero", (missing) => {
    const { one, warnings } = imported(`Thing\nSTR ${missing} CON 60 SIZ 90 DEX 50 HP ${missing} DB ${missing}`);
    expect(one).toMatchObject({ str: 50, hp: 15, db: "1d4" });
    expect(warnings).toContain("no value for STR");
  });

  test.each([
    ["DB: none.", { db: "0" }],
    ["Damage Bonus +0", { db: "0" }],
    ["DB –2", { db: "-2" }],
    ["DB: -1d4", { db: "-1d4" }],
    ["Hitpoints: 15", { hp: 15 }],
    ["Current HP: 9 Max HP: 15", { hp: 15 }],
    ["Sanity: Max 99, Current 33", { san: 33 }],
    ["SAN 00", { san: 0 }],
    ["SAN loss 0 / 1D8", { san: null, sanityLoss: "0/1d8" }],
    ["SAN: 1/1D6+1", { san: null, sanityLoss: "1/1d6+1" }],
    ["Dodge Not applicable", { noDodge: true }],
    ["Skills: Firearms (Revolver) 45%", { skills: { handgun: 45 } }],
    ["Move: 12 Attacks per round:\n2 limbs", { mov: 12, attacks: 2 }],
    ["Move: 12 Attacks per round: special", { attacks: 1 }],
    ["Move 7/11 flying", { mov: 7 }],
    ["# Attacks: 2", { attacks: 2 }],
    ["Attacks 2: Bite 40%, 1D6", { attacks: 2, skills: { brawl: 40 } }],
    ["3 attacks per round", { attacks: 3 }],
    ["Attacks per round: 1 (bite, claw)", { attacks: 1 }],
    ["Skills: Cthulhu Mythos 12%", { mythos: 12 }],
  ])("%s", (line, expected) => {
    expect(imported(THUG + line).one).toMatchObject(expected);
  });

  test.each([
    ["HP 18-19", { hp: 18 }],
    ["HP 14 (Human) / 23 (True)", { hp: 14 }],
    ["DB +1D6 to +2D6", { db: "1d6" }],
    ["Sanity loss: 0/1D2 to 1/1D8", { sanityLoss: "0/1d2" }],
    ["Attacks per round: up to 4", { attacks: 4 }],
    ["Attacks per round: 1 per two rounds", { attacks: 1 }],
  ])("a choice among several is said: %s", (line, expected) => {
    const { one, warnings } = imported(THUG + line);
    expect(one).toMatchObject(expected);
    expect(warnings).toMatch(/given as .* is used/);
  });
});

describe("characteristics", () => {
  test("an older edition's are multiplied by 5, even a giant's, but a small animal's are not", () => {
    expect(imported("Old\nSTR 14 CON 12 SIZ 15 DEX 11").one).toMatchObject({ str: 70, dex: 55 });
    expect(imported("Giant\nSTR 44 CON 16 SIZ 44 DEX 16 HP 30").one).toMatchObject({ str: 220, hp: 30 });
    expect(imported("Snail\nSTR 5 CON 20 SIZ 10 DEX 5 HP 3").one).toMatchObject({ str: 5, hp: 3 });
  });

  test("rolls stay rolls, and what follows from them is not made up", () => {
    expect(imported("Rat\nSTR 2D6x5 CON 3D6*5 SIZ 1D4+2 ×5").one).toMatchObject({
      str: "2d6*5",
      siz: "(1d4+2)*5",
      hp: null,
      db: null,
    });
  });
});

describe("attacks", () => {
  test.each([
    "+DB",
    " + db",
    " + damage bonus",
    " + DMG Bonus",
    " + damage bonus(1D4)",
    "+{DB}",
    "+БкУ",
    "+dm",
    "+1D4",
    "＋1D4",
  ])("1D6%s holds the bonus once", (bonus) =>
    expect(arms(imported(`${THUG}Club 40% (20/8), damage 1D6${bonus}`).one)).toEqual(["Club 40 1d6+db"]),
  );

  test.each([" + ½ DB", " + 1/2 DB", "+DB/2", " + half damage bonus"])("1D3%s holds half of it", (bonus) => {
    expect(arms(imported(`${THUG}Whip 40%, damage 1D3${bonus}`).one)).toEqual(["Whip 40 1d3+db/2"]);
  });

  test.each([
    ["Knife 40%, damage 1D4", ["Knife 40 1d4"]],
    ["Bite 40%, damage 1D6+1D6", ["Bite 40 1d6+1d6"]],
    ["Crush 80%, damage equals damage bonus", ["Crush 80 db"]],
    ["Bite 30% (16/6), damage 1D8; Claw 45%, damage 1D4", ["Bite 30 1d8", "Claw 45 1d4"]],
    ["Fighting: 45% (Hard 22%, Extreme 9%), damage 1D6", ["Fighting 45 1d6"]],
    ["Claws: 40% to hit, deals 1D6+DB damage", ["Claws 40 1d6+db"]],
    ["Brawl 40%, damage 1D3, or 1D4+2 with a flint knife", ["flint knife 40 1d4+2", "Brawl 40 1d3"]],
    ["Firearms (Handgun) 50%: .38 revolver 1D10", [".38 revolver 50 1d10"]],
    ["Bite 30%, 1D6\nScoop 90%, 1D3 victims are lifted\nCrush 40%, damage 2×DB", ["Bite 30 1d6"]],
    [
      "Brawl 40%, damage 1D3 or club\n1D8+1D4 Rifle 50%, damage 2D6",
      ["Rifle 50 2d6", "club 40 1d8+db", "Brawl 40 1d3"],
    ],
    ["Knife 1d4+db 50%", ["Knife 50 1d4+db"]],
    ["Colt .45\nautomatic 50%, damage 1D10+2", ["Colt .45 automatic 50 1d10+2"]],
    ["Brawl 60%, damage 1D3 or by weapon\nSwitchblade, damage 1D4", ["Switchblade 60 1d4", "Brawl 60 1d3"]],
    ["Brawl 60%, damage 1D3 or revolver 1D10", ["Brawl 60 1d3", "revolver 20 1d10"]],
    [".38 revolver 35% (17/7)", [".38 revolver 35 1d10"]],
  ])("%s", (line, expected) => {
    expect(arms(imported(THUG + line).one)).toEqual(expected);
  });

  test("what the source leaves out comes from the nearest catalogue weapon, and is said", () => {
    const { one, warnings } = imported(`${THUG}Dagger 40%, damage 1D4+DB\nLee-Enfield .303 40%, damage 2D6+4`);
    expect(one.weapons).toMatchObject([{ impale: true }, { impale: true, range: 110, capacity: 10 }]);
    expect(warnings).toContain(`"Dagger" is taken to be like the catalogue's small knife: impale: true`);
    expect(warnings).toContain(".303 rifle: impale: true, range: 110");
  });

  test("what follows the damage is said not to be played", () => {
    expect(imported(`${THUG}Bite 50%, damage 1D8 + poison`).warnings).toContain('"+ poison" was not understood');
  });
});
