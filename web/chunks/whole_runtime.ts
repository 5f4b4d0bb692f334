// The runtime with all its late parts, for every script that runs formulas and cannot run them again.
import { provided } from "../late/stand_ins";
import { pick, rolledApart } from "../runtime/draws";
import { inflected } from "../runtime/nouns";
import { render } from "../runtime/phrases";
import "./dice";

Object.assign(provided, { inflected, pick, render, rolledApart });
