// The controls that many forms lack. calculator.tsx loads them for one that has any.
import { Fragment, type ComponentChildren } from "preact";
import { gettext } from "../i18n/gettext";
import type { LinesControl, MenuControl, SwitchControl } from "../payloads/sheets";
import { toText } from "../sheets/data";
import type { FormState } from "../sheets/form_state";
import type { Path } from "../storage/json";
import { bound, Field, FieldSet, Labelled, useText } from "./controls";
import { numbers, type MarksProps } from "./marks";
import { useOfferedMenu } from "./offered_menu";
import { Caption, marksOf, type ControlProps } from "./parts";

export function Menu(props: ControlProps<MenuControl>): ComponentChildren {
  const { form, control, path } = props;
  const chosen = toText(form.valueAt(path) ?? control.default);
  // A choice that the author has removed stays in view.
  const isLost = !control.options.some(([value]) => value === chosen);
  const menu = useOfferedMenu(
    form,
    path,
    isLost ? [...control.options, [chosen, chosen]] : control.options,
  );
  return (
    <Labelled {...props} printed={chosen}>
      <select value={chosen} {...bound(form, path)} {...menu} />
    </Labelled>
  );
}

const optionsOf = (options: [string, string][]) =>
  options.map(([value, label]) => <option value={value}>{label}</option>);

export function Switch({ form, control, path }: ControlProps<SwitchControl>): ComponentChildren {
  const chosen = form.switchAt(control, path);
  const caption = gettext("{field} is", { field: control.title });
  return (
    <div class="rw-switch" {...marksOf("switch", control)}>
      <div class="rw-field" data-kind="state">
        <label data-text={control.options.find(([value]) => value === chosen)?.[1]}>
          <Caption title={caption} />
          <select
            value={chosen}
            onInput={({ currentTarget }) => form.setSwitch(control, path, currentTarget.value)}
          >
            {optionsOf(control.options)}
          </select>
        </label>
      </div>
      {chosen === "given" && <Field form={form} control={control.inner} parent={path} />}
    </div>
  );
}

function Cell({ form, path, label }: { form: FormState; path: Path; label: string }) {
  const { ref, text } = useText<HTMLInputElement>(form, path);
  return (
    <div class="rw-field" data-kind="one" data-key={path.at(-1)}>
      <label data-text={text}>
        <input ref={ref} defaultValue="" aria-label={label} {...bound(form, path)} />
      </label>
    </div>
  );
}

export function Lines(props: ControlProps<LinesControl>): ComponentChildren {
  const { form, path } = props;
  const { headings, numbered, lines, title } = props.control;
  const columns = `${numbered ? "auto " : ""}repeat(${headings.length || 1},1fr)`;
  return (
    <FieldSet {...props}>
      <div class="rw-lines" style={`grid-template-columns:${columns}`}>
        {numbered && headings.length > 0 && <span />}
        {headings.map((heading) => (
          <Caption title={heading} />
        ))}
        {lines.map((keys, line) => (
          <Fragment>
            {numbered && <Caption title={`${line + 1}`} />}
            {keys.map((key, n) => (
              <Cell
                form={form}
                path={[...path, key]}
                label={`${headings[n] ?? title} ${line + 1}`}
              />
            ))}
          </Fragment>
        ))}
      </div>
    </FieldSet>
  );
}

export function Clock({ count, maximum, tick }: MarksProps): ComponentChildren {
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
