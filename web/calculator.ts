// A page with a sheet or a formula's form.
import "./chunks/runtime";
import "./chunks/storage";
import "./forms/calculator";
