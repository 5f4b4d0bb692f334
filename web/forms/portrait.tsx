// A portrait: chosen from a file or a camera, scaled down, and only ever shown as a picture.
import "../chunks/sheet";
import { useEffect, useRef, useState } from "preact/hooks";
import { gettext } from "../i18n/gettext";
import type { PortraitControl } from "../payloads/sheets";
import { pathKey } from "../sheets/data";
import { SheetState } from "../sheets/sheet_state";
import { keepPicture } from "../storage/new_pictures";
import { findPicture } from "../storage/pictures";
import { isPicture } from "../storage/saved";
import { Button, Caption, Help, marksOf, type ControlProps } from "./parts";

const LONGEST_SIDE = 400;
const MOST_BYTES = 50_000_000;

/** Drawing it anew leaves behind all else in the file, such as where a photo was taken. */
async function scaledDown(file: File): Promise<string> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const scale = Math.min(LONGEST_SIDE / Math.max(image.width, image.height), 1);
    const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d");
    if (!context || !width || !height) throw new Error("There is nothing to draw");
    // JPEG has no transparency.
    Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" });
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0, width, height);
    return canvas.toDataURL("image/jpeg", 0.8);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export function Picture({ reference, title }: { reference: string; title: string }) {
  const [found, setFound] = useState<{ reference: string; url?: string }>();
  useEffect(() => {
    let isWanted = true;
    void findPicture(reference).then((url) => isWanted && setFound({ reference, url }));
    return () => void (isWanted = false);
  }, [reference]);
  if (found?.reference !== reference) return null;
  return found.url && /^data:image\/(jpeg|png|webp|gif);base64,/.test(found.url) ? (
    <img class="rw-picture" src={found.url} alt={title} onError={() => setFound({ reference })} />
  ) : (
    <small>{gettext("This picture cannot be shown here.")}</small>
  );
}

export function Portrait({ form, control, path }: ControlProps<PortraitControl>) {
  const ref = useRef<HTMLInputElement>(null);
  const [held, names] = [form.valueAt(path), { field: control.title }];
  const take = async (file: File) => {
    // The player may open another sheet, or move this line, before the picture is ready.
    const place = () =>
      pathKey(form instanceof SheetState ? [form.id, form.signatureAt(path.slice(0, 3))] : []);
    const [before, values] = [place(), { file: file.name, limit: MOST_BYTES / 1e6 }];
    if (file.size > MOST_BYTES)
      return form.refuse(gettext("The file {file} is larger than {limit} MB.", values));
    const url = await scaledDown(file).catch(() => undefined);
    if (!url)
      return form.refuse(
        gettext("The file {file} is not a picture that this browser can read.", values),
      );
    const reference = await keepPicture(url);
    if (!reference)
      return form.refuse(
        gettext(
          "The picture cannot be kept: this browser’s storage has no room for it, or is switched off.",
        ),
      );
    if (place() !== before)
      return form.refuse(gettext("The sheet has just been changed elsewhere. Look again."));
    form.edit(path, reference, isPicture(held) ? gettext("Changed {field}.", names) : undefined);
  };
  return (
    <div
      class="rw-field rw-photo"
      {...marksOf("one", control)}
      data-fault={form.marks.get(pathKey(path))}
    >
      <Caption {...control} />
      <div>
        {isPicture(held) ? (
          <Picture reference={held} title={control.title} />
        ) : (
          control.default && <img class="rw-picture" src={control.default} alt={control.title} />
        )}
      </div>
      <span class="rw-buttons">
        <Button
          data-path={pathKey(path)}
          aria-label={gettext("Choose a picture: {field}", names)}
          onClick={() => ref.current?.click()}
        >
          {gettext("Choose a picture")}
        </Button>
        {isPicture(held) && (
          <Button
            aria-label={gettext("Remove {field}", names)}
            onClick={() =>
              form.edit(path, null, gettext("Removed {name}.", { name: control.title }))
            }
          >
            {gettext("Remove")}
          </Button>
        )}
      </span>
      <input
        ref={ref}
        type="file"
        accept="image/*"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.item(0);
          currentTarget.value = "";
          if (file) void take(file);
        }}
      />
      <Help html={control.help} />
    </div>
  );
}
