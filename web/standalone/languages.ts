// Moves a page's links to its other languages into the header, and lets them keep the reader's place.
import { addToHeader } from "../page/theme";

// With instant navigation, the header still has the menu of the page before.
document.querySelector("header .rw-languages")?.remove();
const menu = document.querySelector<HTMLDetailsElement>("details.rw-languages");
if (menu) {
  addToHeader(menu);
  menu.open = false;
  const follow = () => {
    // A table's filters name its cells' words, which differ. A form's values do not.
    const search = document.querySelector(".rw-table") ? "" : location.search;
    for (const link of menu.querySelectorAll("a"))
      Object.assign(link, { search, hash: location.hash });
  };
  for (const type of ["click", "pointerdown", "focusin"]) menu.addEventListener(type, follow);
  menu.addEventListener("keydown", ({ key }) => key === "Escape" && (menu.open = false));
  addEventListener("click", (event) => event.composedPath().includes(menu) || (menu.open = false));
}
