// A tracker's boxes or dots. The keyboard works its number, so these take no tab stops.
import { gettext } from "../i18n/gettext";

export interface MarksProps {
  title: string;
  count: number;
  maximum: number;
  /** A press on the mark with this number, from 1. */
  tick: (mark: number) => void;
}

const GROUP = 5;
export const numbers = (length: number) => Array.from({ length }, (_, index) => index + 1);

/** In fives, for counting. Those past the maximum are there only while they are ticked. */
export function Boxes({ title, count, maximum, tick }: MarksProps) {
  const marks = numbers(Math.max(maximum, count));
  const size = marks.length > GROUP + 1 ? GROUP : GROUP + 1;
  const box = (number: number) => (
    <input
      type="checkbox"
      tabindex={-1}
      data-box={number}
      class={number > maximum ? "rw-extra" : undefined}
      // Translators: one of a tracker's boxes or dots, as in "Stress 3".
      aria-label={gettext("{field} {number}", { field: title, number })}
      checked={number <= count}
      onInput={() => tick(number)}
    />
  );
  return (
    <div class="rw-marks" role="group" aria-label={title}>
      {numbers(Math.ceil(marks.length / size)).map((group) => (
        <span>{marks.slice((group - 1) * size, group * size).map(box)}</span>
      ))}
    </div>
  );
}
