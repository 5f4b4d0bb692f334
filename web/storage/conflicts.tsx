// The dialog in which the player chooses between two versions of a sheet, or of many.
import { useState } from "preact/hooks";
import { gettext, ngettext } from "../i18n/gettext";
import { Button, showDialog, whenChanged } from "./dialog";
import { type Describe, differences } from "./differences";
import { displayName } from "./names";
import type { Saved } from "./saved";
import { loadTitles } from "./titles";
import {
  type Choice,
  type Choices,
  type Conflict,
  isConflict,
  type Match,
  newer,
} from "./versions";

const MAX_EXPANDED = 2;
const PAGE_SIZE = 25;
const MAX_DIFFERENCES = 4;
const MAX_VALUE_LENGTH = 40;

/** The words for the versions that arrive, by where they come from. */
const SOURCES = {
  file: () => ({
    heading: gettext("In the file"),
    one: gettext("The one in the file"),
    all: gettext("The ones in the file"),
    newer: (count: number) =>
      ngettext("{count} newer in the file", "{count} newer in the file", count),
  }),
  link: () => ({
    heading: gettext("In the link"),
    one: gettext("The one in the link"),
    all: gettext("The ones in the link"),
    newer: (count: number) =>
      ngettext("{count} newer in the link", "{count} newer in the link", count),
  }),
  neighbour: () => ({
    heading: gettext("From there"),
    one: gettext("The one from there"),
    all: gettext("The ones from there"),
    newer: (count: number) =>
      ngettext("{count} newer from there", "{count} newer from there", count),
  }),
};
type Source = keyof typeof SOURCES;
type Words = ReturnType<(typeof SOURCES)[Source]>;

const truncate = (text: string): string =>
  text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text || "—";

const changeTime = (saved: Saved): string =>
  saved.changed
    ? gettext("Changed {time}", { time: whenChanged(saved) })
    : gettext("It does not say when it was changed");

interface RadioProps {
  name: string;
  value: string;
  checked: boolean;
  onChange: () => void;
  label: string;
  hint?: string;
  isNewer?: boolean;
}

const Radio = ({ label, hint, isNewer, ...input }: RadioProps) => (
  <label>
    <input type="radio" {...input} />
    <span>
      {label} {isNewer && <mark>{gettext("Newer")}</mark>} <small>{hint}</small>
    </span>
  </label>
);

function Differences({ rows, heading }: { rows: string[][]; heading: string }) {
  if (!rows.length) return null;
  const headings = [gettext("Differs in"), gettext("Here"), heading];
  const hidden = rows.length - MAX_DIFFERENCES;
  const more = ngettext("And {count} more.", "And {count} more.", hidden);
  return (
    <>
      <table class="rw-differences">
        <tr>
          {headings.map((text) => (
            <th scope="col">{text}</th>
          ))}
        </tr>
        {rows.slice(0, MAX_DIFFERENCES).map(([label, ...texts]) => (
          <tr>
            <th scope="row">{truncate(label)}</th>
            {texts.map((text) => (
              <td>{truncate(text)}</td>
            ))}
          </tr>
        ))}
      </table>
      {hidden > 0 && <small>{more}</small>}
    </>
  );
}

interface QuestionProps {
  conflict: Conflict;
  words: Words;
  describe: Describe;
  chosen?: Choice;
  choose: (choice: Choice) => void;
}

function Question({ conflict, words, describe, chosen, choose }: QuestionProps) {
  const { key, mine, theirs, guessed } = conflict;
  const options: [Choice, string, string][] = [
    [
      "mine",
      mine.deleted ? gettext("The one deleted here") : gettext("The one here"),
      changeTime(mine.saved),
    ],
    ["theirs", words.one, changeTime(theirs.saved)],
    ["both", gettext("Both"), gettext("As two sheets")],
  ];
  const doubt = gettext("These have the same name. If they are different sheets, keep both.");
  return (
    <fieldset>
      <legend>{displayName(mine.saved.name || theirs.saved.name)}</legend>
      {guessed && <small>{doubt}</small>}
      {options.map(([choice, label, hint]) => (
        <Radio
          name={`of-${key}`}
          value={choice}
          checked={chosen === choice}
          onChange={() => choose(choice)}
          label={label}
          hint={hint}
          isNewer={newer(conflict) === choice}
        />
      ))}
      <Differences rows={differences(mine.saved, theirs.saved, describe)} heading={words.heading} />
    </fieldset>
  );
}

