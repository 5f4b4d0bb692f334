/* Generated from web/ */
import{a as e,f as t,h as n,i as r}from"./chunk-33.js";import{a as i}from"./chunk-11.js";import{b as a,c as o}from"./chunk-14.js";import"./chunk-15.js";import{b as s}from"./chunk-16.js";import"./chunk-0.js";import{e as c,f as l,k as u}from"./chunk-1.js";import"./chunk-2.js";import"./chunk-3.js";import"./chunk-4.js";import{H as d,J as f,a as p}from"./site.js";var m={};p(m,{Listbox:()=>j,close:()=>T,enter:()=>O,leave:()=>k,list:()=>C,step:()=>D,tiesTo:()=>S,type:()=>E});var h=100,g=new WeakMap;function _(t){let{id:n,name:i,aliases:a=[],group:o=``,hint:s=``,more:c=``,span:l}=t,u=g.get(t)??{option:t,span:l,names:[i,n,...a].map(e),text:r(()=>`${o} ${s} ${c}`)};return g.set(t,u),u}function v(e,r,i=!1){let a=new t(r),o=({name:e})=>e.toLowerCase()===a.typed?0:1,s=n(a,e.map(_)).sort(([e,t],[n,r])=>t-r||o(e.option)-o(n.option)),[c,...l]=[void 0,!0,!1].map(e=>s.map(([{option:e}])=>e).filter(t=>t.isListed===e)),u=l.flat(),d=[...c.slice(0,h),...i?u.slice(0,h):[]],f=i?0:u.length;return{options:d,hidden:f,more:s.length-f-d.length}}s(`/* A picker's list. */
.rw-options {
  position: absolute;
  top: 2rem;
  left: 0;
  z-index: 3;
  box-sizing: border-box;
  width: 100%;
  max-height: 40dvh;
  overflow: auto;
  border: 1px solid var(--rw-quiet);
  border-radius: 0.3rem;
  background: var(--rw-paper);
  box-shadow: 0 0.3rem 1rem #0004;
}
.rw-field:not(.rw-picked) > .rw-options {
  top: 3rem;
}
.rw-options > * {
  padding: 0.4rem 0.5rem;
  cursor: pointer;
}
.rw-options > :is(:hover, [aria-selected]) {
  background: var(--rw-glow);
}
.rw-options i {
  float: right;
  margin-left: 0.4rem;
}
:is(article, .rw-prose) .rw-options small {
  display: block;
}
.rw-barred > b {
  color: var(--rw-quiet);
  font-weight: 400;
}
.rw-options .rw-reason {
  color: var(--rw-accent);
  font-weight: 600;
}
.rw-options > .rw-show-all {
  border-top: 1px solid var(--rw-line);
  color: var(--rw-accent);
}
.rw-ask .rw-options {
  position: static;
}
`);var y=`page.options`,b=e=>`page.option.${e}`,x=({options:e,hidden:t})=>e.length+ +!!t,S=e=>({"aria-controls":y,"aria-activedescendant":e.active>=0&&e.active<x(e)?b(e.active):void 0});function C({offered:e,chosen:t,open:n,show:r},i=``){let a=n?.showsAll??!1,o=v(e(),i,a),s=i?0:o.options.findIndex(({id:e})=>e===t.id);r({...o,active:s,query:i,showsAll:a})}function w({offered:e,show:t},{query:n,options:r}){t({...v(e(),n,!0),active:r.length,query:n,showsAll:!0})}function T({current:e,chosen:t,show:n,pick:r},i){n(void 0),e&&(e.value=t.name),i&&r(i.id)}function E(e,t){!t&&e.chosen.id&&e.pick(``),e.current&&e.current.value!==t&&(e.current.value=t),C(e,t)}function D(e,t){let{open:n,show:r}=e;if(!n)return C(e);r({...n,active:Math.max(0,Math.min(n.active+t,x(n)-1))})}function O(e){let{open:t}=e;t?.options[t.active]?T(e,t.options[t.active]):t?.hidden&&t.active===t.options.length&&w(e,t)}function k(t,n){let r=t.open?.options.filter(({name:t})=>e(t)===e(n))??[];T(t,r.length===1&&r[0].id!==t.chosen.id?r[0]:void 0)}function A({current:e}){for(let t of[e,e?.querySelector(`[aria-selected]`)])t?.scrollIntoView({block:`nearest`})}function j({picker:e,open:t}){let{options:n,active:r,more:i,hidden:a}=t,o=l(null);c(()=>A(o),[t]);let s=i?f(`{count} more: type to narrow the list.`,`{count} more: type to narrow the list.`,i):!n.length&&!a&&d(`Nothing matches.`);return u(`div`,{ref:o,id:y,class:`rw-options`,role:`listbox`,"aria-label":d(`Choices`),onMouseDown:e=>e.preventDefault(),children:[n.map((t,n)=>u(`div`,{id:b(n),role:`option`,"aria-selected":n===r||void 0,class:t.isListed===void 0?void 0:`rw-barred`,onClick:()=>T(e,t),children:[u(`b`,{children:t.name}),u(`i`,{children:t.group}),t.reason&&u(`small`,{class:`rw-reason`,children:t.reason}),u(`small`,{children:t.hint})]})),a>0&&u(`div`,{id:b(n.length),role:`option`,class:`rw-show-all`,"aria-selected":r===n.length||void 0,onClick:()=>w(e,t),children:f(`Show {count} that is not offered`,`Show {count} that are not offered`,a)}),s&&u(`div`,{role:`option`,"aria-disabled":!0,children:s})]})}export{o as discard,a as duplicate,i as reverseEntry,m as search};