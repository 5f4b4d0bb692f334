/* Generated from web/ */
import{a as e}from"./chunk-16.js";import{ca as t,da as n,ea as r}from"./chunk-2.js";import{a as i,n as a}from"./chunk-3.js";import"./chunk-4.js";import{H as o,J as s,c,e as l,f as u}from"./site.js";function d(e,t=a){let n=0;return{randint(r,i){let a=e[n++];return Number.isInteger(a)&&r<=a&&a<=i?a:t.randint(r,i)}}}e(`/* A generated text, and the rolls behind it. */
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
`);var f=e=>e.flatMap(({faces:e})=>e);function p(e,t){let n=()=>l(e,`button, input, a`),r=n().findIndex(e=>e===document.activeElement);e.replaceChildren(...t),r>=0&&(n()[r]??n().at(-1))?.focus({preventScroll:!0})}function m(e){let t=0;for(let n=0;n<e.length;n++)t=(t*131+e.charCodeAt(n))%46649;return t.toString(36)}var h=e=>c(`small`,{class:`rw-kicker`},e);function g({text:e,parts:t}){let n=t.filter(e=>e.text);return t[0]?.from!==0||e!==n.map(e=>e.text).join(` `)||!n.some(e=>e.text.includes(` `))?[e]:n.map(e=>c(`span`,{},h(e.label),` `,e.text,` `))}var _=class extends r{constructor(){super(...arguments),this.rows=[]}roll_row(e,t=``){let n=super.roll_row(e,t);return this.rows.push(n),n}},v=class e{constructor(e,t,n){this.game=e,this.table=t,this.href=n,this.#e=c(`p`,{class:`rw-said`,role:`status`}),this.#t=c(`div`),this.#n=c(`p`,{role:`alert`}),this.#r=!1,this.element=c(`div`,{class:`rw-generated`},this.#n,this.#e,this.#t)}#e;#t;#n;#r;static async of({data:t,figure:n,href:r}){let{generator:i=``,key:a=``}=t,o=await import(new URL(i,n.baseURI).href);return o.asksOdds===!0&&await o.loadOdds(),new e(o,o.library(a),r)}generate(e=[],r){return this.#n.textContent=``,this.#i(()=>{let i=new _(this.game.library,d(e)),a=n(i,this.table.title,e=>t(e,this.table)),{thrown:l}=i,[u,h]=[f(l).join(`.`),m(a.text)],v=new URL(`?check=${h}&rolled=${u}`,this.href);r&&(r.rolled!==u||(r.check??h)!==h)&&(this.#n.textContent=o(`The link is damaged, or the tables have changed since it was made. This is another text.`)),this.keep?.({check:h,rolled:u});let y=c(`details`,{open:this.#r,ontoggle:()=>this.#r=y.open},c(`summary`,{},s(`{count} roll`,`{count} rolls`,l.length)),this.#a(a.parts[0]?.from===0?a.parts:[a],l)),x=[b(o(`Copy`),a.text),b(o(`Copy link`),v.href)];this.#e.replaceChildren(...g(a));let S=i.rows.map(({where:e})=>this.game.marks.get(e)).find(Boolean);S&&this.#e.append(c(`i`,{class:`rw-secret`,"data-mark":S})),p(this.#t,[c(`div`,{class:`rw-bar`},x),y])}),this.element}#i(e){try{e()}catch(e){if(!(e instanceof i))throw e;this.#e.textContent=o(`No result: {reason}.`,{reason:e.message}),this.#t.replaceChildren()}}#a(e,t){return c(`ul`,{},e.map(({label:e,text:n,parts:i,from:a,to:s,make:l})=>{let d=()=>{let e=new r(this.game.library);l(e),this.generate(f([...t.slice(0,a),...e.thrown,...t.slice(s)]))},p=t.slice(a,i[0]?.from??s).map(e=>o(`{label}: {text}`,{label:e.dice,text:e.total})),m=c(`span`,{},h([e,...p].filter(Boolean).join(` · `)),n),g={"aria-label":o(`Roll {part} again`,{part:e||p[0]})},_=s>a&&u(`↻`,()=>this.#i(d),g),v=i.length>0&&this.#a(i,t);return c(`li`,{},c(`div`,{},_,m),v)}))}};async function y(e){let{table:t}=e,n=await v.of(t);return n.keep=n=>{if(!t.figure.matches(`.rw-own`))return history.replaceState({...history.state,[t.data.key??``]:n},``);e.view.set(`check`,n.check??``),e.view.set(`rolled`,n.rolled),e.save()},n}function b(e,t){let n=u(e,async()=>{try{await navigator.clipboard.writeText(t),n.textContent=o(`Copied`),setTimeout(()=>n.textContent=e,1500)}catch{let r=c(`input`,{readonly:``,value:t,"aria-label":e});n.replaceWith(r),r.select()}});return n}export{v as TextGenerator,y as keptGenerator};