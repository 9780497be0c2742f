// What may be typed at a spot in a scenario, from its JSON Schema.
import { isPair, isScalar, isSeq, parseDocument, visit } from "yaml";
import { jsonSchema } from "../../api/study.js";
import { SKILL_NAMES } from "../../text/skill-names.js";

interface Schema {
  readonly $ref?: string;
  readonly anyOf?: readonly Schema[];
  readonly allOf?: readonly Schema[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly $defs?: Readonly<Record<string, Schema>>;
  readonly items?: Schema;
  readonly enum?: readonly unknown[];
  readonly type?: unknown;
  readonly description?: string;
}

export interface Completion {
  readonly label: string;
  readonly isKey: boolean;
  readonly about?: string;
}

/** Stands where the word is being typed, so that the parser says where that is. */
const MARK = "\uE000";

let root: Schema | undefined;

function formsOf(schema: Schema): Schema[] {
  const referred = schema.$ref && root!.$defs?.[schema.$ref.replace(/.*\//, "")];
  return [schema, ...[referred || [], schema.anyOf ?? [], schema.allOf ?? []].flat().flatMap(formsOf)];
}

/** `undefined` steps into a list. */
function stepInto({ items, properties = {}, additionalProperties: other }: Schema, key: string | undefined): Schema[] {
  const inner = key === undefined ? items : Object.hasOwn(properties, key) ? properties[key] : other;
  return typeof inner === "object" ? formsOf(inner) : [];
}

/** The text is cut round the word that is being typed. */
export async function* completions({ before, after }: { before: string; after: string }): AsyncGenerator<Completion[]> {
  root ??= jsonSchema() as Schema;
  const isValue = /: +$/.test(before);
  const document = parseDocument(before + MARK + (isValue || after.startsWith(":") ? "" : ": ") + after);
  const path: (string | undefined)[] = [];
  visit(document, {
    Scalar(role, { value }, ancestors) {
      if (!String(value).includes(MARK)) return undefined;
      for (const node of role === "key" ? ancestors.slice(0, -1) : ancestors)
        if (isSeq(node)) path.push(undefined);
        else if (isPair(node) && isScalar(node.key)) path.push(String(node.key.value));
      return visit.BREAK;
    },
  });
  const isOfKind = ({ properties }: Schema): boolean =>
    formsOf(properties?.kind ?? {}).some((kind) => kind.enum?.includes(document.get("kind") ?? "combat"));
  const kinds = formsOf(root).filter((form) => path[0] === "kind" || isOfKind(form));
  const forms = path.reduce((found, key) => found.flatMap((form) => stepInto(form, key)), kinds);
  const values = forms.flatMap((form) => form.enum ?? (form.type === "boolean" ? [true, false] : []));
  const keys = [
    ...forms.flatMap(({ properties = {} }) => Object.entries(properties)),
    ...(path.at(-1) === "skills" ? SKILL_NAMES.map((name) => [name, {}] as [string, Schema]) : []),
  ];
  const offered: Completion[] = [
    ...(isValue ? [] : keys).map(([label, schema]) => ({
      label,
      isKey: true,
      about: formsOf(schema).find(({ description }) => description)?.description,
    })),
    ...(isValue || /(?:- |\[ ?|\[[^{\]]*, ?)$/.test(before.slice(-500)) ? values : []).map((value) => ({
      label: String(value),
      isKey: false,
    })),
  ];
  // The schema has each catalogue name in lower case too.
  yield [...new Map(offered.map((each) => [`${each.isKey} ${each.label.toLowerCase()}`, each])).values()];
}
