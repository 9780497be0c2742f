import { describe, expect, test } from "vitest";
import { parseScenario, run } from "../../src/index.js";
import { imported, THUG } from "./support.js";

const FIST = "Fighting 50%, damage 1D6+DB\n";

/** What a text comes to: its armor, hide and regeneration, and the names of its powers. */
function protection(text) {
  const { entries, grave } = imported(THUG + FIST + text);
  const { armor, hide, regains, powers = [] } = entries[0];
  return {
    parts: [armor, hide, regains && `regains ${regains}`, ...powers.map(({ name }) => name)].filter(Boolean),
    grave,
  };
}

describe("armor", () => {
  test.each([
    ["2", [2]],
    ["none", []],
    ["9-point skin", [9]],
    ["1 point of scales", [1]],
    ["3 (scales)", [3]],
    ["Heavy leather jacket (1 point)", [1]],
    ["1D6 points of mail", ["1d6"]],
    ["Ignores the first 3 points of any damage", [3]],
    ["2-point hide (5 points against bullets)", [2, "armor 5 against firearms"]],
    ["1-point hide + regeneration (2 hit points per round)", [1, "regains 2"]],
    ["None. Regenerates 1D6 hit points per round (death at zero hit points).", ["regeneration"]],
    ["Firearms and projectiles do half damage; round down.", ["halves-bullets"]],
    ["1-point growth. Firearms and impaling weapons inflict minimal damage.", [1, "blunts-impales"]],
    ["Any firearm does only 1 point of damage. A firearm impale does 2 points.", ["one-a-bullet"]],
    [
      "None, but (1) fire and electricity do half damage; (2) physical weapons do only 1 point.",
      ["one-a-hit", "half damage from fire or electricity"],
    ],
    ["none; can only be harmed by magic or fire.", ["no damage from anything but magic or fire"]],
    ...[
      "None. No physical weapon can harm it.",
      "Normal weapons don't affect it.",
      "Does not take damage from mundane weapons.",
      "Cannot be injured by mundane means.",
      "Никакое оружие не может его ранить.",
      "Brak, ale zwykła broń nie może go zranić.",
      "なし。ただし、物理的な武器ではダメージを与えられない。",
      "无，但普通武器无法对其造成伤害。",
    ].map((text): [string, string[]] => [text, ["no damage from ordinary weapons"]]),
    ...[
      "Nothing but enchanted weapons can hurt it.",
      "Only takes damage from magic.",
      "Enchanted weapons are required to harm it.",
    ].map((text): [string, string[]] => [text, ["no damage from anything but magic"]]),
    ["Immune to all damage apart from fire.", ["no damage from anything but fire"]],
    ["Immune to all weapons save enchanted ones.", ["no damage from ordinary weapons but magic"]],
    ["Immune to bullets, blades except silver ones", ["no damage from firearms or blades but silver"]],
    ["Weapons other than firearms do half damage.", ["half damage from ordinary weapons but firearms"]],
    ["None, except that bullets do half damage.", ["halves-bullets"]],
    ["无。除火焰外免疫所有伤害。", ["no damage from anything but fire"]],
    ["なし。火と電気以外のダメージを受けない。", ["no damage from anything but fire or electricity"]],
    ["魔力を付与されていない武器ではダメージを受けない。", ["no damage from ordinary weapons"]],
    ["immun gegen Feuer, nicht aber gegen Kugeln", ["no damage from fire but firearms"]],
    ["2; odporny na ogień i broń niemagiczną", [2, "no damage from ordinary weapons or fire"]],
    ["Пули не наносят никакого урона", ["no damage from firearms"]],
    ["Immune to cold, fire and electricity.", ["no damage from fire or electricity"]],
    ["None; bullets cause zero damage.", ["no damage from firearms"]],
    ["Bullets do one-half damage.", ["halves-bullets"]],
    ["3. Regenerates 2 hit points per round.", [3, "regains 2"]],
    ["3點。免疫非魔法武器。", [3, "no damage from ordinary weapons"]],
    ["12 points of Flesh Ward, regenerates 2 hit points per round.", ["regains 2", "ward"]],
    ["Flesh Ward 10 points, immune to fire, and bullets do half", ["halves-bullets", "no damage from fire", "ward"]],
    ["2-point skin, but only a blow to the head can kill it", [2, "head-only"]],
    ["Neither bullets nor blades can harm it.", ["no damage from firearms or blades"]],
    ["cannot be harmed by physical weapons, only by fire", ["no damage from ordinary weapons but fire"]],
    [
      "Impaling weapons do 1 point of damage, and all others do half.",
      ["1 damage from impaling weapons", "half damage from anything"],
    ],
    ["Firearms do minimum damage and cannot impale.", ["minimum damage from firearms", "no impale from firearms"]],
    ["Regains 3 hit points at the start of each of its turns.", ["regains 3"]],
    ["half damage from all but firearms", ["half damage from anything but firearms"]],
    [
      "3-point hide; mundane weapons deal half damage; immune to fire, cold, and acid.",
      [3, "half damage from ordinary weapons", "no damage from fire or acid"],
    ],
    ["2-point skin. Impaling weapons are ineffective (half damage).", [2, "half damage from impaling weapons"]],
    ["9-point skin. Cannot be impaled by bullets.", [9, "no impale from firearms"]],
    ["1-point jacket; Flesh Ward gives 12 points, and each point of damage takes 1 off it", [1, "ward"]],
    ["Flesh Ward (15 points)", ["ward"]],
    ["10 points of warding, which is reduced by the damage it stops", ["ward"]],
    ["Ignores 3 points of damage from each attack", [3]],
    ["vulnerable to fire (double damage)", ["double damage from fire"]],
    ["4 punkty łusek; regeneruje 2 PW na rundę", [4, "regains 2"]],
    ["火器只能造成一半伤害，向下取整。", ["halves-bullets"]],
    ["12 points of ward. Each point that it stops lowers it by 1.", ["ward"]],
    ["none; attacks against it suffer a penalty die", ["hard to see"]],
    [
      "нет, но обычное оружие наносит минимальный урон; восстанавливает 2 ПЗ за раунд",
      ["regains 2", "minimum damage from ordinary weapons"],
    ],
    [
      "2 点外皮，每轮回复 4 点生命值；常规武器无效，但法术可以造成全额伤害。",
      [2, "regains 4", "no damage from ordinary weapons"],
    ],
  ])("%s", (text, parts) => {
    expect(protection(`Armour: ${text}`)).toEqual({ parts, grave: [] });
  });

  test.each([
    ["50% chance that a blow passes through", []],
    ["immune to fear", []],
    ["vulnerable to fire", []],
    ["only silver weapons do full damage", []],
    ["does not regenerate 2 hit points per round in sunlight", []],
    ["does not take full damage from bullets", []],
    ["does not take double damage from fire", []],
    ["cannot be killed by ordinary weapons", []],
    ["immune to weapons when in mist form", []],
    ["regains 3 hit points per day", []],
    ["immune to bullets at night", []],
    ["in darkness, it is immune to bullets", []],
    ["regenerates 2 hit points per round in moonlight", []],
    ["regenerates 2 hit points per round while in water", []],
    ["weapons not made of silver do no damage", []],
    ["all damage except fire is halved", ["half damage from anything but fire"]],
    ["firearms do one-third damage", []],
    ["bullets do 1/3 damage", []],
    ["mundane weapons cause 1 point of damage, or 2 points on an impale", ["one-a-hit"]],
    ["3-point helmet (head only)", [3]],
    ["5-point scales everywhere except the head", [5]],
    ["3-point hide, which fire ignores", [3]],
    ["5-point hide (ignored by magic)", [5]],
    ["2-point hide; it cannot be destroyed", [2]],
    ["2-point hide; at 0 hit points it rises again", [2]],
    ["Flesh Ward 10 points, and it cannot be grappled", ["ward"]],
    ["4 points, plus invisibility against 2 foes", [4]],
    ["2-point hide, 4-point shell", [2]],
    ["regenerates 2 hit points per round, except for damage by fire", ["regains 2"]],
  ])("%s is not all played, and a note says so", (text, parts) => {
    expect(protection(`Armor: ${text}`)).toEqual({ parts, grave: [expect.stringContaining(`the armor "${text}"`)] });
  });
});

