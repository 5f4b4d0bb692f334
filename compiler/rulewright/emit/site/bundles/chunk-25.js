/* Generated from web/ */
import{b as e}from"./chunk-28.js";e(`/* A modal dialog. */
.rw-ask {
  box-sizing: border-box;
  width: min(100%, 22rem);
  max-width: none;
  max-height: 90dvh;
  padding: 0.7rem;
  border: 1px solid var(--rw-line);
  border-top: 3px solid var(--rw-accent);
  border-radius: 0.4rem;
  background: var(--rw-paper);
  color: inherit;
}
:is(article, .rw-prose) .rw-ask:focus-visible {
  outline: none;
}
.rw-stale :is(.rw-odds, [data-shows]) {
  visibility: hidden;
}
.rw-ask::backdrop {
  background: #0007;
}
:is(article, .rw-prose) .rw-ask > .rw-title {
  margin: 0 0 0.4rem;
  font-size: 1rem;
}
.rw-target > .rw-picked {
  flex: 100%;
  margin-bottom: 0.5rem;
}
.rw-target {
  margin-bottom: 0.5rem;
}
:is(article, .rw-prose) .rw-ask > .rw-buttons {
  position: sticky;
  bottom: -0.7rem;
  margin: 0.2rem 0 -0.7rem;
  padding: 0.4rem 0 0.7rem;
  background: var(--rw-paper);
}
:is(article, .rw-prose) .rw-ask .rw-primary {
  flex: 1;
  justify-content: center;
}

@media screen and (max-width: 30em) {
  .rw-ask {
    margin-bottom: 0;
    border-radius: 0.4rem 0.4rem 0 0;
  }
}
`);