// Reads options from what was typed. yargs hands over text alone, since it would read `--seed abc` as NaN.
import { Refusal } from "../../../../sim/refusal.js";
import {
  checkChoice,
  checkWhole,
  fractionIn,
  isWithin,
  percentSpan,
  type Bounds,
  type Option,
} from "../../../api/option.js";
import { readShare } from "../../../api/share.js";
import type { Edit } from "../../../scenario/edit/edit.js";

function anyText(text: string, name: string): string {
  if (text.trim() === "") throw new Refusal(`${name} needs a value.`);
  return text;
}

/** Reads `1000000`, `1_000_000`, `1,000,000` and `1e6` alike. */
function wholeNumber(text: string, name: string, bounds: Bounds): number {
  const readable = /^(\d+(_\d+)*|\d{1,3}(,\d{3})+|\d+(\.\d+)?e\+?\d+)$/i.test(text.trim());
  return checkWhole(name, readable ? Number(text.replace(/[_,]/g, "")) : NaN, bounds, text);
}

function percentage(text: string, name: string, bounds: Bounds): number {
  const fraction = fractionIn(text);
  if (isWithin(fraction, bounds)) return fraction;
  const wanted = Number.isNaN(fraction) ? "a percentage with its sign, such as 0.1%" : percentSpan(bounds);
  throw new Refusal(`${name} must be ${wanted}, not "${text}".`);
}

/** Reads `PATH=VALUE`, and leaves the value as text for the scenario to read. */
function assignment(text: string, name: string): Edit {
  const [, path, value] = /^\s*([^=]*[^=\s])\s*=\s*(\S.*?)\s*$/s.exec(text) ?? [];
  if (path && value) return { path, value };
  throw new Refusal(`${name} takes PATH=VALUE, such as Ada.skills.dodge=60, not "${text}".`);
}

/** `texts` has what was typed each time that the option was used. `name` is for messages. */
export function readTyped(option: Option, texts: readonly string[], name: string): unknown {
  const once = (): string => {
    if (texts.length > 1) throw new Refusal(`${name} is given ${texts.length} times. Give it once.`);
    return texts[0]!;
  };
  switch (option.type) {
    case "flag":
      return true;
    case "text":
      return anyText(once(), name);
    case "texts":
      return texts.map((text) => anyText(text, name));
    case "share":
      return readShare(once(), name);
    case "whole":
      return wholeNumber(once(), name, option.bounds);
    case "fraction":
      return percentage(once(), name, option.bounds);
    case "choice":
      return checkChoice(name, once(), option.choices);
    case "edits":
    case "axes":
      return texts.map((text) => assignment(text, name));
  }
}
