// Reads a file that sheets were saved to, as schemas/saved.schema.json describes it.
import { formatCount, gettext } from "../i18n/gettext";
import { MOST_ITEMS } from "../sheets/data";
import { isObject, type Json } from "./json";
import { contentOf, FORMAT, isId, isSaved, timeFromText, type Version } from "./saved";

// Both are more than a browser's storage holds, so whatever was saved can be opened again.
const MAX_BYTES = 30_000_000;
const MAX_SHEETS = 25_000;
const MAX_DEPTH = 32;

/** The words for each fault: of a file's only sheet, and of one among several. */
function faults(number: number) {
  const values = { number, depth: MAX_DEPTH, limit: formatCount(MOST_ITEMS) };
  return {
    later: [
      // Translators: this and the others that start with "it" or "item" say why a file of sheets
      // cannot be opened.
      gettext("it was saved by a later version of this site"),
      gettext("item {number} was saved by a later version of this site", values),
    ],
    shape: [
      gettext("it is not a saved sheet, which has format, game, sheet, name and inputs"),
      gettext(
        "item {number} is not a saved sheet, which has format, game, sheet, name and inputs",
        values,
      ),
    ],
    id: [
      gettext("it has an id that is not 1 to 64 letters, digits and hyphens"),
      gettext("item {number} has an id that is not 1 to 64 letters, digits and hyphens", values),
    ],
    time: [
      gettext("it has a time of change that is not written like 2026-05-31T18:30:00Z"),
      gettext(
        "item {number} has a time of change that is not written like 2026-05-31T18:30:00Z",
        values,
      ),
    ],
    deep: [
      gettext("it is nested more than {depth} deep", values),
      gettext("item {number} is nested more than {depth} deep", values),
    ],
    long: [
      gettext("it has a list of more than {limit} items", values),
      gettext("item {number} has a list of more than {limit} items", values),
    ],
  };
}
type Fault = keyof ReturnType<typeof faults>;

function sizeFault(value: Json | undefined, depth = 1): Fault | undefined {
  if (typeof value !== "object" || !value) return undefined;
  if (depth > MAX_DEPTH) return "deep";
  const parts = Object.values(value);
  if (parts.length > MOST_ITEMS) return "long";
  for (const part of parts) {
    const fault = sizeFault(part, depth + 1);
    if (fault) return fault;
  }
  return undefined;
}

function readSheet(given: unknown): Version | Fault {
  if (!isObject(given)) return "shape";
  const { format, id, changed } = given;
  if (typeof format !== "object" && Number(format) > FORMAT) return "later";
  if (!isSaved(given) || format !== FORMAT || !isObject(given.written ?? {})) return "shape";
  if (id != null && !isId(id)) return "id";
  if (changed != null && !timeFromText(changed)) return "time";
  const saved = contentOf(given);
  return (
    sizeFault(saved) ?? { id: id ?? undefined, saved: { ...saved, changed: timeFromText(changed) } }
  );
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** All of its sheets, or else it throws an Error that says why not. */
export function fromFile(text: string): Version[] {
  let items: unknown[];
  try {
    items = [JSON.parse(text)].flat();
  } catch (cause) {
    throw new Error(gettext("it is not JSON ({reason})", { reason: messageOf(cause) }), { cause });
  }
  if (!items.length) throw new Error(gettext("it holds no sheet"));
  if (items.length > MAX_SHEETS) {
    const limit = formatCount(MAX_SHEETS);
    throw new Error(gettext("it holds more than {limit} sheets", { limit }));
  }
  return items.map((given, index) => {
    const read = readSheet(given);
    if (typeof read !== "string") return read;
    const [alone, amongSeveral] = faults(index + 1)[read];
    throw new Error(items.length > 1 ? amongSeveral : alone);
  });
}

/** A file that is too large is refused unread. */
export async function readFile(file: Blob): Promise<Version[]> {
  if (file.size > MAX_BYTES)
    throw new Error(gettext("it is larger than {limit} MB", { limit: MAX_BYTES / 1e6 }));
  return fromFile(await file.text());
}
