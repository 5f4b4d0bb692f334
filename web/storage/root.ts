// Where the site is on its host.

/** Every bundle lies two folders below it. */
export const ROOT = new URL("../../", import.meta.url);

/** It starts the names of all that the site stores, apart from other projects on the same host. */
export const PREFIX = `rulewright:${ROOT.pathname}:`;