describe("prose", () => {
  test.each([
    ["Special Powers\nRegeneration: it regains 2 hit points each round.", ["regains 2"]],
    ["It is immune to non-magical weapons.", ["no damage from ordinary weapons"]],
    ["Special: bullets do only half damage.", ["halves-bullets"]],
    ["A victim who makes a CON roll takes half damage from the poison.", []],
    ["No bullet can harm it.", ["no damage from firearms"]],
    ["Its venom does double damage.", []],
    ["Its claws ignore any armor, and all who see them flee.", []],
    ["His gun does half damage to the drowned.", []],
  ])("%j is played only if it is the character's own, and is always told of", (text, parts) => {
    expect(protection(text)).toEqual({
      parts,
      grave: [expect.stringContaining(text.split("\n").at(-1).slice(-20, -1))],
    });
  });
});

test("what a book tells of the next monster is not the last one's", () => {
  const text = `${THUG}${FIST}\nMIRE HAGS\nThey are immune to bullets.\n\nMire Hag, bog witch\nSTR 50 CON 50 SIZ 50 DEX 50 INT 50 POW 50\n${FIST}`;
  const { all, grave } = imported(text);
  expect(all).toMatchObject([{ powers: [] }, { name: "Mire Hag" }]);
  expect(grave).toEqual([expect.stringMatching(/^in no stat block.*immune to bullets/)]);
});

