import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BASE_SKILLS } from "../../../sim/scenario/skills.js";
import { DEFAULT_TACTICS, DEFENCES, MANEUVER_GOALS, TARGETS } from "../../../sim/scenario/tactics.js";
import { usePage } from "../page/context.js";
import type { Entry } from "../saved.js";
import { weaponOptions } from "./catalogue.js";
import { Field, Picker, Select, textOf, valueOf, type Option } from "./controls.js";
import { baseOf, skillOf, weaponName, weaponsOf, withKey, type Weapon } from "./entry.js";

interface Props {
  readonly entry: Entry;
  readonly set: (entry: Entry) => void;
}

const CHARACTERISTICS = ["str", "con", "siz", "dex", "int", "pow"];
const BODY = [...CHARACTERISTICS, "hp", "armor"];
const AVERAGE = 50;
const IN_FORM = new Set([...BODY, "name", "use", "count", "skills", "weapons", "tactics"]);
const TACTICS_IN_FORM = new Set(["defend", "target", "weapon", "maneuver", "fleeAtHp", "shots"]);

function Numbers({ entry, set }: Props): JSX.Element {
  const { words } = usePage();
  const base = baseOf(entry);
  const wielded = weaponsOf(entry)
    .map(skillOf)
    .flatMap((skill) => (typeof skill === "string" ? skill.toLowerCase() : []));
  const skills = [...new Set(["brawl", "dodge", ...wielded, "first aid"])];
  return (
    <div class="fields four">
      {BODY.map((key) => (
        <Field
          label={words.skill(key)}
          value={entry[key]}
          hint={base[key] ?? (CHARACTERISTICS.includes(key) ? AVERAGE : words.encounter.usual)}
          set={(text) => set(withKey(entry, key, valueOf(text)))}
        />
      ))}
      {skills.map((key) => (
        <Field
          key={key}
          label={words.skill(key)}
          value={entry.skills?.[key]}
          hint={base.skills?.[key] ?? BASE_SKILLS.get(key) ?? words.encounter.usual}
          set={(text) => set({ ...entry, skills: withKey(entry.skills, key, valueOf(text)) })}
        />
      ))}
    </div>
  );
}

function Weapons({ entry, set }: Props): JSX.Element {
  const { words } = usePage();
  const say = words.encounter;
  const weapons = weaponsOf(entry);
  const arm = (list: Weapon[]): void => {
    const lost = entry.tactics?.weapon !== undefined && !list.map(weaponName).includes(textOf(entry.tactics.weapon));
    set({ ...entry, weapons: list, ...(lost && { tactics: withKey(entry.tactics, "weapon", undefined) }) });
  };
  const groups = [
    [say.melee, weaponOptions(words, false).slice(1)],
    [say.ranged, weaponOptions(words, true)],
  ] as const;
  return (
    <>
      <div class="row">
        {weapons
          .map(weaponName)
          .map(words.name)
          .map((name, at) => (
            <button class="chip" aria-label={say.remove(name)} onClick={() => arm(weapons.toSpliced(at, 1))}>
              {name} ×
            </button>
          ))}
      </div>
      <Picker
        label={say.addWeapon}
        action={say.give}
        options={[]}
        groups={groups}
        use={(name) => arm([name, ...weapons.filter((own) => own !== name)])}
      />
    </>
  );
}

function Tactics({ entry, set }: Props): JSX.Element {
  const { words } = usePage();
  const say = words.encounter;
  const { defend, target } = DEFAULT_TACTICS;
  const tactics: Record<string, unknown> = { defend, target, ...baseOf(entry).tactics, ...entry.tactics };
  const order = (key: string) => (text: string) =>
    set({ ...entry, tactics: withKey(entry.tactics, key, valueOf(text)) });
  const choice = (key: "defend" | "target" | "maneuver" | "weapon", options: readonly Option[]): JSX.Element => (
    <Select label={say[key]} value={tactics[key]} set={order(key)} options={options} />
  );
  return (
    <div class="fields pair">
      {choice(
        "defend",
        DEFENCES.map((each) => [each, words.defences[each]]),
      )}
      {choice(
        "target",
        TARGETS.map((each) => [each, say.targets[each]]),
      )}
      {choice("weapon", [
        ["", say.anyWeapon],
        ...weaponsOf(entry)
          .map(weaponName)
          .map((name) => [name, words.name(name)] as const),
      ])}
      {choice("maneuver", [
        ["", say.noManeuver],
        ...MANEUVER_GOALS.map((each) => [each, say.maneuvers[each]] as const),
      ])}
      <Field label={say.fleeAtHp} value={tactics.fleeAtHp} hint={say.never} numeric set={order("fleeAtHp")} />
      <Field label={say.shots} value={tactics.shots} hint={DEFAULT_TACTICS.shots} numeric set={order("shots")} />
    </div>
  );
}

/** The buttons are for a finger or a mouse: the keyboard has the field's own arrow keys. */
function Count({ entry, set }: Props): JSX.Element {
  const say = usePage().words.encounter;
  const step = (by: number): JSX.Element => {
    const count = Math.max(0, (Number(textOf(entry.count) || 1) || 0) + by);
    // A count of 1 would make "Ada" into "Ada 1".
    const press = (): void => set(withKey(entry, "count", count === 1 ? undefined : count));
    return (
      <button class="quiet" tabIndex={-1} aria-label={by > 0 ? say.more : say.fewer} onClick={press}>
        {by > 0 ? "+" : "−"}
      </button>
    );
  };
  return (
    <div class="count">
      {step(-1)}
      <input
        type="number"
        min={0}
        aria-label={say.count}
        value={textOf(entry.count)}
        placeholder="1"
        onInput={({ currentTarget }) => set(withKey(entry, "count", valueOf(currentTarget.value)))}
      />
      {step(1)}
    </div>
  );
}

export function Combatant({ entry, set, remove }: Props & { readonly remove: (name: string) => void }): JSX.Element {
  const { words } = usePage();
  const say = words.encounter;
  const [open, setOpen] = useState(false);
  const usual = words.name(textOf(baseOf(entry).name));
  const name = words.name(textOf(entry.name)) || usual;
  const arms = weaponsOf(entry).map(weaponName);
  const defend = DEFENCES.find((each) => each === entry.tactics?.defend) ?? DEFAULT_TACTICS.defend;
  const unshown = [
    ...Object.keys(entry).filter((key) => !IN_FORM.has(key)),
    ...Object.keys(entry.tactics ?? {}).filter((key) => !TACTICS_IN_FORM.has(key)),
  ];
  return (
    <div class="combatant" role="group" aria-label={name}>
      <button class="opener" aria-expanded={open} onClick={() => setOpen(!open)}>
        <b>{name || say.nameless}</b>
        <span>
          {(arms.length > 0 ? arms : ["unarmed"]).map(words.name).join(", ")} · {words.defences[defend].toLowerCase()}
        </span>
      </button>
      <Count entry={entry} set={set} />
      {open && (
        <div class="form">
          <div class="picker">
            <Field
              label={say.name}
              value={entry.name}
              hint={usual}
              set={(text) => set(withKey(entry, "name", text || undefined))}
            />
            <button
              aria-label={say.remove(name)}
              onClick={() => {
                setOpen(false);
                remove(name);
              }}
            >
              {say.removeShort}
            </button>
          </div>
          <Numbers entry={entry} set={set} />
          <Weapons entry={entry} set={set} />
          <Tactics entry={entry} set={set} />
          {unshown.length > 0 && <p class="small">{say.unshown(unshown.join(", "))}</p>}
        </div>
      )}
    </div>
  );
}
