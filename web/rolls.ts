// A page with a roll table.
import "./page/rolls";
