import type { SanityEvent } from "../../sim/events/sanity.js";
import { counted, listed, present } from "../words.js";
import type { Phrasebook } from "./phrasebook.js";

const INSANITY = {
  temporary: "goes temporarily insane",
  indefinite: "has lost a fifth of SAN in one day, and goes indefinitely insane",
  permanent: "has no SAN left, and is permanently insane",
  relapse: "is already insane, so the loss brings another bout",
};

const INVOLUNTARY = {
  start: "starts in fright",
  scream: "screams",
  run: "backs away, and will lose a turn",
  freeze: "freezes, and will lose a turn",
  "lash out": "will lash out at anyone, friend or foe",
};

const BOUTS = {
  amnesia: "amnesia, which costs a turn",
  disability: "a psychosomatic disability: two penalty dice",
  violence: "violence against friend and foe alike",
  paranoia: "paranoia: defends only",
  "mistaken identity": "mistaken identity: defends only",
  faint: "a faint",
  panic: "panic: flees",
  hysterics: "hysterics: takes no action",
  phobia: "a new phobia: a penalty die on all but fighting and moving",
  mania: "a new mania: a penalty die on every roll",
};

export const SANITY_LINES: Phrasebook<SanityEvent> = {
  sees: ({ who, what }) => ({ deed: `${who} sees ${what}.` }),
  "sanity loss": ({ who, loss, san, usedToIt }) => ({
    detail: `${who} loses ${loss === 0 ? "no" : loss} SAN${usedToIt ? ", being used to the sight," : ""} and has ${san}.`,
  }),
  insanity: ({ who, kind }) => ({ detail: `${who} ${INSANITY[kind]}.` }),
  mythos: ({ who, gain, mythos, san }) => ({
    detail: `${who} gains ${gain} Cthulhu Mythos (now ${mythos}, with SAN ${san}).`,
  }),
  bout: ({ who, bout, rounds }) => ({
    detail: `${who} has a bout of madness for ${counted(rounds, "round")}, with ${BOUTS[bout]}.`,
  }),
  "bout ends": ({ who }) => ({ deed: `${who} comes out of the bout of madness.` }),
  triggered: ({ who, phobia, mania }) => ({
    detail: `${who} is in the grip of ${listed(present([phobia && "a phobia", mania && "a mania"]))}.`,
  }),
  soothed: ({ who }) => ({ detail: `${who} is calmed: no hallucination, phobia or mania until the next bout.` }),
  analyses: ({ who, patient }) => ({ deed: `${who} tries Psychoanalysis on ${patient}.` }),
  indulges: ({ who }) => ({ deed: `${who} spends the turn on the mania, and is free of it for this scene.` }),
  involuntary: ({ who, action }) => ({ detail: `${who} ${INVOLUNTARY[action]}.` }),
};
