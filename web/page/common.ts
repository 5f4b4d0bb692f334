// What every page runs, and most scripts use. Every bundle gets these, so that they make one chunk
// and not one each. None may need a page when it is imported, since a worker has none.
import "../dice/faces";
import "../runtime/lookup";
import "../tables/rows";
import "./start";
