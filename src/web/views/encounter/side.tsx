import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { capitalised } from "../../../../reports/words.js";
import { LIMITS } from "../../../../sim/limits.js";
import type { Note } from "../../../import/notes.js";
import { namedApart, withSide } from "../../form/entry.js";
import { reinforced, withoutTurn } from "../../form/position.js";
import { understoodEntry } from "../../form/understood.js";
import { askOnce } from "../../page/ask.js";
import { useItem, usePage } from "../../page/context.js";
import type { Notice } from "../../page/work.js";
import { encounterShape, type Entry } from "../../saved.js";
import { refusal } from "../../trouble.js";
import type { Played } from "../../worker/cast.js";
import { useAttempt } from "../parts/attempt.js";
import { foeGroups } from "../parts/catalogue.js";
import { Check, once, Picker, TextArea } from "../parts/controls.js";
import { ImportNotes, Problems, type Subject } from "../parts/findings.js";
import { dropping, FileButton } from "../parts/transfer.js";
import { Combatant } from "./combatant.js";

interface SideProps {
  readonly name: string;
  readonly played: readonly (Played | undefined)[];
  readonly subject: Subject;
}

export function Side({ name, played, subject }: SideProps): JSX.Element {
  const { work, words, say } = usePage();
  const [encounter, , item] = useItem("encounter");
  const entries = encounter.sides[name]!;
  const [paste, setPaste] = useState("");
  const [keepsWounds, setKeepsWounds] = useState(false);
  const [notes, setNotes] = useState<readonly Note[]>([]);
  const [errors, attempt] = useAttempt();
  const [beganEmpty] = useState(entries.length === 0);
  const adder = useRef<HTMLElement>(null);
  const isReading = useRef(false);

  /** One who is renamed or gone can no longer be the one whose turn it is. */
  const edit = (change: (list: Entry[]) => Entry[], notice?: Notice): void =>
    work.update(item, (value) => withoutTurn(value, withSide(value, name, change)), notice);

  function add(more: readonly object[]): void {
    work.update(item, (value) => {
      const newcomers = namedApart(more.map(understoodEntry), Object.values(value.sides).flat());
      const grown = withSide(value, name, (list) => [...list, ...newcomers]);
      if (!encounterShape.safeParse(grown).success) throw refusal({ code: "tooMany", most: LIMITS.combatants });
      return grown;
    });
  }

  async function bring(all: readonly (string | File)[]): Promise<void> {
    const sheets = await Promise.all(all.map((given) => askOnce("characters", { given, now: keepsWounds })));
    add(sheets.flatMap((sheet) => sheet.entries));
    setNotes(sheets.flatMap((sheet) => sheet.notes));
  }

  async function bringPaste(): Promise<void> {
    if (isReading.current || !paste.trim()) return;
    isReading.current = true;
    await bring([paste]).finally(() => (isReading.current = false));
    setPaste((typed) => (typed === paste ? "" : typed));
  }

  const bringFiles = (files: File[]): void => attempt(() => bring(files));
  return (
    <section class="panel side form" aria-label={words.name(name)} {...dropping(bringFiles)}>
      <h2>{capitalised(words.name(name))}</h2>
      {entries.map((entry, at) => (
        <Combatant
          entry={entry}
          played={played.length === entries.length ? played[at] : undefined}
          path={["sides", name, at]}
          subject={subject}
          set={(edited, notice) => edit((list) => list.with(at, edited), notice)}
          reinforce={() => edit((list) => reinforced(list, at))}
          remove={(called) => {
            edit((list) => list.toSpliced(at, 1), { what: "removed", name: called });
            adder.current?.focus();
          }}
        />
      ))}
      <details class="add" open={beganEmpty}>
        <summary ref={adder}>{say("add.someone")}</summary>
        <Picker
          label={say("add.fromCatalogue")}
          action={say("add")}
          options={[]}
          groups={foeGroups(words)}
          use={(use) => attempt(async () => add([{ use }]))}
        />
        <TextArea label={say("add.paste")} rows={3} value={paste} hint={say("pasteHint")} set={setPaste} />
        <Check label={say("add.keepWounds")} checked={keepsWounds} set={setKeepsWounds} />
        <div class="row">
          <button aria-disabled={!paste.trim()} onClick={once(() => attempt(bringPaste))}>
            {say("add.thePaste")}
          </button>
          <FileButton label={say("add.sheet")} use={bringFiles} />
          <button onClick={once(() => attempt(async () => add([{ name: say("add.newcomer") }])))}>
            {say("add.blank")}
          </button>
        </div>
        <p class="small">{say("add.drop")}</p>
      </details>
      <Problems findings={errors} />
      <ImportNotes notes={notes} />
    </section>
  );
}
