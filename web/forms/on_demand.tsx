// A component whose script is loaded only by the sheets that use it.
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { gettext } from "../i18n/gettext";

export function onDemand<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  let Loaded: FunctionComponent<Props> | undefined;
  return (props: Props) => {
    const [, setSettled] = useState(false);
    const [hasFailed, setFailed] = useState(false);
    useLayoutEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setSettled(true);
        },
        () => setFailed(true),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return hasFailed ? (
      <p class="rw-wide rw-refused">
        {gettext("This field could not be loaded. Check your connection and reload the page.")}
      </p>
    ) : null;
  };
}
