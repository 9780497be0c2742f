import type { ComponentChildren, JSX } from "preact";
import { baseName } from "../../examples.js";
import { nameApart, textOf, withFields } from "../../form/entry.js";
import { useItem, usePage } from "../../page/context.js";
import { EMPTY } from "../../page/starters.js";
import type { Work } from "../../page/work.js";
import type { Item, View } from "../../saved.js";
import type { Words } from "../../words/words.js";
import { Field, once, Select } from "./controls.js";

const NAME_KEYS = { duel: "name", encounter: "title", rules: "name", editor: "file" } as const;

function typedName({ view, value }: Item): string {
  const name = textOf(value[NAME_KEYS[view]]);
  return view === "editor" ? baseName(name) : name;
}

/** A view's items by id, under names that tell them apart. */
export function namesIn(work: Work, view: View, words: Words): Map<string, string> {
  const names = new Map<string, string>();
  for (const item of work.list(view)) {
    const own = words.name(typedName(item)) || words.say(`${view}.unnamed`);
    names.set(item.id, nameApart(item.linked ? words.say("list.linked", { name: own }) : own, [...names.values()]));
  }
  return names;
}

/** The view's saved work. `children` are further ways to begin some. */
export function List({ view, children }: { readonly view: View; readonly children?: ComponentChildren }): JSX.Element {
  const { work, words, say } = usePage();
  const [value, , item] = useItem(view);
  const names = namesIn(work, view, words);
  const rename = (name: string): void =>
    work.update(item, (own) =>
      withFields(own, { [NAME_KEYS[view]]: view === "editor" ? name.slice(0, 255) : name || undefined }),
    );
  return (
    <div class="panel form list">
      <div class="picker">
        <Select
          label={say(`${view}.list`)}
          value={item.id}
          options={[...names]}
          set={(id) => work.open(work.list(view).find((each) => each.id === id)!)}
        />
        <button onClick={once(() => work.add(view, EMPTY[view]))}>{say("list.new")}</button>
      </div>
      <details>
        <summary>{say(children ? "list.moreWays" : "list.more")}</summary>
        {children}
        <Field label={say("list.name")} value={typedName(item)} set={rename} path={[NAME_KEYS[view]]} />
        <div class="row">
          <button onClick={once(() => work.add(view, value, { isCopy: true, linked: item.linked }))}>
            {say("list.copy")}
          </button>
          <button onClick={once(() => work.remove(item, names.get(item.id)!))}>{say("list.delete")}</button>
        </div>
      </details>
    </div>
  );
}
