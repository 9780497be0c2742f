import type { TacticsEntry } from "../../../sim/catalog/entry.js";
import { Refusal } from "../../../sim/refusal.js";
import type { Scenario } from "../../../sim/scenario/scenario.js";
import { note, sentenceOf } from "../../import/notes.js";
import { decodeText, encodingOf, isUnicode } from "../../text/decode.js";
import { childOf, entriesOf, findKey, type Key } from "../../text/keys.js";
import { buildCast } from "../cast/cast.js";
import { ImportedFiles } from "../cast/imported-files.js";
import { checkEdit, type Edit } from "../edit/edit.js";
import { isOfEntry, ruleListsOf, withRules } from "../effects/stages.js";
import type { Kind } from "../kinds/kind.js";
import { buildHeading, type HeadingFile } from "../schema/heading.js";
import { check } from "../schema/shapes.js";
import { choice } from "../schema/values.js";
import { Findings, Place, type Finding } from "../source/place.js";
import { objectSource, type Source } from "../source/source.js";
import { yamlSource } from "../source/yaml-source.js";
import { fileAgainst, type Opposition } from "./against.js";
import { editFile } from "./edit-file.js";
import { KIND_NAMES, KINDS } from "./kinds.js";
import { checkOutline } from "./outline.js";
import { warnOfPositions } from "./position-slips.js";
import { studyDraft, type Study, type StudyReader } from "./study.js";

export type { Edit };

export interface Loaded {
  readonly scenario: Scenario;
  readonly warnings: readonly string[];
  /** By combatant: its tactics as they were written, those of them that it inherits, and whether its entry has a count. */
  readonly written?: ReadonlyMap<
    string,
    Record<"tactics" | "inherited", TacticsEntry> & { readonly isCounted: boolean }
  >;
  /** Those of the warnings that have a place in the scenario. */
  readonly findings?: readonly Finding[];
}

/** A scenario whose keys and values are sound, before edits and the checks that span several fields. */
export interface Draft {
  readonly seed?: number;
  readonly trials?: number;
  /** `where` is `file:line:col`. */
  readonly expect: readonly { text: string; where: string }[];
  /** The command that a study file saved. The rest of the draft is then the scenario that it names. */
  readonly study?: Study;
  /** With `against`, a plain fight of its party and those foes. */
  resolve(edits?: readonly Edit[], against?: Opposition): Loaded;
}

export interface Origin {
  /** Its name, for messages. */
  readonly file: string;
  /** Reads a path relative to that file, or throws a Refusal. */
  readonly readFile?: (path: string) => Uint8Array;
  /** Where left out, a study is refused. */
  readonly readStudy?: StudyReader;
}

/** Reads YAML or JSON: text, or a file's bytes. */
export function readDraft(source: string | Uint8Array, origin: Origin): Draft {
  if (typeof source === "string") return draftFrom(yamlSource(source, origin.file), origin);
  const used = encodingOf(source);
  const draft = readDraft(decodeText(source, used), origin);
  const warning = `${origin.file}: ${sentenceOf(note("encoding", { used }))}`;
  const warned = (loaded: Loaded): Loaded => ({ ...loaded, warnings: [warning, ...loaded.warnings] });
  return isUnicode(used) ? draft : { ...draft, resolve: (...asked) => warned(draft.resolve(...asked)) };
}

export function draftOf(data: unknown, origin: Origin = { file: "scenario" }): Draft {
  return draftFrom(objectSource(data, origin.file), origin);
}

