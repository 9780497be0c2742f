import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../../../reports/words.js";
import type { Finding } from "../../../scenario/source/place.js";
import { nameOf, textOf, weaponName, weaponsOf } from "../../form/entry.js";
import { askOnce } from "../../page/ask.js";
import { useItem, usePage } from "../../page/context.js";
import { digestOf } from "../../page/merge.js";
import { useRun } from "../../page/run.js";
import { EXAMPLE_FIGHTS, exampleFight } from "../../page/starters.js";
import type { Encounter, Written } from "../../saved.js";
import type { Words } from "../../words/words.js";
import { useAttempt } from "../parts/attempt.js";
import { Fold, Picker } from "../parts/controls.js";
import { Problems, Warnings, type Subject } from "../parts/findings.js";
import { List } from "../parts/list.js";
import { Split } from "../parts/outcome.js";
import { download, FileButton, Share } from "../parts/transfer.js";
import { NUMBERS } from "./numbers.js";
import { Headline, Odds, oddsWords } from "./odds.js";
import { Plans } from "./plans.js";
import { Replay } from "./replay.js";
import { Setting, StyleChoice } from "./setting.js";
import { Side } from "./side.js";
import { Tracker } from "./tracker.js";
import { Why } from "./why.js";

/** "Ada, knife, Damage". */
export function subjectIn(encounter: Encounter, words: Words): Subject {
  return ({ path }) => {
    const [top, side = "", place, field, inner, key] = path;
    if (top !== "sides") return top === undefined ? undefined : words.maybe(`field.${top}`);
    const entry = encounter.sides[side]?.[Number(place)];
    if (!entry) return capitalised(words.name(String(side)));
    const who = words.name(nameOf(entry)) || capitalised(words.name(String(side)));
    const weapon = field === "weapons" ? weaponsOf(entry)[Number(inner)] : undefined;
    const last = String(weapon ? key : ["skills", "tactics", "now"].includes(String(field)) ? inner : field);
    const label =
      field === "skills" || NUMBERS.some((each) => each === last) ? words.skill(last) : words.maybe(`field.${last}`);
    return [who, weapon && words.name(weaponName(weapon)), label].filter(Boolean).join(", ");
  };
}

const LACKING = new Map([
  ["nameless", "name"],
  ["noDamage", "damage"],
]);

/** A file has no spot for what it lacks, so the error is at its owner. The form has the empty field. */
function atField(finding: Finding): Finding {
  const field = LACKING.get(finding.fault?.code ?? "");
  return field ? { ...finding, path: [...finding.path, field] } : finding;
}

/** Examples and files. A file that the form cannot show is offered to the editor. */
function Beginnings(): JSX.Element {
  const { work, words, say } = usePage();
  const [errors, attempt] = useAttempt();
  const [text, setText] = useState<Written>();
  async function open(file: File): Promise<void> {
    setText(undefined);
    const written = await askOnce("scenarioText", file);
    setText(written);
    work.add("encounter", await askOnce("encounterIn", written));
  }
  const asText = (): void => {
    work.add("editor", text!);
    location.hash = "editor";
  };
  return (
    <>
      <Picker
        label={say("example")}
        action={say("open")}
        options={EXAMPLE_FIGHTS.map(({ file, data }) => [file, words.name(textOf(data?.title) || file)])}
        use={(file) => work.add("encounter", exampleFight(file))}
      />
      <div class="row">
        <FileButton label={say("openFile")} use={([file]) => file && attempt(() => open(file))} />
        {text && errors.length > 0 && <button onClick={asText}>{say("encounter.openAsText")}</button>}
      </div>
      <Problems findings={errors.slice(0, 1)} subject={() => text?.file} />
    </>
  );
}

function Transfer(): JSX.Element {
  const { work, say } = usePage();
  const [encounter, , { id, linked }] = useItem("encounter");
  const [errors, attempt] = useAttempt();
  const asFile = (use: (written: Written) => void) => (): void =>
    attempt(() => askOnce("encounterText", encounter).then(use));
  const edit = (written: Written): void => {
    work.add("editor", written, { linked, origin: { id, digest: digestOf(encounter) } });
    location.hash = "editor";
  };
  return (
    <>
      <Share shared={{ view: "encounter", encounter }}>
        <button onClick={asFile(({ file, text }) => download(file, text))}>{say("download")}</button>
        <button onClick={asFile(edit)}>{say("encounter.asText")}</button>
      </Share>
      <Problems findings={errors} />
    </>
  );
}

export function EncounterView(): JSX.Element {
  const { words, say } = usePage();
  const [encounter, , { id }] = useItem("encounter");
  const isPeopled = Object.values(encounter.sides).every((entries) => entries.length > 0);
  const cast = useRun("cast", encounter, 0).answer;
  const run = useRun("fight", isPeopled ? encounter : undefined);
  const answer = isPeopled ? run.answer : undefined;
  const subject = subjectIn(encounter, words);
  // Further questions wait for the main one's first figures.
  const asked = run.stale ? undefined : encounter;
  return (
    <Split
      run={run}
      errors={run.errors?.map(atField)}
      subject={subject}
      form={
        <>
          <List view="encounter">
            <Beginnings />
          </List>
          <div class="stack" key={id}>
            {isPeopled && <Tracker fighters={cast?.fighters} isPlayable={!run.errors} />}
            {Object.keys(encounter.sides).map((name, at) => (
              <Side name={name} key={name} played={cast?.played[at] ?? []} subject={subject} />
            ))}
            <StyleChoice />
            <Setting />
            <Transfer />
          </div>
        </>
      }
      gist={isPeopled ? answer && <Headline answer={answer} /> : <p>{say("encounter.awaitsSides")}</p>}
      method={answer && words.method(answer.result)}
      said={answer && oddsWords(answer, words)}
    >
      {answer && (
        <>
          <Warnings findings={run.stale ? [] : answer.warnings} subject={subject} />
          <Odds answer={answer}>
            <Fold class="panel why" title={say("why.title")}>
              <Why encounter={asked} />
            </Fold>
            <Fold class="panel plan" title={say("plan.title")}>
              <Plans encounter={asked} />
            </Fold>
          </Odds>
          <Replay key={id} answer={answer} encounter={asked} />
        </>
      )}
    </Split>
  );
}
