// Generated from compiler/rulewright/payloads/sheets.py. Do not edit.
/** Where a value is, and how to show it. */
export interface ValueView {
  source: "input" | "step" | "result" | "write" | "name";
  path: Array<string>;
  title?: string;
  unit?: string;
  singular?: string;
  show?: Array<string>;
  columns?: Array<ValueView>;
  lines?: number;
  numbered?: boolean;
  blank?: Array<string>;
  actions?: Array<number>;
  across?: string;
}
/** A value that an action reads or replaces. */
export interface Operand {
  of: "sheet" | "line" | "across" | "target" | "action";
  value: ValueView;
}
export interface ConditionView {
  operand: Operand;
  holds: boolean;
}
export interface SentenceView {
  parts: Array<string | Operand>;
  when: Array<ConditionView>;
}
export interface Assignment {
  input: Operand;
  step: Operand;
}
export interface ActionView {
  title: string;
  formula: string;
  given: Array<[string, Operand]>;
  asks: Array<string>;
  sets: Array<Assignment>;
  targets: Array<string>;
  needsTarget: boolean;
  when: Array<ConditionView>;
  says: Array<SentenceView>;
  linesOf?: string;
  subject?: string;
}
/** Tracks a number within an input: in a record, or on each line of a list or a grid. */
export interface PartTracker {
  input: string;
  perLine: boolean;
  path: Array<string>;
  title: string;
  maximum: Operand | number | null;
}
export interface WriteIn {
  name: string;
  notes: boolean;
}
/** What evaluating a sheet needs, on whichever page. It is in the game's module. */
export interface SheetView {
  formula: string;
  namedBy: Array<string>;
  titles: Array<[string, string]>;
  written: Array<WriteIn>;
  trackers: Array<[string, ValueView | number | null]>;
  partTrackers: Array<PartTracker>;
  actions: Array<ActionView>;
}
/** A row, as a picker offers it. */
export interface PickerOption {
  id: string;
  name: string;
  group?: string;
  hint?: string;
  more?: string;
  aliases?: Array<string>;
  span?: [number | null, number | null];
}
/** Its `path` goes on from that of the control around it. `help` is HTML. */
export interface Labelled {
  path: Array<string | number>;
  title: string;
  unit?: string;
  help?: string;
  actions?: Array<number>;
}
/** One value. `default` is its text while it has none. */
export interface Input extends Labelled {
  classes: string;
  default: string;
}
export interface TextControl extends Input {
  kind: "text";
  rows: number;
}
export interface IntegerControl extends Input {
  kind: "integer";
  min: string;
  max: string;
}
export interface CheckboxControl extends Input {
  kind: "checkbox";
}
export interface MenuControl extends Input {
  kind: "menu";
  options: Array<[string, string]>;
}
export interface PickerControl extends Input {
  kind: "picker";
  table: string;
}
export interface TrackerControl extends Labelled {
  kind: "tracker";
  style: "number" | "boxes" | "dots" | "clock";
  mostMarks: number;
  namesLine?: boolean;
}
export interface PortraitControl extends Labelled {
  kind: "portrait";
  default: string;
}
/** A list as boxes to tick. */
export interface TicksControl extends Labelled {
  kind: "ticks";
  options: Array<[string, string, string]>;
}
/** A record, a grid, a range or another formula's inputs. */
export interface GroupControl extends Labelled {
  kind: "group";
  parts: Array<Control>;
  bands: Array<[string, number]>;
}
export interface ListControl extends Labelled {
  kind: "list";
  item: Control;
  table: string;
  lines: number;
  notes: Array<[string, string]>;
  live: boolean;
  fixed: boolean;
}
/** A menu that says whether the value is given, unknown or does not apply. */
export interface SwitchControl extends Labelled {
  kind: "switch";
  options: Array<[string, string]>;
  default: string;
  inner: Control;
}
/** Lines to write on. Each is a list of its cells' keys. */
export interface LinesControl extends Labelled {
  kind: "lines";
  headings: Array<string>;
  lines: Array<Array<string>>;
  numbered: boolean;
}
export interface OutputControl extends Labelled {
  kind: "output";
  value: ValueView;
  wide: boolean;
}
export type InputControl = TextControl | IntegerControl | CheckboxControl | MenuControl | PickerControl;
export type Control = InputControl | TrackerControl | PortraitControl | TicksControl | GroupControl | ListControl | SwitchControl | LinesControl | OutputControl;
export interface SectionField {
  control: Control;
  untitled: boolean;
}
export interface SectionView {
  title: string;
  help: string;
  classes: string;
  view: string;
  folded: boolean;
  when: ValueView | null;
  actions: Array<number>;
  fields: Array<SectionField>;
}
/** What an action asks and shows before it runs. */
export interface DialogView {
  controls: Array<Control>;
  odds: Array<ValueView>;
  onRequest: boolean;
}
export interface StepView {
  title: string;
  rule: string;
  help: string;
  value: ValueView;
  hasOdds: boolean;
}
/** A formula's calculator, a sheet on its own page, or a sheet's playing view beside others. */
export interface FormView {
  kind: "formula" | "sheet" | "seat";
  game: string;
  sheet: string;
  formula: string;
  root: string;
  rolls: boolean;
  playable: boolean;
  printed: boolean;
  kept: boolean;
  answers: Array<Control>;
  sections: Array<SectionView>;
  odds: Array<ValueView>;
  steps: Array<StepView>;
  requirements: Array<[string, string, string]>;
  totals: Array<ValueView>;
  dialogs: Array<DialogView | null>;
  credit: string;
}
