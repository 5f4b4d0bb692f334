// A form with its rarer controls, but none of its other late parts.
import { Clock, Lines, Menu, Switch } from "../forms/rare_controls";
import { provided } from "../late/stand_ins";
import "./sheet";

Object.assign(provided, { Clock, Lines, Menu, Switch });
