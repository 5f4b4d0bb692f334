/* Generated from web/ */
import{a as e}from"./chunk-24.js";import{a as t,d as n,h as r,p as i}from"./chunk-8.js";e(`/* Previews, and the panels of the dock. */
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
`);var a=e=>n(`×`,e,{class:`rw-close`,"aria-label":r(`Close`)});function o(e,n){let r=document.querySelector(`.rw-dock`)??document.body.appendChild(t(`div`,{class:`rw-dock ${i}`})),o=t(`div`,{class:`rw-scroll`,tabindex:0,role:`group`,"aria-label":e}),s=t(`aside`,{class:`rw-panel`,"aria-label":e,onkeydown:e=>e.key===`Escape`&&n()},a(n),o);return r.append(s),{panel:s,body:o}}export{a,o as b};