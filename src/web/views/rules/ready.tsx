import type { JSX } from "preact";
import { capitalised } from "../../../../reports/words.js";
import type { RuleEntry } from "../../../../sim/catalog/entry.js";
import { HOUSE_RULES } from "../../../../sim/catalog/house-rules.js";
import { valueOf, withFields } from "../../form/entry.js";
import { usePage } from "../../page/context.js";
import { Check, Field, Fold } from "../parts/controls.js";
import { useTried } from "./tried.js";

/** The parameters that are numbers or dice. The rest are expressions, for those who write scenarios. */
function dialsOf({ params = {} }: RuleEntry): [string, unknown][] {
  return Object.entries(params).filter(([, value]) => /^\d/.test(String(value)));
}

function Ready({ rule, hasDials }: { readonly rule: RuleEntry; readonly hasDials?: boolean }): JSX.Element {
  const { words } = usePage();
  const [{ ready = {} }, set] = useTried();
  const { name } = rule;
  const params = ready[name];
  const put = (value: object | undefined): void => set({ ready: withFields(ready, { [name]: value }) });
  return (
    <div class="rule" role="group" aria-label={words.name(name)}>
      <Check label={<b>{capitalised(words.name(name))}</b>} checked={params} set={(on) => put(on ? {} : undefined)} />
      <p class="small">{words.about(rule, params)}</p>
      {hasDials && (
        <div class="fields three">
          {dialsOf(rule).map(([key, usual]) => (
            <Field
              label={words.maybe(`param.${key}`) ?? capitalised(key)}
              value={params?.[key]}
              hint={usual}
              path={["tried", "ready", name]}
              set={(text) => put(withFields(params, { [key]: valueOf(text) }))}
            />
          ))}
        </div>
      )}
    </div>
  );
}

/** `present` are the house rules that the scenarios have already. */
export function ReadyRules({ present }: { readonly present: readonly string[] }): JSX.Element {
  const { words, say } = usePage();
  const [{ ready = {}, off = [] }, set] = useTried();
  return (
    <section class="panel form ready" aria-label={say("rules.ready")}>
      <h2>{say("rules.ready")}</h2>
      {present.length > 0 && <p class="small">{say("rules.present")}</p>}
      {present.map((name) => (
        <Check
          label={capitalised(words.name(name))}
          checked={!off.includes(name)}
          set={(on) => set({ off: on ? off.filter((each) => each !== name) : [...off, name] })}
        />
      ))}
      <Fold title={say("rules.choose", { count: HOUSE_RULES.length })}>
        <div class="choices">
          {HOUSE_RULES.map((rule) => (
            <Ready key={rule.name} rule={rule} />
          ))}
        </div>
      </Fold>
      {HOUSE_RULES.filter(({ name }) => Object.hasOwn(ready, name)).map((rule) => (
        <Ready key={rule.name} rule={rule} hasDials />
      ))}
    </section>
  );
}