test("spells of the catalogue come in, and the others are named", () => {
  const { entries, grave } = imported(`${THUG}${FIST}Spells: Shriveling, Contact Mire, and Wrack.`);
  expect(entries[0].spells).toEqual([{ use: "Shrivelling", points: 4 }, "Wrack"]);
  expect(grave.join()).toMatch(/knows Shrivelling, Wrack.*left out: "Contact Mire"/);
});

test.each([
  ["Kiss 60%, victim loses 1D10 CON and 1D10 STR", "a loss of 1d10 STR and 1d10 CON on each hit", true],
  ["Gaze: automatic, 1D4 POW loss", "a loss of 1d4 POW on each hit", true],
  ["Macki 50%, obrażenia 1K6 + wysysa 1K10 KON", "a loss of 1d10 CON on each hit", true],
  ["噛みつき 50%、ダメージ 1D6+1D10のSTR吸収", "a loss of 1d10 STR on each hit", true],
  ["Chill 40%, damage 1D4 + 1D6 POW, ignores armor", "a loss of 1d6 POW on each hit, and an attack that ignores", true],
  ["Bite 40%, damage 1D6 + blood drain (1D10 STR per round)", "a loss of 1d10 STR on each hit", false],
  ["Bite 40%, damage 1D6 + venom (CON roll or lose 1D10 DEX)", "a loss of 1d10 DEX on each hit", false],
  ["Touch 50%, 1D10 POW, opposed POW roll negates", "a loss of 1d10 POW on each hit", false],
  ["Bite 40%, damage 1D6 + poison (CON roll or 1D4 damage per hour)", "1d4 of poison", false],
  ["Grab (mnvr) 50%, 1D6 per round, Extreme STR roll to escape", "a hold that costs 1d6", false],
])("all that %j does is played, or a note says that it is not", (line, used, isWhole) => {
  const { notes } = imported(`${THUG}${line}\nSanity loss: 0/1D6 Sanity points to see it.`).result;
  const own = notes.filter((one) => one.used?.startsWith(used));
  expect(own.map(({ kind }) => kind)).toEqual([isWhole ? "played" : "partlyPlayed"]);
  expect(notes.filter(({ changesOdds }) => changesOdds)).toEqual(isWhole ? [] : own);
});

