// Which of the site's sheets a saved one is.
import type { KeptSheet } from "../payloads/storage";
import type { Saved } from "./saved";

export const kindOf = (kinds: KeptSheet[], { game, sheet }: Saved): KeptSheet | undefined =>
  kinds.find((kind) => kind.game === game && kind.sheet === sheet);
