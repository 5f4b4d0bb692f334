// Generated from compiler/rulewright/payloads/serve.py. Do not edit.
export interface BuildState {
  edition: number;
  failed: boolean;
  tally: string;
  problems: Array<string>;
}
