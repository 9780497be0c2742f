import type { Ruleset } from "../../sim/scenario/switches.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import { caughtFight, type Scene, type Story, type StoryScenario } from "../../sim/scenario/story.js";
import type { Block, Section } from "../report.js";
import { sceneTitle } from "../scenes/story-words.js";
import { counted, listed, present } from "../words.js";
import { campaignRulings } from "./campaign.js";
import { chaseSetting, runnerLines, trackSection } from "./chase.js";
import { aftermathWords, assumedSection, fightSetting } from "./combat.js";
import { combatantBlocks } from "./combatants.js";
import { isIn, isOutlinedInFull, outlineSection } from "./outline.js";
import { positionLines } from "./position.js";
import { timelineBlock } from "./sanity.js";
import { tacticsLines } from "./tactics.js";

function castOf(scene: Scene): Combatant[] {
  if (scene.kind === "combat") return scene.sides.flatMap(({ members }) => members);
  return scene.kind === "chase" ? [...scene.quarry, ...scene.pursuers] : [];
}

function rulings({ scenes, party }: Story, rules: Ruleset): string[] {
  const encounters = scenes.filter((scene) => scene.kind === "combat" || scene.kind === "chase");
  const fights = encounters.length > 0;
  const several = scenes.length > 1;
  return present([
    several && "Wounds, ammunition, magic points, Luck, SAN and insanity carry on. Fights and chases take no time.",
    several &&
      fights &&
      "Between scenes, bouts end, guns are reloaded, and all with a hit point come round. Those at 0 are carried.",
    scenes.some((scene) => scene.kind === "chase" && scene.follows) &&
      "A chase after a fight is skipped unless someone flees; those who stood their ground wait for the next scene.",
    scenes.some((_, place) => caughtFight(scenes, place)) &&
      "The caught fight every pursuer left standing, and cannot flee again. Those who escaped do not come back for them.",
    encounters.some(({ onDefeat }) => onDefeat === "taken") &&
      'Those left alive to their foes are taken, and out of the story (unless a scene says "onDefeat: spared").',
    "The permanently insane leave the story. The rest press on, however few and however hurt.",
    several &&
      fights &&
      scenes.some(({ kind }) => kind === "rest") &&
      "Rest heals 1 point a day, or with a major wound 1d3 on a weekly CON check.",
    fights && aftermathWords(rules),
    fights &&
      scenes.some(({ kind }) => kind === "rest" || kind === "sanity") &&
      "The stabilised roll CON each hour, and a failure leaves them dying again. Medicine ends that: the party's best, tried hourly, or at once a rest's \"doctor: true\".",
    ...campaignRulings(
      scenes.flatMap((scene) => (scene.kind === "sanity" ? scene.happenings : [])),
      party,
      "event or scene",
    ),
  ]);
}

/** Each line once, with the scenes in which it holds. */
function tacticsOf({ scenes, rules }: StoryScenario): string[] {
  const holdsIn = new Map<string, string[]>();
  scenes.forEach((scene, place) => {
    if (scene.kind === "rest" || scene.kind === "sanity") return;
    for (const line of scene.kind === "chase" ? runnerLines(scene, rules) : tacticsLines(castOf(scene), rules))
      holdsIn.set(line, [...(holdsIn.get(line) ?? []), String(place + 1)]);
  });
  return Array.from(holdsIn, ([line, numbers]) => `Scene${numbers.length > 1 ? "s" : ""} ${listed(numbers)}. ${line}`);
}

/** What the outline and the story's own assumptions leave unsaid. */
function settingOf(scene: Scene, { party, rules }: StoryScenario): Block[] {
  if (scene.kind === "rest") return [];
  if (scene.kind === "sanity") return isOutlinedInFull(scene) ? [] : [timelineBlock(scene, party.length)];
  if (scene.kind === "combat") {
    // How the party stands is said once, of the story's start.
    const asMet = (one: Combatant): Combatant =>
      party.some(({ name }) => name === one.name) ? { ...one, now: undefined } : one;
    const sides = scene.sides.map((side) => ({ ...side, members: side.members.map(asMet) }));
    return [
      { list: fightSetting({ ...scene, sides }, { ...rules, sanityInCombat: rules.sanityInCombat && !scene.seen }) },
    ];
  }
  const outlasting = `One still running after ${counted(scene.maxRounds, "round")} goes on with the story.`;
  return [...trackSection(scene).blocks, { list: [...chaseSetting(scene, rules), outlasting] }];
}

function sceneSection(scene: Scene, place: number, story: StoryScenario): Section {
  const carried = "carried" in scene ? scene.carried : [];
  const newcomers = castOf(scene).filter((one) => !isIn(story, one) && !carried.includes(one.name));
  return {
    heading: `Scene ${place + 1} in full: ${sceneTitle(scene)}`,
    blocks: [
      ...(newcomers.length > 0 ? combatantBlocks("New in this scene", newcomers, story.rules) : []),
      ...settingOf(scene, story),
    ],
    detail: true,
  };
}

/** The scenes, the rulings between them, and who plays how: the sections of any report on a story. */
export function storyAssumptions(story: StoryScenario): Section[] {
  const { party, scenes, rules } = story;
  return [
    outlineSection(story),
    assumedSection(tacticsOf(story), [...positionLines(party), ...rulings(story, rules)]),
    { heading: "The party, as understood", blocks: combatantBlocks("The party", party, rules), detail: true },
    ...scenes.map((scene, place) => sceneSection(scene, place, story)).filter(({ blocks }) => blocks.length > 0),
  ];
}
