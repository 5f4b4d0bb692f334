// Saving sheets to a file, and choosing files to open. Saving loads no further script, since it is
// the way out when something has gone wrong.
import { el } from "../page/dom";
import type { KeptSheet } from "../payloads/storage";
import { withPicturesInline } from "./pictures";
import type { Outcome } from "./restore";
import { type Saved, toFile } from "./saved";
import { device } from "./store";

export async function download(sheets: [string, Saved][]): Promise<void> {
  const whole = await withPicturesInline(sheets.map(([, saved]) => saved));
  const text = toFile(sheets.map(([id], index) => [id, whole[index]]));
  const [[, first]] = sheets;
  const name =
    sheets.length === 1
      ? first.name || first.sheet
      : `sheets-${new Date().toLocaleDateString("sv")}`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  el("a", { href, download: `${name}.json` }).click();
}

/** Without `ids`, the sheets of every game are saved. */
export function saveFile(ids?: string[]): void {
  const wanted = new Set(ids);
  const sheets = device.all().filter(([id]) => !ids || wanted.has(id));
  if (!sheets.length) return;
  void download(sheets);
  device.putAll(
    sheets.map(([id, saved]) => ({
      id,
      saved: { ...saved, backedUp: Math.max(Date.now(), saved.changed ?? 0) },
    })),
  );
  device.announce();
}

/** Let the player choose files, and keep their sheets. */
export function openFiles(
  kinds: KeptSheet[],
  games: string[],
  done: (outcome: Outcome) => void,
): void {
  const picker = el("input", { type: "file", accept: ".json,application/json", multiple: true });
  picker.addEventListener("change", async () => {
    const { chooseVersions, restoreFiles } = await import("./receive");
    done(
      await restoreFiles(device, [...(picker.files ?? [])], kinds, games, (conflicts) =>
        chooseVersions(conflicts, "file"),
      ),
    );
  });
  picker.click();
}
