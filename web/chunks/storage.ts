// What every script that shows or changes the kept sheets loads.
import "../forms/journal";
import "../forms/parts";
import "../storage/files";
import "../storage/moved_sheets";
import "../storage/notices";
import "../sheets/data";
import "../sheets/log_state";
