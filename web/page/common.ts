// What most scripts use. Every bundle gets these, so that they make one chunk and not one each.
// None may touch the page when it is imported, since a worker has none.
import "../dice/faces";
import "../i18n/gettext";
import "../runtime/lookup";
import "../search/field";
import "../storage/root";
import "../tables/rows";
import "./dom";
import "./offline";
import "./page";
import "./preview";
import "./taps";
