import * as z from "zod";
import type { CastList } from "../cast/cast.js";
import type { Stage } from "../effects/stages.js";
import { skillsOfChase } from "../kinds/chase.js";
import { skillsOfCombat } from "../kinds/combat.js";
import { fileOf, type Kind } from "../kinds/kind.js";
import { combatantList, STYLE_FIELDS } from "../schema/entry-schema.js";
import { buildHeading } from "../schema/heading.js";
import type { WrittenRule } from "../schema/rule-schema.js";
import { replace, skillsChecked } from "../timeline/event-schema.js";
import { ourRoleIn } from "./chase.js";
import { ourSideIn } from "./fight.js";
import { withPartySidesMarked } from "./party-sides.js";
import { checkFields, kindOfScene, sceneList, type WrittenScene } from "./scene-schema.js";
import { buildScenes } from "./scenes.js";
import { listsOf } from "./telling.js";

const { shape, schema } = fileOf(
  "story",
  { replace, ...STYLE_FIELDS },
  {
    party: combatantList.describe("The investigators, who go through every scene"),
    scenes: sceneList.describe("Fights, chases, Sanity events and rests, in order"),
  },
);

type File = z.output<typeof schema>;

function lists(file: File): CastList[] {
  const { party, scenes } = file;
  const ourSide = (scene: WrittenScene): string | undefined =>
    kindOfScene(scene) === "chase" ? ourRoleIn(scene) : ourSideIn(scene);
  return [
    { name: "party", path: ["party"], entries: party, heroes: true, players: file },
    ...scenes.flatMap((scene, at) => listsOf(scene, at, ourSide(scene))),
  ];
}

function skillsOf(scene: WrittenScene): string[] {
  const { track } = scene;
  return [...skillsOfCombat(scene), ...(track ? skillsOfChase({ ...scene, track }) : []), ...skillsChecked([scene])];
}

/** A fight's or chase's `trigger` is short for ready scene rules. */
function objectRules({ trigger }: WrittenScene): WrittenRule[] {
  const kinds = trigger === "both" ? ["phobia", "mania"] : trigger ? [trigger] : [];
  return kinds.map((kind) => ({ use: `${kind}'s object` }));
}

function stageOf(scene: WrittenScene): Stage {
  const kind = kindOfScene(scene) ?? "rest";
  const fighting = [ourSideIn(scene) ?? "party", ...(scene.sides?.keys() ?? ["foes"])];
  const sides = kind === "combat" ? fighting : kind === "chase" ? ["quarry", "pursuers"] : ["party"];
  const objects = kind === "combat" || kind === "chase" ? objectRules(scene) : [];
  const sceneRules = objects.length > 0 ? [...(scene.sceneRules ?? []), ...objects] : scene.sceneRules;
  return { kind, sides, title: scene.title ?? scene.name, sceneRules };
}

export const story: Kind<File> = {
  shape,
  schema: z.preprocess(withPartySidesMarked, schema),
  lists,

  stages: ({ scenes }) => scenes.map(stageOf),

  usedSkills: ({ scenes }) => scenes.flatMap(skillsOf),

  build(file, cast, place) {
    if (file.scenes.length === 0)
      place.at("scenes").refuse('there are no scenes here. Add one, such as "- foes: ghoul".');
    const all = lists(file);
    const drafts = file.scenes.map((written, at) => {
      const members = new Map<string, (typeof cast)[number]>();
      for (const [index, { name, scene }] of all.entries())
        if (scene === at) members.set(name, [...(members.get(name) ?? []), ...cast[index]!]);
      checkFields(written, place.at("scenes", at));
      return { written, lists: members, place: place.at("scenes", at) };
    });
    place.findings.settle();
    const heading = buildHeading(file, "A story");
    const [party = []] = cast;
    const scenes = buildScenes(drafts, {
      party,
      names: cast.flat().map(({ name }) => name),
      rules: heading.rules,
      maxRounds: file.maxRounds,
      style: file.style,
      hasFights: file.scenes.some((scene) => kindOfScene(scene) === "combat"),
    });
    return { kind: "story", ...heading, party: party.map(({ combatant }) => combatant), scenes };
  },
};
