import type { JSX } from "preact";
import { capitalised } from "../../../reports/words.js";
import { PRESETS } from "../../../sim/scenario/switches.js";
import { EXAMPLES } from "../examples.js";
import { usePage } from "../page/context.js";
import { encounterShape, type Encounter } from "../saved.js";
import { Field, Picker, Select, textOf, valueOf } from "./controls.js";

/** The example fights that need no other file. */
const FIGHTS = new Map(
  EXAMPLES.flatMap(({ file, text, data }) => {
    const fight = encounterShape.safeParse(data).data;
    return fight && !/\bfrom:/.test(text) ? [[file, fight] as const] : [];
  }),
);

const SETTINGS = { distance: 0, trials: 1_000_000, seed: 1 };

export function Setting({ open }: { readonly open: (fight: Encounter) => void }): JSX.Element {
  const { words, saved, change } = usePage();
  const { encounter } = saved;
  const say = words.encounter;
  const set = (more: Partial<Encounter>): void => change("encounter", { ...encounter, ...more });
  const { rules = "house" } = encounter;
  const presets = Object.keys(PRESETS).map((name) => [name, words.preset(name)] as const);
  const sides = Object.keys(encounter.sides).map((name) => [name, capitalised(words.name(name))] as const);
  const surprise: { by?: unknown } = typeof encounter.surprise === "object" ? { ...encounter.surprise } : {};
  const custom = typeof rules !== "string";
  return (
    <details class="panel form">
      <summary>{say.setting}</summary>
      <Picker
        label={words.example}
        action={words.open}
        options={[...FIGHTS].map(([file, { title }]) => [file, words.name(textOf(title) || file)])}
        use={(file) => open(FIGHTS.get(file)!)}
      />
      <Field label={say.title} value={encounter.title} set={(title) => set({ title: title || undefined })} />
      <div class="fields pair">
        <Select
          label={say.rules}
          value={custom ? "" : rules}
          options={custom ? [["", say.ownRules], ...presets] : presets}
          set={(preset) => set({ rules: preset })}
        />
        <Select
          label={say.surprise}
          value={surprise.by}
          options={[["", say.noSurprise], ...sides]}
          set={(by) => set({ surprise: by ? { ...surprise, by } : undefined })}
        />
      </div>
      <div class="fields">
        {(["distance", "trials", "seed"] as const).map((key) => (
          <Field
            label={say[key]}
            value={encounter[key]}
            hint={SETTINGS[key]}
            numeric
            set={(text) => set({ [key]: valueOf(text) })}
          />
        ))}
      </div>
    </details>
  );
}
