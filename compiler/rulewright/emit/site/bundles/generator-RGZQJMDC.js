/* Generated from web/ */
import{a as y}from"./chunk-UNTB3AK6.js";import{ba as x,ca as v,da as g}from"./chunk-HCEQOWYW.js";import{a as h,o as b}from"./chunk-QPBWLBPN.js";import"./chunk-USI25NVZ.js";import{c as l,e as f,k as o,m as w,n as m}from"./chunk-KA5DTXCS.js";function T(i,r=b){let e=0;return{randint(n,t){let a=i[e++];return Number.isInteger(a)&&n<=a&&a<=t?a:r.randint(n,t)}}}var C=`/* A generated text, and the rolls behind it. */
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
`;y(C);var E=i=>i.flatMap(({faces:r})=>r);function $(i,r){let e=()=>w(i,"button, input, a"),n=e().findIndex(t=>t===document.activeElement);i.replaceChildren(...r),n>=0&&(e()[n]??e().at(-1))?.focus({preventScroll:!0})}var L=i=>o("small",{class:"rw-kicker"},i);function A({text:i,parts:r}){let e=r.filter(t=>t.text);return!(r[0]?.from===0&&i===e.map(t=>t.text).join(" "))||!e.some(t=>t.text.includes(" "))?[i]:e.map(t=>o("span",{},L(t.label)," ",t.text," "))}var k=class i{constructor(r,e,n){this.library=r;this.table=e;this.href=n}library;table;href;#e=o("p",{class:"rw-said",role:"status"});#t=o("div");#r=!1;element=o("div",{class:"rw-generated"},this.#e,this.#t);static async of({data:r,figure:e,href:n}){let{generator:t="",key:a=""}=r,{library:s}=await import(new URL(t,e.baseURI).href);return new i(s,s(a),n)}generate(r=[]){return this.#n(()=>{let e=new g(this.library,T(r)),n=v(e,this.table.title,d=>x(d,this.table)),{thrown:t}=e,a=new URL(`?rolled=${E(t).join(".")}`,this.href),s=o("details",{open:this.#r,ontoggle:()=>this.#r=s.open},o("summary",{},f("{count} roll","{count} rolls",t.length)),this.#i(n.parts[0]?.from===0?n.parts:[n],t)),c=[R(l("Copy"),n.text),R(l("Copy link"),a.href)];this.#e.replaceChildren(...A(n)),$(this.#t,[o("div",{class:"rw-bar"},c),s])}),this.element}#n(r){try{r()}catch(e){if(!(e instanceof h))throw e;this.#e.textContent=l("No result: {reason}.",{reason:e.message}),this.#t.replaceChildren()}}#i(r,e){let n=({label:t,text:a,parts:s,from:c,to:d,make:H})=>{let M=()=>{let p=new g(this.library);H(p),this.generate(E([...e.slice(0,c),...p.thrown,...e.slice(d)]))},u=e.slice(c,s[0]?.from??d).map(p=>`${p.dice}: ${p.total}`),N=o("span",{},L([t,...u].filter(Boolean).join(" · ")),a),U={"aria-label":l("Roll {part} again",{part:t||u[0]})},j=d>c&&m("↻",()=>this.#n(M),U),I=s.length>0&&this.#i(s,e);return o("li",{},o("div",{},j,N),I)};return o("ul",{},r.map(n))}};function R(i,r){let e=m(i,async()=>{try{await navigator.clipboard.writeText(r),e.textContent=l("Copied"),setTimeout(()=>e.textContent=i,1500)}catch{let n=o("input",{readonly:"",value:r,"aria-label":i});e.replaceWith(n),n.select()}});return e}export{k as TextGenerator};
