// Stands in for the site's global, so that two packages in one program keep their own languages.
export { catalog as "globalThis.rulewrightCatalog" } from "./language.js";
