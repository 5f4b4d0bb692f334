// The styles of every modal dialog. They are added once, so that those of one dialog can follow.
import { addSheetStyles } from "../page/styles";
import ask from "../styles/on_demand/ask.css" with { type: "text" };

addSheetStyles(ask);