test("what an attack costs its user is not taken from its victim", () => {
  const { one, grave } = imported(`${THUG}Blast 50%, damage 2D6, costs 3 magic points`);
  expect(one.powers).toEqual([]);
  expect(grave).toEqual([expect.stringContaining("costs 3 magic points")]);
});

test("an attack with a power that is not the first is told of", () => {
  const { one, grave } = imported(`${THUG}${FIST}Grab (mnvr) 50%, damage 1D6 per round`);
  expect(one.powers).toMatchObject([{ name: "Grab (mnvr) holds" }]);
  expect(grave).toEqual([expect.stringMatching(/tactics\.weapon .*"Grab \(mnvr\)"/)]);
});

describe("in a fight", () => {
  const POST = { name: "Post", hp: 900, helpless: true };
  const monster = (text) => ({ ...imported(THUG + text).entries[0], name: "Thing", dex: 99 });

  async function exact(one, other, metric, maxRounds = 1) {
    const scenario = parseScenario({ rules: "rulebook", maxRounds, sides: { party: [one], foes: [other] } });
    return (await run(scenario, { exact: true, workers: 1 })).result.metrics[metric].value;
  }

  const maul = (more = {}) => ({ name: "maul", skill: 90, damage: 8, ...more });
  /** What one sure blow a round takes off something that only stands there. */
  const suffers = (armor, weapon, rounds = 1) =>
    exact({ name: "Ivo", weapons: [weapon] }, { ...monster(`Armor: ${armor}`), ...POST }, "hpLost.Post", rounds);

  test.each([
    ["immune to mundane weapons", {}, 0],
    ["immune to mundane weapons", { tags: ["magic"] }, 8],
    ["immune to mundane weapons, but fire does normal damage", { tags: ["fire"] }, 8],
    ["can only be harmed by silver or fire", { tags: ["magic"] }, 0],
    ["can only be harmed by silver or fire", { tags: ["silver"] }, 8],
    ["1-point skin; mundane weapons do half damage", {}, 3],
    ["mundane weapons do minimum damage", { damage: "2d6+1" }, 3],
    ["double damage from fire", { tags: ["fire"] }, 16],
    ["double damage from fire", {}, 8],
    ["non-magical attacks do a quarter damage", {}, 2],
    ["blunt weapons do only 2 points", {}, 2],
    ["2-point hide (5 points against blunt weapons)", {}, 3],
    ["1D6 points of mail", {}, 4.5],
    ["regenerates 1D4 hit points per round", {}, 5.5],
  ])("%s, against a blow of 8 with %j, leaves %d", async (armor, weapon, lost) => {
    expect(await suffers(armor, maul(weapon))).toBeCloseTo(lost, 9);
  });

  test("a ward stops its points once, and not for ever", async () => {
    expect(
      await suffers("2D6 points of a ward, which loses a point for each point that it stops", maul(), 3),
    ).toBeCloseTo(24 - 7, 9);
  });

  test("a sure hit cannot be dodged, and is never extreme", async () => {
    const ada = { name: "Ada", hp: 90, skills: { dodge: 99 }, tactics: { defend: "dodge" } };
    expect(
      await exact(ada, { ...monster("Glare automatic, damage 2D4"), tactics: { defend: "none" } }, "hpLost.Ada"),
    ).toBeCloseTo(5, 9);
  });

  test("dice as attacks are rolled", async () => {
    expect(await exact(POST, monster("Attacks per round: 1D4\nGlare automatic, damage 2"), "hpLost.Post")).toBeCloseTo(
      5,
      9,
    );
  });

  test("a hold hurts one who cannot break it in each round, and a drain kills", async () => {
    const weak = { ...POST, str: 0 };
    const [one, three] = await Promise.all(
      [1, 3].map((rounds) => exact(weak, monster("Coil (mnvr) 90%, damage 4 per round"), "hpLost.Post", rounds)),
    );
    expect(three - one).toBeGreaterThan(7.8);
    expect(three - one).toBeLessThanOrEqual(8);
    const leech = monster("Latch (mnvr) 90%, damage 1 + 20 STR drain");
    expect(await exact({ ...POST, str: 30 }, leech, "dead.Post", 1)).toBe(0);
    expect(await exact({ ...POST, str: 30 }, leech, "dead.Post", 3)).toBeGreaterThan(0.5);
  });

  test("a poison does its damage to one who fails the roll", async () => {
    const sting = monster("Sting 90%, damage 1 + poison (Hard CON roll or suffer 2D4 damage)");
    expect(await exact({ ...POST, con: 60 }, sting, "hpLost.Post")).toBeCloseTo(1 + 0.7 * 5, 9);
  });

  test("a paralysis takes the turns of one who fails the roll", async () => {
    const ada = { name: "Ada", hp: 90, con: 0, weapons: [maul()], tactics: { defend: "none" } };
    const suffered = (rest) =>
      exact(
        ada,
        { ...monster(`Sting automatic, damage 1${rest}`), hp: 90, tactics: { defend: "none" } },
        "hpLost.Thing",
      );
    expect(await suffered("")).toBeGreaterThan(7);
    expect(await suffered(" + venom (CON roll or paralyzed for 1D6 hours)")).toBeLessThan(0.1);
  });

  test("an attack that ignores armor does", async () => {
    const glare = monster("Glare: hits automatically, damage 4 (ignores armor)");
    expect(await exact({ ...POST, armor: 9 }, glare, "hpLost.Post")).toBeCloseTo(4, 9);
  });

  test("a drain with no hold comes with each hit", async () => {
    const tongue = monster("Tongue 90%, damage 30 POW");
    expect(await exact({ ...POST, pow: 50 }, tongue, "down.Post", 1)).toBe(0);
    expect(await exact({ ...POST, pow: 50 }, tongue, "down.Post", 2)).toBe(1);
  });
});

