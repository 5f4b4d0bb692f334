// Reading and replacing the parameters of the page's address.
import type { Params } from "./link";

// Servers refuse a long query, but never see what follows a #.
const LONGEST_QUERY = 4000;

export function addressParams(): Params {
  const hash = location.hash.startsWith("#?") ? location.hash.slice(1) : "";
  return new Map([...new URLSearchParams(location.search), ...new URLSearchParams(hash)]);
}

/** This page with `params`, and with `unsent` where no server sees them. */
export function addressOf(params: Params, unsent: Params = new Map()): string {
  const url = new URL(location.href);
  const query = new URLSearchParams([...params]).toString();
  const isLong = query.length > LONGEST_QUERY;
  const hash = new URLSearchParams([...(isLong ? params : []), ...unsent]).toString();
  url.search = isLong ? "" : query;
  if (hash || url.hash.startsWith("#?")) url.hash = hash && `?${hash}`;
  return url.href;
}

let retry = 0;

export function showAddress(address: () => string): void {
  clearTimeout(retry);
  try {
    const wanted = address();
    if (wanted !== location.href) history.replaceState(history.state, "", wanted);
  } catch {
    // Safari allows only so many of these in a row.
    retry = setTimeout(() => showAddress(address), 1000);
  }
}
