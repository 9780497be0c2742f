import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { metricOf } from "../../../reports/lookup.js";
import { usePage } from "../page/context.js";
import { useRun } from "../page/run.js";
import type { FightAnswer, ReplayAnswer } from "../worker/fight.js";
import { Select } from "./controls.js";
import { Problem } from "./outcome.js";

function Steps({ replay: { passages, seed, trial } }: { readonly replay: ReplayAnswer }): JSX.Element {
  const say = usePage().words.replay;
  const [step, setStep] = useState(0);
  useEffect(() => setStep(0), [seed, trial]);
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
        {mover(say.back, at - 1)}
        <span>{say.step(at + 1, passages.length)}</span>
        {mover(say.next, at + 1)}
      </div>
      <div class="passage" aria-live="polite" aria-atomic="true">
        <h4>{heading || say.rolling}</h4>
        {lines.map(({ text, detail }) => (
          <p class={detail ? "detail" : undefined}>{text}</p>
        ))}
      </div>
      <p class="small">{say.which(trial, seed)}</p>
    </>
  );
}

export function Replay({
  answer: { result, sides },
  stale,
}: {
  readonly answer: FightAnswer;
  readonly stale: boolean;
}): JSX.Element {
  const { words, saved, language } = usePage();
  const say = words.replay;
  const [picked, setPicked] = useState("");
  const [skip, setSkip] = useState<number>();
  const deaths = sides
    .flatMap(({ name, groups }) => [`anyDead.${name}`, ...groups.map(({ members }) => `dead.${members[0].name}`)])
    .filter((metric) => metricOf(result, metric).value > 0);
  const where = deaths.includes(picked) ? picked : deaths[0];
  const run = useRun(
    "replay",
    where && !stale && skip !== undefined ? { encounter: saved.encounter, where, skip, language } : undefined,
    0,
  );
  const seeking = run.status === "running";
  return (
    <div class="panel form replay">
      <h3>{say.title}</h3>
      {where ? (
        <div class="picker">
          <Select
            label={say.where}
            value={where}
            set={setPicked}
            options={deaths.map((metric) => [metric, words.metric(metric)])}
          />
          <button onClick={seeking ? run.stop : () => setSkip((skip ?? -1) + 1)}>
            {seeking ? words.run.stop : skip === undefined ? say.show : say.another}
          </button>
        </div>
      ) : (
        <p>{say.nobody}</p>
      )}
      <Problem error={run.error} inForm />
      {run.answer && (seeking || !run.stale) && <Steps replay={run.answer} />}
    </div>
  );
}
