// All that a page needs once sheets arrive in a file or a link. It is loaded on demand.
import "../chunks/storage";
export { chooseVersions } from "./conflicts";
export { keepAll, restoreFiles } from "./restore";
export { compare, fingerprint, newer } from "./versions";
export { withPicturesOf } from "./link_pictures";
