// What every page runs, and most scripts use. Every bundle gets these, so that they make one chunk
// and not one each. None may need a page when it is imported, since a worker has none. They all
// import each other in this way, so none can count on another's constants until it has started.
import "../runtime/integers";
import "../runtime/lookup";
import "./start";
