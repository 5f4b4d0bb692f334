// A form with all its late parts, for every script that a first view does not need.
import { EntryLines, ThrownDice } from "../forms/entry_lines";
import { provided } from "../late/stand_ins";
import { placeFindings, reportFaults } from "../sheets/faults";
import "../sheets/find_line";
import { offeredAt, replaced } from "../sheets/offered";
import "../sheets/received";
import "../sheets/unfold";
import "./rare_controls";
import "./whole_runtime";

Object.assign(provided, {
  EntryLines,
  offeredAt,
  placeFindings,
  replaced,
  reportFaults,
  ThrownDice,
});
