import { positionAt, turnsOf, type ReplayPosition, type Turn } from "../../../analysis/replay/position.js";
import { findTrial, replayTrial, type ReplayResult } from "../../../analysis/replay/replay.js";
import { ENGLISH, narrate, type Passage } from "../../../reports/narration/passages.js";
import type { Line } from "../../../reports/narration/phrasebook.js";
import type { TrialEvent } from "../../../sim/events/trial.js";
import { samplingOf } from "../../api/settings.js";
import { withFields } from "../form/entry.js";
import { withEach } from "../form/position.js";
import type { Encounter } from "../saved.js";
import { RUSSIAN } from "../words/phrasebook.js";
import type { Language } from "../words/words.js";
import type { Engines } from "./pool.js";
import { fightIn } from "./source.js";

export interface ReplayQuestion {
  readonly encounter: Encounter;
  /** The metric whose event is to happen. With none, any fight will do. */
  readonly where?: string;
  /** Each further fight is the first of the next seed. */
  readonly skip: number;
  readonly language: Language;
}

export interface ReplayAnswer extends Pick<ReplayResult, "seed" | "trial"> {
  /** A line that begins a turn has it. */
  readonly passages: readonly { heading: string; lines: readonly (Passage["lines"][number] & { turn?: Turn })[] }[];
}

export async function* replay(question: ReplayQuestion, lent: Engines): AsyncGenerator<ReplayAnswer> {
  const { where, skip, language } = question;
  const { draft, scenario } = fightIn(question.encounter);
  const usual = samplingOf(draft, {});
  const seed = usual.seed + skip;
  const trial = where ? await lent((executor) => findTrial(scenario, where, { ...usual, seed }, executor), 0) : 1;
  const told = replayTrial(scenario, seed, trial);
  const phrasebook = language === "ru" ? RUSSIAN : ENGLISH;
  const turns = new Map(turnsOf(scenario, told).map((turn) => [turn.event, turn]));
  let begun: Turn | undefined;
  const turnOfLine = told.events.flatMap((event, at) => {
    begun = turns.get(at) ?? begun;
    const lines = [(phrasebook[event.type] as (event: TrialEvent) => Line | Line[])(event)].flat();
    return lines.filter((line) => "deed" in line || "detail" in line).map(() => begun);
  });
  let place = -1;
  const passages = narrate(told.events, phrasebook).map(({ heading, lines }) => ({
    heading,
    lines: lines.map((line) => ({
      ...line,
      turn: turnOfLine[place] === turnOfLine[++place] ? undefined : turnOfLine[place],
    })),
  }));
  yield { seed, trial, passages: told.cutShort ? [...passages, { heading: "…", lines: [] }] : passages };
}

export interface TakenUp extends Pick<ReplayPosition, "leftOut"> {
  readonly encounter: Encounter;
}

/** The encounter as it stands when a turn of a replay begins. */
export async function* position(
  question: Pick<ReplayResult, "seed" | "trial"> & { readonly encounter: Encounter; readonly event: number },
): AsyncGenerator<TakenUp> {
  const { scenario } = fightIn(question.encounter);
  const told = replayTrial(scenario, question.seed, question.trial);
  const { now, moment, distance, leftOut } = positionAt(scenario, told, question.event)!;
  const moved = withFields(question.encounter, { surprise: undefined, distance: distance || undefined });
  const encounter = withEach({ ...moved, now: moment }, (entry, side, place) => {
    const { name } = scenario.sides.find((each) => each.name === side)!.members[place]!;
    return Object.hasOwn(now, name) ? { ...entry, now: now[name] } : entry;
  });
  yield { encounter, leftOut };
}
