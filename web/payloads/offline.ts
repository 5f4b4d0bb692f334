// Generated from compiler/rulewright/payloads/offline.py. Do not edit.
export const WORKER = "offline.js" as const;
export const SUMMARY = "offline.json" as const;
export const MANIFEST = "manifest.webmanifest" as const;
export const NO_INDEXES = "data-no-indexes" as const;
export const SMALLER_COPY = "\\.w[0-9]+\\.webp$" as const;
/** It is written ahead of the worker's script, as `self.SITE`. */
export interface Precache {
  version: string;
  search: string;
  files: { [key: string]: string };
  hasIndexes: boolean;
}
/** What the worker keeps at the summary's address once it has installed its version. */
export interface Stored {
  isWhole: boolean;
}
export interface SiteSummary {
  version: string;
  bytes: number;
}
