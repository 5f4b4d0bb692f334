/* Generated from web/ */
import{b as e,c as t}from"./chunk-16.js";import"./chunk-17.js";import{a as n}from"./chunk-28.js";import{a as r,v as i,za as a}from"./rules.js";import"./chunk-9.js";import{l as o,n as s,o as c,s as l,u}from"./site.js";function d(e,t=i){let n=0;return{randint(r,i){let a=e[n++];return Number.isInteger(a)&&r<=a&&a<=i?a:t.randint(r,i)}}}n(`/* A generated text, and the rolls behind it. */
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
:is(article, .rw-prose) .rw-generated > [role="alert"] {
  margin: 0;
  color: var(--rw-accent);
  font-weight: 600;
}
`);var f=e=>e.flatMap(({faces:e})=>e);function p(e,t){let n=()=>s(e,`button, input, a`),r=n().findIndex(e=>e===document.activeElement);e.replaceChildren(...t),r>=0&&(n()[r]??n().at(-1))?.focus({preventScroll:!0})}function m(e){let t=0;for(let n=0;n<e.length;n++)t=(t*131+e.charCodeAt(n))%46649;return t.toString(36)}var h=e=>o(`small`,{class:`rw-kicker`},e);function g({text:e,parts:t}){let n=t.filter(e=>e.text);return t[0]?.from!==0||e!==n.map(e=>e.text).join(` `)||!n.some(e=>e.text.includes(` `))?[e]:n.map(e=>o(`span`,{},h(e.label),` `,e.text,` `))}var _=class extends a{constructor(){super(...arguments),this.rows=[]}roll_row(e,t=``){let n=super.roll_row(e,t);return this.rows.push(n),n}},v=class n{constructor(e,t,n){this.game=e,this.table=t,this.href=n,this.#e=o(`p`,{class:`rw-said`,role:`status`}),this.#t=o(`div`),this.#n=o(`p`,{role:`alert`}),this.#r=!1,this.element=o(`div`,{class:`rw-generated`},this.#n,this.#e,this.#t)}#e;#t;#n;#r;static async of({data:e,figure:t,href:r}){let{generator:i=``,key:a=``}=e,o=await import(new URL(i,t.baseURI).href);return o.asksOdds===!0&&await o.loadOdds(),new n(o,o.library(a),r)}generate(n=[],r){return this.#n.textContent=``,this.#i(()=>{let i=new _(this.game.library,d(n)),a=t(i,this.table.title,t=>e(t,this.table)),{thrown:s}=i,[c,h]=[f(s).join(`.`),m(a.text)],v=new URL(`?check=${h}&rolled=${c}`,this.href);r&&(r.rolled!==c||(r.check??h)!==h)&&(this.#n.textContent=l(`The link is damaged, or the tables have changed since it was made. This is another text.`)),this.keep?.({check:h,rolled:c});let y=o(`details`,{open:this.#r,ontoggle:()=>this.#r=y.open},o(`summary`,{},u(`{count} roll`,`{count} rolls`,s.length)),this.#a(a.parts[0]?.from===0?a.parts:[a],s)),x=[b(l(`Copy`),a.text),b(l(`Copy link`),v.href)];this.#e.replaceChildren(...g(a));let S=i.rows.map(({where:e})=>this.game.marks.get(e)).find(Boolean);S&&this.#e.append(o(`i`,{class:`rw-secret`,"data-mark":S})),p(this.#t,[o(`div`,{class:`rw-bar`},x),y])}),this.element}#i(e){try{e()}catch(e){if(!(e instanceof r))throw e;this.#e.textContent=l(`No result: {reason}.`,{reason:e.message}),this.#t.replaceChildren()}}#a(e,t){return o(`ul`,{},e.map(({label:e,text:n,parts:r,from:i,to:s,make:u})=>{let d=()=>{let e=new a(this.game.library);u(e),this.generate(f([...t.slice(0,i),...e.thrown,...t.slice(s)]))},p=t.slice(i,r[0]?.from??s).map(e=>l(`{label}: {text}`,{label:`${e.dice}`,text:`${e.total}`})),m=o(`span`,{},h([e,...p].filter(Boolean).join(` · `)),n),g={"aria-label":l(`Roll {part} again`,{part:e||p[0]})},_=s>i&&c(`↻`,()=>this.#i(d),g),v=r.length>0&&this.#a(r,t);return o(`li`,{},o(`div`,{},_,m),v)}))}};async function y(e){let{table:t}=e,n=await v.of(t);return n.keep=n=>{if(!t.figure.matches(`.rw-own`))return history.replaceState({...history.state,[t.data.key??``]:n},``);e.view.set(`check`,n.check??``),e.view.set(`rolled`,n.rolled),e.save()},n}function b(e,t){let n=c(e,async()=>{try{await navigator.clipboard.writeText(t),n.textContent=l(`Copied`),setTimeout(()=>n.textContent=e,1500)}catch{let r=o(`input`,{readonly:``,value:t,"aria-label":e});n.replaceWith(r),r.select()}});return n}export{v as TextGenerator,y as keptGenerator};