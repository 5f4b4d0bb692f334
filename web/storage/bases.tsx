// In a supplement's roster: the sheets of the games that it extends, each of which can be copied in.
import { pageLink } from "../page/dom";
import { gettext } from "../i18n/gettext";
import type { KeptSheet } from "../payloads/storage";
import { Button } from "./dialog";
import { displayName } from "./names";
import type { Saved } from "./saved";
import { kindOf } from "./kinds";
import { duplicate } from "./sheets";

interface Props {
  game: string;
  bases: string[];
  sheets: [string, Saved][];
  kinds: KeptSheet[];
}

export function SheetsOfBases({ game, bases, sheets, kinds }: Props) {
  const rows = sheets.flatMap(([id, saved]) => {
    const kind = bases.includes(saved.game) && kindOf(kinds, { ...saved, game });
    if (!kind) return [];
    const name = displayName(saved.name);
    const copy = () => {
      const made = duplicate(id, kind);
      if (made) location.assign(pageLink(`${kind.href}?--id=${made}`));
    };
    return (
      <li key={id}>
        <span>
          <div>{name}</div>
          <small>{[kindOf(kinds, saved)?.gameTitle, kind.title].join(" · ")}</small>
        </span>
        <Button
          label={gettext("Copy to {game}", { game: kind.gameTitle })}
          name={gettext("Copy {name} to {game}", { name, game: kind.gameTitle })}
          onClick={copy}
        />
      </li>
    );
  });
  if (!rows.length) return null;
  return (
    <>
      <p class="rw-where">{gettext("These can be copied here. The original stays as it is.")}</p>
      <ul class="rw-roster">{rows}</ul>
    </>
  );
}
