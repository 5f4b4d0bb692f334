// What a game's generated module calls.
export * from "./runtime/rules";
