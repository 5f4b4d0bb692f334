// What every script that runs formulas loads. It has stand-ins for its late parts.
import "../runtime/context";
import "../runtime/convert";
import "../runtime/formula";
import "../runtime/rule_cells";
import "../runtime/rules";
import "../runtime/tables";
