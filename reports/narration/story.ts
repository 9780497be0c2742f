import type { Standing, StoryEvent } from "../../sim/events/story.js";
import { sceneTitle, spanWords } from "../scenes/story-words.js";
import { capitalised, counted, listed, present } from "../words.js";
import type { Line, Phrasebook } from "./phrasebook.js";

const SKIPPED = {
  "nobody left": "Nobody is left to play this scene.",
  "nobody fled": "Nobody is on the run, so there is no chase.",
  "nobody caught": "Nobody who can fight was caught, so there is no fight.",
  "no foe left": "No foe is left standing, so this does not happen.",
};

function standingLine({ who, hp, majorWound, san, insanity, dead, taken }: Standing): Line {
  if (dead) return { deed: `${who} is dead.` };
  if (insanity === "permanent") return { deed: `${who} is permanently insane.` };
  if (taken) return { deed: `${who} has been taken.` };
  const has = present([counted(hp, "hit point"), majorWound && "a major wound", `SAN ${san}`]);
  const is = present([
    hp === 0 && "unconscious",
    insanity !== "none" && `${insanity === "temporary" ? "temporarily" : "indefinitely"} insane`,
  ]);
  return { deed: `${who} has ${listed(has)}${is.length > 0 ? `, and is ${listed(is)}` : ""}.` };
}

export const STORY_LINES: Phrasebook<StoryEvent> = {
  scene: (scene) => ({ part: `Scene ${scene.number}: ${sceneTitle(scene)}` }),
  skipped: ({ why }) => ({ deed: SKIPPED[why] }),
  cornered: () => ({ deed: "The caught turn and fight." }),
  "scene ends": () => ({ heading: "Afterwards" }),
  rest: ({ hours }) => ({ deed: `${capitalised(spanWords(hours))} of rest.` }),
  party: ({ when, party }) => [
    ...(when === "between" ? [] : [{ part: when === "before" ? "At the start" : "At the end" }]),
    ...party.map(standingLine),
  ],
  "left behind": ({ who, spared }) => ({
    deed: spared ? `${who} is left to the foes, and spared.` : `${who} is left to the foes, and out of the story.`,
  }),
  "comes round": ({ who }) => ({ deed: `${who} comes round.` }),
  collapses: ({ who }) => ({ deed: `${who} collapses, with no hit points left.` }),
  convalesces: ({ who }) => ({ deed: `${who} has nursed a major wound for a week.` }),
  doctored: ({ who }) => ({ deed: `A doctor sees to ${who}.` }),
  operates: ({ who, patient }) => ({ deed: `${who} spends an hour on ${patient} with Medicine.` }),
  "holds on": ({ who }) => ({ deed: `${who} is stabilised, but still in danger after an hour.` }),
  relapses: ({ who }) => ({ detail: `${who} is dying again.` }),
  "wound closes": ({ who }) => ({ detail: `The major wound of ${who} closes.` }),
  heals: ({ who, gain, hp, weekly }) => {
    const text = `${who} regains ${counted(gain, "hit point")} and has ${hp}.`;
    return weekly ? { detail: text } : { deed: text };
  },
};
