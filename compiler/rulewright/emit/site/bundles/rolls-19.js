/* Generated from web/ */
import{b as e,c as t,d as n}from"./chunk-34.js";import{b as r}from"./chunk-28.js";import{a as i}from"./chunk-16.js";import{o as a,p as o}from"./chunk-3.js";import"./chunk-4.js";import{C as s,H as c,c as l,e as u,g as d,h as f,i as p,j as m,k as h,o as g,p as _,q as v,r as y}from"./site.js";i(`/* The tray of rolls. */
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
`);var b=30,x=12,S;function C(e){let t=e.dataset.means??e.textContent,n=e.closest(`.rw-table tr`)?.querySelector(`th`);j().append(T(t,new a(t).throw(),n?.textContent))}function w(e,t){for(let e of u(document,`.rw-current`))e.classList.remove(`rw-current`);return k(e,``,{entry:j(),rollsLeft:b},t)}function T(e,{total:t,shown:n},r,...i){let a=f(n,t),s=l(`small`,{class:`rw-kicker`},r&&`${r} · `,e,a),c=l(`b`,{class:`rw-total`},o(t));return l(`div`,{class:`rw-roll`},c,l(`div`,{},s,i))}function E({rows:e},t,n){let r=(e,t)=>e.dataset[t+(n||``)],i=e=>e===void 0?null:BigInt(e),a=e.filter(e=>r(e,`place`)).sort((e,t)=>Number(r(e,`place`))-Number(r(t,`place`)));return p(a,t,e=>[i(r(e,`low`)),i(r(e,`high`))])}function D(r,i,a){let o=n(r,i);return[`rolled`in r.headings[r.nameColumn].dataset?t(i):l(`p`,{class:`rw-title`},o),e(r,i,({dataset:e},t)=>{if(a)return e.name===a;if(`derived`in e||`rolled`in e)return!1;let n=i.cells[t],r=!i.dataset.next&&n.querySelector(`.rw-ref`)!==null;return n.textContent!==o.textContent||r})]}function O(e,t){for(let n of s(document.body).map(m))n.href.href===e.href.href&&v(n,h(t))?.classList.add(`rw-current`)}async function k(e,t,n,r=0){let{entry:i}=n,o=e.figure.querySelector(`.rw-rest`)&&(await y(e.href)).table||e,{title:s,dice:u=``}=o.data,[d]=g(o)[r]??[u],f=new a(d).throw(),p=E(o,f.total,r),m=p?D(o,p,t):[l(`p`,{},c(`No row has this result.`))];if(i.append(T(d,f,s,...m)),p){i.previousSibling||O(o,p);for(let e of t?[]:_(p))await A(new URL(e.href,o.figure.baseURI),e.column,n)}}async function A(e,t,n){let{entry:r}=n,i=l(`p`,{class:`rw-kicker`},c(`Rolling on the next table…`));r.append(i);let a=--n.rollsLeft>0&&(await y(e)).table;if(i.remove(),!a)r.append(l(`p`,{},l(`a`,{href:d(e)},c(`Roll on the next table yourself`))));else if(a.data.generator&&!t){let{TextGenerator:e}=await import(`./generator-20.js`);r.append((await e.of(a)).generate())}else await k(a,t,n)}function j(){S?.panel.isConnected||(S=r(c(`Rolls`),()=>S?.panel.remove()),S.panel.classList.add(`rw-tray`),S.body.setAttribute(`role`,`log`));let e=l(`div`,{class:`rw-rolls`});return S.body.prepend(e),S.body.children[x]?.remove(),S.body.scrollTop=0,e}export{C as rollDice,w as rollTable};