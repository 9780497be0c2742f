import type { JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { present } from "../../../../reports/words.js";
import { LIMITS } from "../../../../sim/limits.js";
import { baseOf, nameOf, textOf, valueOf, weaponName, weaponsOf, withFields } from "../../form/entry.js";
import { useItem, usePage } from "../../page/context.js";
import { Errors, Field, RemoveButton, Stepper, under } from "../parts/controls.js";
import { Problems, type Subject } from "../parts/findings.js";
import { Numbers, NUMBERS } from "./numbers.js";
import type { Sheet } from "./sheet.js";
import { Tactics, TACTICS } from "./tactics.js";
import { Weapons } from "./weapons.js";

const IN_FORM: readonly string[] = [
  ...NUMBERS,
  ...TACTICS,
  "name",
  "use",
  "count",
  "skills",
  "weapons",
  "tactics",
  "powers",
];

/** What is played though the form has no field for it. */
export function Unshown({ keys }: { readonly keys: readonly string[] }): JSX.Element | null {
  const { words, say } = usePage();
  const names = [...new Set(keys.map((key) => words.maybe(`unshown.${key}`) ?? say("unshown.other")))];
  return keys.length > 0 ? <p class="small">{say("sheet.unshown", { list: names.join(", ") })}</p> : null;
}

export function Combatant({
  remove,
  reinforce,
  subject,
  ...sheet
}: Sheet & { remove: (name: string) => void; reinforce: () => void; subject: Subject }): JSX.Element {
  const { words, say } = usePage();
  const [encounter] = useItem("encounter");
  const { entry, played, path, set } = sheet;
  const errors = under(useContext(Errors), path);
  const [open, setOpen] = useState(false);
  const isAtFault = errors.some((error) => error.path[path.length] !== "count");
  useEffect(() => setOpen((was) => was || isAtFault), [isAtFault]);
  const name = words.name(nameOf(entry)) || say("sheet.nameless");
  const arms = weaponsOf(entry).flatMap((weapon) => (weapon.carried === false ? [] : weaponName(weapon)));
  const brief = present([
    !!played?.hp &&
      say("stat.hp", { hp: present([played.now?.hp !== played.hp && played.now?.hp, played.hp]).join("/") }),
    (arms.length > 0 ? arms : ["unarmed"]).map(words.name).join(", "),
    words.maybe(`defend.${played?.tactics?.defend}`)?.toLowerCase(),
  ]);
  const unshown = [...Object.keys(entry), ...Object.keys(entry.tactics ?? {})].filter(
    (key) => !IN_FORM.includes(key) && !(key === "now" && encounter.now),
  );
  // A count of 1 would make "Ada" into "Ada 1". In a fight under way it keeps one of several numbered.
  const count = (text: string): unknown => (text === "1" && !encounter.now ? undefined : valueOf(text));
  const bringsAnother = (text: string): boolean => !!encounter.now && (entry.count ?? 1) === 1 && text === "2";
  return (
    <div class="combatant" role="group" aria-label={name}>
      <button class="opener" aria-expanded={open} onClick={() => setOpen(!open)}>
        <b>{name}</b>
        <span>{brief.join(" · ")}</span>
      </button>
      <Stepper
        bare
        label={say("field.count")}
        value={entry.count}
        hint={1}
        least={0}
        most={LIMITS.combatants}
        path={[...path, "count"]}
        set={(text) => set(withFields(entry, { count: valueOf(text) }))}
        step={(text) => (bringsAnother(text) ? reinforce() : set(withFields(entry, { count: count(text) })))}
      />
      {open && (
        <div class="form">
          <div class="picker">
            <Field
              label={say("field.name")}
              value={entry.name}
              hint={words.name(textOf(baseOf(entry).name))}
              path={[...path, "name"]}
              set={(text) => set(withFields(entry, { name: text || undefined }))}
            />
            <RemoveButton
              name={name}
              remove={() => {
                setOpen(false);
                remove(name);
              }}
            />
          </div>
          <Numbers {...sheet} />
          <Weapons {...sheet} />
          <Tactics {...sheet} />
          {!!played?.powers.length && (
            <p class="small">
              {say("sheet.powers", { list: played.powers.map((power) => words.name(power.name)).join(", ") })}
            </p>
          )}
          <Unshown keys={unshown} />
          <Problems findings={errors} subject={subject} />
        </div>
      )}
    </div>
  );
}
