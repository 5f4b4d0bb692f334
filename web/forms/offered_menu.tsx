// A menu's options, with those that are not offered set apart and each one's reason.
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { gettext } from "../i18n/gettext";
import type { FormState } from "../sheets/form_state";
import { labelled } from "../sheets/wording";
import type { Path } from "../storage/json";

/** The attributes and children of a `select`. Its offer is worked out only while it is in use. */
export function useOfferedMenu(form: FormState, path: Path, options: [string, string][]) {
  const [isInUse, setInUse] = useState(false);
  const offered = isInUse ? form.offersAt(path) : undefined;
  const chosen = form.valueAt(path);
  // The chosen one stays in its place, and its field has the mark.
  const reasonOf = (value: string) => (value === chosen ? undefined : offered?.whyNot(value));
  const rest = options.flatMap(([value, label]) => {
    const objection = reasonOf(value);
    return objection ? [<option value={value}>{labelled(label, objection.reason)}</option>] : [];
  });
  const children = (
    <Fragment>
      {options.map(
        ([value, label]) =>
          !reasonOf(value) && (
            <option key={value} value={value}>
              {label}
            </option>
          ),
      )}
      {rest.length > 0 && <optgroup label={gettext("Not offered")}>{rest}</optgroup>}
    </Fragment>
  );
  const use = () => setInUse(true);
  return { children, onFocus: use, onPointerDown: use, onBlur: () => setInUse(false) };
}
