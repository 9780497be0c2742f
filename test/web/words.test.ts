import { expect, test, vi } from "vitest";
import { WORDS } from "../../src/web/words/words.js";

vi.mock("../../sim/scenario/switches.js", async (original) => {
  const module = await original<{ SWITCHES: object }>();
  const counterImpales = { values: [false, true], about: "A blow back may impale", affects: ["combat"] };
  return { ...module, SWITCHES: { ...module.SWITCHES, counterImpales } };
});

test.each([
  ["en", "Yes"],
  ["ru", "Да"],
])("a switch that has no words of its own in %s is spelled out from its entry", (language, yes) => {
  const { switchName, switchAbout, switchValue } = WORDS[language];
  expect(switchName("counterImpales")).toBe("Counter impales");
  expect(switchAbout("counterImpales")).toBe("A blow back may impale.");
  const values = [true, "edged-only", "skill"].map((value) => switchValue("counterImpales", value));
  expect(values).toEqual([yes, "Edged only", "Skill"]);
});

test.each([
  ["+2.7 ± 0.1 points", "+2,7 ± 0,1 п. п."],
  ["under 0.0004%", "< 0,0004%"],
  ["0.2% (0.05 to 0.7)", "0,2% (0,05 – 0,7)"],
])("%s is %s in Russian", (english, russian) => {
  expect(WORDS.ru.figure(english).replaceAll("\u00a0", " ")).toBe(russian);
});
