// Tells the reader when a page's scripts cannot be loaded, as when a cache has kept the page longer
// than the host has kept its files, and carries what was typed over the reload.
// It must work then, so it imports nothing, keeps one address, and runs before the modules.
(() => {
  const NOTICE = "rw-outdated";
  const key = () => `rulewright:typed:${location.pathname}`;
  /** @typedef {{value: string, checked: boolean, words: string}} Typed */

  /** Each form control, by a name that holds from one version to the next. */
  function controls() {
    /** @type {Map<string, HTMLInputElement>} */
    const found = new Map();
    for (const control of /** @type {NodeListOf<HTMLInputElement>} */ (
      document.querySelectorAll(
        "rw-calculator:not(.rw-ready) [data-kind] :is(input, select, textarea)",
      )
    )) {
      const names = [control.type, /checkbox|radio/.test(control.type) ? control.value : ""];
      for (let part = control.parentElement; part; part = part.parentElement) {
        const { key, written, formula } = part.dataset;
        names.push(...[key, written, formula].filter((name) => name !== undefined));
      }
      while (found.has(`${names}`)) names.push("next");
      found.set(`${names}`, control);
    }
    return found;
  }

  /** @param {HTMLInputElement | HTMLSelectElement} control */
  function isTouched(control) {
    if (control instanceof HTMLSelectElement)
      return (
        control.selectedIndex !==
        Math.max(
          [...control.options].findIndex((option) => option.defaultSelected),
          0,
        )
      );
    return control.value !== control.defaultValue && !/checkbox|radio/.test(control.type)
      ? true
      : control.checked !== control.defaultChecked;
  }

  /** @param {string} text */
  function say(text) {
    const notice = Object.assign(document.createElement("p"), { textContent: text });
    notice.setAttribute("role", "alert");
    // The styles may be gone too.
    notice.style.cssText =
      "position: sticky; top: 2.6rem; z-index: 3; padding: 0.6em 1em; background: #ffe9a8; color: #222; border: 1px solid #8a6d00";
    (document.querySelector("article") ?? document.body).prepend(notice);
    return notice;
  }

  function warn() {
    if (document.getElementById(NOTICE)) return;
    const notice = say(
      "Part of this page could not be loaded. The rules may have been updated, or the connection lost. What you have typed is carried over when you reload. ",
    );
    const reload = Object.assign(document.createElement("button"), {
      type: "button",
      textContent: "Reload",
      onclick: () => location.reload(),
    });
    reload.style.cssText =
      "font: inherit; font-weight: bold; color: inherit; padding: 0.4em 1em; border: 1px solid; cursor: pointer";
    notice.id = NOTICE;
    notice.append(reload);
  }

  function keep() {
    if (!document.getElementById(NOTICE)) return;
    const touched = [...controls()].filter(([, control]) => isTouched(control));
    const typed = touched.map(([name, { value, checked, labels }]) => {
      const caption = labels?.[0]?.querySelector(".rw-caption") ?? labels?.[0];
      return [
        name,
        { value, checked, words: `${caption?.textContent?.trim() ?? "A field"}: ${value}` },
      ];
    });
    if (typed.length) sessionStorage.setItem(key(), JSON.stringify(typed));
  }

  /** A form takes in what its controls hold when it starts. */
  function restore() {
    /** @type {[string, Typed][]} */
    const typed = JSON.parse(sessionStorage.getItem(key()) ?? "[]");
    if (!typed.length) return;
    sessionStorage.removeItem(key());
    const here = controls();
    const homeless = typed.filter(([name, { value, checked }]) => {
      const control = here.get(name);
      if (control instanceof HTMLInputElement) control.checked = checked;
      if (control) control.value = value;
      return control?.value !== value;
    });
    if (homeless.length)
      say(
        `The rules have changed, and have no place for what you typed. ${homeless.map(([, { words }]) => words).join("; ")}`,
      );
  }

  // Browsers have no type of error for a module that could not be fetched, only these words.
  const isImport = (/** @type {unknown} */ error) =>
    error instanceof TypeError && /imported module|importing a module/i.test(error.message);
  const isOurs = (/** @type {EventTarget | null} */ target) =>
    target instanceof HTMLScriptElement && target.src.includes("/assets/rulewright-");
  addEventListener(
    "error",
    ({ target, error }) => (isOurs(target) || isImport(error)) && warn(),
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => isImport(reason) && warn());
  addEventListener("rw-missing", warn);
  addEventListener("pagehide", keep);
  try {
    restore();
  } catch {
    // Where storage is forbidden, nothing was kept.
  }
})();
