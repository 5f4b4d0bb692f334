// What every script that shows a form, or works one out, loads.
import "../forms/calculator";
import "./runtime";
import "./storage";