function tallies(conflicts: Conflict[], words: Words): string {
  const [here, there, unknown] = ["mine", "theirs", undefined].map(
    (side) => conflicts.filter((conflict) => newer(conflict) === side).length,
  );
  const parts = [
    here && ngettext("{count} newer here", "{count} newer here", here),
    there && words.newer(there),
    unknown &&
      ngettext(
        "{count} not known: the one here stays",
        "{count} not known: the one here stays",
        unknown,
      ),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** The answer for all, and the sheets that have an answer of their own. */
interface Answers {
  forAll: Choice | "newer";
  exceptions: Choices;
}

const choiceFor = (conflict: Conflict, { forAll, exceptions }: Answers): Choice =>
  exceptions.get(conflict.key) ?? (forAll === "newer" ? (newer(conflict) ?? "mine") : forAll);

interface QuestionsProps {
  conflicts: Conflict[];
  words: Words;
  describe: Describe;
  initial: Answers;
  onAnswer: (answers: Answers) => void;
}

/** One answer for them all, and each on request. */
function Questions({ conflicts, words, describe, initial, onAnswer }: QuestionsProps) {
  const [answers, setAnswers] = useState(initial);
  const [shown, setShown] = useState(PAGE_SIZE);
  const answer = (forAll: Answers["forAll"], exceptions: Choices) => {
    setAnswers({ forAll, exceptions });
    onAnswer({ forAll, exceptions });
  };
  const questions = conflicts
    .slice(0, shown)
    .map((conflict) => (
      <Question
        key={conflict.key}
        conflict={conflict}
        words={words}
        describe={describe}
        chosen={choiceFor(conflict, answers)}
        choose={(choice) =>
          answer(answers.forAll, new Map(answers.exceptions).set(conflict.key, choice))
        }
      />
    ));
  if (conflicts.length === 1) return questions[0];
  const options: [Answers["forAll"], string, string?][] = [
    ["newer", gettext("The newer of each"), tallies(conflicts, words)],
    ["mine", gettext("The ones here")],
    ["theirs", words.all],
    ["both", gettext("Both of each")],
  ];
  // An answer for one sheet leaves none that is true of them all.
  const checked = !answers.exceptions.size && answers.forAll;
  return (
    <>
      <fieldset>
        <legend>{gettext("For all")}</legend>
        {options.map(([value, label, hint]) => (
          <Radio
            name="all"
            value={value}
            checked={checked === value}
            onChange={() => answer(value, new Map())}
            label={label}
            hint={hint}
          />
        ))}
      </fieldset>
      <details class="rw-log" open={conflicts.length <= MAX_EXPANDED}>
        <summary>{gettext("Choose one by one")}</summary>
        <div>{questions}</div>
        {shown < conflicts.length && (
          <Button label={gettext("Show more")} onClick={() => setShown(shown + PAGE_SIZE)} />
        )}
      </details>
    </>
  );
}

/** It gives nothing if the player cancels. */
export async function chooseVersions(
  matches: Match[],
  source: Source,
): Promise<Choices | undefined> {
  const conflicts = matches.filter(isConflict);
  const describe = await loadTitles(conflicts.map(({ mine }) => mine.saved));
  let answers: Answers = { forAll: "newer", exceptions: new Map() };
  const title =
    conflicts.length > 1
      ? ngettext(
          "{count} sheet has two versions",
          "{count} sheets have two versions",
          conflicts.length,
        )
      : gettext("Which version do you want?");
  const dialog = showDialog(
    title,
    <>
      <p>
        {gettext("A version that you do not use is kept under Deleted sheets, on the home page.")}
      </p>
      <Questions
        conflicts={conflicts}
        words={SOURCES[source]()}
        describe={describe}
        initial={answers}
        onAnswer={(given) => (answers = given)}
      />
    </>,
    <>
      <Button label={gettext("Cancel")} onClick={() => dialog.close()} />
      <Button label={gettext("Continue")} onClick={() => dialog.close("chosen")} primary />
    </>,
  );
  const choices = () => new Map(conflicts.map((one) => [one.key, choiceFor(one, answers)]));
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue ? choices() : undefined)),
  );
}
