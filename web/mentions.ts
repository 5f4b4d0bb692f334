// A page that mentions dice. One with a long table loads this first, and any other on demand.
import { wrapDice } from "./dice/mentions";
import { onEachPage } from "./page/page";

export { wrapDice };

onEachPage(wrapDice);
