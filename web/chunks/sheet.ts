// What every script that shows a form loads.
import "../forms/controls";
import "../forms/odds_client";
import "../sheets/sheet_state";
import "./runtime";
import "./storage";
