// A link carries no portraits, so a sheet that is replaced by its link keeps those that it had.
import { isObject, own, type Json } from "./json";
import { isPicture, type Saved } from "./saved";

/** A line of a list is known by its first text, if no other line has that. */
function lineLike(lines: Json[], line: Json, all: Json[]) {
  const nameOf = (one: Json) =>
    Object.values(isObject(one) ? one : {}).find(
      (part) => typeof part === "string" && !isPicture(part),
    );
  const [mine, theirs] = [lines, all].map((list) =>
    list.filter((one) => nameOf(one) === nameOf(line)),
  );
  return mine.length === 1 && theirs.length === 1 ? mine[0] : undefined;
}

function merged(mine: Json | undefined, theirs: Json | undefined): Json | undefined {
  if (theirs == null) return isPicture(mine) ? mine : theirs;
  if (Array.isArray(theirs) && Array.isArray(mine))
    return theirs.map((line) => merged(lineLike(mine, line, theirs), line) ?? null);
  if (!isObject(theirs)) return theirs;
  return Object.fromEntries(
    Object.entries(theirs).map(([key, part]) => [key, merged(own(mine, key), part)]),
  );
}

export function withPicturesOf(mine: Saved, theirs: Saved): Saved {
  const inputs =
    JSON.stringify(mine.inputs).includes('"picture:') && merged(mine.inputs, theirs.inputs);
  return isObject(inputs) ? { ...theirs, inputs } : theirs;
}
