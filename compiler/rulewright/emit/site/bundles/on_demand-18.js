/* Generated from web/ */
import{a as e,b as t,c as n}from"./chunk-34.js";import{a as r,b as i,c as a,d as o,e as s,f as c,g as l}from"./chunk-28.js";import{a as u,b as d}from"./chunk-29.js";import{a as f}from"./chunk-16.js";import{D as ee,E as p,F as m,G as h,I as g,J as _,b as v,c as y,d as b,e as x,i as S,j as C,k as w,l as te,o as ne,p as re,t as T,v as E}from"./site.js";var D=`/* Entries: stat blocks and articles, and the list that they are chosen from. */
.rw-entry {
  display: flow-root;
  max-width: 36rem;
  margin: 1rem 0;
  padding: 0.6rem 0.8rem;
  border: 1px solid var(--rw-line);
  border-top: 3px solid var(--rw-accent);
  border-radius: 0.4rem;
  background: var(--rw-tint);
  font-size: 0.74rem;
  line-height: 1.45;
  white-space: normal;
  scroll-margin-top: 3.5rem;
}
:is(article, .rw-prose) .rw-entry p,
:is(article, .rw-prose) .rw-entry :is(ul, ol) {
  margin-block: 0.35rem;
}
:is(article, .rw-prose) .rw-entry > :first-child,
main :is(article, .rw-prose) .rw-entry > h2 {
  margin: 0;
  font-size: 1.15rem;
}
:is(article, .rw-prose) .rw-entry > :first-child > a:first-child {
  color: var(--rw-accent);
  text-decoration: none !important;
}
:is(article, .rw-prose) .rw-entry .rw-subtitle {
  margin-top: 0;
  color: var(--rw-quiet);
  font: italic 1.05em var(--rw-serif);
}
.rw-portrait {
  float: right;
  max-width: 38%;
  margin: 0 0 0.4rem 0.6rem;
}
@media screen and (max-width: 30em) {
  .rw-portrait {
    float: none;
    max-width: 55%;
    margin: 0.3rem auto;
  }
}
:is(article, .rw-prose) .rw-entry img {
  border-radius: 0.3rem;
}
.rw-stats {
  overflow: hidden;
  margin: 0.4rem 0;
  padding: 0.3rem 0;
  border-block: 1px solid var(--rw-accent);
}
:is(article, .rw-prose) .rw-stats dl {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1rem;
  margin: 0;
}
:is(article, .rw-prose) .rw-stats :is(dt, dd) {
  display: inline;
  margin: 0 !important;
}
.rw-stats dt {
  color: var(--rw-accent);
  font-weight: 700;
}
.rw-stats .rw-label {
  color: inherit;
}
:is(article, .rw-prose) .rw-stats .rw-scores {
  gap: 0.2rem;
  margin: 0.3rem 0;
  padding: 0.2rem 0;
  border-block: 1px solid var(--rw-line);
}
.rw-scores > div {
  flex: 1;
  text-align: center;
}
:is(article, .rw-prose) .rw-scores :is(dt, dd) {
  display: block;
}
:is(article, .rw-prose) .rw-entry .rw-heading {
  margin-top: 0.7rem;
  border-bottom: 1px solid var(--rw-line);
  color: var(--rw-accent);
  font: 700 1.2em var(--rw-serif);
}
.rw-text {
  overflow-x: auto;
  margin: 0.35rem 0;
}
.rw-plain {
  white-space: pre-line;
}
.rw-lead {
  font-style: italic;
}
:is(.rw-pane, .rw-detail, .rw-panel) .rw-entry {
  margin: 0;
}
.rw-own.rw-index tbody tr[data-id] {
  cursor: pointer;
}
.rw-shelf > :target {
  border-color: var(--rw-accent);
}

@media screen {
  .rw-table.rw-index.rw-tight .rw-rows tr > th[scope="row"]:not(.rw-n) {
    min-width: 7.5rem;
  }
  .rw-shelved > .rw-shelf,
  .rw-pane:empty {
    display: none;
  }
  /* The entry takes the list's width, and has no say in it. */
  .rw-detail .rw-entry {
    box-sizing: border-box;
    width: 0;
    min-width: 100%;
  }
  .rw-entries:not(.rw-beside) .rw-rows tr {
    scroll-margin-top: 5rem;
  }
  .rw-beside {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 1rem;
    align-items: start;
  }
  :is(article, .rw-prose) .rw-beside > .rw-table {
    margin-top: 0;
  }
  .rw-pane {
    position: sticky;
    top: 3rem;
    max-height: calc(100dvh - 3.5rem);
    overflow: auto;
  }
  .rw-pane .rw-entry {
    max-width: none;
  }
}
@media print {
  .rw-pane,
  .rw-left-out,
  .rw-entries > .rw-table > :not(.rw-bar) {
    display: none;
  }
  .rw-shelf {
    columns: 2;
  }
  .rw-entry {
    margin-top: 0;
    background: none;
    font-size: 8pt;
  }
}
`,O=`/* The checkboxes and the panel of a comparison. */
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
`,k=`/* The fields of a table's filters. */
.rw-filters:not([hidden]) {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 1rem;
  margin: 0.5rem 0;
  padding: 0.6rem;
  border-radius: 0.35rem;
  background: var(--rw-tint);
  font-size: 0.7rem;
}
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
`,A=`/* A link's preview. */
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
`,j=`/* The results of a search. */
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
`,M=130,N=30;function P(e,t){let[n]=i(t).split(` `),r=n?e.toLowerCase().indexOf(n):-1,a=r>M-N?e.lastIndexOf(` `,r-N)+1:0,o=a+M,s=e.length>o?`…`:``;return r<0||r+n.length>o?[e.slice(a,o)+s,``,``]:[(a?`…`:``)+e.slice(a,r),e.slice(r,r+n.length),e.slice(r+n.length,o)+s]}var F=1500,I=class{constructor(e,t){this.page=e,this.index=t,this.plain=``,this.folded=``;let[n,r]=[e.anchors[t],e.aliases[t]];this.span=e.spans[t],this.names=[i(this.name)],n&&this.names.push(i(n)),r&&this.names.push(...r.map(i))}get name(){return this.page.names[this.index]}get href(){let{page:e,index:t,name:n}=this;if(!t)return e.href;let r=e.anchors[t]??n.toLowerCase().replaceAll(` `,`-`);return r?`${e.href}#${r}`:e.href}text(){return this.folded}},L=class{constructor(e){this.items=e.flatMap(e=>e.names.map((t,n)=>new I(e,n)))}async addTexts(e){let t=[];for(let[n,r]of this.items.entries())r.plain=e[n],t.push(i(r.index?`${r.plain} ${r.page.title}`:r.plain)),t.length%F===0&&await new Promise(e=>setTimeout(e));this.items.forEach((e,n)=>e.folded=t[n])}lookedUp(e){let t=e.trim().split(/\s+/),n=t.find(e=>a(e)!==void 0);if(!n||t.length<2)return[];let c=a(n),l=new o(t.filter(e=>e!==n).join(` `));return this.items.filter(({span:e,page:t})=>s(e,c)&&l.isIn(i(t.title))).map(e=>[e,r.span])}find(e,t){let n=new o(e);if(n.empty)return[];let i=new Map([...c(n,this.items),...this.lookedUp(e)]);if([...i.values()].every(e=>e===r.text))for(let e of this.items)!i.has(e)&&n.hasTypoOf(e.names)&&i.set(e,r.typo);let a=`${t.split(`/`)[0]}/`,s=e=>+!!e,l=({page:e,name:i},o)=>[s(!e.game),s(o!==r.span||e.href!==t),o<r.start?0:o<r.text?1:2,s(!e.href.startsWith(a)),s(o>r.exact||i.toLowerCase()!==n.typed),e.weight,s(e.href!==t),o*2].reduce((e,t)=>e*64+t)*100+(o<r.text?Math.min(i.length,99):0);return[...i].map(([e,t])=>({item:e,key:l(e,t)})).sort((e,t)=>e.key-t.key).map(({item:e})=>e)}},R=30;async function z(e){let{src:t}=y(document,`script[src*='guard.js?search=']`),n=new URL(t).searchParams.get(`search`),r=await fetch(new URL(`assets/search/${e}.${n}.json`,T));return r.ok||dispatchEvent(new Event(`rw-missing`)),r.json()}function B(e,t){let n={count:ee(e)};return e?h(`{count} result`,`{count} results`,e,n):i(t)?p(`Nothing matches.`):p(`Type a name, some words, or a table and a roll.`)}function V(e,t){let{page:n,index:r,name:i}=e,a=n.aliases[r]?.join(`, `),o=[n.game,r&&n.title].filter(e=>e&&e!==i),s=[v(`b`,{},i),a&&` (${a})`,` `,v(`i`,{},o.join(` · `))],c=t.rank(e.names)<1/0,[l,u,d]=P(e.plain,c?``:t.typed),f=v(`small`,{},l,u&&v(`mark`,{},u),d);return v(`li`,{},v(`a`,{href:new URL(e.href,T)},v(`span`,{},s),f))}var ie={ArrowDown:1,ArrowUp:-1};function H({target:e,ctrlKey:t,metaKey:n},{close:r}){let i=e instanceof Element&&e.closest(`a`);!i||t||n||(r(),i.href===location.href&&setTimeout(()=>dispatchEvent(new HashChangeEvent(`hashchange`))))}function U(e,{input:t,list:n}){let r=ie[e.key];if(!r)return;e.preventDefault();let i=b(n,`a`),a=i.findIndex(t=>t===e.target);(i[Math.min(a+r,i.length-1)]??t).focus()}var W=class e{constructor(e,t){this.finder=e,this.parts=t,this.limit=R,this.typed=``}static async load(t){let n=new L(await z(`names`)),r=new e(n,t);t.list.addEventListener(`click`,e=>H(e,t)),t.input.parentElement?.addEventListener(`keydown`,e=>U(e,t));let i=async()=>{await n.addTexts(await z(`texts`)),r.show()};return requestAnimationFrame(()=>setTimeout(()=>i().catch(()=>{}))),r}show(){let{input:e,status:t,list:n}=this.parts;e.value!==this.typed&&([this.typed,this.limit]=[e.value,R]);let r=location.href.slice(T.href.length).replace(/(index\.html)?([?#].*)?$/,``),i=this.finder.find(this.typed,r),a=()=>b(n,`a`),s=a().findIndex(e=>e===document.activeElement),c=()=>{this.limit+=R,this.show(),a()[this.limit-R].focus()},l=new o(this.typed);t.textContent=B(i.length,this.typed),n.replaceChildren(...i.slice(0,this.limit).map(e=>V(e,l))),i.length>this.limit&&n.append(v(`li`,{},x(p(`Show more`),c,{class:`rw-more`}))),a()[s]?.focus()}},G=(e,t)=>[`min`,`max`].map(n=>Number(g(`typed_number`,e.get(`${n}.${t}`)||`?`)));function K(e,t){let n=t.get(`find`),r=n?[p(`“{text}”`,{text:n})]:[];for(let{name:n,title:i,choices:a}of e){let e=t.getAll(`is.${n}`);if(e.length){let t=new Map(a().flat()),n=e.map(e=>t.get(e)??e).reduce((e,t)=>p(`{first} or {second}`,{first:e,second:t}));r.push(p(`{column} is {value}`,{column:i,value:n}))}let[o,s]=G(t,n),c=e=>({column:i,number:`${t.get(`${e}.${n}`)}`});isNaN(o)||r.push(p(`{column} at least {number}`,c(`min`))),isNaN(s)||r.push(p(`{column} at most {number}`,c(`max`)))}return r}function q(e,t){let n=t.get(`sort`)??``,r=n.replace(/^-/,``);return[e.findIndex(e=>e.name===r),r===n?1:-1]}function J(e,t,n){let r=[...n],i=(e,t)=>r=r.filter(n=>t(e[n]));for(let{name:n,values:r,choices:a}of e){let e=t.getAll(`is.${n}`);e.length&&i(a(),t=>t.some(([t])=>e.includes(t)));let[o,s]=G(t,n);isNaN(o)||i(r(),e=>e!==null&&Number(e)>=o),isNaN(s)||i(r(),e=>e!==null&&Number(e)<=s)}let[a,o]=q(e,t);if(a<0)return r;let{compare:s,values:c}=e[a],l=c();return r.sort((e,t)=>{let[n,r]=[l[e],l[t]];return n===null?r===null?0:1:r===null?-1:o*s(n,r)})}var Y=class{constructor(e,t){this.table=e,this.close=t}show(e,t){let{table:n}=this;n.figure.classList.add(`rw-picking`);for(let n of t)this.checkboxOf(n).checked=e.includes(S(n));this.dock??=d(p(`Comparison`),this.close);let r=e.flatMap(e=>n.rows.find(t=>S(t)===e)??[]),i=v(`p`,{},p(`Tick rows to see them side by side.`));this.dock.body.replaceChildren(r.length?this.sideBySide(r):i)}hide(){this.table.figure.classList.remove(`rw-picking`),this.dock?.panel.remove(),this.dock=void 0}checkboxOf(e){let t=e.cells[this.table.nameColumn],n=t.querySelector(`.rw-pick`);if(n)return n;let r={"aria-label":p(`Compare {row}`,{row:t.textContent})},i=v(`input`,{type:`checkbox`,class:`rw-pick`,value:S(e),...r});return t.prepend(i),i}sideBySide(t){let{table:r}=this,i=r.headings.flatMap((n,i)=>{if(i===r.nameColumn||!n.dataset.kind)return[];let a=t.map(e=>e.cells[i]);if(a.every(e=>e.textContent===`—`))return[];let o=a.some(e=>e.textContent!==a[0].textContent),s=a.map(t=>v(`td`,{class:t.matches(`.rw-long`)&&`rw-long`},e(t))),c=v(`th`,{scope:`row`},te(n));return v(`tr`,{class:o&&`rw-differs`},c,s)}),a=t.map(e=>v(`th`,{scope:`col`},n(r,e))),o=v(`thead`,{},v(`tr`,{},v(`td`),a));return v(`table`,{class:`rw-rows`},o,v(`tbody`,{},i))}},X=8,ae=(e,t)=>e.flatMap(e=>{let{kind:n,title:r}=e;if(n!==`number`&&n!==`choice`)return[];let i=(n===`number`?oe:se)(e,t);return v(`fieldset`,{class:`rw-by-${n}`},v(`legend`,{},r),i)});function oe({name:e,title:t},n){let r=(e,t,r)=>{let i={placeholder:t,"aria-label":r},a=_()?{inputmode:`decimal`,pattern:String.raw`(?!-?[1-9]\d{0,2}[.,]\d{3}$)-?[\d .,]+`}:{type:`number`,step:`any`};return v(`input`,{...a,name:e,value:n.get(e),...i})};return[r(`min.${e}`,m(`minimum`,`min`),p(`{column} at least`,{column:t})),r(`max.${e}`,m(`maximum`,`max`),p(`{column} at most`,{column:t}))]}function se(e,t){let n=`is.${e.name}`,r=t.getAll(n),i=[...new Map(e.choices().flat())];if((e.ordered||i.length>X)&&i.sort(([,t],[,n])=>e.compare(t,n)),i.length<=X||r.length>1)return i.map(([e,t])=>{let i=v(`input`,{type:`checkbox`,name:n,value:e,checked:r.includes(e)});return v(`label`,{class:`rw-button`},i,t)});let a=[[``,m(`no filter`,`Any`)],...i].map(([e,t])=>v(`option`,{value:e,selected:r.includes(e)},t));return[v(`select`,{name:n,"aria-label":e.title},a)]}var Z=new WeakMap;function Q(e,t){if(e.headings.some(({dataset:e})=>e.grid))return;let n=e=>e.matches(`.rw-nil`)&&e.textContent===`—`&&!e.children.length;for(let t of Z.get(e)??[])t.hidden=!1;let r=e.headings.flatMap((e,r)=>{let i=t.map(e=>e.cells[r]);return i.length&&i.every(n)?[e,...i]:[]});for(let e of r)e.hidden=!0;Z.set(e,r)}var $=new WeakMap;function ce(e){let t=e.headings.flatMap(({dataset:e},t)=>`derived`in e?[]:t),n=e=>e?Number(e):null;return e.rows.map((r,a)=>{let{cells:o}=r,s=r.dataset,c=o[e.nameColumn],u=c.dataset.aliases?.split(`, `)??[],d=()=>{let n=C(e,r);return[...t.map(e=>o[e]),...n?b(n,`.rw-text`):[]].map(e=>e.textContent).join(` `)};return{index:a,span:s.place?[n(s.low),n(s.high)]:null,names:[c.textContent,S(r),...u].map(i),text:l(d)}})}function le(e,t){let n=$.get(e)??ce(e);return $.set(e,n),c(new o(t),n).map(([{index:e}])=>e)}async function ue(r){let{page:i,table:a}=await re(r),o=w(r),s=a&&ne(a,o);if(!s){let t=i?.getElementById(o);return t?[v(`div`,{class:t.className},e(t))]:void 0}let c=v(`small`,{class:`rw-kicker`},a.data.title),l=C(a,s);if(l)return[c,v(`div`,{class:`rw-entry`},e(l))];let u=i?.getElementById(`note.${s.id}`),{aliases:d}=s.cells[a.nameColumn].dataset,f=d&&v(`small`,{},` `,p(`also {aliases}`,{aliases:d}));return[c,v(`p`,{class:`rw-title`},n(a,s),f),t(a,s,(e,t)=>t!==a.nameColumn),u&&v(`div`,{class:`rw-notes`},e(u).slice(1))]}function de(e,t,n){let r=n&&v(`a`,{class:`rw-button`,href:e.href},p(`Open`)),i={class:`rw-preview rw-panel ${E}`,id:`page.preview`,role:`dialog`,"aria-label":p(`Preview`)},a=v(`div`,{class:`rw-scroll`,tabindex:0},t,r),o=document.body.appendChild(v(`div`,i,n&&u(n),a));return e.setAttribute(`aria-describedby`,o.id),n?o.classList.add(`rw-sheet`):fe(o,e.getBoundingClientRect()),o}function fe(e,{left:t,top:n,bottom:r}){let i=innerHeight-r>Math.min(e.offsetHeight+12,n);e.style.maxHeight=`${(i?innerHeight-r:n)-12}px`;let a=document.documentElement.clientWidth-e.offsetWidth-8;e.style.left=`${scrollX+Math.max(8,Math.min(t,a))}px`,e.style.top=`${scrollY+(i?r+4:n-e.offsetHeight-4)}px`}f(D,O,k,A,j);export{Y as Comparison,W as SearchResults,J as applyView,ue as describe,K as describeFilters,ae as filterFields,le as findRows,Q as hideEmptyColumns,de as showCard,q as sorting};