// Portraits. A sheet holds only a short reference to each, and the picture itself is in IndexedDB,
// so that no portrait can take any of the room in `localStorage` that sheets have.
import { digest } from "./digest";
import { isObject, type Json } from "./json";
import { isPicture, type Saved } from "./saved";

interface Kept {
  /** A `data:` URL. */
  url: string;
  time: number;
}

const STORE = "pictures";
// Another tab may have kept a picture that it has not yet put in its sheet.
const GRACE_MILLISECONDS = 24 * 3600 * 1000;
/** What the browser would not take. */
const inMemory = new Map<string, string>();

const resultOf = <Result>(request: IDBRequest<Result>) =>
  new Promise<Result>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error());
  });

/** It gives nothing where the browser refuses. */
async function transact<Result>(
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

const keptIn = (store: IDBObjectStore, reference: string) =>
  resultOf(store.get(reference) as IDBRequest<Kept | undefined>);

/** The `data:` URL of a picture that is on this device. */
export const findPicture = async (reference: string): Promise<string | undefined> =>
  inMemory.get(reference) ?? (await transact("readonly", (store) => keptIn(store, reference)))?.url;

/** Free the room of the pictures that no sheet, deleted sheet or log of this host refers to. */
const sweep = () =>
  transact("readwrite", async (store) => {
    const used = new Set(
      Object.values(localStorage)
        .join()
        .match(/picture:\w+\.\w+/g),
    );
    for (const key of await resultOf(store.getAllKeys())) {
      if (typeof key !== "string" || used.has(key)) continue;
      const kept = await keptIn(store, key);
      if (kept && Date.now() - kept.time > GRACE_MILLISECONDS) store.delete(key);
    }
  });

const referenceTo = (url: string) => `picture:${digest(url)}`;

/** Whether the browser took them. If not, they last as long as this page. */
async function keepAll(urls: string[]): Promise<boolean> {
  await sweep();
  const taken = await transact("readwrite", (store) =>
    Promise.all(
      urls.map((url) => resultOf(store.put({ url, time: Date.now() }, referenceTo(url)))),
    ),
  );
  if (!taken) for (const url of urls) inMemory.set(referenceTo(url), url);
  return Boolean(taken);
}

/** Its reference, unless the browser has no room for it. */
export const keepPicture = async (url: string): Promise<string | undefined> =>
  (await keepAll([url])) ? referenceTo(url) : undefined;

function mapTexts(value: Json | undefined, change: (text: string) => Json): Json | undefined {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change) ?? null);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, mapTexts(part, change)]),
  );
}

function withTexts(saved: Saved, change: (text: string) => Json): Saved {
  const inputs = mapTexts(saved.inputs, change);
  return isObject(inputs) ? { ...saved, inputs } : saved;
}

function textsOf(sheets: Saved[], wanted: (text: string) => boolean): string[] {
  const found = new Set<string>();
  for (const saved of sheets) withTexts(saved, (text) => wanted(text) && Boolean(found.add(text)));
  return [...found];
}

const isInline = (text: string) => text.startsWith("data:image/");

/** As a file holds them: with each picture in place of its reference. */
export async function withPicturesInline(sheets: Saved[]): Promise<Saved[]> {
  const urls = new Map<string, string | undefined>();
  for (const reference of textsOf(sheets, isPicture))
    urls.set(reference, await findPicture(reference));
  return sheets.map((saved) => withTexts(saved, (text) => urls.get(text) ?? text));
}

/** Keep the pictures of a file's sheets, and give the sheets as this device holds them. */
export async function withPicturesApart(sheets: Saved[]) {
  const urls = textsOf(sheets, isInline);
  const isKept = !urls.length || (await keepAll(urls));
  const apart = (text: string) => (isInline(text) ? referenceTo(text) : text);
  return { sheets: sheets.map((saved) => withTexts(saved, apart)), isKept };
}
