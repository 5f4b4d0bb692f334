// A page with a table.
import "./chunks/tables";
