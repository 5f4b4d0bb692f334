/* Generated from web/ */
import{a as v,b as X,c as H}from"./chunk-6TWH5Y5K.js";import{a as W}from"./chunk-UNTB3AK6.js";import{a as g,b as w,c as I,d as x,e as _,f as E,g as q}from"./chunk-WLPREU6E.js";import{B as K,C as V,b as A,c as f,d as C,e as U,h as F,k as a,l as j,m as T,n as D,o as z,p as B,s as L,v as b,w as M,x as Q,y as G}from"./chunk-KA5DTXCS.js";var Y=`/* The checkboxes and the panel of a comparison. */
.rw-pick {
  display: none;
  width: 0.9rem;
  height: 0.9rem;
  margin: 0 0.4rem 0 0;
  vertical-align: text-bottom;
}
.rw-picking .rw-pick {
  display: inline-block;
}
@media screen and (max-width: 45em) {
  /* A comparison needs the whole width, so its close button takes the empty corner. */
  .rw-dock > :has(.rw-rows) {
    width: 100%;
    padding: 0;
  }
  .rw-dock > :has(.rw-rows) > .rw-close {
    right: auto;
    left: 0;
  }
  .rw-dock > :has(.rw-rows) > .rw-scroll {
    margin: 0.2rem 0.4rem;
  }
  .rw-dock .rw-rows {
    width: 100%;
  }
}
`;var Z=`/* The fields of a table's filters. */
.rw-filters fieldset {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
  align-content: start;
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}
.rw-filters legend {
  padding: 0;
  font-weight: 600;
}
.rw-filters .rw-by-choice {
  order: 1;
}
.rw-filters select {
  max-width: 100%;
}
:is(article, .rw-prose) .rw-filters [type="number"] {
  width: 3.3rem;
  padding-inline: 0.3rem;
}
`;var J=`/* A link's preview. */
.rw-preview {
  position: absolute;
  z-index: 6;
  width: max-content;
  max-width: min(22rem, 100vw - 16px);
}
.rw-sheet {
  position: fixed;
  inset: auto 0 0;
  width: min(100%, 28rem);
  max-width: none;
  max-height: 70dvh;
  margin: auto;
  font-size: 0.75rem !important;
}
.rw-sheet .rw-button {
  justify-content: center;
  width: 100%;
  margin-top: 0.5rem;
}
`;var ee=`/* The results of a search. */
.rw-results ol {
  margin: 0;
  padding: 0;
  list-style: none;
}
.rw-results :is(a, button) {
  display: block;
  box-sizing: border-box;
  width: 100%;
  padding: 0.45rem 0.8rem;
  border-top: 1px solid var(--rw-line);
  color: inherit;
  font: inherit;
  overflow-wrap: anywhere;
  cursor: pointer;
}
.rw-results :is(a, button):is(:hover, :focus),
.rw-search input:focus ~ .rw-results li:first-child a {
  outline: 0;
  background: var(--rw-glow);
}
.rw-results b {
  font: 700 1.1em var(--rw-serif);
}
.rw-results i {
  color: var(--rw-accent);
  font-size: 0.62rem;
  font-style: normal;
}
.rw-results small {
  display: block;
  color: var(--rw-quiet);
  font-size: 0.62rem;
}
.rw-results mark {
  background: none;
  color: var(--rw-ink);
  font-weight: 700;
}
`;var te=130,ne=30;function se(r,s){let[e]=w(s).split(" "),t=e?r.toLowerCase().indexOf(e):-1,n=t>te-ne?r.lastIndexOf(" ",t-ne)+1:0,i=n+te,o=r.length>i?"…":"";return t<0||t+e.length>i?[r.slice(n,i)+o,"",""]:[(n?"…":"")+r.slice(n,t),r.slice(t,t+e.length),r.slice(t+e.length,i)+o]}var ue=1500,P=class{constructor(s,e){this.page=s;this.index=e;let[t,n]=[s.anchors[e],s.aliases[e]];this.span=s.spans[e],this.names=[w(this.name)],t&&this.names.push(w(t)),n&&this.names.push(...n.map(w))}page;index;names;span;plain="";folded="";get name(){return this.page.names[this.index]}get href(){let{page:s,index:e,name:t}=this;if(!e)return s.href;let n=s.anchors[e]??t.toLowerCase().replaceAll(" ","-");return n?`${s.href}#${n}`:s.href}text(){return this.folded}},R=class{items;constructor(s){this.items=s.flatMap(e=>e.names.map((t,n)=>new P(e,n)))}async addTexts(s){let e=[];for(let[t,n]of this.items.entries())n.plain=s[t],e.push(w(n.index?`${n.plain} ${n.page.title}`:n.plain)),e.length%ue===0&&await new Promise(i=>setTimeout(i));this.items.forEach((t,n)=>t.folded=e[n])}lookedUp(s){let e=s.trim().split(/\s+/),t=e.find(o=>I(o)!==void 0);if(!t||e.length<2)return[];let n=I(t),i=new x(e.filter(o=>o!==t).join(" "));return this.items.filter(({span:o,page:c})=>_(o,n)&&i.isIn(w(c.title))).map(o=>[o,g.span])}find(s,e){let t=new x(s);if(t.empty)return[];let n=new Map([...E(t,this.items),...this.lookedUp(s)]);if([...n.values()].every(l=>l===g.text))for(let l of this.items)!n.has(l)&&t.hasTypoOf(l.names)&&n.set(l,g.typo);let i=`${e.split("/")[0]}/`,o=l=>l?1:0,c=({page:l,name:m},p)=>[o(!l.game),o(p!==g.span||l.href!==e),p<g.start?0:p<g.text?1:2,o(!l.href.startsWith(i)),o(p>g.exact||m.toLowerCase()!==t.typed),l.weight,o(l.href!==e),p*2].reduce((d,u)=>d*64+u)*100+(p<g.text?Math.min(m.length,99):0);return[...n].map(([l,m])=>({item:l,key:c(l,m)})).sort((l,m)=>l.key-m.key).map(({item:l})=>l)}};var S=30;async function re(r){let{src:s}=j(document,"script[src*='guard.js?search=']"),e=new URL(s).searchParams.get("search"),t=await fetch(new URL(`assets/search/${r}.${e}.json`,L));return t.ok||dispatchEvent(new Event("rw-missing")),t.json()}function we(r,s){let e={count:A(r)};return r?U("{count} result","{count} results",r,e):w(s)?f("Nothing matches."):f("Type a name, some words, or a table and a roll.")}function ge(r,s){let{page:e,index:t,name:n}=r,i=e.aliases[t]?.join(", "),o=[e.game,t&&e.title].filter(u=>u&&u!==n),c=[a("b",{},n),i&&` (${i})`," ",a("i",{},o.join(" · "))],h=s.rank(r.names)<1/0,[l,m,p]=se(r.plain,h?"":s.typed),d=a("small",{},l,m&&a("mark",{},m),p);return a("li",{},a("a",{href:new URL(r.href,L)},a("span",{},c),d))}var $=class r{constructor(s,e){this.finder=s;this.parts=e}finder;parts;limit=S;typed="";static async load(s){let e=new R(await re("names")),t=new r(e,s),n=async()=>{await e.addTexts(await re("texts")),t.show()};return requestAnimationFrame(()=>setTimeout(()=>n().catch(()=>{}))),t}show(){let{input:s,status:e,list:t}=this.parts;s.value!==this.typed&&([this.typed,this.limit]=[s.value,S]);let n=location.href.slice(L.href.length).replace(/(index\.html)?([?#].*)?$/,""),i=this.finder.find(this.typed,n),o=()=>T(t,"a"),c=o().findIndex(m=>m===document.activeElement),h=()=>{this.limit+=S,this.show(),o()[this.limit-S].focus()},l=new x(this.typed);e.textContent=we(i.length,this.typed),t.replaceChildren(...i.slice(0,this.limit).map(m=>ge(m,l))),i.length>this.limit&&t.append(a("li",{},D(f("Show more"),h,{class:"rw-more"}))),o()[c]?.focus()}};var oe=(r,s)=>["min","max"].map(e=>parseFloat(r.get(`${e}.${s}`)??""));function ye(r,s){let e=s.get("find"),t=e?[f("“{text}”",{text:e})]:[];for(let{name:n,title:i,choices:o}of r){let c=s.getAll(`is.${n}`);if(c.length){let p=new Map(o().flat()),d=c.map(u=>p.get(u)??u).reduce((u,k)=>f("{first} or {second}",{first:u,second:k}));t.push(f("{column} is {value}",{column:i,value:d}))}let[h,l]=oe(s,n),m=p=>({column:i,number:`${s.get(`${p}.${n}`)}`});isNaN(h)||t.push(f("{column} at least {number}",m("min"))),isNaN(l)||t.push(f("{column} at most {number}",m("max")))}return t}function ie(r,s){let e=s.get("sort")??"",t=e.replace(/^-/,"");return[r.findIndex(n=>n.name===t),t===e?1:-1]}function xe(r,s,e){let t=[...e],n=(m,p)=>t=t.filter(d=>p(m[d]));for(let{name:m,values:p,choices:d}of r){let u=s.getAll(`is.${m}`);u.length&&n(d(),y=>y.some(([me])=>u.includes(me)));let[k,O]=oe(s,m);isNaN(k)||n(p(),y=>y!==null&&Number(y)>=k),isNaN(O)||n(p(),y=>y!==null&&Number(y)<=O)}let[i,o]=ie(r,s);if(i<0)return t;let{compare:c,values:h}=r[i],l=h();return t.sort((m,p)=>{let[d,u]=[l[m],l[p]];return d===null?u===null?0:1:u===null?-1:o*c(d,u)})}var N=class{constructor(s,e){this.table=s;this.close=e}table;close;dock;show(s,e){let{table:t}=this;t.figure.classList.add("rw-picking");for(let o of e)this.checkboxOf(o).checked=s.includes(b(o));this.dock??=B(f("Comparison"),this.close);let n=s.flatMap(o=>t.rows.find(c=>b(c)===o)??[]),i=a("p",{},f("Tick rows to see them side by side."));this.dock.body.replaceChildren(n.length?this.sideBySide(n):i)}hide(){this.table.figure.classList.remove("rw-picking"),this.dock?.panel.remove(),this.dock=void 0}checkboxOf(s){let e=s.cells[this.table.nameColumn],t=e.querySelector(".rw-pick");if(t)return t;let n={"aria-label":f("Compare {row}",{row:e.textContent})},i=a("input",{type:"checkbox",class:"rw-pick",value:b(s),...n});return e.prepend(i),i}sideBySide(s){let{table:e}=this,t=e.headings.flatMap((o,c)=>{if(c===e.nameColumn||!o.dataset.kind)return[];let h=s.map(d=>d.cells[c]);if(h.every(d=>d.textContent==="—"))return[];let l=h.some(d=>d.textContent!==h[0].textContent),m=h.map(d=>a("td",{class:d.matches(".rw-long")&&"rw-long"},v(d))),p=a("th",{scope:"row"},G(o));return a("tr",{class:l&&"rw-differs"},p,m)}),n=s.map(o=>a("th",{scope:"col"},H(e,o))),i=a("thead",{},a("tr",{},a("td"),n));return a("table",{class:"rw-rows"},i,a("tbody",{},t))}};var ae=8,be=(r,s)=>r.flatMap(e=>{let{kind:t,title:n}=e;if(t!=="number"&&t!=="choice")return[];let i=(t==="number"?ve:ke)(e,s);return a("fieldset",{class:`rw-by-${t}`},a("legend",{},n),i)});function ve({name:r,title:s},e){let t=(n,i,o)=>{let c={placeholder:i,"aria-label":o};return a("input",{type:"number",step:"any",name:n,value:e.get(n),...c})};return[t(`min.${r}`,C("minimum","min"),f("{column} at least",{column:s})),t(`max.${r}`,C("maximum","max"),f("{column} at most",{column:s}))]}function ke(r,s){let e=`is.${r.name}`,t=s.getAll(e),n=[...new Map(r.choices().flat())];if((r.ordered||n.length>ae)&&n.sort(([,o],[,c])=>r.compare(o,c)),n.length<=ae||t.length>1)return n.map(([o,c])=>{let h=a("input",{type:"checkbox",name:e,value:o,checked:t.includes(o)});return a("label",{class:"rw-button"},h,c)});let i=[["",C("no filter","Any")],...n].map(([o,c])=>a("option",{value:o,selected:t.includes(o)},c));return[a("select",{name:e,"aria-label":r.title},i)]}var le=new WeakMap;function Ce(r,s){if(r.headings.some(({dataset:n})=>n.grid))return;let e=n=>n.matches(".rw-nil")&&n.textContent==="—"&&!n.children.length;for(let n of le.get(r)??[])n.hidden=!1;let t=r.headings.flatMap((n,i)=>{let o=s.map(c=>c.cells[i]);return o.length&&o.every(e)?[n,...o]:[]});for(let n of t)n.hidden=!0;le.set(r,t)}var ce=new WeakMap;function Te(r){let s=r.headings.flatMap(({dataset:t},n)=>"derived"in t?[]:n),e=t=>t?Number(t):null;return r.rows.map((t,n)=>{let{cells:i}=t,o=t.dataset,c=i[r.nameColumn],h=c.dataset.aliases?.split(", ")??[],l=()=>{let m=M(r,t);return[...s.map(d=>i[d]),...m?T(m,".rw-text"):[]].map(d=>d.textContent).join(" ")};return{index:n,span:o.place?[e(o.low),e(o.high)]:null,names:[c.textContent,b(t),...h].map(w),text:q(l)}})}function Le(r,s){let e=ce.get(r)??Te(r);return ce.set(r,e),E(new x(s),e).map(([{index:t}])=>t)}async function Ee(r){let{page:s,table:e}=await V(r),t=Q(r),n=e&&K(e,t);if(!n){let m=s?.getElementById(t);return m?[a("div",{class:m.className},v(m))]:void 0}let i=a("small",{class:"rw-kicker"},e.data.title),o=M(e,n);if(o)return[i,a("div",{class:"rw-entry"},v(o))];let c=s?.getElementById(`note.${n.id}`),{aliases:h}=n.cells[e.nameColumn].dataset,l=h&&a("small",{}," ",f("also {aliases}",{aliases:h}));return[i,a("p",{class:"rw-title"},H(e,n),l),X(e,n,(m,p)=>p!==e.nameColumn),c&&a("div",{class:"rw-notes"},v(c).slice(1))]}function Me(r,s,e){let t=e&&a("a",{class:"rw-button",href:r.href},f("Open")),n={class:`rw-preview rw-panel ${F}`,id:"page.preview",role:"dialog","aria-label":f("Preview")},i=a("div",{class:"rw-scroll",tabindex:0},s,t),o=document.body.appendChild(a("div",n,e&&z(e),i));return r.setAttribute("aria-describedby",o.id),e?o.classList.add("rw-sheet"):He(o,r.getBoundingClientRect()),o}function He(r,{left:s,top:e,bottom:t}){let n=innerHeight-t>Math.min(r.offsetHeight+12,e);r.style.maxHeight=`${(n?innerHeight-t:e)-12}px`;let i=document.documentElement.clientWidth-r.offsetWidth-8;r.style.left=`${scrollX+Math.max(8,Math.min(s,i))}px`,r.style.top=`${scrollY+(n?t+4:e-r.offsetHeight-4)}px`}W(Y,Z,J,ee);export{N as Comparison,$ as SearchResults,xe as applyView,Ee as describe,ye as describeFilters,be as filterFields,Le as findRows,Ce as hideEmptyColumns,Me as showCard,ie as sorting};
