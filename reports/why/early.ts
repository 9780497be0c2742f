import type { Mishap } from "../../analysis/trials/causes.js";
import type { TurningPoint, WhyResult } from "../../analysis/why/why.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import { barChart } from "../charts/bars.js";
import { COLOURS } from "../charts/theme.js";
import { methodNote, shortPercent } from "../figures.js";
import type { Section } from "../report.js";
import { capitalised } from "../words.js";

const MISHAPS: Readonly<Record<Mishap, string>> = {
  begins: "begins",
  "major wound": "takes a major wound",
  down: "goes down",
  mad: "has a bout of madness",
  shaken: "fails a Sanity check",
  flees: "flees",
  malfunction: "has a gun malfunction",
  unaware: "is taken unawares",
  spell: "gets a spell off",
};

/** "Ada goes down in round 1", "any Ghoul flees in round 1 of scene 2". */
function eventWords({ scene, who, what }: TurningPoint, { party, metrics }: WhyResult, scenario: Scenario): string {
  const isOne = party.includes(who) || Object.hasOwn(metrics, `dead.${who}`);
  const kind = scenario.kind === "story" ? scenario.scenes[scene - 1]?.kind : scenario.kind;
  const isAtOnce = what === "unaware" || kind === "sanity" || kind === "rest";
  const firstRound = `round ${(scenario.kind === "combat" && scenario.now?.round) || 1}`;
  const when = isAtOnce ? (scene > 0 ? " in" : "") : ` in ${firstRound}${scene > 0 ? " of" : ""}`;
  return `${isOne ? who : `any ${who}`} ${MISHAPS[what]}${when}${scene > 0 ? ` scene ${scene}` : ""}`;
}

export function turningPointWords(result: WhyResult, scenario: Scenario): string | undefined {
  const [first] = result.turningPoints;
  if (!first) return undefined;
  const odds = `${shortPercent(first.deathIf)}, and otherwise ${shortPercent(first.deathIfNot)}`;
  return `If ${eventWords(first, result, scenario)}, the chance of a death is ${odds}`;
}

export function earlySection(result: WhyResult, scenario: Scenario): Section | undefined {
  const finding = turningPointWords(result, scenario);
  if (!finding) return undefined;
  const named = result.turningPoints.map((one) => ({ ...one, words: eventWords(one, result, scenario) }));
  const bars = named.map(({ words, deathIf, deathIfNot }) => ({
    label: `If ${words}`,
    chance: deathIf,
    colour: deathIf.value > deathIfNot.value ? COLOURS.vermilion : COLOURS.blue,
  }));
  const note = `${methodNote(result)}; lines mark 95% intervals. Orange is worse for the party, and blue better.`;
  const overall = { label: "Overall", chance: result.anyDead, colour: COLOURS.grey };
  const rows = named.map(({ words, chance, deathIf, deathIfNot }) => [
    capitalised(words),
    ...[chance, deathIf, deathIfNot].map(shortPercent),
  ]);
  return {
    heading: "What early event matters most",
    blocks: [
      { chart: barChart({ name: "early-events", finding, note }, [overall, ...bars], "Chance of a death") },
      { table: { head: ["Event", "Happens", "Death if so", "If not"], rows } },
      {
        paragraph:
          "Ranked by how much each tells about the outcome, so a rare event must change the odds more. These compare the trials that went each way: an event may be a sign of trouble as well as its cause." +
          (scenario.kind === "story" ? " Only the trials that come to a scene with everyone alive count for it." : ""),
      },
    ],
  };
}
