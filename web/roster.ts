// A page that lists the kept sheets.
import "./storage/roster";
