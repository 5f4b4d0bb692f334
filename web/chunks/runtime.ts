// What every script that runs formulas loads.
import "../runtime/context";
import "../runtime/convert";
import "../runtime/formula";
import "../runtime/rules";
import "../runtime/tables";
import "./dice";
