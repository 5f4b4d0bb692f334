// What the pages and the service worker agree on.

/** With this parameter in its address, a request goes to the host. */
export const LIVE = "--live";

/** It starts the names of all that a site stores, apart from other projects on the same host. */
export const prefixFor = (root: URL): string => `rulewright:${root.pathname}:`;
