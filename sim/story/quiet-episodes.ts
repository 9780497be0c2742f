import type { Character } from "../rules/character.js";
import { canGiveFirstAid, giveFirstAid } from "../rules/healing.js";
import type { Trial } from "../rules/trial.js";
import { Healing } from "../sanity/healing.js";
import { QuietScene, type QuietSurroundings } from "../sanity/quiet-scene.js";
import { endVisit, TimelineScene } from "../sanity/timeline.js";
import type { StoryRest, StoryTimeline } from "../scenario/story.js";
import { HP, INJURIES, MAX_HP } from "../state/slots.js";
import { Status } from "../state/values.js";
import { namesOf } from "../suggest.js";
import type { Episode } from "./episode.js";
import { Gathering } from "./gathering.js";
import type { Member } from "./member.js";

function sheetsOf(party: readonly Member[]): Member["sheet"][] {
  return party.map(({ sheet }) => sheet);
}

/** A rest in a story. */
export class RestEpisode implements Episode {
  played = false;
  readonly scene: QuietScene;
  private readonly resting: readonly Character[];
  private readonly isHeard: boolean;
  private readonly healing: Healing;
  private readonly gathering: Gathering;

  constructor(
    private readonly spec: StoryRest,
    trial: Trial,
    around: QuietSurroundings,
    private readonly party: readonly Member[],
  ) {
    this.scene = new QuietScene(trial, sheetsOf(party), around, false);
    this.resting = this.scene.characters.filter(({ name }) => spec.who.includes(name));
    this.isHeard = this.scene.effects.usage.hears("rest");
    this.healing = new Healing(this.scene, spec.doctor ?? false);
    this.gathering = new Gathering(this.scene, party, spec.who);
  }

  play(): void {
    const { scene, party, resting } = this;
    const { time, hours, firstAid } = this.spec;
    this.played = resting.some(({ place }) => party[place]!.isInStory);
    scene.witness?.(this.played ? { type: "rest", hours } : { type: "skipped", why: "nobody left" });
    this.gathering.open();
    if (this.isHeard) this.hearRest();
    for (let at = 0; firstAid && at < resting.length; at++)
      if (resting[at]!.state[INJURIES] > 0) this.treat(resting[at]!);
    this.healing.pass(hours, resting);
    scene.hoursPass(time, hours);
    this.gathering.close(this.played);
  }

  private hearRest(): void {
    const { scene, party } = this;
    this.gathering.part();
    for (const who of [scene.keeper, ...this.resting.filter(({ place }) => party[place]!.isInStory)]) {
      scene.trial.pending.hours = this.spec.hours;
      who.hear(who.on.rest);
    }
    this.gathering.reunite();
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

/** Sanity events in a story. Ruling: wounds heal over the days between them, as in a rest. */
export class TimelineEpisode implements Episode {
  played = false;
  readonly scene: TimelineScene;
  readonly casts: boolean;
  private readonly replaces: boolean;
  private readonly concerned: readonly Member[];
  private readonly healing: Healing;
  private readonly gathering: Gathering;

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
    this.healing = new Healing(this.scene, false);
    const analysts = spec.happenings.flatMap((one) => (one.type === "psychoanalysis" ? String(one.by) : []));
    this.gathering = new Gathering(this.scene, party, [...namesOf(this.concerned), ...analysts]);
  }

  /** Its hours pass even where it befalls nobody. */
  play(): void {
    const { scene, spec } = this;
    const { events } = scene;
    this.played = this.concerned.some(({ isInStory }) => isInStory);
    if (!this.played) scene.witness?.({ type: "skipped", why: "nobody left" });
    this.gathering.open();
    for (let at = 0, now = spec.time; at < events.length; now = events[at++]!.time) {
      const event = events[at]!;
      const { time, visits } = event;
      if (at === 0) scene.reach(event);
      if (at === 0) scene.hoursPass(now, time - now);
      if (time > now) this.wait(time - now);
      if (at > 0) scene.reach(event);
      if (this.replaces) this.replaceTheLost();
      this.gathering.part();
      for (let next = 0; next < visits.length; next++) {
        visits[next]!.play();
        endVisit(visits[next]!);
      }
      if (scene.effects.any) this.gathering.reunite();
    }
    this.gathering.close(this.played);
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
