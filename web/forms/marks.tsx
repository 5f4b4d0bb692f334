// A tracker's boxes, dots or clock. The keyboard works its number, so these take no tab stops.
import { gettext } from "../i18n/gettext";

export interface MarksProps {
  title: string;
  count: number;
  maximum: number;
  /** A press on the mark with this number, from 1. */
  tick: (mark: number) => void;
}

const GROUP = 5;
const numbers = (length: number) => Array.from({ length }, (_, index) => index + 1);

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

export function Clock({ count, maximum, tick }: MarksProps) {
  const point = (turns: number) => {
    const angle = (turns / maximum) * 2 * Math.PI;
    return `${Math.sin(angle).toFixed(3)} ${(-Math.cos(angle)).toFixed(3)}`;
  };
  // Two arcs, since one cannot go all the way round.
  const segment = (number: number) => (
    <path
      d={`M0 0L${point(number - 1)}A1 1 0 0 1 ${point(number - 0.5)}A1 1 0 0 1 ${point(number)}Z`}
      data-box={number}
      class={number <= count ? "rw-filled" : undefined}
      onClick={() => tick(number)}
    />
  );
  return (
    <div class="rw-marks">
      <svg viewBox="-1.05 -1.05 2.1 2.1" aria-hidden="true">
        {numbers(maximum).map(segment)}
      </svg>
    </div>
  );
}
