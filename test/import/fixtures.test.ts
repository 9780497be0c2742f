import { expect, test } from "vitest";
import { FIXTURES, imported } from "./support.js";

/** `NAME: path` is a path into that combatant, in which a list is entered by place or by name. Model-labelled. */
const READINGS = Object.entries(JSON.parse(FIXTURES["readings.json"]));

const follow = (from, path) =>
  path
    .replace(/\[(\d)\]/, ".$1")
    .split(".")
    .reduce((at, key) => at?.[key] ?? at?.find?.(({ name }) => name === key), from);

test.each(READINGS)("%s", (file, reading) => {
  const { result, warnings } = imported(FIXTURES[file]);
  const read = Object.entries(reading).map(([key, wanted]) => {
    if (key === "warnings.mention") return [key, warnings.includes(wanted) ? wanted : warnings];
    const [name, path] = key.split(": ");
    const found = path
      ? follow(
          follow(result, "combatants").find((one) => one.name === name),
          path,
        )
      : follow(result, key);
    return [key, found ?? false];
  });
  expect(Object.fromEntries(read)).toEqual(reading);
});
