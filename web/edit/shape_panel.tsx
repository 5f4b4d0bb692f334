// A table's title, its description and its columns.
import { useState } from "preact/hooks";
import { Button } from "../forms/parts";
import type { ColumnShape, NewColumn, Shape } from "../payloads/edit";
import { CHOICES, MayBeEmpty, NewColumns, type Typed } from "./new_columns";
import { Frame, Labelled } from "./parts";
import { ask } from "./requests";
import type { Session } from "./session";

interface Props {
  session: Session;
  table: string;
  was: Shape;
}

export function ShapePanel({ session, table, was }: Props) {
  const [now, setNow] = useState(was);
  const [added, setAdded] = useState<NewColumn[]>([]);
  const bound = (key: "title" | "about") => ({
    value: now[key],
    onInput: ({ currentTarget: { value } }: Typed) => setNow((old) => ({ ...old, [key]: value })),
  });
  const fields = ([name, column]: [string, ColumnShape]) => {
    const set = (change: Partial<ColumnShape>) =>
      setNow({ ...now, columns: { ...now.columns, [name]: { ...column, ...change } } });
    const typed = (key: "title" | "choices" | "dice") => ({
      value: column[key] ?? "",
      onInput: ({ currentTarget: { value } }: Typed) => set({ [key]: value }),
    });
    const others = Object.entries(now.columns).filter(([other]) => other !== name);
    return (
      <div key={name} class="rw-edit-column" role="group" aria-label={was.columns[name].title}>
        <Labelled title="Heading">
          <input {...typed("title")} />
        </Labelled>
        {column.dice !== null && (
          <Labelled title="Dice">
            <input {...typed("dice")} />
          </Labelled>
        )}
        {column.optional !== null && (
          <MayBeEmpty optional={column.optional} set={(optional) => set({ optional })} />
        )}
        {column.removable && (
          <Button onClick={() => setNow({ ...now, columns: Object.fromEntries(others) })}>
            Remove
          </Button>
        )}
        {column.choices !== null && (
          <Labelled title={CHOICES}>
            <textarea rows={3} {...typed("choices")} />
          </Labelled>
        )}
      </div>
    );
  };
  return (
    <Frame
      session={session}
      title={`${was.title} › Title and columns`}
      kind="side"
      submit={() => session.saveBy((draft) => ask("reshape", { table, was, now, added, draft }))}
    >
      <Labelled title="Title">
        <input {...bound("title")} />
      </Labelled>
      <Labelled title="Description">
        <textarea rows={3} {...bound("about")} />
      </Labelled>
      {Object.entries(now.columns).map(fields)}
      <NewColumns
        session={session}
        game={table.split("/")[0]}
        columns={added}
        setColumns={setAdded}
        hasRows
      />
    </Frame>
  );
}
