import type { JSX } from "preact";
import { BEST, DEFENCES, MANEUVER_GOALS, STYLES, TARGETS } from "../../../../sim/scenario/tactics.js";
import { textOf, valueOf, weaponName, weaponsOf, withInner } from "../../form/entry.js";
import { usePage } from "../../page/context.js";
import { nameOptions } from "../parts/catalogue.js";
import { Field, Select, type Option } from "../parts/controls.js";
import type { Sheet } from "./sheet.js";

export const TACTICS = ["style", "defend", "target", "weapon", "maneuver", "fleeAtHp", "shots"] as const;
type Tactic = (typeof TACTICS)[number];

export function Tactics({ entry, played, path, set }: Sheet): JSX.Element {
  const { words, say } = usePage();
  const control = (key: Tactic): Parameters<typeof Field>[0] => ({
    label: say(`field.${key}`),
    value: entry.tactics?.[key],
    path: [...path, "tactics", key],
    set: (text) => set(withInner(entry, "tactics", { [key]: valueOf(text) })),
  });
  /** The first option leaves it to the catalogue and the style, and says what that comes to. */
  const choice = (key: Tactic, options: readonly Option[]): JSX.Element => {
    const isLeft = entry.tactics?.[key] === undefined;
    const usual = isLeft && options.find(([each]) => each === played?.tactics?.[key])?.[1];
    return (
      <Select
        {...control(key)}
        options={[["", usual ? say("sheet.usually", { usual }) : say("sheet.usual")], ...options]}
      />
    );
  };
  const carried = weaponsOf(entry).filter((weapon) => weapon.carried !== false);
  const shots = textOf(played?.tactics?.shots);
  return (
    <div class="fields roomy">
      {choice("style", words.choices("style", STYLES))}
      {choice("defend", words.choices("defend", DEFENCES))}
      {choice("target", words.choices("target", TARGETS))}
      {choice("weapon", [
        [BEST, say("weapon.best")],
        ...nameOptions([...new Set([...carried.map(weaponName), "unarmed"])], words),
      ])}
      {choice("maneuver", words.choices("maneuver", ["none", ...MANEUVER_GOALS]))}
      <Field {...control("fleeAtHp")} hint={played?.tactics?.fleeAtHp ?? say("sheet.unset")} numeric />
      <Field {...control("shots")} hint={words.maybe(`shots.${shots}`) ?? shots} numeric />
    </div>
  );
}
