import { dayOf } from "../../sim/sanity/time.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import { caughtFight, endOf } from "../../sim/scenario/story.js";
import type { Story, StoryChase, StoryFight, StoryRest, StoryTimeline } from "../../sim/scenario/story.js";
import { sideDoes, sideName } from "../metric-names.js";
import type { Section } from "../report.js";
import { happeningWords } from "../scenes/happening-words.js";
import { namesOf, spanWords } from "../scenes/story-words.js";
import { counted, listed, present } from "../words.js";
import { momentWords } from "./sanity.js";

const MOST_EVENTS = 3;

export function isIn({ party }: Story, { name }: Combatant): boolean {
  return party.some((one) => one.name === name);
}

/** "the party", "Ada and Ruth", "the party, with Constable 1–2". */
function oursWords(members: readonly Combatant[], story: Story): string {
  const own = members.filter((one) => isIn(story, one));
  const allies = members.filter((one) => !own.includes(one));
  const whole = own.length === story.party.length && own.length > 1;
  return (whole ? "the party" : namesOf(own)) + (allies.length > 0 ? ` (with ${namesOf(allies)})` : "");
}

function theirsWords(members: readonly Combatant[], carried: readonly string[], left: string): string {
  const old = members.filter(({ name }) => carried.includes(name));
  const fresh = members.filter((one) => !old.includes(one));
  return listed(present([old.length > 0 && `${namesOf(old)} (if ${left})`, fresh.length > 0 && namesOf(fresh)]));
}

function fightWords(fight: StoryFight, story: Story, weRan: boolean): string {
  const { sides, ours, follows, carried, surprise, distance } = fight;
  const others = sides.filter((_, place) => place !== ours);
  const foes = others.map(({ name, members }) => {
    const words = theirsWords(members, carried, follows && !weRan ? "caught" : "still standing");
    return others.length > 1 ? `${sideName(name)} (${words})` : words;
  });
  const party = oursWords(sides[ours]!.members, story) + (follows && weRan ? " (those caught)" : "");
  const setting = present([
    distance > 0 && `${counted(distance, "yard")} apart`,
    surprise && `${sideDoes(surprise.by, "strike")} first`,
  ]);
  return `A fight: ${party} against ${listed(foes)}${setting.map((words) => `; ${words}`).join("")}.`;
}

function chaseWords(chase: StoryChase, story: Story, place: number): string {
  const { ours, quarry, pursuers, follows, carried, track, onCatch, onDefeat } = chase;
  const sides =
    ours === "quarry"
      ? `${oursWords(quarry, story)}${follows ? " (those who fled)" : ""}, pursued by ${theirsWords(pursuers, carried, "still standing")}`
      : `${theirsWords(quarry, carried, "fled")}, pursued by ${oursWords(pursuers, story)}`;
  const fate = caughtFight(story.scenes, place)
    ? `The caught fight${chase.fight ? "" : ", in the next scene"}`
    : onCatch === "fight"
      ? "A catch brings blows on the run"
      : `The caught are ${onDefeat}`;
  return `A chase of ${counted(track.length, "segment")}: ${sides}. ${fate}.`;
}

export function isOutlinedInFull({ events, happenings }: StoryTimeline): boolean {
  const atOnce = events[0]!.time === events.at(-1)!.time;
  return atOnce && happenings.length <= MOST_EVENTS && !happenings.some(({ onlyInsane }) => onlyInsane);
}

function eventsWords(scene: StoryTimeline, { party }: Story): string {
  const { events, happenings } = scene;
  const [first, last] = [events[0]!.time, endOf(scene)];
  const told = happenings.slice(0, MOST_EVENTS).map((happening, place) => {
    const times = events.filter((event) => event.happening === place).length;
    const who = happening.who.length < party.length ? ` for ${listed(happening.who)}` : "";
    return happeningWords(happening) + who + (times === 1 ? "" : `, ${counted(times, "time")}`);
  });
  const more = happenings.length > MOST_EVENTS ? `; and ${happenings.length - MOST_EVENTS} more` : "";
  return `${momentWords(first)}${dayOf(last) > dayOf(first) ? `, to day ${dayOf(last)}` : ""}: ${told.join("; ")}${more}.`;
}

function restWords(rest: StoryRest, { party }: Story): string {
  const who = rest.who.length < party.length ? ` for ${listed(rest.who)}` : "";
  return `${rest.firstAid ? "First Aid, then " : ""}${spanWords(rest.hours)} of rest${who}${rest.doctor ? ", with a doctor at hand" : ""}, to day ${dayOf(endOf(rest))}.`;
}

function wordsOf(story: Story, place: number): string {
  const [scene, before] = [story.scenes[place]!, story.scenes[place - 1]];
  if (scene.kind === "combat") return fightWords(scene, story, before?.kind === "chase" && before.ours === "quarry");
  if (scene.kind === "chase") return chaseWords(scene, story, place);
  return scene.kind === "sanity" ? eventsWords(scene, story) : restWords(scene, story);
}

export function outlineSection(story: Story): Section {
  return {
    heading: "The story, as understood",
    blocks: [
      {
        list: story.scenes.map(
          (scene, place) => `Scene ${place + 1}${scene.title ? `, ${scene.title}` : ""}. ${wordsOf(story, place)}`,
        ),
      },
    ],
  };
}
