import type { JSX } from "preact";
import { GOALS } from "../../../api/options.js";
import { useItem, usePage } from "../../page/context.js";
import { useRun } from "../../page/run.js";
import type { Duel } from "../../saved.js";
import type { DuelAnswer } from "../../worker/duel.js";
import { foeGroups, nameOptions, presetOptions, weaponNames } from "../parts/catalogue.js";
import { Check, Field, Select, Stepper, TextArea } from "../parts/controls.js";
import { ImportNotes } from "../parts/findings.js";
import { List } from "../parts/list.js";
import { Split } from "../parts/outcome.js";
import { Share } from "../parts/transfer.js";
import { Advice, signed, Verdict, verdictWords } from "./advice.js";
import {
  boundsOf,
  errorsIn,
  hitPointsStepped,
  hitPointsTyped,
  LEFT,
  numberIn,
  questionOf,
  type NumberField,
} from "./question.js";

const BONUSES = ["-2", "-1", "", "1d4", "1d6", "2d6"];
/** Another foe has its own hit points and weapon. */
const NEW_FOE = { foeHp: undefined, foeHpLeft: undefined, foeWeapon: undefined };

/** One who types "4/12", in either field, goes on from the slash in that of the maximum. */
function slashMovesOn(event: InputEvent, setLeft: (text: string) => void): void {
  if (event.data !== "/") return;
  event.preventDefault();
  const [, most] = (event.currentTarget as Element).querySelectorAll("input");
  if (event.target === most) setLeft(most.value);
  most!.focus();
  most!.select();
}

/** `usual` is what empty fields stand for. */
function HitPoints(props: { most: keyof typeof LEFT; usual?: { left?: number; most: number | null } }): JSX.Element {
  const { say } = usePage();
  const [duel, set] = useItem("duel");
  const { most, usual } = props;
  const full = numberIn(duel[most]) || usual?.most || undefined;
  // A pasted foe that is hurt stays so when its maximum is changed.
  const pasted = !duel[most] && !duel[LEFT[most]] && usual?.left !== usual?.most && usual?.left;
  const change = (fields: Partial<Duel>): void =>
    set({ ...fields, ...(pasted && fields[LEFT[most]] === undefined && { [LEFT[most]]: String(pasted) }) });
  const stepper = (field: NumberField, hint: unknown, top: number | undefined): JSX.Element => (
    <Stepper
      label={say(`duel.${field}`)}
      value={duel[field]}
      hint={hint}
      path={[field]}
      least={1}
      most={top ?? boundsOf(field, duel)[1]}
      set={(text) => change(hitPointsTyped(most, field, text))}
      step={(text) => change(hitPointsStepped(duel, most, field, text))}
    />
  );
  return (
    <div
      class="fields pair large"
      onBeforeInput={(event) => slashMovesOn(event, (text) => set({ [LEFT[most]]: text }))}
    >
      {stepper(LEFT[most], (!duel[most] && usual?.left) || full, full)}
      {stepper(most, usual?.most, undefined)}
    </div>
  );
}

function Self(): JSX.Element {
  const { words, say } = usePage();
  const [duel, set] = useItem("duel");
  return (
    <section class="panel form" aria-label={say("duel.you")}>
      <div class="fields pair large">
        {(["brawl", "dodge"] as const).map((key) => (
          <Field
            label={say(`duel.${key}`)}
            value={duel[key]}
            numeric
            path={[key]}
            set={(text) => set({ [key]: text })}
          />
        ))}
      </div>
      <HitPoints most="hp" />
      <div class="row">
        {(["majorWound", "outnumbered"] as const).map((key) => (
          <Check label={say(`duel.${key}`)} checked={duel[key]} set={(on) => set({ [key]: on || undefined })} />
        ))}
      </div>
      <div class="fields pair">
        <Select
          label={say("duel.weapon")}
          value={duel.weapon}
          set={(weapon) => set({ weapon })}
          options={nameOptions(weaponNames(false), words)}
        />
        <Select
          label={words.skill("db")}
          value={duel.db}
          set={(db) => set({ db })}
          options={BONUSES.map((db) => [db, db ? signed(db) : say("none")])}
        />
      </div>
    </section>
  );
}

