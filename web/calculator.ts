// A page with a sheet or a formula's form.
import "./chunks/sheet";
