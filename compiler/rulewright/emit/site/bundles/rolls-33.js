/* Generated from web/ */
import{b as e,c as t,d as n}from"./chunk-44.js";import{a as r,b as i,f as a,g as o,h as s,i as c}from"./tables.js";import{b as l}from"./chunk-42.js";import"./chunk-17.js";import{a as u}from"./chunk-28.js";import{a as d}from"./chunk-19.js";import{w as f,x as p}from"./rules.js";import"./chunk-9.js";import{e as m,l as h,n as g,p as _,s as v}from"./site.js";u(`/* The tray of rolls. */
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
`);var y=30,b=12,x;function S(e){let t=e.dataset.means??e.textContent,n=e.closest(`.rw-table tr`)?.querySelector(`th`);A().append(w(t,new f(t).throw(),n?.textContent))}function C(e,t){for(let e of g(document,`.rw-current`))e.classList.remove(`rw-current`);return O(e,``,{entry:A(),rollsLeft:y},t)}function w(e,{total:t,shown:n},r,...i){let a=d(n,t),o=h(`small`,{class:`rw-kicker`},r&&`${r} · `,e,a),s=h(`b`,{class:`rw-total`},p(t));return h(`div`,{class:`rw-roll`},s,h(`div`,{},o,i))}function T({rows:e},t,n){let r=(e,t)=>e.dataset[t+(n||``)],i=e=>e===void 0?null:BigInt(e),a=e.filter(e=>r(e,`place`)).sort((e,t)=>Number(r(e,`place`))-Number(r(t,`place`)));return m(a,t,e=>[i(r(e,`low`)),i(r(e,`high`))])}function E(r,i,a){let o=n(r,i);return[`rolled`in r.headings[r.nameColumn].dataset?t(i):h(`p`,{class:`rw-title`},o),e(r,i,({dataset:e},t)=>{if(a)return e.name===a;if(`derived`in e||`rolled`in e)return!1;let n=i.cells[t],r=!i.dataset.next&&n.querySelector(`.rw-ref`)!==null;return n.textContent!==o.textContent||r})]}function D(e,t){for(let n of g(document,`.rw-table`).map(r))n.href.href===e.href.href&&s(n,i(t))?.classList.add(`rw-current`)}async function O(e,t,n,r=0){let{entry:i}=n,s=e.figure.querySelector(`.rw-rest`)&&(await c(e.href)).table||e,{title:l,dice:u=``}=s.data,[d]=a(s)[r]??[u],p=new f(d).throw(),m=T(s,p.total,r),g=m?E(s,m,t):[h(`p`,{},v(`No row has this result.`))];if(i.append(w(d,p,l,...g)),m){i.previousSibling||D(s,m);for(let e of t?[]:o(m))await k(new URL(e.href,s.figure.baseURI),e.column,n)}}async function k(e,t,n){let{entry:r}=n,i=h(`p`,{class:`rw-kicker`},v(`Rolling on the next table…`));r.append(i);let a=--n.rollsLeft>0&&(await c(e)).table;if(i.remove(),!a)r.append(h(`p`,{},h(`a`,{href:_(e)},v(`Roll on the next table yourself`))));else if(a.data.generator&&!t){let{TextGenerator:e}=await import(`./generator-36.js`);r.append((await e.of(a)).generate())}else await O(a,t,n)}function A(){x?.panel.isConnected||(x=l(v(`Rolls`),()=>x?.panel.remove()),x.panel.classList.add(`rw-tray`),x.body.setAttribute(`role`,`log`));let e=h(`div`,{class:`rw-rolls`});return x.body.prepend(e),x.body.children[b]?.remove(),x.body.scrollTop=0,e}export{S as rollDice,C as rollTable};