function draftFrom(source: Source, origin: Origin): Draft {
  if (!entriesOf(source.data)) {
    const found = source.data ? 'this is not a scenario, which is keys and values such as "sides:"' : "this is empty";
    throw new Refusal(`${origin.file}: ${found}. "cocsim init" writes a scenario to start from.`, {
      code: "noScenario",
    });
  }
  const root = new Place(new Findings(), source);
  if (isStudy(source)) return studyDraft(source, origin, root, studiedDraft);
  const kind = kindOf(source.data, root);
  const file = kind && check(kind.schema, source.data, { at: (...path) => placeByName(root, source.data, path) });
  if (!file) {
    const outline = new Place(new Findings(), source);
    if (kind) checkOutline(source.data, Object.keys(kind.shape), outline);
    outline.findings.settle();
    throw root.findings.refusal();
  }
  const files = new ImportedFiles(origin.readFile);
  return {
    seed: file.seed,
    trials: file.trials,
    expect: (file.expect ?? []).map((text, at) => ({ text, where: source.where(["expect", at]) })),
    resolve(edits = [], against) {
      const [own, written] = against ? [KINDS.combat!, fileAgainst(kind, file, against)] : [kind, file];
      return resolve(own, written, edits, files, new Place(new Findings(), source));
    },
  };
}

function resolve(kind: Kind, written: HeadingFile, edits: readonly Edit[], files: ImportedFiles, root: Place): Loaded {
  edits.forEach(checkEdit);
  const { file, place, rest } = editFile(
    kind,
    written,
    edits.filter((edit) => !isOfEntry(edit)),
    root,
  );
  root.findings.settle();
  const [stages, isStory] = [kind.stages(file), kind === KINDS.story];
  const ruleLists = ruleListsOf(file, { stages, isStory }, edits.filter(isOfEntry), files.rules, place);
  const fieldNames = Object.keys(kind.shape);
  const isPulp = buildHeading(file, "").rules.luck === "pulp";
  const { cast, rulebook } = buildCast(
    {
      lists: kind.lists(file),
      usedSkills: kind.usedSkills(file),
      edits: rest,
      fieldNames,
      files,
      ruleLists,
      stages,
      isStory,
      isPulp,
    },
    place,
  );
  const scenario = withRules(kind.build(file, cast, place), ruleLists, rulebook.listed);
  warnOfPositions(scenario, cast.flat(), place);
  root.findings.settle();
  const { warnings } = root.findings;
  const stated = cast
    .flat()
    .map(
      ({ name, entry: { tactics = {}, count }, group: { inherited = {} } }) =>
        [name, { tactics, inherited, isCounted: count !== undefined }] as const,
    );
  return { scenario, warnings: [...warnings.keys()], findings: [...warnings.values()], written: new Map(stated) };
}

const kindName = choice(KIND_NAMES, "a kind of scenario");

function isStudy({ data }: Source): boolean {
  return kindName.safeParse(typedChild(data, "kind")).data === "study";
}

function studiedDraft(source: Source, origin: Origin): Draft {
  if (isStudy(source)) throw new Refusal(`${origin.file}: a study cannot be the scenario of a study. Name a scenario.`);
  return draftFrom(source, origin);
}

function kindOf(data: unknown, root: Place): Kind | undefined {
  const place = root.at("kind");
  const name = check(kindName, typedChild(data, "kind") ?? "combat", place);
  if (name === undefined) return undefined;
  return (
    KINDS[name] ??
    place.refuse(`this version cannot play a ${name} scenario. It plays: ${Object.keys(KINDS).join(", ")}.`)
  );
}

function typedChild(data: unknown, key: Key): unknown {
  const keys = entriesOf(data)?.map(([typed]) => typed) ?? [];
  return childOf(data, key) ?? childOf(data, findKey(String(key), keys) ?? key);
}

/** Calls a spot by the first name on the way to it: `Ada.dex`, not `sides.party[0].dex`. */
function placeByName(root: Place, data: unknown, path: readonly Key[]): Place {
  let value = data;
  for (const [at, key] of path.entries()) {
    if (root.findings.isFull) break;
    if (key !== 0 || Array.isArray(value)) value = typedChild(value, key);
    const name = typeof key === "number" && (typedChild(value, "name") ?? typedChild(value, "use"));
    if (typeof name !== "string" || name === "") continue;
    return root
      .at(...path.slice(0, at + 1))
      .named(name)
      .at(...path.slice(at + 1));
  }
  return root.at(...path);
}
