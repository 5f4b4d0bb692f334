/* Generated from web/ */
import{b as e,c as t}from"./chunk-38.js";import{b as n}from"./chunk-27.js";import{a as r}from"./chunk-16.js";import{o as i,p as a}from"./chunk-3.js";import"./chunk-4.js";import{E as o,b as s,d as c,f as l,g as u,h as d,i as f,m as p,n as m,o as h,p as g,z as _}from"./site.js";r(`/* The tray of rolls. */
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
`);var v=30,y=12,b;function x(e){let t=e.dataset.means??e.textContent,n=e.closest(`.rw-table tr`)?.querySelector(`th`);k().append(C(t,new i(t).throw(),n?.textContent))}function S(e,t){for(let e of c(document,`.rw-current`))e.classList.remove(`rw-current`);return D(e,``,{entry:k(),rollsLeft:v},t)}function C(e,{total:t,shown:n},r,...i){let o=l(n,t),c=s(`small`,{class:`rw-kicker`},r&&`${r} · `,e,o),u=s(`b`,{class:`rw-total`},a(t));return s(`div`,{class:`rw-roll`},u,s(`div`,{},c,i))}function w({rows:e},t,n){let r=(e,t)=>e.dataset[t+(n||``)],i=e=>e===void 0?null:BigInt(e),a=e.filter(e=>r(e,`place`)).sort((e,t)=>Number(r(e,`place`))-Number(r(t,`place`)));return u(a,t,e=>[i(r(e,`low`)),i(r(e,`high`))])}function T(n,r,i){let a=t(n,r);return[!(`rolled`in n.headings[n.nameColumn].dataset)&&s(`p`,{class:`rw-title`},a),e(n,r,({dataset:e},t)=>{if(i)return e.name===i;if(`derived`in e||`rolled`in e)return!1;let n=r.cells[t],o=!r.dataset.next&&n.querySelector(`.rw-ref`)!==null;return n.textContent!==a.textContent||o})]}function E(e,t){for(let n of _(document.body).map(d))n.href.href===e.href.href&&h(n,f(t))?.classList.add(`rw-current`)}async function D(e,t,n,r=0){let{entry:a}=n,c=e.figure.querySelector(`.rw-rest`)&&(await g(e.href)).table||e,{title:l,dice:u=``}=c.data,[d]=p(c)[r]??[u],f=new i(d).throw(),h=w(c,f.total,r),_=h?T(c,h,t):[s(`p`,{},o(`No row has this result.`))];if(a.append(C(d,f,l,..._)),h){a.previousSibling||E(c,h);for(let e of t?[]:m(h))await O(new URL(e.href,c.figure.baseURI),e.column,n)}}async function O(e,t,n){let{entry:r}=n,i=s(`p`,{class:`rw-kicker`},o(`Rolling on the next table…`));r.append(i);let a=--n.rollsLeft>0&&(await g(e)).table;if(i.remove(),!a)r.append(s(`p`,{},s(`a`,{href:e},o(`Roll on the next table yourself`))));else if(a.data.generator&&!t){let{TextGenerator:e}=await import(`./generator-20.js`);r.append((await e.of(a)).generate())}else await D(a,t,n)}function k(){b?.panel.isConnected||(b=n(o(`Rolls`),()=>b?.panel.remove()),b.panel.classList.add(`rw-tray`),b.body.setAttribute(`role`,`log`));let e=s(`div`,{class:`rw-rolls`});return b.body.prepend(e),b.body.children[y]?.remove(),b.body.scrollTop=0,e}export{x as rollDice,S as rollTable};