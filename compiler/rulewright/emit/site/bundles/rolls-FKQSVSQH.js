/* Generated from web/ */
import{b as S,c as D}from"./chunk-6TWH5Y5K.js";import{a as L}from"./chunk-UNTB3AK6.js";import{p as u,q as N}from"./chunk-QPBWLBPN.js";import"./chunk-USI25NVZ.js";import{A as C,B as H,C as w,H as E,c as d,g as y,k as i,m as b,p as v,q as x,u as T,v as k,z as R}from"./chunk-KA5DTXCS.js";var O=`/* The tray of rolls. */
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
`;L(O);var G=30,I=12,c;function re(e){let r=e.dataset.means??e.textContent,n=e.closest(".rw-table tr")?.querySelector("th");A().append(P(r,new u(r).throw(),n?.textContent))}function ne(e,r){for(let n of b(document,".rw-current"))n.classList.remove("rw-current");return M(e,"",{entry:A(),rollsLeft:G},r)}function P(e,{total:r,shown:n},o,...l){let a=x(n,r),t=i("small",{class:"rw-kicker"},o&&`${o} · `,e,a),s=i("b",{class:"rw-total"},N(r));return i("div",{class:"rw-roll"},s,i("div",{},t,l))}function _({rows:e},r,n){let o=(t,s)=>t.dataset[s+(n||"")],l=t=>t===void 0?null:BigInt(t),a=e.filter(t=>o(t,"place")).sort((t,s)=>Number(o(t,"place"))-Number(o(s,"place")));return y(a,r,t=>[l(o(t,"low")),l(o(t,"high"))])}function z(e,r,n){let o=D(e,r),l=({dataset:t},s)=>{if(n)return t.name===n;if("derived"in t||"rolled"in t)return!1;let f=r.cells[s],p=!r.dataset.next&&f.querySelector(".rw-ref")!==null;return f.textContent!==o.textContent||p};return[!("rolled"in e.headings[e.nameColumn].dataset)&&i("p",{class:"rw-title"},o),S(e,r,l)]}function B(e,r){for(let n of E(document.body).map(T))n.href.href===e.href.href&&H(n,k(r))?.classList.add("rw-current")}async function M(e,r,n,o=0){let{entry:l}=n,t=e.figure.querySelector(".rw-rest")&&(await w(e.href)).table||e,{title:s,dice:f=""}=t.data,[p]=R(t)[o]??[f],g=new u(p).throw(),m=_(t,g.total,o),U=m?z(t,m,r):[i("p",{},d("No row has this result."))];if(l.append(P(p,g,s,...U)),!!m){l.previousSibling||B(t,m);for(let h of r?[]:C(m))await F(new URL(h.href,t.figure.baseURI),h.column,n)}}async function F(e,r,n){let{entry:o}=n,l=i("p",{class:"rw-kicker"},d("Rolling on the next table…"));o.append(l);let a=--n.rollsLeft>0&&(await w(e)).table;if(l.remove(),!a)o.append(i("p",{},i("a",{href:e},d("Roll on the next table yourself"))));else if(a.data.generator&&!r){let{TextGenerator:t}=await import("./generator-PXM2LQ3O.js");o.append((await t.of(a)).generate())}else await M(a,r,n)}function A(){c?.panel.isConnected||(c=v(d("Rolls"),()=>c?.panel.remove()),c.panel.classList.add("rw-tray"),c.body.setAttribute("role","log"));let e=i("div",{class:"rw-rolls"});return c.body.prepend(e),c.body.children[I]?.remove(),c.body.scrollTop=0,e}export{re as rollDice,ne as rollTable};
