import type { Metric } from "../analysis/metrics/result.js";
import { capitalised } from "./words.js";

const COLLECTIVES = /^(party|quarry|cult|gang|mob|pack|horde|crew|team|group|enemy|monster|opposition|crowd|swarm)$/i;
const PLURALS = /^(investigators|foes|enemies|monsters|cultists|heroes|players|allies|guards|thugs|ghouls|police)$/i;
/** Only in lower case: "James" is no plural. */
const LOOKS_PLURAL = /^(?!the )([a-z-]+ )?[a-z-]{2,}[^\Wisu]s$/;

function isPlural(side: string): boolean {
  return PLURALS.test(side) || LOOKS_PLURAL.test(side);
}

/** A side as a sentence names it: "the party", "the foes", and `side "B"` where its grammar cannot be told. */
export function sideName(side: string): string {
  return isPlural(side) || COLLECTIVES.test(side) ? `the ${side}` : `side "${side}"`;
}

/** "the party wins", "the foes win". The verb is a regular one. */
export function sideDoes(side: string, verb: string): string {
  return `${sideName(side)} ${verb}${isPlural(side) ? "" : "s"}`;
}

/** "in the party", "among the foes". */
export function withinSide(side: string): string {
  return `${isPlural(side) ? "among" : "in"} ${sideName(side)}`;
}

const WORDINGS = new Map<string, (who: string) => string>([
  ["win", (side) => capitalised(sideDoes(side, "win"))],
  ["escaped", (side) => capitalised(sideDoes(side, "escape"))],
  ["draw", () => "A draw"],
  ["anyDead", (side) => `${capitalised(sideDoes(side, "suffer"))} a death`],
  ["moreDead", (side) => `${capitalised(sideDoes(side, "suffer"))} another death`],
  ["allDown", (side) => `${capitalised(sideName(side))} ${isPlural(side) ? "are" : "is"} all down`],
  ["down", (who) => `${who} is down at the end`],
  ["majorWound", (who) => `${who} takes a major wound`],
  ["killed", (who) => `${who} is killed outright`],
  ["dead", (who) => `${who} dies`],
  ["fled", (who) => `${who} flees`],
  ["subdued", (who) => `${who} is subdued`],
  ["rounds", () => "Average rounds"],
  ["hpLost", (who) => `Hit points that ${who} loses`],
  ["temporary", (who) => `${who} goes temporarily insane`],
  ["indefinite", (who) => `${who} goes indefinitely insane`],
  ["permanent", (who) => `${who} goes permanently insane`],
  ["san", (who) => `SAN of ${who} at the end`],
  ["mythos", (who) => `Cthulhu Mythos of ${who} at the end`],
  ["bouts", (who) => `Bouts of madness that ${who} has`],
  ["phobias", (who) => `Phobias that ${who} gains`],
  ["manias", (who) => `Manias that ${who} gains`],
  ["checksFailed", (who) => `Skill checks that ${who} fails`],
  ["escape", (who) => `${who} escapes`],
  ["caught", (who) => `${who} is caught`],
  ["overtaken", (who) => `${who} is overtaken`],
  ["allEscape", () => "All of the quarry escape"],
  ["anyCaught", () => "Someone is caught"],
  ["allCaught", () => "All of the quarry are caught"],
  ["wrecked", (driver) => `The vehicle of ${driver} is wrecked`],
  ["allThrough", () => "The whole party gets through"],
  ["anyThrough", () => "Someone gets through"],
  ["allSane", () => "The whole party gets through sane"],
  ["survivors", () => "Investigators who get through"],
  ["through", (who) => `${who} gets through`],
  ["sane", (who) => `${who} gets through sane`],
  ["taken", (who) => `${who} is taken`],
  ["lost", (who) => (who ? `Characters that the player of ${who} loses` : "Characters lost")],
  ["anyLost", () => "Someone is lost for good"],
  ["lostTo", (doom) => `Characters lost to ${doom}`],
  ["fired", (entry) => `Times that "${entry}" fires`],
  ["wonBy", (entry) => `The fight is won by "${entry}"`],
  ["luck", (who) => `Luck of ${who} at the end`],
]);

/** The metrics that only a story's scene has, or that mean something else there. */
const SCENE_WORDINGS = new Map<string, (who: string) => string>([
  ["played", () => "It is played"],
  ["anyLost", () => "Someone is lost in it"],
  ["lost", () => "Investigators lost in it"],
  ["hpLost", () => "Hit points that the party loses"],
  ["sanLost", () => "SAN that the party loses"],
  ["anyDead", () => "Someone is dead by its end"],
  ["dead", (who) => `${who} is dead by its end`],
  ["taken", (who) => `${who} has been taken by its end`],
]);

/** A metric as a label: `anyDead.party` is "The party suffers a death". One with no wording keeps its name. */
export function metricName(metric: string): string {
  const [measure = "", ...who] = metric.split(".");
  const scene = /^scene(\d+)$/.exec(measure)?.[1];
  if (scene) {
    const own = SCENE_WORDINGS.get(who[0] ?? "")?.(who.slice(1).join("."));
    return `Scene ${scene}: ${own ?? metricName(who.join("."))}`;
  }
  return WORDINGS.get(measure)?.(who.join(".")) ?? metric;
}

/** A metric inside a sentence: `the chance that the party wins`, `average rounds`. */
export function metricPhrase(metric: string, kind: Metric["kind"]): string {
  const name = metricName(metric);
  if (name === metric) return metric;
  const lowered = name.replace(
    /^(The|A|All|Average|Hit|Times|Bouts|Characters|Side|Someone|Everyone|Nobody) /,
    (word) => word.toLowerCase(),
  );
  if (kind === "mean") return lowered;
  return `the chance ${name.startsWith("A ") ? "of" : "that"} ${lowered}`;
}
