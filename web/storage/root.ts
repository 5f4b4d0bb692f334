// Where the site is on its host.
import { prefixFor } from "./protocol";

/** Every bundle lies two folders below it. */
export const ROOT = new URL("../../", import.meta.url);

export const PREFIX = prefixFor(ROOT);
