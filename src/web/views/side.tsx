import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { capitalised } from "../../../reports/words.js";
import { askOnce } from "../page/ask.js";
import { usePage } from "../page/context.js";
import { encounterShape, type Encounter, type Entry } from "../saved.js";
import { foeGroups } from "./catalogue.js";
import { Combatant } from "./combatant.js";
import { Picker } from "./controls.js";
import { namedApart } from "./entry.js";
import { Notes, Problem } from "./outcome.js";
import { dropping, FileButton } from "./transfer.js";

export function Side({ name }: { readonly name: string }): JSX.Element {
  const page = usePage();
  const { words, saved, change, replace } = page;
  const say = words.encounter;
  const entries = saved.encounter.sides[name]!;
  const [paste, setPaste] = useState("");
  const [read, setRead] = useState<{ warnings?: readonly string[]; error?: string }>({});
  const adder = useRef<HTMLElement>(null);
  // The form may change while a sheet is being read.
  const latest = useRef(page);
  latest.current = page;

  function withEntries(list: readonly Entry[]): Encounter {
    const { encounter } = latest.current.saved;
    return { ...encounter, sides: { ...encounter.sides, [name]: [...list] } };
  }

  function add(more: readonly object[]): void {
    const { sides } = latest.current.saved.encounter;
    const newcomers = namedApart(more as Entry[], Object.values(sides).flat());
    const grown = encounterShape.safeParse(withEntries([...(sides[name] ?? []), ...newcomers]));
    if (grown.success) latest.current.change("encounter", grown.data);
    else setRead({ error: "The form cannot hold this. Write it as a scenario, in the editor." });
  }

  async function bring(given: readonly (string | File)[]): Promise<void> {
    try {
      const sheets = await Promise.all(given.map((each) => askOnce("characters", each)));
      setRead({ warnings: sheets.flatMap(({ warnings }) => warnings) });
      setPaste("");
      add(sheets.flatMap((sheet) => sheet.entries));
    } catch (error) {
      setRead({ error: (error as Error).message });
    }
  }

  const remove = (at: number, called: string): void => {
    replace("encounter", withEntries(entries.toSpliced(at, 1)), say.removed(called));
    adder.current?.focus();
  };

  return (
    <section class="panel side form" aria-label={words.name(name)} {...dropping((files) => void bring(files))}>
      <h2>{capitalised(words.name(name))}</h2>
      {entries.map((entry, at) => (
        <Combatant
          entry={entry}
          set={(edited) => change("encounter", withEntries(entries.with(at, edited)))}
          remove={(called) => remove(at, called)}
        />
      ))}
      <details class="add">
        <summary ref={adder}>{say.addSomeone}</summary>
        <Picker
          label={say.fromCatalogue}
          action={say.add}
          options={[]}
          groups={foeGroups(words)}
          use={(use) => add([{ use }])}
        />
        <label>
          <span>{say.paste}</span>
          <textarea
            rows={3}
            value={paste}
            placeholder={words.pasteHint}
            spellcheck={false}
            onInput={({ currentTarget }) => setPaste(currentTarget.value)}
          />
        </label>
        <div class="row">
          <button aria-disabled={!paste.trim()} onClick={() => paste.trim() && void bring([paste])}>
            {say.addPaste}
          </button>
          <FileButton label={say.addSheet} use={(files) => void bring(files)} />
        </div>
        <p class="small">{say.drop}</p>
      </details>
      <Problem error={read.error} />
      <Notes title={words.guessed} notes={read.warnings ?? []} />
    </section>
  );
}
