// What every script that shows a form, or works one out, loads.
import "../forms/early_input";
import "../forms/sheet";
import "./runtime";
import "./storage";
