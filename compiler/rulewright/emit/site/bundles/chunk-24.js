/* Generated from web/ */
import{b as e}from"./chunk-28.js";import{C as t,ca as n,da as r,f as i,k as a}from"./chunk-0.js";import{s as o,y as s}from"./site.js";e(`/* Choosing between versions of a sheet. */
.rw-versions[open] {
  display: flex;
  flex-direction: column;
  font-size: 0.72rem;
  line-height: 1.35;
}
.rw-versions > div {
  min-height: 0;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
:is(article, .rw-prose) .rw-versions > div > p {
  margin: 0 0 0.4rem;
}
.rw-versions fieldset {
  min-width: 0;
  margin: 0 0 0.6rem;
  padding: 0;
  border: 0;
}
.rw-versions legend {
  padding: 0;
  font: 700 0.9rem/1.3 var(--rw-serif);
}
.rw-versions label {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  box-sizing: border-box;
  min-height: 2.2rem;
  margin-top: 0.25rem;
  padding: 0.2rem 0.5rem;
  border: 1px solid var(--rw-line);
  border-radius: 0.3rem;
  cursor: pointer;
}
.rw-versions label:has(:checked) {
  border-color: var(--rw-accent);
  background: var(--rw-glow);
}
.rw-versions input {
  flex: none;
  width: 0.9rem;
  height: 0.9rem;
  margin: 0;
  accent-color: var(--rw-accent);
}
:is(article, .rw-prose) .rw-versions small {
  display: block;
  font-size: 0.62rem;
  opacity: 1;
}
:is(article, .rw-prose) .rw-versions mark {
  padding: 0 0.3rem;
  border-radius: 0.3rem;
  background: var(--rw-accent);
  color: var(--rw-paper);
  font-size: 0.62rem;
  font-weight: 700;
}
.rw-differences {
  width: 100%;
  margin-top: 0.4rem;
  border-collapse: collapse;
  table-layout: fixed;
  font-size: 0.62rem;
}
.rw-differences :is(th, td) {
  padding: 0.15rem 0.3rem 0.15rem 0;
  border-bottom: 1px solid var(--rw-line);
  text-align: left;
  vertical-align: top;
  white-space: pre-wrap;
}
.rw-differences [scope="row"] {
  font-weight: 400;
}
.rw-differences [scope="row"]::first-letter {
  text-transform: uppercase;
}

.rw-versions [hidden] {
  display: none !important;
}
@media print {
  .rw-versions[open] {
    display: none;
  }
}
`);var c=new Intl.DateTimeFormat(s(),{dateStyle:`medium`,timeStyle:`short`}),l=({changed:e})=>e?c.format(e):``;function u(e,t,a){let o=document.createElement(`dialog`);return o.className=`rw-ask rw-versions`,o.tabIndex=-1,o.setAttribute(`aria-label`,e),r(i(n,{children:[i(`p`,{class:`rw-title`,children:e}),i(`div`,{tabIndex:0,role:`group`,"aria-label":e,children:t}),i(`p`,{class:`rw-buttons`,children:a})]}),o),o.addEventListener(`close`,()=>o.remove()),(document.querySelector(`article`)??document.body).append(o),o.showModal(),o.focus(),o}var d=({label:e,name:t,primary:n,onClick:r})=>i(`button`,{type:`button`,class:n?`rw-button rw-primary`:`rw-button`,"aria-label":t,onClick:r,children:e}),f=e=>e.map(e=>typeof e==`number`?e+1:e).join(` `).replace(/[-_]/g,` `);function*p(e,t){if(typeof e==`object`&&e){let n=Array.isArray(e)?e.entries():Object.entries(e);for(let[e,r]of n)yield*p(r,[...t,e])}else e!=null&&e!==``&&(yield[t,e])}function m(e,n){let r=[...p(e.written,[`written`]),...p(e.inputs,[`inputs`])];return new Map(r.map(([r,i])=>{let s=a(i),[c,l]=n?.(e,r,s)??[f(r.slice(1)),s];return[JSON.stringify(r),{label:c,text:t(i)?o(`a picture`):l,stored:s}]}))}function h(e,t,n){let[r,i]=[m(e,n),m(t,n)];return[...new Map([...r,...i])].filter(([e])=>r.get(e)?.stored!==i.get(e)?.stored).map(([e,{label:t}])=>[t,r.get(e)?.text??``,i.get(e)?.text??``])}export{l as a,u as b,d as c,f as d,m as e,h as f};