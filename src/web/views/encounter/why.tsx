import type { JSX } from "preact";
import { withoutNumber } from "../../../../analysis/trials/causes.js";
import type { WhyResult } from "../../../../analysis/why/why.js";
import { usePage } from "../../page/context.js";
import { useRun } from "../../page/run.js";
import type { Encounter } from "../../saved.js";
import { Shares, Table } from "../parts/charts.js";
import { Aside } from "../parts/outcome.js";

const MOST_ROWS = 5;

/** The largest parts of a whole, by name, in the order in which they first come. */
function sharesOf(parts: readonly (readonly [string, number])[]): [string, number][] {
  const all = parts.reduce((sum, [, value]) => sum + value, 0);
  const shares = new Map<string, number>();
  for (const [name, value] of parts) shares.set(name, (shares.get(name) ?? 0) + value / all);
  const largest = [...shares.values()].toSorted((one, other) => other - one).slice(0, MOST_ROWS);
  return [...shares].filter(([, share]) => largest.includes(share));
}

function Causes({ result }: { readonly result: WhyResult }): JSX.Element {
  const { words, say } = usePage();
  const { party, deaths, rounds, turningPoints } = result;
  const ours = deaths.filter(({ who }) => party.includes(who));
  if (ours.length === 0) return <p>{say("why.nobody")}</p>;
  const sourceOf = (by: string, weapon: string): string =>
    by
      ? `${words.name(party.includes(by) ? by : withoutNumber(by))} (${words.name(weapon)})`
      : words.name(weapon) || say("why.earlier");
  const parts = {
    sources: ours.map((cause) => [sourceOf(cause.by, cause.with), cause.value] as const),
    manners: ours.map(({ how, value }) => [say(`manner.${how}`), value] as const),
    times: rounds.map(({ round, deaths: value }) => [say("why.round", { round: round ?? -1 }), value] as const),
  };
  const events = turningPoints
    .slice(0, MOST_ROWS)
    .map(({ who, what, chance, deathIf, deathIfNot }) => [
      say(`mishap.${what}`, { who: words.name(who) }),
      ...[chance, deathIf, deathIfNot].map(words.shortPercent),
    ]);
  return (
    <>
      {(["sources", "manners", "times"] as const).map((key) => [
        <h3>{say(`why.${key}`)}</h3>,
        <Shares shares={sharesOf(parts[key]).toSorted(([, one], [, other]) => (key === "times" ? 0 : other - one))} />,
      ])}
      <p class="small">{say("why.key")}</p>
      {events.length > 0 && (
        <>
          <h3>{say("why.early")}</h3>
          <Table
            label={say("why.early")}
            head={(["event", "happens", "ifSo", "ifNot"] as const).map((key) => say(`why.${key}`))}
            rows={events}
          />
          <p class="small">{say("why.earlyKey")}</p>
        </>
      )}
    </>
  );
}

export function Why({ encounter }: { readonly encounter?: Encounter }): JSX.Element {
  const { words } = usePage();
  const run = useRun("why", encounter);
  return (
    <Aside run={run} method={run.answer && words.method(run.answer)}>
      {run.answer && <Causes result={run.answer} />}
    </Aside>
  );
}
