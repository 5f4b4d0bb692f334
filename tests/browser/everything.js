// Runs before a page's own scripts. It notes every text that the page ever holds, and can try all
// of its controls without knowing their labels.
(() => {
  const SPOKEN = [
    "aria-label",
    "aria-description",
    "aria-valuetext",
    "title",
    "placeholder",
    "alt",
  ];
  const seen = new Set();

  function read(node) {
    const element = node instanceof Element ? node : node.parentElement;
    if (element?.closest("script, noscript, style, .md-copyright")) return;
    if (node instanceof Text) seen.add(node.data);
    if (!(node instanceof Element)) return;
    for (const name of SPOKEN) seen.add(node.getAttribute(name) ?? "");
    node.childNodes.forEach(read);
  }

  addEventListener("DOMContentLoaded", () => {
    read(document.documentElement);
    new MutationObserver((changes) => {
      for (const { type, target, addedNodes } of changes)
        if (type === "childList") addedNodes.forEach(read);
        else read(target);
    }).observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: SPOKEN,
    });
  });
  navigation.addEventListener("navigate", (event) => {
    if (!event.destination.sameDocument) event.preventDefault();
  });

  const pause = () => new Promise((done) => setTimeout(done));
  const send = (control, type) => control.dispatchEvent(new Event(type, { bubbles: true }));

  async function type(control, text) {
    control.focus();
    control.value = text;
    send(control, "input");
    send(control, "change");
    await pause();
  }

  async function use(control) {
    // A key between two presses shows that they are no double tap.
    dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }));
    if (control.matches("select")) await type(control, [...control.options].at(-1)?.value);
    else if (control.matches("button, summary, [type=checkbox]")) control.click();
    else for (const text of ["zzzzzz", "za", control.value || "3"]) await type(control, text);
    await pause();
  }

  const CONTROLS = "button, summary, select, textarea, input:not([type=file], [type=radio])";

  /** Each control is used once, and those that it brings up come next. */
  window.tryEverything = async (selector, most) => {
    const used = new WeakSet();
    const next = (within) =>
      [...(within?.querySelectorAll(CONTROLS) ?? [])].find(
        (control) => !used.has(control) && control.checkVisibility(),
      );
    for (let count = 0; count < most; count++) {
      const dialog = document.querySelector("dialog[open]");
      const control = next(dialog) ?? next(document.querySelector(selector));
      if (!control) break;
      if (!dialog?.contains(control)) dialog?.close();
      used.add(control);
      await use(control);
    }
  };
  window.textsSeen = () => [...seen];
})();
