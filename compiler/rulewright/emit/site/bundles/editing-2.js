/* Generated from web/ */
import{b as e}from"./chunk-43.js";import{a as t,f as n,h as r,i}from"./chunk-41.js";import{c as a}from"./chunk-12.js";import"./chunk-13.js";import"./chunk-14.js";import"./chunk-16.js";import"./chunk-17.js";import{a as o}from"./chunk-22.js";import"./chunk-23.js";import{b as s,c}from"./chunk-26.js";import"./chunk-27.js";import{b as l}from"./chunk-28.js";import"./chunk-18.js";import"./chunk-19.js";import"./chunk-20.js";import"./calculator.js";import{c as u,d,f}from"./chunk-0.js";import"./rules.js";import"./chunk-9.js";import{s as p,u as m}from"./site.js";var h=100,g=new WeakMap;function _(e){let{id:n,name:r,aliases:a=[],group:o=``,hint:s=``,more:c=``,span:l}=e,u=g.get(e)??{option:e,span:l,names:[r,n,...a].map(t),text:i(()=>`${o} ${s} ${c}`)};return g.set(e,u),u}function v(e,t,i=!1){let a=new n(t),o=({name:e})=>e.toLowerCase()===a.typed?0:1,s=r(a,e.map(_)).sort(([e,t],[n,r])=>t-r||o(e.option)-o(n.option)),[c,...l]=[void 0,!0,!1].map(e=>s.map(([{option:e}])=>e).filter(t=>t.isListed===e)),u=l.flat(),d=[...c.slice(0,h),...i?u.slice(0,h):[]],f=i?0:u.length;return{options:d,hidden:f,more:s.length-f-d.length}}l(`/* A picker's list. */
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
`);var y=`page.options`,b=e=>`page.option.${e}`,x=({options:e,hidden:t})=>e.length+ +!!t,S=e=>({"aria-controls":y,"aria-activedescendant":e.active>=0&&e.active<x(e)?b(e.active):void 0});function C({offered:e,chosen:t,open:n,show:r},i=``){let a=n?.showsAll??!1,o=v(e(),i,a),s=i?0:o.options.findIndex(({id:e})=>e===t.id);r({...o,active:s,query:i,showsAll:a})}function w({offered:e,show:t},{query:n,options:r}){t({...v(e(),n,!0),active:r.length,query:n,showsAll:!0})}function T({current:e,chosen:t,show:n,pick:r},i){n(void 0),e&&(e.value=t.name),i&&r(i.id)}function E(e,t){!t&&e.chosen.id&&e.pick(``),e.current&&e.current.value!==t&&(e.current.value=t),C(e,t)}function D(e,t){let{open:n,show:r}=e;if(!n)return C(e);r({...n,active:Math.max(0,Math.min(n.active+t,x(n)-1))})}function O(e){let{open:t}=e;t?.options[t.active]?T(e,t.options[t.active]):t?.hidden&&t.active===t.options.length&&w(e,t)}function k(e,n){let r=e.open?.options.filter(({name:e})=>t(e)===t(n))??[];T(e,r.length===1&&r[0].id!==e.chosen.id?r[0]:void 0)}function A({current:e}){for(let t of[e,e?.querySelector(`[aria-selected]`)])t?.scrollIntoView({block:`nearest`})}function j({picker:e,open:t}){let{options:n,active:r,more:i,hidden:a}=t,o=d(null);u(()=>A(o),[t]);let s=i?m(`{count} more: type to narrow the list.`,`{count} more: type to narrow the list.`,i):!n.length&&!a&&p(`Nothing matches.`);return f(`div`,{ref:o,id:y,class:`rw-options`,role:`listbox`,"aria-label":p(`Choices`),onMouseDown:e=>e.preventDefault(),children:[n.map((t,n)=>f(`div`,{id:b(n),role:`option`,"aria-selected":n===r||void 0,class:t.isListed===void 0?void 0:`rw-barred`,onClick:()=>T(e,t),children:[f(`b`,{children:t.name}),f(`i`,{children:t.group}),t.reason&&f(`small`,{class:`rw-reason`,children:t.reason}),f(`small`,{children:t.hint})]})),a>0&&f(`div`,{id:b(n.length),role:`option`,class:`rw-show-all`,"aria-selected":r===n.length||void 0,onClick:()=>w(e,t),children:m(`Show {count} that is not offered`,`Show {count} that are not offered`,a)}),s&&f(`div`,{role:`option`,"aria-disabled":!0,children:s})]})}var M={close:T,enter:O,leave:k,list:C,Listbox:j,step:D,tiesTo:S,type:E};export{c as discard,s as duplicate,e as editTracker,a as received,o as reverseEntry,M as search};