// What every script that shows or changes the kept sheets loads.
import "../forms/journal";
import "../storage/files";
import "../storage/neighbours";
import "../storage/notices";
import "../sheets/data";
import "../sheets/log_state";
