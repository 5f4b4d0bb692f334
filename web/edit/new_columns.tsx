// The fields that declare further columns, of a new table or of one that is there.
import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../forms/parts";
import type { NewColumn } from "../payloads/edit";
import { Labelled } from "./parts";
import { ask } from "./requests";
import type { Session } from "./session";

export type Typed = { currentTarget: { value: string } };

export const CHOICES = "Choices, one on each line";

export const newColumn = (title: string): NewColumn => ({
  title,
  type: "text",
  choices: "",
  optional: false,
});

export const optionsOf = (options: [string, string][]) =>
  options.map(([value, label]) => <option value={value}>{label}</option>);

export const MayBeEmpty = (props: { optional: boolean; set: (optional: boolean) => void }) => (
  <Labelled title="May be empty">
    <input type="checkbox" checked={props.optional} onInput={() => props.set(!props.optional)} />
  </Labelled>
);

interface Props {
  session: Session;
  game: string;
  columns: NewColumn[];
  setColumns: (change: (old: NewColumn[]) => NewColumn[]) => void;
  /** Whether the table has rows already, so that any new column may be empty. */
  hasRows: boolean;
}

export function NewColumns({ session, game, columns, setColumns, hasRows }: Props) {
  const [types, setTypes] = useState<[string, string][]>([]);
  useEffect(() => void session.attempt(async () => setTypes(await ask("types", game))), [game]);
  const fields = (one: NewColumn, index: number) => {
    const set = (change: Partial<NewColumn>) =>
      setColumns((old) => old.map((other, n) => (n === index ? { ...other, ...change } : other)));
    const typed = (key: "title" | "type" | "choices") => ({
      value: one[key],
      onInput: ({ currentTarget: { value } }: Typed) => set({ [key]: value }),
    });
    return (
      <div class="rw-edit-column" role="group" aria-label={`New column ${index + 1}`}>
        <Labelled title="Heading">
          <input {...typed("title")} />
        </Labelled>
        <Labelled title="Holds">
          <select {...typed("type")}>{optionsOf(types)}</select>
        </Labelled>
        {one.type === "choice" && (
          <Labelled title={CHOICES}>
            <textarea rows={3} {...typed("choices")} />
          </Labelled>
        )}
        {!hasRows && <MayBeEmpty optional={one.optional} set={(optional) => set({ optional })} />}
        <Button onClick={() => setColumns((old) => old.filter((_, n) => n !== index))}>
          Remove
        </Button>
      </div>
    );
  };
  return (
    <Fragment>
      {columns.map(fields)}
      <Button onClick={() => setColumns((old) => [...old, newColumn("")])}>Add a column</Button>
    </Fragment>
  );
}
