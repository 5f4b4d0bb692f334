// Each package has its own language.js, which emit/javascript writes.
import type { ScriptCatalog } from "../payloads/i18n";
import type { Library } from "../runtime/tables";

export declare const catalog: ScriptCatalog | null;
export declare const nouns: Library["nouns"];
