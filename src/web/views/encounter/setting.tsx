import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { capitalised } from "../../../../reports/words.js";
import { SWITCH_NAMES } from "../../../../sim/scenario/switches.js";
import { STYLES } from "../../../../sim/scenario/tactics.js";
import { fieldsIn, ruleName, textOf, valueOf, withFields, type Fields } from "../../form/entry.js";
import { useItem, usePage } from "../../page/context.js";
import { nameOptions, presetOptions } from "../parts/catalogue.js";
import { Errors, Field, RemoveButton, Select } from "../parts/controls.js";
import { Unshown } from "./combatant.js";

const NUMBERS = { distance: 0, trials: 1_000_000, seed: 1 };
const IN_FORM = ["kind", "title", "sides", "rules", "houseRules", "surprise", "style", "now", ...Object.keys(NUMBERS)];

export function StyleChoice(): JSX.Element {
  const { words, say } = usePage();
  const [{ style = "plain" }, set] = useItem("encounter");
  return (
    <div class="panel form">
      <Select
        label={say("encounter.style")}
        value={style}
        options={words.choices("style", STYLES)}
        path={["style"]}
        set={(chosen) => set({ style: chosen })}
      />
      <p class="small">{words.maybe(`style.${textOf(style)}.about`)}</p>
    </div>
  );
}

export function Setting(): JSX.Element {
  const { work, words, say } = usePage();
  const [encounter, , item] = useItem("encounter");
  const set = (more: Fields, removed?: string): void =>
    work.update(item, (value) => withFields(value, more), removed ? { what: "removed", name: removed } : undefined);
  const isAtFault = useContext(Errors).some(({ path: [key = "sides"] }) => key !== "sides");
  const { preset = "house", ...switches } =
    typeof encounter.rules === "object" ? encounter.rules : { preset: encounter.rules };
  const setRules = (rules: Fields, removed?: string): void =>
    set({ rules: Object.keys(rules).length > 1 ? rules : rules.preset }, removed);
  const surprise = fieldsIn(encounter.surprise);
  const houseRules = [encounter.houseRules ?? []].flat();
  const changes = [
    ...SWITCH_NAMES.filter((name) => name in switches).map((name) => {
      const label = `${words.switchName(name)}: ${words.switchValue(name, textOf(fieldsIn(switches)[name]))}`;
      return [label, () => setRules(withFields({ preset, ...switches }, { [name]: undefined }), label)] as const;
    }),
    ...houseRules.map((rule, at) => {
      const label = capitalised(words.name(ruleName(rule)));
      return [
        label,
        () => set({ houseRules: houseRules.length > 1 ? houseRules.toSpliced(at, 1) : undefined }, label),
      ] as const;
    }),
  ];
  return (
    <details class="panel setting" ref={(details) => (isAtFault ? details?.setAttribute("open", "") : undefined)}>
      <summary>{say("encounter.setting", { count: changes.length })}</summary>
      <div class="fields pair">
        <Select
          label={say("field.rules")}
          value={preset}
          options={presetOptions(words)}
          path={["rules"]}
          set={(name) => setRules({ preset: name, ...switches })}
        />
        <Select
          label={say("field.surprise")}
          value={surprise.by}
          options={[["", say("nobody")], ...nameOptions(Object.keys(encounter.sides), words)]}
          path={["surprise"]}
          set={(by) => set({ surprise: by ? { ...surprise, by } : undefined })}
        />
      </div>
      {changes.map(([label, remove]) => (
        <div class="row">
          <p>{label}</p>
          <RemoveButton name={label} remove={remove} />
        </div>
      ))}
      <div class="fields">
        {(["distance", "trials", "seed"] as const).map((key) => (
          <Field
            label={say(`field.${key}`)}
            value={encounter[key]}
            hint={NUMBERS[key]}
            numeric
            path={[key]}
            set={(text) => set({ [key]: valueOf(text) })}
          />
        ))}
      </div>
      <Unshown keys={Object.keys(encounter).filter((key) => !IN_FORM.includes(key))} />
    </details>
  );
}