test("talents are taken by name, and one that the catalogue lacks is a note", () => {
  const { entries, grave } = imported(`${THUG}${FIST}Pulp Talents: Tough Guy, Quick Draw, Gadget`);
  expect(entries[0].powers).toEqual(["tough guy", "quick draw"]);
  expect(JSON.stringify(grave)).toContain("Gadget");
});

test("a sentence that forbids dodging and says more is a note that changes the odds", () => {
  const { entries, result } = imported(`${THUG}${FIST}\nIt cannot dodge, and bursts for 2D6 when it dies.`);
  expect(entries[0].noDodge).toBe(true);
  expect(result.notes).toContainEqual(expect.objectContaining({ kind: "partlyPlayed", changesOdds: true }));
});

test.each([
  ["Bite and hold (mnvr) 40%, damage 1D6+DB + 1D4 damage per round", "1d6+db", "str", { hurt: "1d4" }],
  ["Crush (mnvr) 40%, damage 1D6+DB per round", "0", "str", { hurt: "1d6 + source.db" }],
  ["Swallow (mnvr) 30%, victim takes 1D6 acid damage each round", "0", "str", { hurt: "1d6" }],
  ["Grab (mnvr) 50%, held, then 2D4 damage on each later round (opposed DEX frees)", "0", "dex", { hurt: "2d4" }],
  ["咬住（战技） 45%，伤害 1D6，之后每轮 1D4 伤害", "1d6", "str", { hurt: "1d4" }],
  ["紧咬（战技）伤害 1D6，+2D10 点 STR 吸取", "1d6", "str", "str -= 2d10"],
])("%s is a blow and a hold", (text, damage, check, each) => {
  const { weapons, powers } = imported(THUG + text).entries[0];
  expect(weapons).toMatchObject([{ damage }]);
  expect(powers[0].conditions.gripped.effects[0].do[1]).toMatchObject({ check, fail: expect.arrayContaining([each]) });
});

test("dice that can give no attack are played as their average, with a note", () => {
  const { entries, grave } = imported(`${THUG}Attacks per round: 1D6-1\n${FIST}`);
  expect(entries[0].attacks).toBe(3);
  expect(grave).toEqual([expect.stringContaining('"1d6-1"; 3 is used')]);
});
