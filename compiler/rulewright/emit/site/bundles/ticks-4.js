/* Generated from web/ */
import"./chunk-12.js";import"./chunk-13.js";import"./chunk-14.js";import"./chunk-16.js";import"./chunk-17.js";import{b as e}from"./chunk-28.js";import"./chunk-18.js";import"./chunk-19.js";import"./chunk-20.js";import{T as t}from"./calculator.js";import{a as n,e as r,f as i,j as a,k as o,l as s,p as c,w as l}from"./chunk-0.js";import"./rules.js";import"./chunk-9.js";import{s as u,u as d}from"./site.js";function f(e,{options:t},n){let r=e.valueAt(n),i=new Map((Array.isArray(r)?r:[]).map((e,t)=>[o(e),t])),s=new Set(t.map(([e])=>e)),c=[...i.keys()].filter(e=>!s.has(e)).map(e=>[e,e,``]),l=e.offersAt(n);return[...t,...c].flatMap(([t,r,o])=>{let s=i.get(t),c={id:t,name:r,description:o,isTicked:s!==void 0};if(s!==void 0)return{...c,reason:e.marks.get(a([...n,s]))};let u=l.whyNot(t);return u&&!u.isListed?[]:{...c,reason:u?.reason}})}function p(e,n,r,i){let a=l(e instanceof t?e.latest().saved:e.data,r)??[];if(!Array.isArray(a))return e.refuse(u(`Fix the invalid value in {field} first.`,{field:n.title}));let s=a.filter(e=>o(e)!==i.id),c={item:i.name,list:n.title};i.isTicked?e.edit(r,[...s,i.id]):e.edit(r,s,u(`Removed {item} from {list}.`,c))}e(`/* Tick lists. */
.rw-ticks {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: repeat(auto-fill, minmax(min(4.9rem, 100%), 1fr));
  gap: 0 0.3rem;
}
.rw-described {
  grid-template-columns: repeat(auto-fill, minmax(min(13rem, 100%), 1fr));
  column-gap: 1rem;
}
:is(article, .rw-prose) .rw-ticks > .rw-button.rw-button.rw-button {
  grid-column: 1 / -1;
  justify-self: start;
  min-height: 1.6rem;
  padding: 0;
  border: 0;
  background: none;
  color: var(--rw-quiet);
  font-size: 0.64rem;
  text-decoration-line: underline;
  text-decoration-style: dotted;
}
.rw-tick {
  break-inside: avoid;
}
.rw-tick label {
  display: flex;
  gap: 0.3rem;
  align-items: center;
  min-height: 1.6rem;
  font-size: 0.7rem;
  line-height: 1.15;
  cursor: pointer;
}
.rw-described label {
  font-weight: 600;
}
.rw-tick input {
  appearance: none;
  cursor: pointer;
  display: grid;
  flex: none;
  place-content: center;
  width: 1rem;
  height: 1rem;
  margin: 0;
  border: 1.5px solid var(--rw-quiet);
  border-radius: 0.2rem;
  background: var(--rw-paper);
}
.rw-tick :checked {
  border-color: var(--rw-accent);
  background: var(--rw-accent);
}
.rw-tick :checked::before {
  width: 0.22rem;
  height: 0.5rem;
  margin-top: -0.12rem;
  transform: rotate(45deg);
  border: solid var(--rw-paper);
  border-width: 0 2px 2px 0;
  content: "";
}
.rw-tick > div {
  margin: -0.25rem 0 0.2rem 1.3rem;
  color: var(--rw-quiet);
  font-size: 0.64rem;
}
:is(article, .rw-prose) .rw-tick p {
  margin: 0 0 0.2rem;
}
:is(article, .rw-prose) .rw-tick a {
  text-decoration: underline;
}
.rw-barred label {
  color: var(--rw-quiet);
  cursor: default;
}
.rw-barred input {
  border-style: dashed;
  background: none;
  cursor: default;
}
.rw-set[data-fault]:has(.rw-at-fault) {
  outline: 0;
}
.rw-set[data-fault]:has(.rw-at-fault)::before {
  display: none;
}
.rw-at-fault {
  border-radius: 0.2rem;
  background: var(--rw-glow);
  box-shadow: 0 0 0 0.15rem var(--rw-glow);
}
.rw-at-fault em {
  color: var(--rw-ink);
  font-weight: 600;
}

@media screen and (pointer: coarse) {
  .rw-tick label {
    min-height: 2rem;
  }
  .rw-tick input {
    width: 1.2rem;
    height: 1.2rem;
  }
  .rw-tick > div {
    margin: -0.35rem 0 0.2rem 1.5rem;
  }
}
@media screen {
  /* In play, what was chosen stands out from what was not. */
  [data-view="play"] .rw-tick:not(:has(:checked), .rw-barred) > div {
    display: none;
  }
  [data-view="play"] .rw-described {
    grid-template-columns: repeat(auto-fill, minmax(min(6.5rem, 100%), 1fr));
    column-gap: 0.3rem;
  }
  [data-view="play"] .rw-described > .rw-tick:has(:checked),
  [data-view="play"] .rw-described > .rw-barred {
    grid-column: 1 / -1;
  }
  [data-view="play"] .rw-for-both .rw-ticks > .rw-button {
    display: none !important;
  }
}
/* Neither keeps a background. */
@media print, (forced-colors: active) {
  .rw-tick :checked {
    background: none;
  }
  .rw-tick :checked::before {
    border-color: var(--rw-ink);
  }
}
@media print {
  .rw-tick label {
    min-height: 1.3rem !important;
  }
  .rw-tick > div {
    margin-top: 0;
  }
}
`);function m({form:e,control:t,path:a}){let o=`page.tick.${r()}`,[l,u]=n(!1),m=f(e,t,a),h=m.filter(({isTicked:e,reason:t})=>e||!t),g=m.length-h.length,_=(n,r)=>{let{id:c,name:l,description:u,isTicked:d,reason:f}=n,m=u||f?`${o}.${r}`:void 0;return i(`div`,{class:s(`rw-tick`,f&&(d?`rw-at-fault`:`rw-barred`)),children:[i(`label`,{children:[i(`input`,{type:`checkbox`,checked:d,"aria-disabled":!!f&&!d,"aria-invalid":!!f&&d,"aria-describedby":m,onClick:e=>f&&!d&&e.preventDefault(),onInput:({currentTarget:r})=>p(e,t,a,{...n,isTicked:r.checked})}),l]}),m&&i(`div`,{id:m,children:[i(`div`,{dangerouslySetInnerHTML:{__html:u}}),f&&i(`em`,{children:f})]})]},c)},v=t.options.some(([,,e])=>e);return i(`div`,{class:s(`rw-ticks`,v&&`rw-described`),children:[(l?m:h).map(_),g>0&&i(c,{"aria-expanded":l,onClick:()=>u(!l),children:d(`{count} not available`,`{count} not available`,g)})]})}export{m as Ticks};