import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../../sim/limits.js";
import { nameApart } from "../../form/entry.js";
import { BLOWS, kindOf, KINDS, newRule, ROLLS, WHEN, WHO } from "../../form/own-rules.js";
import { usePage } from "../../page/context.js";
import { Check, Field, once, RemoveButton, Select, TextArea } from "../parts/controls.js";
import { useTried } from "./tried.js";

function Form({ at }: { readonly at: number }): JSX.Element {
  const { words, say } = usePage();
  const [{ own = [] }, set] = useTried();
  const rule = own[at]!;
  const kind = kindOf(rule);
  const edit = (more: object): void => set({ own: own.with(at, { ...rule, ...more }) });
  const control = (
    key: "name" | "kind" | "who" | "when" | "roll" | "blow" | "amount" | "text",
  ): Parameters<typeof Field>[0] => ({
    label: say(`own.${key}`),
    value: rule[key],
    path: ["tried", "own", at, key],
    set: (text) => edit({ [key]: text }),
  });
  const choice = (key: "kind" | "who" | "when" | "roll" | "blow", choices: object): JSX.Element => (
    <Select {...control(key)} options={words.choices(`own.${key}`, Object.keys(choices))} />
  );
  return (
    <div class="form">
      <div class="picker">
        <Field {...control("name")} />
        <RemoveButton
          name={rule.name}
          remove={() => set({ own: own.toSpliced(at, 1) }, { what: "removed", name: rule.name })}
        />
      </div>
      {choice("kind", { ...KINDS, text: undefined })}
      {kind ? (
        <>
          <div class="fields roomy">
            {choice("who", WHO)}
            {kind.asks.includes("roll") && choice("roll", ROLLS)}
            {kind.asks.includes("blow") && choice("blow", BLOWS)}
            {kind.asks.includes("amount") && <Field {...control("amount")} />}
          </div>
          {kind.on !== "start" && choice("when", WHEN)}
          {kind.on !== "start" && (
            <Check label={say("own.once")} checked={rule.once} set={(on) => edit({ once: on })} />
          )}
        </>
      ) : (
        <TextArea {...control("text")} path={["tried", "own", at]} rows={5} />
      )}
    </div>
  );
}

export function OwnRules(): JSX.Element {
  const { say } = usePage();
  const [{ own = [] }, set] = useTried();
  const [opened, setOpened] = useState<number>();
  const add = (): void => {
    const names = own.map(({ name }) => name);
    set({ own: [...own, newRule(nameApart(say("own.unnamed"), names))] });
    setOpened(own.length);
  };
  return (
    <section class="panel form own" aria-label={say("rules.own")}>
      <h2>{say("rules.own")}</h2>
      {own.map((rule, at) => (
        <div class="rule" role="group" aria-label={rule.name}>
          <div class="row">
            <Check
              label={<b>{rule.name}</b>}
              checked={rule.enabled}
              set={(enabled) => set({ own: own.with(at, { ...rule, enabled }) })}
            />
            <button
              class="quiet"
              aria-expanded={opened === at}
              onClick={() => setOpened(opened === at ? undefined : at)}
            >
              {say(opened === at ? "own.close" : "own.edit")}
            </button>
          </div>
          {opened === at && <Form at={at} />}
        </div>
      ))}
      <button disabled={own.length >= LIMITS.entries} onClick={once(add)}>
        {say("own.add")}
      </button>
    </section>
  );
}
