/* Generated from web/ */
import{a as e}from"./chunk-22.js";import{ca as t,da as n,ea as r}from"./chunk-5.js";import{a as i,n as a}from"./chunk-6.js";import"./chunk-7.js";import{a as o,c as s,d as c,u as l,w as u}from"./site.js";function d(e,t=a){let n=0;return{randint(r,i){let a=e[n++];return Number.isInteger(a)&&r<=a&&a<=i?a:t.randint(r,i)}}}e(`/* A generated text, and the rolls behind it. */
.rw-generated {
  margin: 0.4rem 0 0.8rem;
  padding: 0.6rem 0.8rem;
  border-left: 3px solid var(--rw-accent);
  border-radius: 0.3rem;
  background: var(--rw-tint);
  overflow-wrap: anywhere;
}
:is(article, .rw-prose) .rw-generated details {
  margin: 0;
  padding: 0;
  border: 0;
  background: none;
  box-shadow: none;
  font-size: inherit;
}
:is(article, .rw-prose) .rw-generated summary {
  margin: 0;
  padding: 0.4rem 0;
  background: none;
  font-weight: 400;
}
:is(article, .rw-prose) .rw-generated summary::before {
  display: none;
}
:is(article, .rw-prose) .rw-generated ul {
  margin: 0;
  padding: 0;
  list-style: none;
}
:is(article, .rw-prose) .rw-generated ul li {
  margin: 0;
}
:is(article, .rw-prose) .rw-generated ul li ul {
  margin: 0;
  padding-left: 0.6rem;
  border-left: 1px solid var(--rw-line);
}
.rw-generated li > div {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  padding: 0.15rem 0;
}
.rw-generated small,
.rw-said > span {
  display: block;
}
.rw-said > span + span {
  margin-top: 0.3rem;
}
`);var f=e=>e.flatMap(({faces:e})=>e);function p(e,t){let n=()=>s(e,`button, input, a`),r=n().findIndex(e=>e===document.activeElement);e.replaceChildren(...t),r>=0&&(n()[r]??n().at(-1))?.focus({preventScroll:!0})}var m=e=>o(`small`,{class:`rw-kicker`},e);function h({text:e,parts:t}){let n=t.filter(e=>e.text);return t[0]?.from!==0||e!==n.map(e=>e.text).join(` `)||!n.some(e=>e.text.includes(` `))?[e]:n.map(e=>o(`span`,{},m(e.label),` `,e.text,` `))}var g=class e{constructor(e,t,n){this.library=e,this.table=t,this.href=n,this.#e=o(`p`,{class:`rw-said`,role:`status`}),this.#t=o(`div`),this.#n=!1,this.element=o(`div`,{class:`rw-generated`},this.#e,this.#t)}#e;#t;#n;static async of({data:t,figure:n,href:r}){let{generator:i=``,key:a=``}=t,o=await import(new URL(i,n.baseURI).href);return o.asksOdds===!0&&await o.loadOdds(),new e(o.library,o.library(a),r)}generate(e=[]){return this.#r(()=>{let i=new r(this.library,d(e)),a=n(i,this.table.title,e=>t(e,this.table)),{thrown:s}=i,c=new URL(`?rolled=${f(s).join(`.`)}`,this.href),m=o(`details`,{open:this.#n,ontoggle:()=>this.#n=m.open},o(`summary`,{},u(`{count} roll`,`{count} rolls`,s.length)),this.#i(a.parts[0]?.from===0?a.parts:[a],s)),g=[_(l(`Copy`),a.text),_(l(`Copy link`),c.href)];this.#e.replaceChildren(...h(a)),p(this.#t,[o(`div`,{class:`rw-bar`},g),m])}),this.element}#r(e){try{e()}catch(e){if(!(e instanceof i))throw e;this.#e.textContent=l(`No result: {reason}.`,{reason:e.message}),this.#t.replaceChildren()}}#i(e,t){return o(`ul`,{},e.map(({label:e,text:n,parts:i,from:a,to:s,make:u})=>{let d=()=>{let e=new r(this.library);u(e),this.generate(f([...t.slice(0,a),...e.thrown,...t.slice(s)]))},p=t.slice(a,i[0]?.from??s).map(e=>`${e.dice}: ${e.total}`),h=o(`span`,{},m([e,...p].filter(Boolean).join(` · `)),n),g={"aria-label":l(`Roll {part} again`,{part:e||p[0]})},_=s>a&&c(`↻`,()=>this.#r(d),g),v=i.length>0&&this.#i(i,t);return o(`li`,{},o(`div`,{},_,h),v)}))}};function _(e,t){let n=c(e,async()=>{try{await navigator.clipboard.writeText(t),n.textContent=l(`Copied`),setTimeout(()=>n.textContent=e,1500)}catch{let r=o(`input`,{readonly:``,value:t,"aria-label":e});n.replaceWith(r),r.select()}});return n}export{g as TextGenerator};