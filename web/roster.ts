// A page that lists the kept sheets.
import "./chunks/storage";
import "./storage/roster";
