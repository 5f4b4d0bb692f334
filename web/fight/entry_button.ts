// The button on an entry. It starts a sheet and says so, and the reader stays on the page.
import "../chunks/storage";
import { gettext } from "../i18n/gettext";
import { dockPanel, type DockPanel } from "../page/dock";
import { el, pageLink } from "../page/dom";
import type { EntryStart } from "../payloads/fights";
import { unsavedWarning } from "../storage/notices";
import { ROOT } from "../storage/root";
import { device } from "../storage/store";
import { startSheet } from "./seats";

let notice: DockPanel | undefined;

export function startFrom(button: HTMLElement): void {
  const start = JSON.parse(button.dataset.start ?? "") as EntryStart;
  const { id, name } = startSheet(device, start, start.name, { [start.input]: start.row });
  const sheets = new URL(`${encodeURIComponent(start.game)}/sheet/`, ROOT);
  const [text, label, href] = start.playable
    ? [gettext("{name} is in the fight.", { name }), gettext("Go to the fight"), sheets]
    : [
        gettext("Started {name}.", { name }),
        gettext("Open {name}", { name }),
        `${sheets}${encodeURIComponent(start.sheet)}/?--id=${id}`,
      ];
  if (!notice?.panel.isConnected)
    notice = dockPanel(gettext("New sheet"), () => notice?.panel.remove());
  notice.body.role = "status";
  const said = device.unsaved.includes(id)
    ? [unsavedWarning()]
    : [text, " ", el("a", { href: pageLink(href) }, label)];
  notice.body.replaceChildren(el("p", {}, said));
}
