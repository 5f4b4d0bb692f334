/* Generated from web/ */
import{a as e,b as t,d as n}from"./chunk-44.js";import{a as r,b as i,c as a,d as o,e as s,f as c,g as l,h as u,i as d}from"./chunk-41.js";import{b as f,c as p,d as m,e as h,h as g,i as _}from"./tables.js";import{a as v,b as ee}from"./chunk-42.js";import{a as te}from"./chunk-28.js";import{j as y,l as b,m as x,n as S,o as C,p as ne,r as re,s as w,t as T,u as ie,w as E,x as D,z as O}from"./site.js";var k=`/* Entries: stat blocks and articles, and the list that they are chosen from. */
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
`,A=`/* The checkboxes and the panel of a comparison. */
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
`,j=`/* The fields of a table's filters. */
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
`,M=`/* A link's preview. */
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
`,N=`/* The results of a search. */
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
`,P=130,F=30;function I(e,t){let n=e.replace(/\s+/g,` `),i=r(t).split(` `),a=i.find(e=>!/^-?\d/.test(e))??i[0],o=a?n.toLowerCase().indexOf(a):-1,s=o>P-F?n.lastIndexOf(` `,o-F)+1:0,c=s+P,l=n.length>c?`…`:``;return o<0||o+a.length>c?[n.slice(s,c)+l,``,``]:[(s?`…`:``)+n.slice(s,o),n.slice(o,o+a.length),n.slice(o+a.length,c)+l]}var L=1500,R=class{constructor(e,t){this.page=e,this.index=t,this.plain=``,this.folded=``;let[n,i]=[e.anchors[t],e.aliases[t]];this.span=e.spans[t],this.names=[r(this.name)],n&&this.names.push(r(n)),i&&this.names.push(...i.map(r))}get name(){return this.page.names[this.index]}get href(){let{page:e,index:t,name:n}=this;if(!t)return e.href;let r=e.anchors[t]??n.toLowerCase().replaceAll(` `,`-`);return r?`${e.href}#${r}`:e.href}text(){return this.folded}cells(){return o(this.plain)}},z=class{constructor(e){this.items=e.flatMap(e=>e.names.map((t,n)=>new R(e,n)))}async addTexts(e){let t=[];for(let[n,i]of this.items.entries())i.plain=e[n],t.push(r(i.index?`${i.plain} ${i.page.title}`:i.plain)),t.length%L===0&&await new Promise(e=>setTimeout(e));this.items.forEach((e,n)=>e.folded=t[n])}lookedUp(e,t){let n=e.trim().split(/\s+/),a=n.find(e=>i(e)!==void 0);if(!a||n.length<2)return[];let o=i(a),u=new c(n.filter(e=>e!==a).join(` `)),d=new Set(t.flatMap(([{page:e},t])=>t<s.text?e:[]));return this.items.filter(({span:e,page:t})=>l(e,o)&&u.isIn(r(t.title))).filter(e=>!u.namesColumnOf(e.cells())||u.rank([r(e.page.title)])===s.exact&&!d.has(e.page)).map(e=>[e,s.span])}find(e,t){let n=new c(e);if(n.empty)return[];let r=u(n,this.items),i=new Map([...r,...this.lookedUp(e,r)]);if([...i.values()].every(e=>e===s.text))for(let e of this.items)!i.has(e)&&n.hasTypoOf(e.names)&&i.set(e,s.typo);let a=`${t.split(`/`)[0]}/`,o=e=>+!!e,l=({page:e,name:r},i)=>[o(!e.game),o(i!==s.span||e.href!==t),i<s.start?0:i<s.cell?1:i<s.text?2:3,o(!e.href.startsWith(a)),o(i>s.exact||r.toLowerCase()!==n.typed),e.weight,o(e.href!==t),i*2].reduce((e,t)=>e*64+t)*100+(i<s.cell?Math.min(r.length,99):0);return[...i].map(([e,t])=>({item:e,key:l(e,t)})).sort((e,t)=>e.key-t.key).map(({item:e})=>e)}},B=30;async function V(e){let{src:t}=x(document,`script[src*='guard.js?search=']`),n=new URL(t).searchParams.get(`search`),r=await fetch(new URL(`assets/search/${e}.${n}.json`,y));return r.ok||dispatchEvent(new Event(`rw-missing`)),r.json()}function ae(e,t){let n={count:re(e)};return e?ie(`{count} result`,`{count} results`,e,n):r(t)?w(`Nothing matches.`):w(`Type a name, some words, or a table and a roll.`)}function H(e,t){let{page:n,index:r,name:i}=e,a=n.aliases[r]?.join(`, `),o=[n.game,r&&n.title].filter(e=>e&&e!==i),s=[b(`b`,{},i),a&&` (${a})`,` `,b(`i`,{},o.join(` · `))],c=t.rank(e.names)<1/0,[l,u,d]=I(e.plain,c?``:t.typed),f=b(`small`,{},l,u&&b(`mark`,{},u),d);return b(`li`,{},b(`a`,{href:ne(new URL(e.href,y))},b(`span`,{},s),f))}var U={ArrowDown:1,ArrowUp:-1};function W({target:e,ctrlKey:t,metaKey:n},{close:r}){let i=e instanceof Element&&e.closest(`a`);!i||t||n||(r(),i.href===location.href&&setTimeout(()=>dispatchEvent(new HashChangeEvent(`hashchange`))))}function G(e,{input:t,list:n}){let r=U[e.key];if(!r)return;e.preventDefault();let i=S(n,`a`),a=i.findIndex(t=>t===e.target);(i[Math.min(a+r,i.length-1)]??t).focus()}var K=class e{constructor(e,t){this.finder=e,this.parts=t,this.limit=B,this.typed=``}static async load(t){let n=new z(await V(`names`)),r=new e(n,t);return t.list.addEventListener(`click`,e=>W(e,t)),t.input.parentElement?.addEventListener(`keydown`,e=>G(e,t)),r.complete=new Promise(e=>requestAnimationFrame(()=>setTimeout(e))).then(async()=>{await n.addTexts(await V(`texts`)),r.show()}).catch(()=>{}),r}show(){let{input:e,status:t,list:n}=this.parts;e.value!==this.typed&&([this.typed,this.limit]=[e.value,B]);let r=location.href.slice(y.href.length).replace(/(index\.html)?([?#].*)?$/,``),i=this.finder.find(this.typed,r),a=()=>S(n,`a`),o=a().findIndex(e=>e===document.activeElement),s=()=>{this.limit+=B,this.show(),a()[this.limit-B].focus()},l=new c(this.typed);t.textContent=ae(i.length,this.typed),n.replaceChildren(...i.slice(0,this.limit).map(e=>H(e,l))),i.length>this.limit&&n.append(b(`li`,{},C(w(`Show more`),s,{class:`rw-more`}))),a()[o]?.focus()}},q=(e,t)=>[`min`,`max`].map(n=>Number(E(`typed_number`,e.get(`${n}.${t}`)||`?`)));function J(e,t){let n=t.get(`find`),r=n?[w(`“{text}”`,{text:n})]:[];for(let{name:n,title:i,choices:a}of e){let e=t.getAll(`is.${n}`);if(e.length){let t=new Map(a().flat()),n=e.map(e=>t.get(e)??e).reduce((e,t)=>w(`{first} or {second}`,{first:e,second:t}));r.push(w(`{column} is {value}`,{column:i,value:n}))}let[o,s]=q(t,n),c=e=>({column:i,number:`${t.get(`${e}.${n}`)}`});isNaN(o)||r.push(w(`{column} at least {number}`,c(`min`))),isNaN(s)||r.push(w(`{column} at most {number}`,c(`max`)))}return r}function Y(e,t){let n=t.get(`sort`)??``,r=n.replace(/^-/,``);return[e.findIndex(e=>e.name===r),r===n?1:-1]}function oe(e,t,n){let r=[...n],i=(e,t)=>r=r.filter(n=>t(e[n]));for(let{name:n,values:r,choices:a}of e){let e=t.getAll(`is.${n}`);e.length&&i(a(),t=>t.some(([t])=>e.includes(t)));let[o,s]=q(t,n);isNaN(o)||i(r(),e=>e!==null&&Number(e)>=o),isNaN(s)||i(r(),e=>e!==null&&Number(e)<=s)}let[a,o]=Y(e,t);if(a<0)return r;let{compare:s,values:c}=e[a],l=c();return r.sort((e,t)=>{let[n,r]=[l[e],l[t]];return n===null?r===null?0:1:r===null?-1:o*s(n,r)})}var se=class{constructor(e,t){this.table=e,this.close=t}show(e,t){let{table:n}=this;n.figure.classList.add(`rw-picking`);for(let n of t)this.checkboxOf(n).checked=e.includes(f(n));this.dock??=ee(w(`Comparison`),this.close);let r=e.flatMap(e=>n.rows.find(t=>f(t)===e)??[]),i=b(`p`,{},w(`Tick rows to see them side by side.`));this.dock.body.replaceChildren(r.length?this.sideBySide(r):i)}hide(){this.table.figure.classList.remove(`rw-picking`),this.dock?.panel.remove(),this.dock=void 0}checkboxOf(e){let t=e.cells[this.table.nameColumn],n=t.querySelector(`.rw-pick`);if(n)return n;let r={"aria-label":w(`Compare {row}`,{row:t.textContent})},i=b(`input`,{type:`checkbox`,class:`rw-pick`,value:f(e),...r});return t.prepend(i),i}sideBySide(t){let{table:r}=this,i=r.headings.flatMap((n,i)=>{if(i===r.nameColumn||!n.dataset.kind)return[];let a=t.map(e=>e.cells[i]);if(a.every(e=>e.textContent===`—`))return[];let o=a.some(e=>e.textContent!==a[0].textContent),s=a.map(t=>b(`td`,{class:t.matches(`.rw-long`)&&`rw-long`},e(t))),c=b(`th`,{scope:`row`},h(n));return b(`tr`,{class:o&&`rw-differs`},c,s)}),a=t.map(e=>b(`th`,{scope:`col`},n(r,e))),o=b(`thead`,{},b(`tr`,{},b(`td`),a));return b(`table`,{class:`rw-rows`},o,b(`tbody`,{},i))}},X=8,ce=(e,t)=>e.flatMap(e=>{let{kind:n,title:r}=e;if(n!==`number`&&n!==`choice`)return[];let i=(n===`number`?Z:le)(e,t);return b(`fieldset`,{class:`rw-by-${n}`},b(`legend`,{},r),i)});function Z({name:e,title:t},n){let r=(e,t,r)=>{let i={placeholder:t,"aria-label":r},a=D()?{inputmode:`decimal`,pattern:String.raw`(?!-?[1-9]\d{0,2}[.,]\d{3}$)-?[\d .,]+`}:{type:`number`,step:`any`};return b(`input`,{...a,name:e,value:n.get(e),...i})};return[r(`min.${e}`,T(`minimum`,`min`),w(`{column} at least`,{column:t})),r(`max.${e}`,T(`maximum`,`max`),w(`{column} at most`,{column:t}))]}function le(e,t){let n=`is.${e.name}`,r=t.getAll(n),i=[...new Map(e.choices().flat())];if((e.ordered||i.length>X)&&i.sort(([,t],[,n])=>e.compare(t,n)),i.length<=X||r.length>1)return i.map(([e,t])=>{let i=b(`input`,{type:`checkbox`,name:n,value:e,checked:r.includes(e)});return b(`label`,{class:`rw-button`},i,t)});let a=[[``,T(`no filter`,`Any`)],...i].map(([e,t])=>b(`option`,{value:e,selected:r.includes(e)},t));return[b(`select`,{name:n,"aria-label":e.title},a)]}var Q=new WeakMap;function ue(e,t){if(e.headings.some(({dataset:e})=>e.grid))return;let n=e=>e.matches(`.rw-nil`)&&e.textContent===`—`&&!e.children.length;for(let t of Q.get(e)??[])t.hidden=!1;let r=e.headings.flatMap((e,r)=>{let i=t.map(e=>e.cells[r]);return i.length&&i.every(n)?[e,...i]:[]});for(let e of r)e.hidden=!0;Q.set(e,r)}var $=new WeakMap;function de(e){let t=e.headings.flatMap(({dataset:e},t)=>`derived`in e?[]:t),n=e.headings.map(({textContent:e,dataset:t})=>({title:a(e),isKey:`key`in t||t.name===`.roll`})),i=n.flatMap(({title:e})=>e).join(` `),o=e=>e?Number(e):null;return e.rows.map((a,s)=>{let{cells:c}=a,l=a.dataset,u=c[e.nameColumn],m=u.dataset.aliases?.split(`, `)??[],h=()=>{let n=p(e,a);return[...t.map(e=>c[e]),...n?S(n,`.rw-text`):[]].map(e=>e.textContent).join(` `)};return{index:s,span:l.place?[o(l.low),o(l.high)]:null,names:[u.textContent,f(a),...m].map(r),text:d(h),titles:i,cells:()=>n.map((e,t)=>({...e,value:c[t].textContent}))}})}function fe(e,t){let n=$.get(e)??de(e);return $.set(e,n),u(new c(t),n).map(([{index:e}])=>e)}async function pe(r){let{page:i,table:a}=await _(r),o=m(r),s=a&&g(a,o);if(!s){let t=i?.getElementById(o);return t?[b(`div`,{class:t.className},e(t))]:void 0}let c=b(`small`,{class:`rw-kicker`},a.data.title),l=p(a,s);if(l)return[c,b(`div`,{class:`rw-entry`},e(l))];let u=i?.getElementById(`note.${s.id}`),{aliases:d}=s.cells[a.nameColumn].dataset,f=d&&b(`small`,{},` `,w(`also {aliases}`,{aliases:d}));return[c,b(`p`,{class:`rw-title`},n(a,s),f),t(a,s,(e,t)=>t!==a.nameColumn),u&&b(`div`,{class:`rw-notes`},e(u).slice(1))]}function me(e,t,n){let r=n&&b(`a`,{class:`rw-button`,href:e.href},w(`Open`)),i={class:`rw-preview rw-panel ${O}`,id:`page.preview`,role:`dialog`,"aria-label":w(`Preview`)},a=b(`div`,{class:`rw-scroll`,tabindex:0},t,r),o=document.body.appendChild(b(`div`,i,n&&v(n),a));return e.setAttribute(`aria-describedby`,o.id),n?o.classList.add(`rw-sheet`):he(o,e.getBoundingClientRect()),o}function he(e,{left:t,top:n,bottom:r}){let i=innerHeight-r>Math.min(e.offsetHeight+12,n);e.style.maxHeight=`${(i?innerHeight-r:n)-12}px`;let a=document.documentElement.clientWidth-e.offsetWidth-8;e.style.left=`${scrollX+Math.max(8,Math.min(t,a))}px`,e.style.top=`${scrollY+(i?r+4:n-e.offsetHeight-4)}px`}te(k,A,j,M,N);export{se as Comparison,K as SearchResults,oe as applyView,pe as describe,J as describeFilters,ce as filterFields,fe as findRows,ue as hideEmptyColumns,me as showCard,Y as sorting};