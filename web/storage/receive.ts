// All that a page needs once sheets arrive in a file. It is loaded on demand.
import "../chunks/storage";
export { chooseVersions } from "./conflicts";
export { restoreFiles } from "./restore";
