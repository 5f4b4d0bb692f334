// Shows the odds of a roll before it is made.
import { useState } from "preact/hooks";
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

function Chart({ name, view, odds }: { name: string; view: ValueView; odds: Histogram }) {
  const { bars, ends, applies } = odds;
  const [pointed, point] = useState<Histogram["bars"][number]>();
  const mean = `${odds.mean} ${view.unit ?? ""}`.trim();
  const average = applies
    ? gettext("Average {mean}, in {percent} of rolls", { mean, percent: applies })
    : gettext("Average {mean}", { mean });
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
      <p class="rw-ends">
        <span>{ends[0]}</span>
        <span>{ends[1]}</span>
      </p>
      <p class="rw-help">{pointed && bars.includes(pointed) ? pointed.caption : average}</p>
    </div>
  );
}

export function OddsOf({ view, odds }: { view: ValueView; odds: Odds }) {
  const name = `${view.title ?? ""}${odds.estimated ? " *" : ""}`;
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

/** The odds of `values`, with which the preview's job begins. */
export function OddsPanel({ values, preview }: { values: ValueView[]; preview: OddsPreview }) {
  const { odds = [], note = "", milliseconds } = preview.answer ?? {};
  const ofKind = (kind: Odds["kind"]) =>
    values.flatMap((view, n) => {
      const one = odds.at(n);
      return one?.kind === kind ? <OddsOf view={view} odds={one} /> : [];
    });
  const charts = [...ofKind("condition"), ...ofKind("histogram"), ...ofKind("names")];
  const certain = ofKind("certain");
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
        {certain.length > 0 && (
          <p class="rw-certainties">
            {certain.map((part, n) => [n ? " · " : `${gettext("Certain:")} `, part])}
          </p>
        )}
      </div>
      <p class="rw-help">{note}</p>
    </details>
  );
}
