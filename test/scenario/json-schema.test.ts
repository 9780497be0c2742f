import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { FOES } from "../../sim/catalog/foes.js";
import { WEAPONS } from "../../sim/catalog/weapons.js";
import { jsonSchema } from "../../src/api/study.js";
import { ROOT } from "../support/cocsim.js";
import { duel } from "./support.js";

const schema = jsonSchema();
const isValid = new Ajv({ allowUnionTypes: true }).compile(schema);

test.each([
  { sides: { all: FOES.map(({ entry }) => entry), foes: "ghoul" } },
  duel(
    { weapons: WEAPONS },
    { weapons: "rapier", spells: ["Wrack"], tactics: { plan: [{ when: "hp < 4", do: "flee" }] } },
  ),
  duel({}, {}, { $schema: "x.json", rules: "pulp", surprise: { by: "foes", notice: "listen" } }),
  duel({}, {}, { rules: { preset: "house", knockOut: false }, goals: { party: { holdOut: 5 } } }),
])("the schema accepts a sound scenario (%#)", (data) => {
  isValid(data);
  expect(isValid.errors).toBeNull();
});

test.each([
  {},
  duel({ dexx: 50 }),
  duel({ weapons: ["rapir"] }),
  duel({ skills: { brawl: [] } }),
  duel({ attacks: 101 }),
  duel({}, {}, { rules: { initiative: "dex" } }),
])("the schema rejects a faulty one (%#)", (data) => {
  expect(isValid(data)).toBe(false);
});

test("every field has a description for editors to show", () => {
  const described = new Map();
  JSON.stringify(schema, (key, value) => {
    for (const [name, field] of key === "properties" ? Object.entries(value) : []) {
      described.set(name, (described.get(name) ?? true) && "description" in (field as object));
    }
    return value;
  });
  expect(described.get("malfunction")).toBe(true);
  expect([...described].filter(([, has]) => !has)).toEqual([]);
});

test("the schema accepts every example", () => {
  const files = globSync("examples/**/*.yaml", { cwd: ROOT, absolute: true });
  expect(files.length).toBeGreaterThan(10);
  expect(files.filter((file) => !isValid(parse(readFileSync(file, "utf8"))))).toEqual([]);
});

test("what the kinds share is written once", () => {
  expect(JSON.stringify(schema).match(/"neverOutnumbered"/g)).toHaveLength(1);
});
