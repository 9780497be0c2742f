import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Turn } from "../../../../analysis/replay/position.js";
import { metricOf } from "../../../../reports/lookup.js";
import { askOnce } from "../../page/ask.js";
import { usePage } from "../../page/context.js";
import { useRun } from "../../page/run.js";
import type { Encounter } from "../../saved.js";
import type { FightAnswer } from "../../worker/fight.js";
import type { ReplayAnswer } from "../../worker/replay.js";
import { useAttempt } from "../parts/attempt.js";
import { once, Select } from "../parts/controls.js";
import { Problems } from "../parts/findings.js";
import { takeToTable } from "./tracker.js";

function Steps({ replay, takeUp }: { replay: ReplayAnswer; takeUp: (turn: Turn) => void }): JSX.Element {
  const { words, say } = usePage();
  const { passages, seed, trial } = replay;
  const [step, setStep] = useState(0);
  const at = Math.min(step, passages.length - 1);
  const { heading, lines } = passages[at]!;
  // A button that was disabled at the last step would lose the keyboard's focus.
  const mover = (label: string, to: number): JSX.Element => (
    <button aria-disabled={!passages[to]} onClick={() => passages[to] && setStep(to)}>
      {label}
    </button>
  );
  return (
    <>
      <div class="row steps">
        {mover(say("replay.back"), at - 1)}
        <span>{say("replay.step", { step: at + 1, steps: passages.length })}</span>
        {mover(say("replay.next"), at + 1)}
      </div>
      <div class="passage" aria-live="polite" aria-atomic="true">
        <h4>{heading || say("replay.rolling")}</h4>
        {lines.map(({ text, detail, turn }) => [
          turn && (
            <button class="quiet take-up" onClick={once(() => takeUp(turn))}>
              {say("replay.takeUp", { who: words.name(turn.who) })}
            </button>
          ),
          <p class={detail ? "detail" : undefined}>{text}</p>,
        ])}
      </div>
      <p class="small">{say("replay.which", { trial, seed: String(seed) })}</p>
    </>
  );
}

/** `encounter` is missing while `answer` is to an earlier one. */
export function Replay({ answer, encounter }: { answer: FightAnswer; encounter?: Encounter }): JSX.Element {
  const page = usePage();
  const { words, say } = page;
  const [picked, setPicked] = useState<string>();
  const [skip, setSkip] = useState<number>();
  const [errors, attempt] = useAttempt();
  const deaths = answer.sides
    .flatMap(({ name, groups }) => [`anyDead.${name}`, ...groups.map(({ members }) => `dead.${members[0].name}`)])
    .filter((metric) => metricOf(answer.result, metric).value > 0);
  const where = [...deaths, ""].find((each) => each === picked) ?? deaths[0] ?? "";
  const { language } = words;
  const run = useRun("replay", encounter && skip !== undefined ? { encounter, where, skip, language } : undefined, 0);
  const seeking = run.status === "running";
  async function takeUp({ event }: Turn): Promise<void> {
    const { seed, trial } = run.answer!;
    const taken = await askOnce("position", { encounter: encounter!, seed, trial, event });
    const leftOut = taken.leftOut.map(
      ({ who, what }) => `${words.name(who)} (${words.maybe(`unwritten.${what}`) ?? what})`,
    );
    takeToTable(page, taken.encounter, leftOut.length > 0 ? { what: "leftOut", name: leftOut.join(", ") } : undefined);
    scrollTo(0, 0);
  }
  return (
    <div class="panel form replay">
      <h3>{say("replay.title")}</h3>
      <div class="picker">
        <Select
          label={say("replay.where")}
          value={where}
          set={setPicked}
          options={[...deaths.map((metric) => [metric, words.metric(metric)] as const), ["", say("replay.any")]]}
        />
        <button onClick={seeking ? run.stop : () => setSkip((skip ?? -1) + 1)}>
          {say(seeking ? "run.stop" : skip === undefined ? "replay.show" : "replay.another")}
        </button>
      </div>
      <Problems findings={run.errors ?? errors} />
      {run.answer && (seeking || !run.stale) && (
        <Steps
          key={`${run.answer.seed} ${run.answer.trial}`}
          replay={run.answer}
          takeUp={(turn) => !run.stale && attempt(() => takeUp(turn))}
        />
      )}
    </div>
  );
}
