// Keeps the portraits that a player chooses, or that arrive in a file.
import { digest } from "./digest";
import { inMemory, keptIn, resultOf, textsOf, transact, withTexts } from "./pictures";
import type { Saved } from "./saved";

// Another tab may have kept a picture that it has not yet put in its sheet.
const GRACE_MILLISECONDS = 24 * 3600 * 1000;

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

const isInline = (text: string) => text.startsWith("data:image/");

/** Keep the pictures of a file's sheets, and give the sheets as this device holds them. */
export async function withPicturesApart(sheets: Saved[]) {
  const urls = textsOf(sheets, isInline);
  const isKept = !urls.length || (await keepAll(urls));
  const apart = (text: string) => (isInline(text) ? referenceTo(text) : text);
  return { sheets: sheets.map((saved) => withTexts(saved, apart)), isKept };
}
