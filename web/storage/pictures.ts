// Portraits. A sheet holds only a short reference to each, and the picture itself is in IndexedDB,
// so that no portrait can take any of the room in `localStorage` that sheets have.
import { isObject, type Json } from "./json";
import { isPicture, type Saved } from "./saved";

interface Kept {
  /** A `data:` URL. */
  url: string;
  time: number;
}

const STORE = "pictures";
/** What the browser would not take. */
export const inMemory = new Map<string, string>();

export const resultOf = <Result>(request: IDBRequest<Result>) =>
  new Promise<Result>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error());
  });

/** It gives nothing where the browser refuses. */
export async function transact<Result>(
  mode: IDBTransactionMode,
  use: (store: IDBObjectStore) => Promise<Result>,
): Promise<Result | undefined> {
  let database: IDBDatabase | undefined;
  try {
    const opening = indexedDB.open("rulewright-pictures");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = await resultOf(opening);
    const transaction = database.transaction(STORE, mode);
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
    return (await Promise.all([use(transaction.objectStore(STORE)), ended]))[0];
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

export const keptIn = (store: IDBObjectStore, reference: string) =>
  resultOf(store.get(reference) as IDBRequest<Kept | undefined>);

/** The `data:` URL of a picture that is on this device. */
export const findPicture = async (reference: string): Promise<string | undefined> =>
  inMemory.get(reference) ?? (await transact("readonly", (store) => keptIn(store, reference)))?.url;

function mapTexts(value: Json | undefined, change: (text: string) => Json): Json | undefined {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change) ?? null);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, mapTexts(part, change)]),
  );
}

export function withTexts(saved: Saved, change: (text: string) => Json): Saved {
  const inputs = mapTexts(saved.inputs, change);
  return isObject(inputs) ? { ...saved, inputs } : saved;
}

export function textsOf(sheets: Saved[], wanted: (text: string) => boolean): string[] {
  const found = new Set<string>();
  for (const saved of sheets) withTexts(saved, (text) => wanted(text) && Boolean(found.add(text)));
  return [...found];
}

/** As a file holds them: with each picture in place of its reference. */
export async function withPicturesInline(sheets: Saved[]): Promise<Saved[]> {
  const urls = new Map<string, string | undefined>();
  for (const reference of textsOf(sheets, isPicture))
    urls.set(reference, await findPicture(reference));
  return sheets.map((saved) => withTexts(saved, (text) => urls.get(text) ?? text));
}
