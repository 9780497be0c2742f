import type { JSX } from "preact";
import { BASE_SKILLS } from "../../../../sim/scenario/skills.js";
import { baseOf, inFull, textOf, valueOf, weaponsOf, withFields, withInner } from "../../form/entry.js";
import { usePage } from "../../page/context.js";
import { Field } from "../parts/controls.js";
import type { Sheet } from "./sheet.js";

export const NUMBERS = [
  "str",
  "con",
  "siz",
  "dex",
  "int",
  "pow",
  "san",
  "luck",
  "hp",
  "db",
  "build",
  "armor",
  "attacks",
] as const;

/** What each derived value follows from. */
const SOURCES = { hp: ["con", "siz"], db: ["str", "siz"], build: ["str", "siz"] } as const;

/** Says where a stated value stands in the way of the characteristics, and offers what they give. */
function Overrides({ entry, played, set }: Sheet): JSX.Element | null {
  const { words, say } = usePage();
  if (!played) return null;
  const { byFormula } = played;
  const stated = (["hp", "db", "build"] as const).filter(
    (key) => played[key] !== byFormula[key] && SOURCES[key].some((source) => source in entry),
  );
  if (stated.length === 0) return null;
  // The catalogue's own figure can be covered by another, but not taken away.
  const base = baseOf(entry);
  const freed = stated
    .filter((key) => !(key in base) || byFormula[key] !== null)
    .map((key) => [key, key in base ? byFormula[key] : undefined] as const);
  const values = stated.map((key) => `${words.skill(key)} ${byFormula[key] ?? say("sheet.rolled")}`).join(", ");
  return (
    <div class="notes row">
      <p>{say("sheet.overridden", { values })}</p>
      {freed.length > 0 && (
        <button onClick={() => set(withFields(entry, Object.fromEntries(freed)))}>{say("sheet.derive")}</button>
      )}
    </div>
  );
}

export function SkillField({ entry, played, path, set, skill }: Sheet & { readonly skill: string }): JSX.Element {
  const { words, say } = usePage();
  const unstated = skill === "dodge" ? played && say(played.noDodge ? "none" : "sheet.rolled") : BASE_SKILLS.get(skill);
  return (
    <Field
      label={words.skill(skill)}
      value={entry.skills?.[skill]}
      hint={played?.skills[skill] ?? baseOf(entry).skills?.[skill] ?? unstated}
      path={[...path, "skills", skill]}
      set={(text) => set(withInner(entry, "skills", { [skill]: valueOf(text) }))}
    />
  );
}

export function Numbers(sheet: Sheet): JSX.Element {
  const { words, say } = usePage();
  const { entry, played, path, set } = sheet;
  const base = baseOf(entry);
  const wielded = weaponsOf(entry).map((weapon) => inFull(weapon).skill ?? "brawl");
  // A weapon's skill stands beside the weapon.
  const skills = [...new Set(["brawl", "dodge", "first aid", ...Object.keys(entry.skills ?? {})])].filter(
    (skill) => !wielded.includes(skill),
  );
  const lacking = (key: string): string =>
    say(key === "int" || (key === "san" && played?.sanityLoss) ? "none" : "sheet.rolled");
  // Armor and attacks that are dice are played as a power, and the sheet's own figure is then only their usual one.
  const hint = (key: (typeof NUMBERS)[number]): unknown =>
    textOf(base[key]) || (played && (played[key] ?? lacking(key)));
  return (
    <>
      <div class="fields four">
        {NUMBERS.map((key) => (
          <Field
            label={words.skill(key)}
            value={entry[key]}
            hint={hint(key)}
            path={[...path, key]}
            set={(text) => set(withFields(entry, { [key]: valueOf(text) }))}
          />
        ))}
      </div>
      <Overrides {...sheet} />
      <div class="fields three">
        {skills.map((skill) => (
          <SkillField key={skill} {...sheet} skill={skill} />
        ))}
      </div>
    </>
  );
}
