// A written page's Markdown, beside its preview.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Mistake } from "../payloads/edit";
import { heightOf, landmarks } from "./landmarks";
import { Frame, Later, Mistakes } from "./parts";
import type { Session } from "./session";

/** The offset of the section that the page has been scrolled to. */
function sectionInView(text: string): number {
  const sections = landmarks(text, document.querySelector("article") ?? document);
  const above = (height: number) =>
    sections.filter(({ heading }) => heading.getBoundingClientRect().top < height);
  // The first whose heading is near the top, or else the one that began further up.
  const near = above(innerHeight / 3);
  return scrollY ? ((near.at(above(0).length) ?? near.at(-1))?.offset ?? 0) : 0;
}

/** A field tells how high a passage lies only by the height of the text before it. */
function goTo(field: HTMLTextAreaElement, offset: number): void {
  const probe = field.cloneNode() as HTMLTextAreaElement;
  probe.value = field.value.slice(0, offset);
  probe.style.cssText = `position: absolute; height: 0; width: ${field.offsetWidth}px`;
  field.after(probe);
  field.setSelectionRange(offset, offset);
  field.scrollTop = probe.scrollHeight - field.clientHeight / 3;
  probe.remove();
}

export function PagePanel({ session, page, was }: { session: Session; page: string; was: string }) {
  const edit = session.changes.draft.pages.find((one) => one.page === page);
  const [field, preview] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    if (field.current) goTo(field.current, sectionInView(field.current.value));
  }, []);
  // The preview shows the passage that is being written.
  const follow = () => {
    if (!field.current || !preview.current) return;
    const top = heightOf(field.current.selectionStart, field.current.value, preview.current);
    preview.current.scrollTo(0, top - preview.current.clientHeight / 3);
  };
  useLayoutEffect(follow, [session.previews[page]]);
  const visit = (mistake: Mistake) => {
    const { offset = 0 } = mistake;
    if (mistake.page !== page || !field.current) return void session.visit(mistake);
    // The server counts characters, and a field counts UTF-16 units.
    const start = Array.from(field.current.value).slice(0, offset).join("").length;
    goTo(field.current, start);
    field.current.setSelectionRange(start, start + 1);
    field.current.focus();
  };
  return (
    <Frame
      session={session}
      title={`docs/${page}`}
      kind="wide"
      submit={() => session.save()}
      more={<Later session={session} />}
      foot={<Mistakes session={session} mistakes={session.mistakes} visit={visit} />}
    >
      <textarea
        ref={field}
        aria-label="Text"
        value={edit?.text ?? was}
        onClick={follow}
        onKeyUp={follow}
        onInput={({ currentTarget: { value } }) =>
          session.change((changes) => changes.setPage(page, edit?.was ?? was, value))
        }
      />
      <div
        ref={preview}
        class="rw-edit-preview"
        role="region"
        aria-label="Preview"
        tabIndex={0}
        onClick={(event) => event.preventDefault()}
        dangerouslySetInnerHTML={{ __html: session.previews[page] ?? "" }}
      />
    </Frame>
  );
}
