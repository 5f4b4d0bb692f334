// A filled-in sheet, as it is stored on a device and arrives in a file or a link.
import { isObject, type JsonObject, type Path } from "./json";

/** A file holds its id, and the keys up to `changed`. */
export type Saved = {
  format: 1;
  game: string;
  sheet: string;
  name: string;
  inputs: JsonObject;
  written: JsonObject;
  changed?: number;
  namedBy?: Path;
  backedUp?: number;
  view?: string;
  /** The other keys that it has arrived under. */
  aliases?: string[];
  /** The version of another sheet that it holds, until it is changed. */
  copyOf?: string;
};

/** A sheet in a file or a link, which may lack an id. */
export interface Version {
  id?: string;
  saved: Saved;
}

/** A sheet on this device. */
export interface StoredSheet {
  id: string;
  saved: Saved;
  deleted?: boolean;
}

export const isSaved = (value: unknown): value is Saved =>
  isObject(value) &&
  isObject(value.inputs) &&
  [value.game, value.sheet, value.name].every((part) => typeof part === "string");

export const randomParts = (): string[] =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((number) => number.toString(36));

/** The id of a sheet that starts here. It has that id on every device. */
export const newId = (): string => randomParts().join("-");

export const isId = (value: unknown): value is string =>
  typeof value === "string" && /^[\w-]{1,64}$/.test(value);

/** Whether it is the reference to a portrait, which pictures.ts keeps. */
export const isPicture = (value: unknown): value is string =>
  typeof value === "string" && /^picture:\w+\.\w+$/.test(value);

const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[-+]\d\d:\d\d)$/;

export const timeToText = (time: number | undefined): string | undefined =>
  time ? new Date(time).toISOString() : undefined;

export const timeFromText = (text: unknown): number | undefined =>
  (typeof text === "string" && TIME.test(text) && Date.parse(text)) || undefined;

export const FORMAT = 1;

/** Without what only one device knows of it. */
export const contentOf = ({ game, sheet, name, inputs, written }: Saved): Saved => ({
  format: FORMAT,
  game,
  sheet,
  name,
  inputs,
  written: written ?? {},
});

/** As schemas/saved.schema.json describes it. One sheet is written alone, and several as a list. */
export function toFile(sheets: [string, Saved][]): string {
  const items = sheets.map(([id, saved]) => {
    const { format, ...content } = contentOf(saved);
    return { format, id, changed: timeToText(saved.changed), ...content };
  });
  return `${JSON.stringify(items.length === 1 ? items[0] : items, null, 2)}\n`;
}