function Foe({ answer, isRead }: { readonly answer?: DuelAnswer; readonly isRead: boolean }): JSX.Element {
  const { words, say } = usePage();
  const [duel, set] = useItem("duel");
  const own = answer?.weapons ?? [];
  const others = weaponNames(false).filter((name) => !own.includes(name));
  return (
    <section class="panel form" aria-label={say("duel.foe")}>
      <div class="fields pair">
        <Select
          label={say("duel.foe")}
          value={duel.foe}
          set={(foe) => set({ foe, ...NEW_FOE })}
          options={[["", say("duel.pasted")]]}
          groups={foeGroups(words)}
        />
        <Stepper
          label={say("duel.foes")}
          value={duel.foes}
          hint={1}
          path={["foes"]}
          least={1}
          most={boundsOf("foes", duel)[1]}
          set={(foes) => set({ foes })}
        />
      </div>
      {!duel.foe && (
        <>
          <TextArea
            label={say("duel.paste")}
            rows={5}
            value={duel.paste}
            hint={say("pasteHint")}
            set={(paste) => set({ paste, pick: 0, ...NEW_FOE })}
          />
          {isRead && answer && answer.names.length > 1 && (
            <Select
              label={say("duel.pick")}
              value={duel.pick}
              set={(pick) => set({ pick: Number(pick), ...NEW_FOE })}
              options={answer.names.map((name, at) => [String(at), name])}
            />
          )}
          {isRead && answer && <ImportNotes notes={answer.notes} />}
        </>
      )}
      <HitPoints most="foeHp" usual={answer && { left: answer.foe.now?.hp, most: answer.foe.hp }} />
      <Select
        label={say("duel.foeWeapon")}
        value={duel.foeWeapon}
        set={(name) => set({ foeWeapon: name || undefined })}
        options={[
          ["", say("duel.ownWeapon", { name: words.name(own[0] ?? "unarmed") })],
          ...nameOptions(own.slice(1), words),
        ]}
        groups={[[say("catalogue.weapons"), nameOptions(others, words)]]}
      />
    </section>
  );
}

function Aim(): JSX.Element {
  const { words, say } = usePage();
  const [duel, set] = useItem("duel");
  return (
    <div class="panel form">
      <div class="fields pair">
        <Select
          label={say("duel.goal")}
          value={duel.goal}
          set={(goal) => set({ goal: goal as Duel["goal"] })}
          options={words.choices("goal", GOALS)}
        />
        <Select
          label={say("field.rules")}
          value={duel.rules ?? "house"}
          set={(rules) => set({ rules })}
          options={presetOptions(words)}
        />
        {duel.goal === "hold-out" && (
          <Field
            label={say("duel.rounds")}
            value={duel.rounds}
            numeric
            path={["rounds"]}
            set={(rounds) => set({ rounds })}
          />
        )}
      </div>
      <Check
        label={say("duel.houseRules")}
        checked={duel.houseRules}
        set={(on) => set({ houseRules: on || undefined })}
      />
    </div>
  );
}

export function DuelView(): JSX.Element {
  const { words, say } = usePage();
  const [duel] = useItem("duel");
  const [rules] = useItem("rules");
  const question = questionOf(duel, rules);
  const run = useRun("duel", question, 0);
  const { answer } = run;
  const errors = errorsIn(duel);
  const shared = { duel: duel.foe ? { ...duel, paste: "" } : duel, ...(duel.houseRules && { rules }) };
  return (
    <Split
      run={run}
      errors={errors.length > 0 ? errors : undefined}
      subject={({ path: [key] }) => (key === "tried" ? say("rules.tab") : words.maybe(`duel.${key}`))}
      form={[
        <Self />,
        <Foe answer={answer} isRead={!run.errors && !!duel.paste.trim()} />,
        <Aim />,
        <List view="duel" />,
      ]}
      gist={question ? answer && <Verdict answer={answer} /> : <p>{say("duel.awaitsPaste")}</p>}
      method={answer?.advice && words.method(answer.advice.moment)}
      said={answer && verdictWords(answer, words).join(". ")}
    >
      {answer && <Advice answer={answer} />}
      <Share shared={{ view: "duel", ...shared }}>
        <button disabled={run.status !== "done"} onClick={() => print()}>
          {say("duel.print")}
        </button>
      </Share>
    </Split>
  );
}
