import type { JSX } from "preact";
import type { Bounds } from "../../api/option.js";
import { DUEL_OPTIONS, GOAL_OPTIONS, GOALS } from "../../api/options.js";
import { usePage } from "../page/context.js";
import { useRun } from "../page/run.js";
import type { Saved } from "../saved.js";
import type { DuelQuestion } from "../worker/duel.js";
import { Advice, signed, verdictWords } from "./advice.js";
import { foeGroups, weaponOptions } from "./catalogue.js";
import { Field, Select } from "./controls.js";
import { Notes, Outcome, Ticker } from "./outcome.js";
import { Share } from "./transfer.js";

type Duel = Saved["duel"];

const NUMBERS = ["brawl", "dodge", "hp", "rounds"] as const;
type NumberField = (typeof NUMBERS)[number];

const BONUSES = ["-2", "-1", "", "1d4", "1d6", "2d6"];

function boundsOf(field: NumberField): Bounds {
  return { ...DUEL_OPTIONS, ...GOAL_OPTIONS }[field].bounds;
}

function numberIn(text: string, [least, most]: Bounds): number | undefined {
  const value = Number(/^\s*(\d+)\s*%?\s*$/.exec(text)?.[1]);
  return value >= least && value <= most ? value : undefined;
}

function unfitFields(duel: Duel): NumberField[] {
  return NUMBERS.filter(
    (key) => (key !== "rounds" || duel.goal === "hold-out") && numberIn(duel[key], boundsOf(key)) === undefined,
  );
}

function questionOf(duel: Duel): DuelQuestion | undefined {
  const { weapon, db, foe, paste, pick, goal } = duel;
  if (unfitFields(duel).length > 0 || !(foe || paste.trim())) return undefined;
  const read = (key: NumberField): number => numberIn(duel[key], boundsOf(key))!;
  return {
    brawl: read("brawl"),
    dodge: read("dodge"),
    hp: read("hp"),
    weapon,
    db,
    against: foe || { paste, pick },
    goal: goal === "hold-out" ? { goal, rounds: read("rounds") } : { goal },
  };
}

export function DuelView(): JSX.Element {
  const { words, saved, change } = usePage();
  const { duel } = saved;
  const say = words.duel;
  const set = (more: Partial<Duel>): void => change("duel", { ...duel, ...more });
  const run = useRun("duel", questionOf(duel));
  const { answer } = run;
  const unfit = unfitFields(duel);
  const field = (key: NumberField): JSX.Element => (
    <Field
      label={say[key]}
      value={duel[key]}
      numeric
      invalid={unfit.includes(key)}
      set={(text) => set({ [key]: text })}
    />
  );
  const said = answer && Object.values(verdictWords(answer, words)).join(". ");
  const read = !duel.foe && answer && !run.stale ? answer : undefined;
  return (
    <div class="split">
      <Ticker run={run}>{said}</Ticker>
      <div class="panel form">
        <div class="fields large">{(["brawl", "dodge", "hp"] as const).map(field)}</div>
        <div class="fields pair">
          <Select
            label={say.foe}
            value={duel.foe}
            set={(foe) => set({ foe })}
            options={[["", say.pasted]]}
            groups={foeGroups(words)}
          />
          <Select
            label={say.weapon}
            value={duel.weapon}
            set={(weapon) => set({ weapon })}
            options={weaponOptions(words, false)}
          />
        </div>
        {!duel.foe && (
          <label>
            <span>{say.paste}</span>
            <textarea
              rows={5}
              value={duel.paste}
              placeholder={words.pasteHint}
              spellcheck={false}
              onInput={({ currentTarget }) => set({ paste: currentTarget.value, pick: 0 })}
            />
          </label>
        )}
        {!duel.foe && answer && answer.names.length > 1 && (
          <Select
            label={say.pick}
            value={duel.pick}
            set={(pick) => set({ pick: Number(pick) })}
            options={answer.names.map((name, at) => [String(at), name])}
          />
        )}

        <Notes title={words.guessed} notes={read?.warnings ?? []} />
        <div class="fields pair">
          <Select
            label={say.goal}
            value={duel.goal}
            set={(goal) => set({ goal: goal as Duel["goal"] })}
            options={GOALS.map((goal) => [goal, say.goals[goal]])}
          />
          <Select
            label={say.db}
            value={duel.db}
            set={(db) => set({ db })}
            options={BONUSES.map((db) => [db, db ? signed(db) : say.noBonus])}
          />
          {duel.goal === "hold-out" && field("rounds")}
        </div>
        <div role="status">{unfit[0] && <p class="error">{say.unfit(say[unfit[0]], ...boundsOf(unfit[0]))}</p>}</div>
      </div>
      <Outcome run={run} method={answer?.advice && words.method(answer.advice)} said={said}>
        {answer && <Advice answer={answer} />}
        <Share shared={{ view: "duel", duel: duel.foe ? { ...duel, paste: "" } : duel }}>
          <button disabled={run.status !== "done"} onClick={() => print()}>
            {say.print}
          </button>
        </Share>
      </Outcome>
    </div>
  );
}
