/* Generated from web/ */
import{b as e,c as t,d as n}from"./chunk-33.js";import{b as r}from"./chunk-38.js";import{a as i}from"./chunk-16.js";import{o as a,p as o}from"./chunk-3.js";import"./chunk-4.js";import{E as s,b as c,d as l,f as u,g as d,h as f,i as p,m,n as h,o as g,p as _,z as v}from"./site.js";i(`/* The tray of rolls. */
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
`);var y=30,b=12,x;function S(e){let t=e.dataset.means??e.textContent,n=e.closest(`.rw-table tr`)?.querySelector(`th`);A().append(w(t,new a(t).throw(),n?.textContent))}function C(e,t){for(let e of l(document,`.rw-current`))e.classList.remove(`rw-current`);return O(e,``,{entry:A(),rollsLeft:y},t)}function w(e,{total:t,shown:n},r,...i){let a=u(n,t),s=c(`small`,{class:`rw-kicker`},r&&`${r} · `,e,a),l=c(`b`,{class:`rw-total`},o(t));return c(`div`,{class:`rw-roll`},l,c(`div`,{},s,i))}function T({rows:e},t,n){let r=(e,t)=>e.dataset[t+(n||``)],i=e=>e===void 0?null:BigInt(e),a=e.filter(e=>r(e,`place`)).sort((e,t)=>Number(r(e,`place`))-Number(r(t,`place`)));return d(a,t,e=>[i(r(e,`low`)),i(r(e,`high`))])}function E(r,i,a){let o=n(r,i);return[`rolled`in r.headings[r.nameColumn].dataset?t(i):c(`p`,{class:`rw-title`},o),e(r,i,({dataset:e},t)=>{if(a)return e.name===a;if(`derived`in e||`rolled`in e)return!1;let n=i.cells[t],r=!i.dataset.next&&n.querySelector(`.rw-ref`)!==null;return n.textContent!==o.textContent||r})]}function D(e,t){for(let n of v(document.body).map(f))n.href.href===e.href.href&&g(n,p(t))?.classList.add(`rw-current`)}async function O(e,t,n,r=0){let{entry:i}=n,o=e.figure.querySelector(`.rw-rest`)&&(await _(e.href)).table||e,{title:l,dice:u=``}=o.data,[d]=m(o)[r]??[u],f=new a(d).throw(),p=T(o,f.total,r),g=p?E(o,p,t):[c(`p`,{},s(`No row has this result.`))];if(i.append(w(d,f,l,...g)),p){i.previousSibling||D(o,p);for(let e of t?[]:h(p))await k(new URL(e.href,o.figure.baseURI),e.column,n)}}async function k(e,t,n){let{entry:r}=n,i=c(`p`,{class:`rw-kicker`},s(`Rolling on the next table…`));r.append(i);let a=--n.rollsLeft>0&&(await _(e)).table;if(i.remove(),!a)r.append(c(`p`,{},c(`a`,{href:e},s(`Roll on the next table yourself`))));else if(a.data.generator&&!t){let{TextGenerator:e}=await import(`./generator-20.js`);r.append((await e.of(a)).generate())}else await O(a,t,n)}function A(){x?.panel.isConnected||(x=r(s(`Rolls`),()=>x?.panel.remove()),x.panel.classList.add(`rw-tray`),x.body.setAttribute(`role`,`log`));let e=c(`div`,{class:`rw-rolls`});return x.body.prepend(e),x.body.children[b]?.remove(),x.body.scrollTop=0,e}export{S as rollDice,C as rollTable};