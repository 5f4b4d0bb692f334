// What every script that rolls dice loads. tools/bundles.py explains this folder.
import { provided } from "../late/stand_ins";
import { countedTree, meaningOf, readDice, rolledTree } from "../runtime/grammar";
import { messageOf } from "../runtime/messages";
import "./runtime";

Object.assign(provided, { countedTree, meaningOf, messageOf, readDice, rolledTree });
