// Starts a table or a chapter.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Caption } from "../forms/parts";
import type { NewColumn, NewPart } from "../payloads/edit";
import { Frame, Mistakes } from "./parts";
import { ask } from "./requests";
import type { Session } from "./session";

type Typed = { currentTarget: { value: string } };

const column = (title: string): NewColumn => ({
  title,
  type: "text",
  choices: "",
  optional: false,
});

const Labelled = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <div class="rw-field">
    <label>
      <Caption title={title} />
      {children}
    </label>
  </div>
);

const optionsOf = (options: [string, string][]) =>
  options.map(([value, label]) => <option value={value}>{label}</option>);

export function StartPanel({ session, kind }: { session: Session; kind: NewPart["kind"] }) {
  const games = session.here?.games ?? [];
  const first = { kind, game: session.game, title: "", dice: "", columns: [column("Name")] };
  const [part, setPart] = useState<NewPart>(first);
  const [types, setTypes] = useState<[string, string][]>([]);
  useEffect(() => {
    if (kind === "table") void session.attempt(async () => setTypes(await ask("types", part.game)));
  }, [part.game]);
  const bound = (key: "game" | "title" | "dice") => ({
    value: part[key],
    onInput: ({ currentTarget: { value } }: Typed) => setPart((old) => ({ ...old, [key]: value })),
  });
  const setColumns = (change: (old: NewColumn[]) => NewColumn[]) =>
    setPart((old) => ({ ...old, columns: change(old.columns) }));
  const fields = (one: NewColumn, index: number) => {
    const set = (change: Partial<NewColumn>) =>
      setColumns((old) => old.map((other, n) => (n === index ? { ...other, ...change } : other)));
    const typed = (key: "title" | "type" | "choices") => ({
      value: one[key],
      onInput: ({ currentTarget: { value } }: Typed) => set({ [key]: value }),
    });
    return (
      <div class="rw-edit-column" role="group" aria-label={`Column ${index + 1}`}>
        <Labelled title="Heading">
          <input {...typed("title")} />
        </Labelled>
        <Labelled title="Holds">
          <select {...typed("type")}>{optionsOf(types)}</select>
        </Labelled>
        {one.type === "choice" && (
          <Labelled title="Choices, with commas between">
            <input {...typed("choices")} />
          </Labelled>
        )}
        <Labelled title="May be empty">
          <input
            type="checkbox"
            checked={one.optional}
            onInput={() => set({ optional: !one.optional })}
          />
        </Labelled>
        <Button onClick={() => setColumns((old) => old.filter((_, n) => n !== index))}>
          Remove
        </Button>
      </div>
    );
  };
  return (
    <Frame
      session={session}
      title={`New ${kind}`}
      kind="side"
      verb="Create"
      submit={() => session.write("Saved", () => ask("start", part))}
    >
      <Labelled title="Title">
        <input {...bound("title")} />
      </Labelled>
      {games.length > 1 && (
        <Labelled title="Game">
          <select {...bound("game")}>{optionsOf(games)}</select>
        </Labelled>
      )}
      {kind === "table" && [
        <Labelled title="Dice to roll on it, if any">
          <input {...bound("dice")} />
        </Labelled>,
        part.columns.map(fields),
        <Button onClick={() => setColumns((old) => [...old, column("")])}>Add a column</Button>,
      ]}
      <Mistakes session={session} mistakes={session.mistakes} />
    </Frame>
  );
}
