/* Generated from web/ */
import{b as e,c as t}from"./chunk-25.js";import{b as n}from"./chunk-23.js";import{a as r}from"./chunk-24.js";import{o as i,p as a}from"./chunk-6.js";import"./chunk-7.js";import{A as o,B as s,C as c,D as l,I as u,a as d,c as f,e as p,h as m,o as h,v as g,w as _}from"./chunk-8.js";r(`/* The tray of rolls. */
.rw-tray {
  width: 20rem;
  max-height: min(17rem, 36dvh);
}
.rw-roll {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.6rem;
  align-items: start;
  padding: 0.2rem 0;
}
:is(article, .rw-prose) .rw-roll dl {
  grid-template-columns: fit-content(50%) minmax(0, 1fr);
  margin: 0;
}
.rw-total {
  min-width: 1.7rem;
  padding: 0.3rem 0.2rem;
  border-radius: 0.35rem;
  background: var(--rw-tint);
  font-size: 1rem;
  line-height: 1.4;
  text-align: center;
}
.rw-rolls:first-child .rw-total {
  background: var(--rw-accent);
  color: var(--rw-paper);
}
.rw-rolls + .rw-rolls {
  margin-top: 0.3rem;
  padding-top: 0.3rem;
  border-top: 1px solid var(--rw-line);
}
@media (prefers-reduced-motion: no-preference) {
  .rw-rolls:first-child .rw-total {
    animation: rw-land 0.25s ease-out;
  }
}
@keyframes rw-land {
  from {
    transform: rotate(-90deg) scale(0.4);
  }
}
`);var v=30,y=12,b;function x(e){let t=e.dataset.means??e.textContent,n=e.closest(`.rw-table tr`)?.querySelector(`th`);k().append(C(t,new i(t).throw(),n?.textContent))}function S(e,t){for(let e of f(document,`.rw-current`))e.classList.remove(`rw-current`);return D(e,``,{entry:k(),rollsLeft:v},t)}function C(e,{total:t,shown:n},r,...i){let o=p(n,t),s=d(`small`,{class:`rw-kicker`},r&&`${r} · `,e,o),c=d(`b`,{class:`rw-total`},a(t));return d(`div`,{class:`rw-roll`},c,d(`div`,{},s,i))}function w({rows:e},t,n){let r=(e,t)=>e.dataset[t+(n||``)],i=e=>e===void 0?null:BigInt(e),a=e.filter(e=>r(e,`place`)).sort((e,t)=>Number(r(e,`place`))-Number(r(t,`place`)));return h(a,t,e=>[i(r(e,`low`)),i(r(e,`high`))])}function T(n,r,i){let a=t(n,r);return[!(`rolled`in n.headings[n.nameColumn].dataset)&&d(`p`,{class:`rw-title`},a),e(n,r,({dataset:e},t)=>{if(i)return e.name===i;if(`derived`in e||`rolled`in e)return!1;let n=r.cells[t],o=!r.dataset.next&&n.querySelector(`.rw-ref`)!==null;return n.textContent!==a.textContent||o})]}function E(e,t){for(let n of u(document.body).map(g))n.href.href===e.href.href&&c(n,_(t))?.classList.add(`rw-current`)}async function D(e,t,n,r=0){let{entry:a}=n,c=e.figure.querySelector(`.rw-rest`)&&(await l(e.href)).table||e,{title:u,dice:f=``}=c.data,[p]=o(c)[r]??[f],h=new i(p).throw(),g=w(c,h.total,r),_=g?T(c,g,t):[d(`p`,{},m(`No row has this result.`))];if(a.append(C(p,h,u,..._)),g){a.previousSibling||E(c,g);for(let e of t?[]:s(g))await O(new URL(e.href,c.figure.baseURI),e.column,n)}}async function O(e,t,n){let{entry:r}=n,i=d(`p`,{class:`rw-kicker`},m(`Rolling on the next table…`));r.append(i);let a=--n.rollsLeft>0&&(await l(e)).table;if(i.remove(),!a)r.append(d(`p`,{},d(`a`,{href:e},m(`Roll on the next table yourself`))));else if(a.data.generator&&!t){let{TextGenerator:e}=await import(`./generator-19.js`);r.append((await e.of(a)).generate())}else await D(a,t,n)}function k(){b?.panel.isConnected||(b=n(m(`Rolls`),()=>b?.panel.remove()),b.panel.classList.add(`rw-tray`),b.body.setAttribute(`role`,`log`));let e=d(`div`,{class:`rw-rolls`});return b.body.prepend(e),b.body.children[y]?.remove(),b.body.scrollTop=0,e}export{x as rollDice,S as rollTable};