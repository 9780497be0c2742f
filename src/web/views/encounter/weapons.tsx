import type { JSX } from "preact";
import { capitalised } from "../../../../reports/words.js";
import {
  inFull,
  textOf,
  valueOf,
  weaponName,
  weaponsOf,
  withFields,
  withWeapons,
  type Fields,
} from "../../form/entry.js";
import { usePage } from "../../page/context.js";
import { nameOptions, weaponNames } from "../parts/catalogue.js";
import { Check, Field, Picker, RemoveButton } from "../parts/controls.js";
import { SkillField } from "./numbers.js";
import type { Sheet } from "./sheet.js";

/** A weapon is put down before it can be removed, unless the catalogue can give it back as it was. */
function Weapon({ at, ...sheet }: Sheet & { readonly at: number }): JSX.Element {
  const { words, say } = usePage();
  const { entry, path, set } = sheet;
  const weapons = weaponsOf(entry);
  const weapon = weapons[at]!;
  const { skill = "brawl", damage, range, carried = true } = inFull(weapon);
  const name = words.name(weaponName(weapon));
  const edit = (more: Fields): void => set(withWeapons(entry, weapons.with(at, withFields(weapon, more))));
  const isPlain = Object.keys(weapon).join() === "use";
  const hasOwnChance = !/^\p{L}/u.test(textOf(skill));
  return (
    <div class="weapon" role="group" aria-label={name}>
      <div class="row">
        <Check
          label={<b>{capitalised(name)}</b>}
          checked={carried}
          set={(on) => edit({ carried: on ? undefined : false })}
        />
        {!carried && <span class="small">{say("weapon.left")}</span>}
        {(isPlain || !carried) && (
          <RemoveButton
            name={name}
            remove={() => set(withWeapons(entry, weapons.toSpliced(at, 1)), { what: "removed", name })}
          />
        )}
      </div>
      {!!carried && (
        <div class="fields pair">
          {hasOwnChance ? (
            <Field
              label={say("field.skill")}
              value={skill}
              numeric
              path={[...path, "weapons", at, "skill"]}
              set={(text) => edit({ skill: valueOf(text.replace(/\D/g, "")) ?? "" })}
            />
          ) : (
            <SkillField {...sheet} skill={textOf(skill).toLowerCase()} />
          )}
          <Field
            label={say("field.damage")}
            value={textOf(weapon.damage).replace("db", say("db"))}
            hint={words.damage(textOf(damage))}
            path={[...path, "weapons", at, "damage"]}
            set={(text) => edit({ damage: valueOf(text) })}
          />
        </div>
      )}
      {!!carried && hasOwnChance && (
        <div class="row">
          <p class="small">{say(range === undefined ? "weapon.ownChance" : "weapon.ownAim")}</p>
          {range === undefined && (
            <button class="quiet" onClick={() => edit({ skill: "brawl" })}>
              {say("weapon.useBrawl")}
            </button>
          )}
        </div>
      )}
    </div>
  );
}

export function Weapons(sheet: Sheet): JSX.Element {
  const { words, say } = usePage();
  const { entry, set } = sheet;
  const weapons = weaponsOf(entry);
  const groups = [
    [say("weapon.melee"), nameOptions(weaponNames(false).slice(1), words)],
    [say("weapon.ranged"), nameOptions(weaponNames(true), words)],
  ] as const;
  const give = (use: string): void => {
    const held = weapons.find((weapon) => weaponName(weapon) === use);
    const first = held ? withFields(held, { carried: undefined }) : { use };
    set(withWeapons(entry, [first, ...weapons.filter((weapon) => weapon !== held)]));
  };
  return (
    <>
      {weapons.map((weapon, at) => (
        <Weapon key={`${at} ${weaponName(weapon)}`} {...sheet} at={at} />
      ))}
      <Picker label={say("weapon.another")} action={say("weapon.give")} options={[]} groups={groups} use={give} />
    </>
  );
}
