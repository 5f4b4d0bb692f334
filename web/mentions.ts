// A page whose long table mentions dice.
import "./page/mentions";
