// The worker that works out odds.
import "./sheets/forecaster";
