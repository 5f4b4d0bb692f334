/* Generated from web/ */
import{a as e,b as t,d as n}from"./chunk-34.js";import{a as r,b as i,c as a,d as o,e as s,f as c,g as l,h as u,i as d}from"./chunk-33.js";import{a as f,b as p}from"./chunk-28.js";import{a as m}from"./chunk-16.js";import{G as h,H as g,I as _,J as v,L as y,M as b,c as x,d as S,e as C,f as w,g as T,k as E,l as D,m as ee,n as te,q as ne,r as re,v as O,x as k}from"./site.js";var A=`/* Entries: stat blocks and articles, and the list that they are chosen from. */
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
`,j=`/* The checkboxes and the panel of a comparison. */
.rw-pick {
  display: none;
  width: 1.2rem;
  height: 1.2rem;
  margin: -0.2rem 0.4rem 0 0;
  vertical-align: middle;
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
`,M=`/* The fields of a table's filters. */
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
.rw-filters [type="checkbox"] {
  width: 1.2rem;
  height: 1.2rem;
  margin: 0 0 0 -0.2rem;
}
.rw-filters select {
  max-width: 100%;
}
:is(article, .rw-prose) .rw-filters [type="number"] {
  width: 3.3rem;
  padding-inline: 0.3rem;
}
`,N=`/* A link's preview. */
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
`,P=`/* The results of a search. */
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
`,F=130,I=30;function L(e,t){let n=e.replace(/\s+/g,` `),i=r(t).split(` `),a=i.find(e=>!/^-?\d/.test(e))??i[0],o=a?n.toLowerCase().indexOf(a):-1,s=o>F-I?n.lastIndexOf(` `,o-I)+1:0,c=s+F,l=n.length>c?`…`:``;return o<0||o+a.length>c?[n.slice(s,c)+l,``,``]:[(s?`…`:``)+n.slice(s,o),n.slice(o,o+a.length),n.slice(o+a.length,c)+l]}var R=1500,z=class{constructor(e,t){this.page=e,this.index=t,this.plain=``,this.folded=``;let[n,i]=[e.anchors[t],e.aliases[t]];this.span=e.spans[t],this.names=[r(this.name)],n&&this.names.push(r(n)),i&&this.names.push(...i.map(r))}get name(){return this.page.names[this.index]}get href(){let{page:e,index:t,name:n}=this;if(!t)return e.href;let r=e.anchors[t]??n.toLowerCase().replaceAll(` `,`-`);return r?`${e.href}#${r}`:e.href}text(){return this.folded}cells(){return o(this.plain)}},B=class{constructor(e){this.items=e.flatMap(e=>e.names.map((t,n)=>new z(e,n)))}async addTexts(e){let t=[];for(let[n,i]of this.items.entries())i.plain=e[n],t.push(r(i.index?`${i.plain} ${i.page.title}`:i.plain)),t.length%R===0&&await new Promise(e=>setTimeout(e));this.items.forEach((e,n)=>e.folded=t[n])}lookedUp(e,t){let n=e.trim().split(/\s+/),a=n.find(e=>i(e)!==void 0);if(!a||n.length<2)return[];let o=i(a),u=new c(n.filter(e=>e!==a).join(` `)),d=new Set(t.flatMap(([{page:e},t])=>t<s.text?e:[]));return this.items.filter(({span:e,page:t})=>l(e,o)&&u.isIn(r(t.title))).filter(e=>!u.namesColumnOf(e.cells())||u.rank([r(e.page.title)])===s.exact&&!d.has(e.page)).map(e=>[e,s.span])}find(e,t){let n=new c(e);if(n.empty)return[];let r=u(n,this.items),i=new Map([...r,...this.lookedUp(e,r)]);if([...i.values()].every(e=>e===s.text))for(let e of this.items)!i.has(e)&&n.hasTypoOf(e.names)&&i.set(e,s.typo);let a=`${t.split(`/`)[0]}/`,o=e=>+!!e,l=({page:e,name:r},i)=>[o(!e.game),o(i!==s.span||e.href!==t),i<s.start?0:i<s.cell?1:i<s.text?2:3,o(!e.href.startsWith(a)),o(i>s.exact||r.toLowerCase()!==n.typed),e.weight,o(e.href!==t),i*2].reduce((e,t)=>e*64+t)*100+(i<s.cell?Math.min(r.length,99):0);return[...i].map(([e,t])=>({item:e,key:l(e,t)})).sort((e,t)=>e.key-t.key).map(({item:e})=>e)}},V=30;async function H(e){let{src:t}=S(document,`script[src*='guard.js?search=']`),n=new URL(t).searchParams.get(`search`),r=await fetch(new URL(`assets/search/${e}.${n}.json`,O));return r.ok||dispatchEvent(new Event(`rw-missing`)),r.json()}function ie(e,t){let n={count:h(e)};return e?v(`{count} result`,`{count} results`,e,n):r(t)?g(`Nothing matches.`):g(`Type a name, some words, or a table and a roll.`)}function U(e,t){let{page:n,index:r,name:i}=e,a=n.aliases[r]?.join(`, `),o=[n.game,r&&n.title].filter(e=>e&&e!==i),s=[x(`b`,{},i),a&&` (${a})`,` `,x(`i`,{},o.join(` · `))],c=t.rank(e.names)<1/0,[l,u,d]=L(e.plain,c?``:t.typed),f=x(`small`,{},l,u&&x(`mark`,{},u),d);return x(`li`,{},x(`a`,{href:T(new URL(e.href,O))},x(`span`,{},s),f))}var W={ArrowDown:1,ArrowUp:-1};function G({target:e,ctrlKey:t,metaKey:n},{close:r}){let i=e instanceof Element&&e.closest(`a`);!i||t||n||(r(),i.href===location.href&&setTimeout(()=>dispatchEvent(new HashChangeEvent(`hashchange`))))}function K(e,{input:t,list:n}){let r=W[e.key];if(!r)return;e.preventDefault();let i=C(n,`a`),a=i.findIndex(t=>t===e.target);(i[Math.min(a+r,i.length-1)]??t).focus()}var q=class e{constructor(e,t){this.finder=e,this.parts=t,this.limit=V,this.typed=``}static async load(t){let n=new B(await H(`names`)),r=new e(n,t);return t.list.addEventListener(`click`,e=>G(e,t)),t.input.parentElement?.addEventListener(`keydown`,e=>K(e,t)),r.complete=new Promise(e=>requestAnimationFrame(()=>setTimeout(e))).then(async()=>{await n.addTexts(await H(`texts`)),r.show()}).catch(()=>{}),r}show(){let{input:e,status:t,list:n}=this.parts;e.value!==this.typed&&([this.typed,this.limit]=[e.value,V]);let r=location.href.slice(O.href.length).replace(/(index\.html)?([?#].*)?$/,``),i=this.finder.find(this.typed,r),a=()=>C(n,`a`),o=a().findIndex(e=>e===document.activeElement),s=()=>{this.limit+=V,this.show(),a()[this.limit-V].focus()},l=new c(this.typed);t.textContent=ie(i.length,this.typed),n.replaceChildren(...i.slice(0,this.limit).map(e=>U(e,l))),i.length>this.limit&&n.append(x(`li`,{},w(g(`Show more`),s,{class:`rw-more`}))),a()[o]?.focus()}},J=(e,t)=>[`min`,`max`].map(n=>Number(y(`typed_number`,e.get(`${n}.${t}`)||`?`)));function Y(e,t){let n=t.get(`find`),r=n?[g(`“{text}”`,{text:n})]:[];for(let{name:n,title:i,choices:a}of e){let e=t.getAll(`is.${n}`);if(e.length){let t=new Map(a().flat()),n=e.map(e=>t.get(e)??e).reduce((e,t)=>g(`{first} or {second}`,{first:e,second:t}));r.push(g(`{column} is {value}`,{column:i,value:n}))}let[o,s]=J(t,n),c=e=>({column:i,number:`${t.get(`${e}.${n}`)}`});isNaN(o)||r.push(g(`{column} at least {number}`,c(`min`))),isNaN(s)||r.push(g(`{column} at most {number}`,c(`max`)))}return r}function X(e,t){let n=t.get(`sort`)??``,r=n.replace(/^-/,``);return[e.findIndex(e=>e.name===r),r===n?1:-1]}function ae(e,t,n){let r=[...n],i=(e,t)=>r=r.filter(n=>t(e[n]));for(let{name:n,values:r,choices:a}of e){let e=t.getAll(`is.${n}`);e.length&&i(a(),t=>t.some(([t])=>e.includes(t)));let[o,s]=J(t,n);isNaN(o)||i(r(),e=>e!==null&&Number(e)>=o),isNaN(s)||i(r(),e=>e!==null&&Number(e)<=s)}let[a,o]=X(e,t);if(a<0)return r;let{compare:s,values:c}=e[a],l=c();return r.sort((e,t)=>{let[n,r]=[l[e],l[t]];return n===null?r===null?0:1:r===null?-1:o*s(n,r)})}var oe=class{constructor(e,t){this.table=e,this.close=t}show(e,t){let{table:n}=this;n.figure.classList.add(`rw-picking`);for(let n of t)this.checkboxOf(n).checked=e.includes(E(n));this.dock??=p(g(`Comparison`),this.close);let r=e.flatMap(e=>n.rows.find(t=>E(t)===e)??[]),i=x(`p`,{},g(`Tick rows to see them side by side.`));this.dock.body.replaceChildren(r.length?this.sideBySide(r):i)}hide(){this.table.figure.classList.remove(`rw-picking`),this.dock?.panel.remove(),this.dock=void 0}checkboxOf(e){let t=e.cells[this.table.nameColumn],n=t.querySelector(`.rw-pick`);if(n)return n;let r={"aria-label":g(`Compare {row}`,{row:t.textContent})},i=x(`input`,{type:`checkbox`,class:`rw-pick`,value:E(e),...r});return t.prepend(i),i}sideBySide(t){let{table:r}=this,i=r.headings.flatMap((n,i)=>{if(i===r.nameColumn||!n.dataset.kind)return[];let a=t.map(e=>e.cells[i]);if(a.every(e=>e.textContent===`—`))return[];let o=a.some(e=>e.textContent!==a[0].textContent),s=a.map(t=>x(`td`,{class:t.matches(`.rw-long`)&&`rw-long`},e(t))),c=x(`th`,{scope:`row`},te(n));return x(`tr`,{class:o&&`rw-differs`},c,s)}),a=t.map(e=>x(`th`,{scope:`col`},n(r,e))),o=x(`thead`,{},x(`tr`,{},x(`td`),a));return x(`table`,{class:`rw-rows`},o,x(`tbody`,{},i))}},Z=8,se=(e,t)=>e.flatMap(e=>{let{kind:n,title:r}=e;if(n!==`number`&&n!==`choice`)return[];let i=(n===`number`?ce:le)(e,t);return x(`fieldset`,{class:`rw-by-${n}`},x(`legend`,{},r),i)});function ce({name:e,title:t},n){let r=(e,t,r)=>{let i={placeholder:t,"aria-label":r},a=b()?{inputmode:`decimal`,pattern:String.raw`(?!-?[1-9]\d{0,2}[.,]\d{3}$)-?[\d .,]+`}:{type:`number`,step:`any`};return x(`input`,{...a,name:e,value:n.get(e),...i})};return[r(`min.${e}`,_(`minimum`,`min`),g(`{column} at least`,{column:t})),r(`max.${e}`,_(`maximum`,`max`),g(`{column} at most`,{column:t}))]}function le(e,t){let n=`is.${e.name}`,r=t.getAll(n),i=[...new Map(e.choices().flat())];if((e.ordered||i.length>Z)&&i.sort(([,t],[,n])=>e.compare(t,n)),i.length<=Z||r.length>1)return i.map(([e,t])=>{let i=x(`input`,{type:`checkbox`,name:n,value:e,checked:r.includes(e)});return x(`label`,{class:`rw-button`},i,t)});let a=[[``,_(`no filter`,`Any`)],...i].map(([e,t])=>x(`option`,{value:e,selected:r.includes(e)},t));return[x(`select`,{name:n,"aria-label":e.title},a)]}var Q=new WeakMap;function ue(e,t){if(e.headings.some(({dataset:e})=>e.grid))return;let n=e=>e.matches(`.rw-nil`)&&e.textContent===`—`&&!e.children.length;for(let t of Q.get(e)??[])t.hidden=!1;let r=e.headings.flatMap((e,r)=>{let i=t.map(e=>e.cells[r]);return i.length&&i.every(n)?[e,...i]:[]});for(let e of r)e.hidden=!0;Q.set(e,r)}var $=new WeakMap;function de(e){let t=e.headings.flatMap(({dataset:e},t)=>`derived`in e?[]:t),n=e.headings.map(({textContent:e,dataset:t})=>({title:a(e),isKey:`key`in t||t.name===`.roll`})),i=n.flatMap(({title:e})=>e).join(` `),o=e=>e?Number(e):null;return e.rows.map((a,s)=>{let{cells:c}=a,l=a.dataset,u=c[e.nameColumn],f=u.dataset.aliases?.split(`, `)??[],p=()=>{let n=D(e,a);return[...t.map(e=>c[e]),...n?C(n,`.rw-text`):[]].map(e=>e.textContent).join(` `)};return{index:s,span:l.place?[o(l.low),o(l.high)]:null,names:[u.textContent,E(a),...f].map(r),text:d(p),titles:i,cells:()=>n.map((e,t)=>({...e,value:c[t].textContent}))}})}function fe(e,t){let n=$.get(e)??de(e);return $.set(e,n),u(new c(t),n).map(([{index:e}])=>e)}async function pe(r){let{page:i,table:a}=await re(r),o=ee(r),s=a&&ne(a,o);if(!s){let t=i?.getElementById(o);return t?[x(`div`,{class:t.className},e(t))]:void 0}let c=x(`small`,{class:`rw-kicker`},a.data.title),l=D(a,s);if(l)return[c,x(`div`,{class:`rw-entry`},e(l))];let u=i?.getElementById(`note.${s.id}`),{aliases:d}=s.cells[a.nameColumn].dataset,f=d&&x(`small`,{},` `,g(`also {aliases}`,{aliases:d}));return[c,x(`p`,{class:`rw-title`},n(a,s),f),t(a,s,(e,t)=>t!==a.nameColumn),u&&x(`div`,{class:`rw-notes`},e(u).slice(1))]}function me(e,t,n){let r=n&&x(`a`,{class:`rw-button`,href:e.href},g(`Open`)),i={class:`rw-preview rw-panel ${k}`,id:`page.preview`,role:`dialog`,"aria-label":g(`Preview`)},a=x(`div`,{class:`rw-scroll`,tabindex:0},t,r),o=document.body.appendChild(x(`div`,i,n&&f(n),a));return e.setAttribute(`aria-describedby`,o.id),n?o.classList.add(`rw-sheet`):he(o,e.getBoundingClientRect()),o}function he(e,{left:t,top:n,bottom:r}){let i=innerHeight-r>Math.min(e.offsetHeight+12,n);e.style.maxHeight=`${(i?innerHeight-r:n)-12}px`;let a=document.documentElement.clientWidth-e.offsetWidth-8;e.style.left=`${scrollX+Math.max(8,Math.min(t,a))}px`,e.style.top=`${scrollY+(i?r+4:n-e.offsetHeight-4)}px`}m(A,j,M,N,P);export{oe as Comparison,q as SearchResults,ae as applyView,pe as describe,Y as describeFilters,se as filterFields,fe as findRows,ue as hideEmptyColumns,me as showCard,X as sorting};