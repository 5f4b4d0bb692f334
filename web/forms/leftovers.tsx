// Lists the values of a saved sheet that no field takes any more, to be moved or removed.
import "../chunks/sheet";
import { gettext } from "../i18n/gettext";
import { destinationsOf, resolveLeftover } from "../sheets/destinations";
import type { Leftover } from "../sheets/leftovers";
import type { SheetState } from "../sheets/sheet_state";
import { pathKey, toText } from "../sheets/data";
import { Button } from "./parts";

const LONGEST_VALUE = 300;

function Line({ state, leftover }: { state: SheetState; leftover: Leftover }) {
  const { name, value, path } = leftover;
  const destinations = destinationsOf(state.sheet, path);
  const move = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    const to = destinations.find(({ key, taken }) => key === currentTarget.value && !taken);
    if (to) resolveLeftover(state, leftover, to);
  };
  return (
    <li>
      <span>
        <b>{name}</b>: {toText(value).slice(0, LONGEST_VALUE)}
      </span>
      {destinations.length > 0 && (
        <select aria-label={gettext("Move {name} to", { name })} value="" onChange={move}>
          <option value="">{gettext("Move to…")}</option>
          {destinations.map(({ key, label, taken }) => (
            <option value={key} disabled={taken}>
              {taken ? gettext("{field} (filled in)", { field: label }) : label}
            </option>
          ))}
        </select>
      )}
      <Button onClick={() => resolveLeftover(state, leftover)}>{gettext("Remove")}</Button>
    </li>
  );
}

export function Leftovers({ state }: { state: SheetState }) {
  const about = gettext(
    "The game has changed, and these values have no field now. They stay until you move or remove them.",
  );
  return (
    <>
      <p>
        <b>{gettext("Needs attention.")}</b> {about}
      </p>
      <ul>
        {state.leftovers.map((leftover) => (
          <Line key={pathKey(leftover.path)} state={state} leftover={leftover} />
        ))}
      </ul>
    </>
  );
}
