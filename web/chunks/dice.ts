// What every script that rolls dice loads. tools/bundles.py explains this folder.
import "../runtime/dice";
import "../runtime/format";
