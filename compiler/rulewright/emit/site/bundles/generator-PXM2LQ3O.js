/* Generated from web/ */
import{a as y}from"./chunk-UNTB3AK6.js";import{ca as x,da as v,ea as g}from"./chunk-Z7XXIQZH.js";import{a as h,o as b}from"./chunk-QPBWLBPN.js";import"./chunk-USI25NVZ.js";import{c as l,e as f,k as a,m as w,n as m}from"./chunk-KA5DTXCS.js";function T(i,r=b){let e=0;return{randint(n,t){let s=i[e++];return Number.isInteger(s)&&n<=s&&s<=t?s:r.randint(n,t)}}}var k=`/* A generated text, and the rolls behind it. */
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
`;y(k);var E=i=>i.flatMap(({faces:r})=>r);function P(i,r){let e=()=>w(i,"button, input, a"),n=e().findIndex(t=>t===document.activeElement);i.replaceChildren(...r),n>=0&&(e()[n]??e().at(-1))?.focus({preventScroll:!0})}var L=i=>a("small",{class:"rw-kicker"},i);function $({text:i,parts:r}){let e=r.filter(t=>t.text);return!(r[0]?.from===0&&i===e.map(t=>t.text).join(" "))||!e.some(t=>t.text.includes(" "))?[i]:e.map(t=>a("span",{},L(t.label)," ",t.text," "))}var C=class i{constructor(r,e,n){this.library=r;this.table=e;this.href=n}library;table;href;#e=a("p",{class:"rw-said",role:"status"});#t=a("div");#r=!1;element=a("div",{class:"rw-generated"},this.#e,this.#t);static async of({data:r,figure:e,href:n}){let{generator:t="",key:s=""}=r,o=await import(new URL(t,e.baseURI).href);return o.asksOdds===!0&&await o.loadOdds(),new i(o.library,o.library(s),n)}generate(r=[]){return this.#n(()=>{let e=new g(this.library,T(r)),n=v(e,this.table.title,c=>x(c,this.table)),{thrown:t}=e,s=new URL(`?rolled=${E(t).join(".")}`,this.href),o=a("details",{open:this.#r,ontoggle:()=>this.#r=o.open},a("summary",{},f("{count} roll","{count} rolls",t.length)),this.#i(n.parts[0]?.from===0?n.parts:[n],t)),d=[R(l("Copy"),n.text),R(l("Copy link"),s.href)];this.#e.replaceChildren(...$(n)),P(this.#t,[a("div",{class:"rw-bar"},d),o])}),this.element}#n(r){try{r()}catch(e){if(!(e instanceof h))throw e;this.#e.textContent=l("No result: {reason}.",{reason:e.message}),this.#t.replaceChildren()}}#i(r,e){let n=({label:t,text:s,parts:o,from:d,to:c,make:H})=>{let M=()=>{let p=new g(this.library);H(p),this.generate(E([...e.slice(0,d),...p.thrown,...e.slice(c)]))},u=e.slice(d,o[0]?.from??c).map(p=>`${p.dice}: ${p.total}`),N=a("span",{},L([t,...u].filter(Boolean).join(" · ")),s),O={"aria-label":l("Roll {part} again",{part:t||u[0]})},U=c>d&&m("↻",()=>this.#n(M),O),j=o.length>0&&this.#i(o,e);return a("li",{},a("div",{},U,N),j)};return a("ul",{},r.map(n))}};function R(i,r){let e=m(i,async()=>{try{await navigator.clipboard.writeText(r),e.textContent=l("Copied"),setTimeout(()=>e.textContent=i,1500)}catch{let n=a("input",{readonly:"",value:r,"aria-label":i});e.replaceWith(n),n.select()}});return e}export{C as TextGenerator};
