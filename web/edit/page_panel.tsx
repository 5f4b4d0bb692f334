// A written page's Markdown, beside its preview.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Mistake } from "../payloads/edit";
import { Frame, Later, Mistakes } from "./parts";
import type { Session } from "./session";

export function PagePanel({ session, page, was }: { session: Session; page: string; was: string }) {
  const edit = session.changes.draft.pages.find((one) => one.page === page);
  const [field, preview] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => field.current?.setSelectionRange(0, 0), []);
  const visit = (mistake: Mistake) => {
    const { offset = 0 } = mistake;
    if (mistake.page !== page || !field.current) return void session.visit(mistake);
    // The server counts characters, and a field counts UTF-16 units.
    const start = Array.from(field.current.value).slice(0, offset).join("").length;
    field.current.setSelectionRange(start, start + 1);
    field.current.focus();
  };
  const follow = ({
    currentTarget: { scrollTop, scrollHeight, clientHeight },
  }: {
    currentTarget: Element;
  }) => {
    const share = scrollTop / (scrollHeight - clientHeight || 1);
    preview.current?.scrollTo(
      0,
      share * (preview.current.scrollHeight - preview.current.clientHeight),
    );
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
        onScroll={follow}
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
