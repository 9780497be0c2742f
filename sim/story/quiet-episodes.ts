import type { Character } from "../rules/character.js";
import { bringBack, keepAway } from "../rules/exit.js";
import { canGiveFirstAid, giveFirstAid } from "../rules/healing.js";
import type { Trial } from "../rules/trial.js";
import { QuietScene, type QuietSurroundings } from "../sanity/quiet-scene.js";
import { endVisit, TimelineScene } from "../sanity/timeline.js";
import type { Happening } from "../scenario/sanity.js";
import type { StoryRest, StoryTimeline } from "../scenario/story.js";
import { HP, INJURIES, MAX_HP } from "../state/slots.js";
import { isDead, Status } from "../state/values.js";
import type { Episode } from "./episode.js";
import { Healing, tendAnyDying } from "./healing.js";
import type { Member } from "./member.js";

function sheetsOf(party: readonly Member[]): Member["sheet"][] {
  return party.map(({ sheet }) => sheet);
}

/** The taken and the mad are no longer with the party. A trial begins with the scene mustered as if all were up. */
function open(scene: QuietScene, party: readonly Member[]): void {
  let allUp = true;
  for (let at = 0; at < party.length; at++) {
    const member = party[at]!;
    if (member.isAwake) continue;
    allUp = false;
    if (!member.isInStory && !isDead(member.status)) keepAway(member.sheet);
  }
  if (!allUp) scene.muster();
  scene.trial.effectSteps = 0;
  for (let at = 0; at < scene.opening.length; at++) scene.opening[at]!();
  if (scene.opening.length > 0) tendAnyDying(scene);
}

function close(scene: QuietScene, party: readonly Member[], played: boolean): void {
  if (played) scene.witness?.({ type: "scene ends" });
  // Only an opening or an effect can have put anyone out here, or left anything that ends with the scene.
  const isStirred = scene.opening.length > 0 || scene.trial.effectSteps > 0;
  for (let at = 0; at < party.length; at++) {
    const member = party[at]!;
    if (isStirred) member.endScene(scene.characters[at]!.weapons, member.isInStory);
    else bringBack(member.sheet);
  }
}

/** A rest in a story. */
export class RestEpisode implements Episode {
  played = false;
  readonly scene: QuietScene;
  private readonly resting: readonly Character[];
  private readonly isHeard: boolean;
  private readonly healing: Healing;

  constructor(
    private readonly spec: StoryRest,
    trial: Trial,
    around: QuietSurroundings,
    private readonly party: readonly Member[],
  ) {
    this.scene = new QuietScene(trial, sheetsOf(party), around, false);
    this.resting = this.scene.characters.filter(({ name }) => spec.who.includes(name));
    this.isHeard = this.scene.effects.usage.hears("rest");
    this.healing = new Healing(this.scene, party, spec.doctor ?? false);
  }

  play(): void {
    const { scene, party, resting } = this;
    const { time, hours, firstAid } = this.spec;
    this.played = resting.some(({ place }) => party[place]!.isInStory);
    scene.witness?.(this.played ? { type: "rest", hours } : { type: "skipped", why: "nobody left" });
    open(scene, party);
    if (this.isHeard) this.hearRest();
    for (let at = 0; firstAid && at < resting.length; at++)
      if (resting[at]!.state[INJURIES] > 0) this.treat(resting[at]!);
    this.healing.pass(hours, resting);
    scene.hoursPass(time, hours);
    close(scene, party, this.played);
  }

  private hearRest(): void {
    const { scene, party } = this;
    for (const who of [scene.keeper, ...this.resting.filter(({ place }) => party[place]!.isInStory)]) {
      scene.trial.pending.hours = this.spec.hours;
      who.hear(who.on.rest);
    }
    tendAnyDying(scene);
  }

  /** Ruling: the best who is awake has one try at each injury. The stabilised need Medicine. */
  private treat(patient: Character): void {
    const { state, place } = patient;
    if (!this.party[place]!.isInStory || patient.status === Status.Stable) return;
    for (let tries = state[INJURIES]; tries > 0 && state[HP] < state[MAX_HP]; tries--) {
      let best: Character | undefined;
      for (const one of this.resting)
        if (canGiveFirstAid(one) && one.firstAid.value > (best?.firstAid.value ?? 0)) best = one;
      if (best) giveFirstAid(best, patient);
    }
  }
}

/** What befalls one who is unconscious. */
const REACH_SLEEPERS = new Set<Happening["type"]>(["award", "care", "chapter ends"]);

/** Sanity events in a story. Ruling: wounds heal over the days between them, as in a rest. */
export class TimelineEpisode implements Episode {
  played = false;
  readonly scene: TimelineScene;
  readonly casts: boolean;
  private readonly replaces: boolean;
  private readonly concerned: readonly Member[];
  private readonly reachesSleepers: readonly boolean[];
  private readonly healing: Healing;

  constructor(
    private readonly spec: StoryTimeline,
    trial: Trial,
    around: QuietSurroundings,
    private readonly party: readonly Member[],
  ) {
    this.scene = new TimelineScene(spec, trial, sheetsOf(party), around);
    this.casts = spec.happenings.some(({ type }) => type === "casting");
    this.replaces = party.some(({ succession }) => succession);
    this.concerned = [...new Set(spec.happenings.flatMap(({ who }) => who))].map(
      (name) => party[this.scene.characterNamed(name).place]!,
    );
    this.reachesSleepers = spec.happenings.map(({ type }) => REACH_SLEEPERS.has(type));
    this.healing = new Healing(this.scene, party, false);
  }

  /** Its hours pass even where it befalls nobody. */
  play(): void {
    const { scene, spec, party } = this;
    const { events } = scene;
    this.played = this.concerned.some(({ isInStory }) => isInStory);
    if (!this.played) scene.witness?.({ type: "skipped", why: "nobody left" });
    open(scene, party);
    for (let at = 0, now = spec.time; at < events.length; now = events[at++]!.time) {
      const event = events[at]!;
      const { time, happening, visits } = event;
      if (at === 0) scene.reach(event);
      if (at === 0) scene.hoursPass(now, time - now);
      if (time > now) this.wait(time - now);
      if (at > 0) scene.reach(event);
      if (this.replaces) this.replaceTheLost();
      for (let next = 0; next < visits.length; next++) {
        const visit = visits[next]!;
        const member = party[visit.who.place]!;
        if (this.reachesSleepers[happening]! ? member.isInStory : member.isAwake) visit.play();
        endVisit(visit);
      }
      if (scene.trial.effectSteps > 0) tendAnyDying(scene);
    }
    close(scene, party, this.played);
  }

  private replaceTheLost(): void {
    const { scene, party } = this;
    for (let at = 0; at < party.length; at++) {
      const member = party[at]!;
      if (member.succession === undefined) continue;
      member.leaveIfMad();
      if (member.replaceIfLost()) scene.welcome(at);
    }
  }

  private wait(hours: number): void {
    const { scene, party } = this;
    for (let at = 0; at < party.length; at++) party[at]!.leaveIfMad();
    if (scene.effects.any && scene.characters.some(({ isUp }) => !isUp)) scene.muster();
    this.healing.pass(hours, scene.characters);
  }
}
