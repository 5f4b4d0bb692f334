// The editor of `rulewright serve --edit`. No other site has it.
import { start } from "../edit/start";

start();
