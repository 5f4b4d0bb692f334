/* Generated from web/ */
import{a as e}from"./chunk-28.js";import{l as t,o as n,s as r,z as i}from"./site.js";e(`/* Previews, and the panels of the dock. */
.rw-panel {
  position: relative;
  display: flex;
  box-sizing: border-box;
  min-height: 0;
  border: 1px solid var(--rw-line);
  border-top: 3px solid var(--rw-accent);
  border-radius: 0.4rem;
  background: var(--rw-paper);
  box-shadow: 0 0.3rem 1.4rem #0004;
  font-size: 0.7rem !important;
  line-height: 1.45;
  pointer-events: auto;
}
.rw-panel > .rw-scroll {
  flex: 1;
  margin: 0.6rem 0.8rem;
  overflow: auto;
  overscroll-behavior: contain;
}
.rw-panel p {
  margin: 0.1rem 0;
}
.rw-panel .rw-title {
  font-size: 1.3em;
}
.rw-panel .rw-title a {
  text-decoration: none !important;
}
.rw-title small {
  color: var(--rw-quiet);
  font: 0.65rem var(--rw-font);
}
.rw-dock {
  position: fixed;
  inset: auto 0.4rem 0.4rem;
  z-index: 3;
  display: flex;
  flex-direction: column-reverse;
  gap: 0.4rem;
  align-items: end;
  max-height: 46dvh;
  pointer-events: none;
}
.rw-dock > * {
  max-width: 100%;
  padding-right: 1.2rem;
}
.rw-panel .rw-entry {
  padding: 0;
  border: 0;
  background: none;
}
`,`/* A \`details\` element in a cell or a panel, without the theme's box. */
:is(:is(article, .rw-prose) .rw-back, :is(article, .rw-prose) .rw-panel, .rw-prose.rw-panel)
  details {
  margin: 0;
  padding: 0;
  border: 0;
  background: none;
  box-shadow: none !important;
  font-size: inherit;
}
:is(:is(article, .rw-prose) .rw-back, :is(article, .rw-prose) .rw-panel, .rw-prose.rw-panel)
  summary {
  display: list-item;
  min-height: 0;
  margin: 0;
  padding: 0 !important;
  background: none;
  color: var(--rw-quiet);
  font-weight: 400;
  list-style: disclosure-closed inside;
}
:is(article, .rw-prose) .rw-back [open] summary {
  list-style-type: disclosure-open;
}
:is(:is(article, .rw-prose) .rw-panel, .rw-prose.rw-panel) summary,
:is(article, .rw-prose) .rw-back summary::before,
:is(article, .rw-prose) .rw-back summary::after {
  display: none;
}
/* A column's working stands level with its name. */
:is(article, .rw-prose) .rw-terms dd > details:first-child {
  margin-top: 0;
}
`);var a=e=>n(`×`,e,{class:`rw-close`,"aria-label":r(`Close`)});function o(e,n){let r=document.querySelector(`.rw-dock`)??document.body.appendChild(t(`div`,{class:`rw-dock ${i}`})),o=t(`div`,{class:`rw-scroll`,tabindex:0,role:`group`,"aria-label":e}),s=t(`aside`,{class:`rw-panel`,"aria-label":e,onkeydown:e=>e.key===`Escape`&&n()},a(n),o);return r.append(s),{panel:s,body:o}}export{a,o as b};