import type { MindSummary, TimelineEvent } from "../../sim/events/sanity.js";
import { happeningWords, timeWords } from "../scenes/happening-words.js";
import { counted, listed, present } from "../words.js";
import type { Line, Phrasebook } from "./phrasebook.js";

const RECOVERIES = {
  time: "has come through the temporary insanity",
  care: "is cured",
  chapter: "is no longer insane",
  "self-help": "is brought back by a key connection",
};

function mindLine({ who, san, mythos, bouts, phobias, manias }: MindSummary): Line {
  const scars = present([
    `SAN ${san}`,
    mythos > 0 && `Cthulhu Mythos ${mythos}`,
    phobias > 0 && counted(phobias, "phobia"),
    manias > 0 && counted(manias, "mania"),
  ]);
  return { deed: `${who} has ${listed(scars)}${bouts > 0 ? `, after ${counted(bouts, "bout")} of madness` : ""}.` };
}

export const TIMELINE_LINES: Phrasebook<TimelineEvent> = {
  hour: (time) => ({ heading: timeWords(time) }),
  minds: ({ when, minds }) => [{ heading: when === "before" ? "At the start" : "At the end" }, ...minds.map(mindLine)],
  befalls: ({ who, happening }) => ({ deed: `${who}: ${happeningWords(happening)}.` }),
  "cannot read": ({ who }) => ({ detail: `${who} can make nothing of it.` }),
  "cannot cast": ({ who }) => ({ detail: `${who} has too few magic points and hit points, and does not cast it.` }),
  replaced: ({ who, lost }) => ({ deed: `${who} is lost for good, and the player takes up character ${lost + 1}.` }),
  "bout summed up": ({ who, bout }) => ({
    detail:
      bout === "phobia" || bout === "mania"
        ? `${who} has a bout of madness, which leaves a new ${bout}.`
        : `${who} has a bout of madness (${bout}), which corrupts a backstory entry.`,
  }),
  "sanity gain": ({ who, gain, san, atMaximum }) => ({
    detail: `${who} regains ${gain === 0 ? "no" : gain} SAN and has ${san}${atMaximum ? ", the most that is possible" : ""}.`,
  }),
  "sane again": ({ who, by }) =>
    by === "time" ? { deed: `${who} ${RECOVERIES[by]}.` } : { detail: `${who} ${RECOVERIES[by]}.` },
};
