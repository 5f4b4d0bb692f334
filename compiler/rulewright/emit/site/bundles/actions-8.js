/* Generated from web/ */
import{b as e,c as t}from"./chunk-37.js";import{a as n}from"./chunk-10.js";import{a as r,b as i,c as a,d as o}from"./chunk-11.js";import{b as s}from"./chunk-12.js";import"./chunk-13.js";import{a as c,b as l}from"./chunk-14.js";import"./chunk-16.js";import"./chunk-17.js";import{a as u,d}from"./chunk-21.js";import{a as f}from"./chunk-23.js";import"./chunk-25.js";import{b as p}from"./chunk-28.js";import"./chunk-18.js";import"./chunk-19.js";import"./chunk-20.js";import{E as m,H as h,I as g,K as _,L as v,S as y,a as ee,ga as te,n as b,o as ne,u as x,x as re,z as ie}from"./calculator.js";import{a as S,c as C,d as w,f as T,i as E,l as D,n as O,p as k,t as ae,u as oe,x as se}from"./chunk-0.js";import"./rules.js";import"./chunk-9.js";import{p as ce,s as A}from"./site.js";function le(e){let{odds:t,steps:n}=e.layout;if(!t.length)return;let r=e.unfolded.has(`working`)?n.filter(({hasOdds:e})=>e):[],i=[...t,...r.map(({value:e})=>e)];return{sheet:e.sheet.saved,view:e.view,values:i}}var ue=200,j=(e,{formula:t,title:n})=>`${e} ${t} ${n}`,M=e=>oe(e)&&!!e.key,N=e=>[e.read(`targets`)].flat().filter(M),P=(e,t,n)=>N(e).find(({key:e})=>e===j(t,n));function F(e,t,n,r){let i=j(t,n),a=N(e).filter(e=>e.key!==i);e.write(`targets`,[...a,...r?[{...r,key:i}]:[]].slice(-ue))}var I=class extends ie{constructor(e,t,n,r){super(e.game,t.action.formula,n.controls,e.root),this.owner=e,this.pending=t,this.layout=n,this.forOdds=r,this.targets=[],this.#e={},this.#r(e.answers.get(this.#n)??{}),t.action.targets.length&&(this.target=P(e.store,e.id,t.action)),this.scope=t.scope()}#e;#t;get#n(){return`${this.pending.seen.id} ${this.pending.index}`}get title(){let{action:e,subject:t}=this.pending;return t?m(e.title,t):e.title}get data(){return{inputs:this.#e,written:{}}}get evaluation(){return this.#t}#r(e){let{action:t}=this.pending;this.#e=ne(r(t,this.game),e,this.game),t.targets.length&&this.owner.answers.set(this.#n,this.#e)}edit(e,t){this.#r(se(this.data,e,t).inputs),this.owner.update()}remove(e){let t=this.valueAt(e.slice(0,-1));Array.isArray(t)&&this.edit(e.slice(0,-1),t.filter((t,n)=>n!==e.at(-1)))}refuse(e){this.messages=[{text:e,refused:!0}],this.owner.notify()}aimAt(e){let t=this.targets.find(t=>t.id===e);this.target=t&&{id:e,name:t.name},F(this.owner.store,this.owner.id,this.pending.action,this.target),this.owner.update()}#i({game:e,sheet:t}){return e===this.owner.layout.game&&this.pending.action.targets.includes(t)}#a(){let{store:t,layout:n,id:r}=this.owner;if(!this.pending.action.targets.length)return[];let i=t.all().filter(([e,t])=>e!==r&&this.#i(t)).map(([t,n])=>({id:t,name:n.name||A(`Unnamed`),isOut:e(this.game,t,n).isOut})),a=new Set(u(t,n.game));return[...i.filter(({id:e})=>a.has(e)),...i.filter(({id:e})=>!a.has(e))]}#o(){let e=this.pending.scope();if(!this.target)return e;let[{id:t,name:n},{game:r}]=[this.target,this],i=this.owner.store.get(t);return i&&this.#i(i)?e.target=new re(t,i,ee(r.sheets,i.sheet),r):e.refusal??=A(`Target: {name} is no longer on this device. Choose again.`,{name:n}),e}refresh(){let{action:e}=this.pending;this.targets=this.#a(),this.scope=this.#o(),this.scope.refusal?this.messages=[{text:this.scope.refusal,refused:!0}]:(this.#t=a(e,this.scope,this.#e,x()),e.needsTarget&&!this.scope.target?this.messages=[s([A(`Target`)])]:this.#s(this.#t.faults))}#s(e){let{sheet:t}=this.owner;this.report(e,e=>{let n=i(this.pending.action,e);return n&&Object.hasOwn(t.specs,n)?t.titleOf(n):``})}oddsJob(){let{sheet:e,target:t,line:n,refusal:r}=this.scope;if(r||!this.layout.odds.length)return;let[{index:i},a]=[this.pending,this.pending.line?.list],o={index:i,list:a,line:n?.key,answers:this.#e,target:t?.saved};return{sheet:e.saved,view:e.view,values:this.layout.odds,action:o}}confirm(){if(this.owner.dialog!==this)return;let e=this.#o();if(e.refusal)return this.owner.update();if(!e.target&&this.pending.action.needsTarget)return this.refuse(A(`Target: Choose a sheet that is kept on this device.`));let t=this.pending.run(e,this.#e);if(!t.length)return this.owner.closeDialog();this.#s(t),this.owner.notify()}};function L({action:e,subject:t,state:n,index:i},{target:a},o,s){let{game:c,layout:l}=n,u=s.flatMap(([e])=>typeof e==`string`?[]:[e]),d=s.some(([e,n])=>typeof e==`string`?n.includes(t):n===t&&e.value.source!==`name`),f=u.some(({of:e,value:t})=>e===`target`&&t.source===`name`),p=Object.entries(r(e,c)).flatMap(([e,t])=>{let n=E(b(t,o[e],c),b(t,void 0,c)),r=u.some(({of:t,value:n})=>t===`action`&&E(n.path,[e])),a=l.dialogs[i]?.controls.find(({path:t})=>t[1]===e);return n||r||!a?[]:[m(a.title,h(t,o[e],c))]});return[...t&&!d?[t]:[],...a&&!f?[m(A(`Target`),a.name)]:[],...p]}var R=class{constructor(e,t,n,r){this.state=e,this.seen=t,this.index=n,this.line=r,this.action=e.view.actions[n];let i=r&&_(this.#e(this.seen),r.key);this.subject=i?g(i):this.action.subject??``}#e(e){return v(e,this.line?.list,this.action.linesOf)}scope(){let{seen:e,line:t,action:n,subject:r}=this,i=this.state.latest(),a=t&&l(this.#e(e),t.key,this.#e(i)),o={sheet:i,line:a};return i.id===e.id?t&&!a?o.refusal=c(r):y(n.when,o)||(o.refusal=A(`{action} no longer applies, as the sheet has changed.`,{action:n.title})):o.refusal=A(`{name}’s sheet is no longer open.`,{name:e.name}),o}run(e,t){let{entry:n,faults:r,parts:i=[]}=o(this.action,e,t);return n&&(this.state.save(),f(this.state.store,{...n,circumstances:L(this,e,t,i)})),r}};function z(e,{index:t,line:n,forOdds:r,seen:a}){let[o,s]=[new R(e,a,t,n),e.layout.dialogs[t]];if(s&&(r||!s.onRequest))return e.dialog=new I(e,o,s,r),e.update();let c=o.scope();if(c.refusal)return e.refuse(c.refusal);let l=o.run(c,{}).map(e=>{let t=i(o.action,e.path[0]);return{...e,path:t?[t]:[]}});l.length&&e.setRefusals(l)}function B({dialog:e}){let{game:n,owner:r,pending:i,targets:a,target:o,root:s}=e,[c,l]=S();if(c&&c.id===o?.id)return T(`p`,{class:`rw-help`,children:T(`a`,{href:ce(c.href),children:A(`Fill in {name}’s sheet`,{name:c.name})})});let u=i.action.targets.flatMap(e=>n.fighters.get(e)??[]);if(!u.length||a.some(({isOut:e})=>!e))return null;let f=({id:t})=>{e.aimAt(t),document.querySelector(`dialog[open] .rw-target select`)?.focus()},p=u.map(e=>e.sources.length?e.sources.map(i=>T(t,{game:n,kind:e,source:i,store:r.store,label:A(`New target from {table}`,{table:i.title}),onStart:f})):T(k,{onClick:()=>{let t=d(r.store,e,e.title),n=[e.game,`sheet`,e.sheet].map(encodeURIComponent).join(`/`);l({...t,href:`${s}${n}/?--id=${t.id}`}),f(t)},children:A(`New target: {title}`,{title:e.title})}));return T(`div`,{class:`rw-buttons rw-target`,children:p})}p(`/* The odds of a roll: figures, shares and bars. */
.rw-odds > div {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(7.2rem, 1fr));
  gap: 0.25rem 0.7rem;
  margin-bottom: 0.4rem;
  transition: opacity 0s 0.3s;
}
:is(.rw-odds, .rw-chances)[aria-busy] > :is(div, button) {
  opacity: 0.4;
}
.rw-chances > button {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.6rem;
  align-items: center;
  min-height: 1.3rem;
  padding: 0;
  color: inherit;
  font: inherit;
  font-size: 0.68rem;
  line-height: 1.25;
  text-align: start;
  cursor: pointer;
  transition: opacity 0s 0.3s;
}
.rw-chances b {
  color: var(--rw-accent);
  text-decoration-line: underline;
  text-decoration-style: dotted;
}
.rw-ask .rw-buttons > p.rw-chances {
  flex: 100%;
}
.rw-stale .rw-chances,
.rw-ask .rw-chances:empty {
  display: none;
}
:is(article, .rw-prose) :is(.rw-odds, .rw-step-odds) p {
  margin: 0;
}
:is(article, .rw-prose) .rw-odds > p:not(:empty) {
  margin-bottom: 0.4rem;
}
.rw-whether + :not(.rw-whether) {
  grid-column-start: 1;
}
/* One that has no neighbour takes the room, so that its outcomes need not wrap. */
.rw-odds .rw-which:first-child:is(:last-child, :has(+ .rw-certainties)) {
  grid-column: 1 / -1;
}
.rw-how-much,
.rw-which {
  min-width: 0;
  padding-top: 0.3rem;
}
.rw-likely {
  display: flex;
  gap: 0.4rem;
  justify-content: space-between;
  height: 100%;
  padding-bottom: 4px;
  background: linear-gradient(90deg, var(--rw-accent) var(--share), var(--rw-line) 0) bottom / 100%
    3px no-repeat;
  font-size: 0.66rem;
  line-height: 1.3;
}
:is(article, .rw-prose) .rw-which .rw-likely {
  height: auto;
  margin-bottom: 0.15rem;
}
.rw-likely > * {
  align-self: end;
}
.rw-likely b {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
.rw-certainties {
  grid-column: 1 / -1;
  padding-top: 0.3rem;
  font-size: 0.66rem;
}
/* The first bar and the last stand over their figures, and the others in proportion. */
.rw-bars {
  display: grid;
  grid-auto-columns: minmax(0, 1.1rem);
  justify-content: space-between;
  column-gap: 1px;
  height: 2rem;
  border-bottom: 1px solid var(--rw-quiet);
}
.rw-bars i {
  grid-row: 1;
  background: linear-gradient(var(--rw-accent) 0 0) bottom / 100% max(var(--share), 1px) no-repeat;
}
.rw-bars i:hover {
  background-color: var(--rw-glow);
}
.rw-ends {
  display: flex;
  justify-content: space-between;
  color: var(--rw-quiet);
  font-size: 0.55rem;
}
.rw-ends > * {
  min-width: min(1.1rem, 100% / var(--places));
  text-align: center;
}
.rw-how-much > .rw-help {
  color: inherit;
  line-height: 1.3;
}
.rw-step-odds {
  flex: 0 1 9rem;
  margin-left: auto;
}
.rw-step-odds:empty,
.rw-value:not(:empty) + .rw-step-odds {
  display: none;
}
.rw-step-odds :is(.rw-caption, .rw-whether span, .rw-certain span) {
  position: absolute;
  clip-path: inset(50%);
}
`);var V=({name:e,share:t,percent:n})=>T(`p`,{class:`rw-likely`,style:`--share:${t*100}%`,children:[T(`span`,{children:e}),T(`b`,{children:n})]}),H=3;function U(e,{mean:t,applies:n}){let r=`${t} ${e.unit??``}`.trim();return n?A(`Average {mean}, in {percent} of rolls`,{mean:r,percent:n}):A(`Average {mean}`,{mean:r})}var W=(e,t)=>`${e.title??``}${t.estimated?` *`:``}`;function de({name:e,view:t,odds:n}){let{bars:r,ends:i}=n,[a,o]=S(),s=U(t,n),c=Math.max(...r.map(({share:e})=>e)),l={title:t.title??``,low:i[0],high:i[1]};return T(`div`,{class:`rw-how-much`,children:[T(O,{title:e}),T(`div`,{class:`rw-bars`,role:`img`,"aria-label":A(`{title}: {low} to {high}`,l),onMouseLeave:()=>o(void 0),children:r.map(e=>T(`i`,{style:`grid-column:${e.index+1};--share:${e.share/c*100}%`,onPointerEnter:()=>o(e),onClick:()=>o(e)}))}),T(`p`,{class:`rw-ends`,style:`--places:${r[r.length-1].index+1}`,children:[T(`span`,{children:i[0]}),T(`span`,{children:i[1]})]}),T(`p`,{class:`rw-help`,children:a&&r.includes(a)?a.caption:s})]})}function G({view:e,odds:t}){let n=W(e,t);switch(t.kind){case`condition`:return T(`div`,{class:`rw-whether`,children:T(V,{name:n,...t})});case`certain`:return T(`span`,{class:`rw-certain`,children:[T(`span`,{children:[n,` `]}),T(`b`,{children:t.text})]});case`names`:return T(`div`,{class:`rw-which`,children:[T(O,{title:n}),t.names.map(e=>T(V,{...e})),t.more>0&&T(`p`,{class:`rw-help`,children:ae(t.more)})]});case`histogram`:return T(de,{name:n,view:e,odds:t})}}function K({values:e,preview:t}){let n=n=>e.flatMap((e,r)=>{let i=t.answer?.odds.at(r);return i?.kind===n?{view:e,odds:i}:[]}),[r,i,a]=[n(`condition`),n(`histogram`),n(`names`)],o=i.filter(({odds:e})=>e.isEven),s=o.length<r.length+i.length+a.length?o:[];return{conditions:r,amounts:i.filter(e=>!s.includes(e)),names:a,dice:s,certain:n(`certain`)}}function fe(e){let{conditions:t,amounts:n,names:r}=K(e),i=t.filter(({odds:e},t)=>!t||e.share%1).slice(0,H);if(i.length)return i.map(({view:e,odds:t})=>[W(e,t),t.percent]);if(n.length){let[{view:e,odds:t}]=n;return[[`${W(e,t)}:`,U(e,t)]]}return(r.at(0)?.odds.names.slice(0,H)??[]).map(({name:e,percent:t})=>[e,t])}function q(e){let t=w(null),n=()=>t.current?.closest(`dialog, form`)?.querySelector(`details.rw-odds`);C(()=>{let e=t.current?.closest(`dialog`);if(!t.current||!e)return;let n=t.current.offsetHeight;t.current.hidden=e.scrollHeight-n<=e.clientHeight});let r=()=>{n()?.setAttribute(`open`,``),n()?.scrollIntoView({block:`start`})},i=fe(e);return T(`p`,{ref:t,class:`rw-chances`,"aria-busy":e.preview.isBusy||void 0,children:i.length>0&&T(`button`,{type:`button`,onClick:r,children:i.map(([e,t])=>T(`span`,{children:[e,` `,T(`b`,{children:t}),` `]}))})})}function J(e){let{preview:t}=e,{note:n=``,milliseconds:r}=t.answer??{},{conditions:i,amounts:a,names:o,dice:s,certain:c}=K(e),l=[...i,...a,...o].map(e=>T(G,{...e}));return T(`details`,{class:`rw-odds`,open:!0,hidden:!l.length&&!c.length&&!n,"aria-busy":t.isBusy||void 0,"data-milliseconds":r,children:[T(`summary`,{children:A(`The odds`)}),T(`div`,{children:[l,s.length>0&&T(`p`,{class:`rw-certainties rw-even`,children:s.map(({view:e,odds:{ends:t}},n)=>[n?` · `:`${A(`Even chances:`)} `,`${e.title??``} `,T(`b`,{children:A(`{low} to {high}`,{low:t[0],high:t[1]})})])}),c.length>0&&T(`p`,{class:`rw-certainties`,children:c.map((e,t)=>[t?` · `:`${A(`Certain:`)} `,T(G,{...e})])})]}),T(`p`,{class:`rw-help`,children:n})]})}var Y,X=!1,Z=new Map;function Q(){if(X||!Z.size)return;let[[e,t]]=Z;Z.delete(e),X=!0,Y??=n(new Worker(new URL(`odds_worker.js`,import.meta.url),{type:`module`})),Y.onmessage=({data:t})=>{X=!1,e(t),Q()},Y.postMessage(t)}function $(e,t){let n=t?JSON.stringify([t.sheet.inputs,t.action,t.values.length]):``,[r,i]=S({key:``});return C(()=>{if(!t)return;let r=!0,a=e=>r&&i({key:n,answer:e});return Z.set(a,{module:e,job:t}),Q(),()=>{r=!1,Z.delete(a)}},[n]),{answer:r.answer,isBusy:!!t&&n!==r.key}}function pe({dialog:e}){let{target:t,targets:n}=e,{needsTarget:r,targets:i}=e.pending.action,a=t&&!n.some(({id:e})=>e===t.id),o=w(!1);return o.current||=i.length>0&&(r||n.length>0||!!t),o.current?T(`div`,{class:`rw-field rw-target`,children:T(`label`,{children:[T(O,{title:A(`Target`)}),T(`select`,{value:t?.id??``,onChange:t=>e.aimAt(t.currentTarget.value),children:[T(`option`,{value:``,children:A(r?`Choose…`:`None of the kept sheets`)}),a&&T(`option`,{value:t.id,disabled:!0,children:A(`{name} (gone)`,{name:t.name})}),n.map(({id:e,name:t,isOut:n})=>T(`option`,{value:e,children:n?A(`{name} (out)`,{name:t}):t},e))]})]})}):null}function me({dialog:e,module:t}){let{owner:n,pending:r,layout:i,scope:a,messages:o}=e,s=w(null);C(()=>{s.current?.showModal(),s.current?.focus()},[]);let c=$(t,e.oddsJob());return T(`dialog`,{ref:s,class:D(`rw-ask`,a.refusal&&`rw-stale`),"aria-label":r.action.title,tabindex:-1,onClose:()=>n.closeDialog(),children:[T(`p`,{class:`rw-title`,children:e.title}),T(pe,{dialog:e}),T(B,{dialog:e}),T(`div`,{class:`rw-fields`,children:i.controls.map(t=>T(te,{form:e,control:t}))}),i.odds.length>0&&T(J,{values:i.odds,preview:c}),T(`p`,{class:D(`rw-status`,o.some(e=>e.refused)&&`rw-refused`),role:`alert`,children:o.map(({text:e})=>e).join(` `)}),T(`div`,{class:`rw-buttons`,children:[i.odds.length>0&&T(q,{values:i.odds,preview:c}),T(k,{onClick:()=>n.closeDialog(),children:A(`Cancel`)}),T(k,{primary:!0,onClick:()=>e.confirm(),children:r.action.title})]})]})}export{me as Dialog,q as LeadingOdds,G as OddsOf,J as OddsPanel,le as oddsJobOf,z as press,$ as useOdds};