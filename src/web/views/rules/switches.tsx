import type { JSX } from "preact";
import { PRESETS, SWITCH_NAMES, SWITCHES, type SwitchName } from "../../../../sim/scenario/switches.js";
import { useItem, usePage } from "../../page/context.js";
import type { Comparison } from "../../worker/rules.js";

/** Those that bear on the scenarios. A story may hold any kind of scene. */
export function switchesFor(known: readonly Comparison[]): readonly SwitchName[] {
  const bearing = SWITCH_NAMES.filter((name) => SWITCHES[name].affects.some((kind) => kind === known[0]?.kind));
  return bearing.length > 0 ? bearing : SWITCH_NAMES;
}

/** Undefined where the scenarios differ in it. */
export function ownValue(name: SwitchName, known: readonly Comparison[]): string | boolean | undefined {
  const [value, other] = new Set(known.map(({ switches }) => switches[name]));
  return other === undefined ? value : undefined;
}

function Switch({ name, own }: { readonly name: SwitchName; readonly own?: string | boolean }): JSX.Element {
  const { words, say } = usePage();
  const [{ flips }, set] = useItem("rules");
  const { [name]: chosen = own, ...others } = flips;
  return (
    <fieldset class={chosen === own ? "switch" : "switch flipped"}>
      <legend>{words.switchName(name)}</legend>
      <p class="small">{words.switchAbout(name)}</p>
      <div class="row">
        {SWITCHES[name].values.map((value) => (
          <label class="button">
            <input
              type="radio"
              name={name}
              checked={value === chosen}
              onChange={() => set({ flips: value === own ? others : { ...others, [name]: value } })}
            />
            {words.switchValue(name, String(value))} {value === own && <small>{say("rules.now")}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switches({ known }: { readonly known: readonly Comparison[] }): JSX.Element {
  const { words, say } = usePage();
  const [, set] = useItem("rules");
  return (
    <section class="panel form" aria-label={say("rules.switches")}>
      <h2>{say("rules.switches")}</h2>
      <div class="row presets" role="group" aria-label={say("rules.presets")}>
        <span class="small">{say("rules.presets")}</span>
        {Object.entries(PRESETS).map(([name, flips]) => (
          <button onClick={() => set({ flips })}>{words.maybe(`preset.${name}`) ?? name}</button>
        ))}
        <button class="quiet" onClick={() => set({ flips: {} })}>
          {say("rules.reset")}
        </button>
      </div>
      {switchesFor(known).map((name) => (
        <Switch key={name} name={name} own={ownValue(name, known)} />
      ))}
    </section>
  );
}
