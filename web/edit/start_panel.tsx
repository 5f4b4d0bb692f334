// Starts a table or a chapter.
import { useState } from "preact/hooks";
import type { NewPart } from "../payloads/edit";
import { newColumn, NewColumns, optionsOf, type Typed } from "./new_columns";
import { Frame, Labelled } from "./parts";
import { ask } from "./requests";
import type { Session } from "./session";

export function StartPanel({ session, kind }: { session: Session; kind: NewPart["kind"] }) {
  const games = session.here?.games ?? [];
  const first = { kind, game: session.game, title: "", dice: "", columns: [newColumn("Name")] };
  const [part, setPart] = useState<NewPart>(first);
  const bound = (key: "game" | "title" | "dice") => ({
    value: part[key],
    onInput: ({ currentTarget: { value } }: Typed) => setPart((old) => ({ ...old, [key]: value })),
  });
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
        <NewColumns
          session={session}
          game={part.game}
          columns={part.columns}
          setColumns={(change) => setPart((old) => ({ ...old, columns: change(old.columns) }))}
          hasRows={part.dice.trim() !== ""}
        />,
      ]}
    </Frame>
  );
}
