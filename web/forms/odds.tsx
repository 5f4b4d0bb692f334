// Shows the odds of a roll before it is made.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gettext } from "../i18n/gettext";
import type { ValueView } from "../payloads/sheets";
import type { Chance, Histogram, Odds } from "../sheets/odds_summary";
import type { OddsPreview } from "./odds_client";
import { Caption, moreText } from "./parts";
import { addSheetStyles } from "../page/styles";
import styles from "../styles/on_demand/odds.css" with { type: "text" };

addSheetStyles(styles);

const ChanceBar = ({ name, share, percent }: Chance & { name: string }) => (
  <p class="rw-likely" style={`--share:${share * 100}%`}>
    <span>{name}</span>
    <b>{percent}</b>
  </p>
);

const MOST_LEADING = 3;

function averageOf(view: ValueView, { mean: figure, applies }: Histogram): string {
  const mean = `${figure} ${view.unit ?? ""}`.trim();
  return applies
    ? gettext("Average {mean}, in {percent} of rolls", { mean, percent: applies })
    : gettext("Average {mean}", { mean });
}

const nameOf = (view: ValueView, odds: Odds) => `${view.title ?? ""}${odds.estimated ? " *" : ""}`;

function Chart({ name, view, odds }: { name: string; view: ValueView; odds: Histogram }) {
  const { bars, ends } = odds;
  const [pointed, point] = useState<Histogram["bars"][number]>();
  const average = averageOf(view, odds);
  const peak = Math.max(...bars.map(({ share }) => share));
  const range = { title: view.title ?? "", low: ends[0], high: ends[1] };
  return (
    <div class="rw-how-much">
      <Caption title={name} />
      <div
        class="rw-bars"
        role="img"
        aria-label={gettext("{title}: {low} to {high}", range)}
        onMouseLeave={() => point(undefined)}
      >
        {bars.map((bar) => (
          <i
            style={`grid-column:${bar.index + 1};--share:${(bar.share / peak) * 100}%`}
            onPointerEnter={() => point(bar)}
            onClick={() => point(bar)}
          />
        ))}
      </div>
      <p class="rw-ends" style={`--places:${bars[bars.length - 1].index + 1}`}>
        <span>{ends[0]}</span>
        <span>{ends[1]}</span>
      </p>
      <p class="rw-help">{pointed && bars.includes(pointed) ? pointed.caption : average}</p>
    </div>
  );
}

export function OddsOf({ view, odds }: { view: ValueView; odds: Odds }) {
  const name = nameOf(view, odds);
  switch (odds.kind) {
    case "condition":
      return (
        <div class="rw-whether">
          <ChanceBar name={name} {...odds} />
        </div>
      );
    case "certain":
      return (
        <span class="rw-certain">
          <span>{name} </span>
          <b>{odds.text}</b>
        </span>
      );
    case "names":
      return (
        <div class="rw-which">
          <Caption title={name} />
          {odds.names.map((line) => (
            <ChanceBar {...line} />
          ))}
          {odds.more > 0 && <p class="rw-help">{moreText(odds.more)}</p>}
        </div>
      );
    case "histogram":
      return <Chart name={name} view={view} odds={odds} />;
  }
}

interface Props {
  /** Those with which the preview's job begins. */
  values: ValueView[];
  preview: OddsPreview;
}

function sorted({ values, preview }: Props) {
  const ofKind = <Kind extends Odds["kind"]>(kind: Kind) =>
    values.flatMap((view, n) => {
      const odds = preview.answer?.odds.at(n);
      return odds?.kind === kind ? { view, odds: odds as Odds & { kind: Kind } } : [];
    });
  const [conditions, amounts, names] = [ofKind("condition"), ofKind("histogram"), ofKind("names")];
  // A chart of a bare die tells nothing, so it is drawn only if there is nothing else.
  const even = amounts.filter(({ odds }) => odds.isEven);
  const dice = even.length < conditions.length + amounts.length + names.length ? even : [];
  const charted = amounts.filter((one) => !dice.includes(one));
  return { conditions, amounts: charted, names, dice, certain: ofKind("certain") };
}

/** The first chances that are in doubt, or else the first amount or the likeliest outcome. */
function leading(props: Props): [string, string][] {
  const { conditions, amounts, names } = sorted(props);
  const inDoubt = conditions.filter(({ odds }, n) => !n || odds.share % 1).slice(0, MOST_LEADING);
  if (inDoubt.length) return inDoubt.map(({ view, odds }) => [nameOf(view, odds), odds.percent]);
  if (amounts.length) {
    const [{ view, odds }] = amounts;
    return [[`${nameOf(view, odds)}:`, averageOf(view, odds)]];
  }
  const likeliest = names.at(0)?.odds.names.slice(0, MOST_LEADING) ?? [];
  return likeliest.map(({ name, percent }) => [name, percent]);
}

/** The chances that matter most, beside the button that rolls. A press leads to the rest. */
export function LeadingOdds(props: Props) {
  const ref = useRef<HTMLParagraphElement>(null);
  const panel = () => ref.current?.closest("dialog, form")?.querySelector("details.rw-odds");
  // A dialog that is all in view has them above its button already.
  useLayoutEffect(() => {
    const dialog = ref.current?.closest("dialog");
    if (!ref.current || !dialog) return;
    const own = ref.current.offsetHeight;
    ref.current.hidden = dialog.scrollHeight - own <= dialog.clientHeight;
  });
  const show = () => {
    panel()?.setAttribute("open", "");
    panel()?.scrollIntoView({ block: "start" });
  };
  const chances = leading(props);
  return (
    <p ref={ref} class="rw-chances" aria-busy={props.preview.isBusy || undefined}>
      {chances.length > 0 && (
        <button type="button" onClick={show}>
          {chances.map(([name, figure]) => (
            <span>
              {name} <b>{figure}</b>{" "}
            </span>
          ))}
        </button>
      )}
    </p>
  );
}

export function OddsPanel(props: Props) {
  const { preview } = props;
  const { note = "", milliseconds } = preview.answer ?? {};
  const { conditions, amounts, names, dice, certain } = sorted(props);
  const charts = [...conditions, ...amounts, ...names].map((one) => <OddsOf {...one} />);
  return (
    <details
      class="rw-odds"
      open
      hidden={!charts.length && !certain.length && !note}
      aria-busy={preview.isBusy || undefined}
      data-milliseconds={milliseconds}
    >
      <summary>{gettext("The odds")}</summary>
      <div>
        {charts}
        {dice.length > 0 && (
          <p class="rw-certainties rw-even">
            {dice.map(({ view, odds: { ends } }, n) => [
              n ? " · " : `${gettext("Even chances:")} `,
              `${view.title ?? ""} `,
              <b>{gettext("{low} to {high}", { low: ends[0], high: ends[1] })}</b>,
            ])}
          </p>
        )}
        {certain.length > 0 && (
          <p class="rw-certainties">
            {certain.map((one, n) => [n ? " · " : `${gettext("Certain:")} `, <OddsOf {...one} />])}
          </p>
        )}
      </div>
      <p class="rw-help">{note}</p>
    </details>
  );
}
