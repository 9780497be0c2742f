import { createContext, type ComponentChildren, type JSX } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import type { Finding } from "../../../scenario/source/place.js";
import { textOf } from "../../form/entry.js";
import { usePage } from "../../page/context.js";

export type Path = Finding["path"];

/** The errors of the form, so that each field can tell whether it is at fault. */
export const Errors = createContext<readonly Finding[]>([]);

export function under(findings: readonly Finding[], path: Path): Finding[] {
  return findings.filter((finding) => path.every((key, at) => finding.path[at] === key));
}

function useIsBad(path: Path | undefined): boolean {
  const errors = useContext(Errors);
  return path !== undefined && under(errors, path).length > 0;
}

interface Control {
  readonly label: string;
  readonly value: unknown;
  readonly set: (text: string) => void;
  readonly path?: Path;
}

interface FieldProps extends Control {
  /** What an empty field stands for. */
  readonly hint?: unknown;
  readonly numeric?: boolean;
}

function Input({ value, set, hint, numeric, path, ...more }: Omit<FieldProps, "label"> & { id?: string }): JSX.Element {
  return (
    <input
      {...more}
      value={textOf(value)}
      placeholder={textOf(hint)}
      inputMode={numeric ? "numeric" : undefined}
      aria-invalid={useIsBad(path)}
      autocomplete="off"
      onInput={({ currentTarget }) => set(currentTarget.value)}
    />
  );
}

export function Field({ label, ...input }: FieldProps): JSX.Element {
  return (
    <label>
      <span>{label}</span>
      <Input {...input} />
    </label>
  );
}

interface StepperProps extends FieldProps {
  readonly least: number;
  readonly most: number;
  /** Leaves the label to screen readers. */
  readonly bare?: boolean;
  /** Where a step is to be taken otherwise than typing. */
  readonly step?: (text: string) => void;
}

/** A number with minus and plus beside it. They are for a finger or a mouse: the keyboard has the arrow keys. */
export function Stepper({ label, least, most, bare, step: stepTo, ...input }: StepperProps): JSX.Element {
  const { say } = usePage();
  const id = useId();
  const now = Number.parseInt(textOf(input.value) || textOf(input.hint));
  const step = (by: number): void => (stepTo ?? input.set)(String(Math.min(most, Math.max(least, (now || 0) + by))));
  const button = (by: number): JSX.Element => (
    <button
      tabIndex={-1}
      aria-label={say(by > 0 ? "more" : "less", { label })}
      disabled={by > 0 ? now >= most : now <= least}
      onClick={() => step(by)}
    >
      {by > 0 ? "+" : "−"}
    </button>
  );
  const pressed = (event: KeyboardEvent): void => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  };
  return (
    <div class="stepper" onKeyDown={pressed}>
      <label for={id} class={bare ? "unseen" : undefined}>
        <span>{label}</span>
      </label>
      {button(-1)}
      <Input {...input} id={id} numeric />
      {button(1)}
    </div>
  );
}

export function TextArea({ label, value, set, path, hint, rows }: FieldProps & { rows: number }): JSX.Element {
  return (
    <label>
      <span>{label}</span>
      <textarea
        rows={rows}
        value={textOf(value)}
        placeholder={textOf(hint)}
        spellcheck={false}
        autocapitalize="off"
        aria-invalid={useIsBad(path)}
        onInput={({ currentTarget }) => set(currentTarget.value)}
      />
    </label>
  );
}

interface CheckProps {
  readonly label: ComponentChildren;
  readonly checked: unknown;
  readonly set: (checked: boolean) => void;
}

export function Check({ label, checked, set }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={!!checked} onChange={({ currentTarget }) => set(currentTarget.checked)} />
      {label}
    </label>
  );
}

export type Option = readonly [value: string, label: string];

interface SelectProps extends Control {
  readonly options: readonly Option[];
  readonly groups?: readonly (readonly [label: string, options: readonly Option[]])[];
}

export function Select({ label, value, set, path, options, groups = [] }: SelectProps): JSX.Element {
  const { words } = usePage();
  const chosen = textOf(value);
  const listed = (some: readonly Option[]): JSX.Element[] =>
    some.map(([each, text]) => (
      <option value={each} key={each}>
        {text}
      </option>
    ));
  const known = [options, ...groups.map(([, some]) => some)].flat().some(([each]) => each === chosen);
  return (
    <label>
      <span>{label}</span>
      <select value={chosen} aria-invalid={useIsBad(path)} onChange={({ currentTarget }) => set(currentTarget.value)}>
        {listed(known ? options : [[chosen, words.name(chosen)], ...options])}
        {groups.map(([name, some]) => (
          <optgroup label={name}>{listed(some)}</optgroup>
        ))}
      </select>
    </label>
  );
}

/** For a button that adds or removes: the second click of a double click is no second wish. */
export function once(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) act();
  };
}

/** A choice that acts only at the press of its button, since the arrow keys change a list's value as they go. */
export function Picker({
  action,
  use,
  ...list
}: Omit<SelectProps, "value" | "set"> & { action: string; use: (value: string) => void }): JSX.Element {
  const [picked, set] = useState<string>();
  const values = [list.options, ...(list.groups ?? []).map(([, some]) => some)].flat().map(([each]) => each);
  const value = values.find((each) => each === picked) ?? values[0] ?? "";
  return (
    <div class="picker">
      <Select {...list} value={value} set={set} />
      <button onClick={once(() => use(value))}>{action}</button>
    </div>
  );
}

export function RemoveButton({ name, remove }: { readonly name: string; readonly remove: () => void }): JSX.Element {
  const { say } = usePage();
  return (
    <button aria-label={say("removeNamed", { name })} onClick={once(remove)}>
      {say("remove")}
    </button>
  );
}

/** A part that is made, and whose work is done, only while it is open. */
export function Fold(props: { title: string; class?: string; children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class={props.class} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{props.title}</summary>
      {isOpen && <div class="form">{props.children}</div>}
    </details>
  );
}
