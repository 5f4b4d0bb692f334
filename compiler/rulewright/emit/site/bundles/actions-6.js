/* Generated from web/ */
import{b as e,c as t}from"./chunk-21.js";import{a as n}from"./chunk-7.js";import{a as r,b as i,c as a,d as o}from"./chunk-8.js";import{a as s,d as c}from"./chunk-10.js";import"./chunk-13.js";import{b as l}from"./chunk-16.js";import{A as u,B as d,C as f,D as p,E as m,O as h,P as g,T as _,U as v,Z as y,a as b,n as x,o as ee,r as te,u as S,x as C}from"./chunk-0.js";import{A as w,c as T,e as E,f as D,h as O,k,l as A,n as j,p as M,t as ne,x as re}from"./chunk-1.js";import"./chunk-2.js";import"./chunk-3.js";import"./chunk-4.js";import{E as N}from"./site.js";var P=200,F=(e,{formula:t,title:n})=>`${e} ${t} ${n}`,I=e=>re(e)&&!!e.key,L=e=>[e.read(`targets`)].flat().filter(I),R=(e,t,n)=>L(e).find(({key:e})=>e===F(t,n));function z(e,t,n,r){let i=F(t,n),a=L(e).filter(e=>e.key!==i);e.write(`targets`,[...a,...r?[{...r,key:i}]:[]].slice(-P))}var B=class extends h{constructor(e,t,n,r){super(e.game,t.action.formula,n.controls,e.root),this.owner=e,this.pending=t,this.layout=n,this.forOdds=r,this.targets=[],this.#e={},this.#r(e.answers.get(this.#n)??{}),t.action.targets.length&&(this.target=R(e.store,e.id,t.action)),this.scope=t.scope()}#e;#t;get#n(){return`${this.pending.seen.id} ${this.pending.index}`}get title(){let{action:e,subject:t}=this.pending;return t?C(e.title,t):e.title}get data(){return{inputs:this.#e,written:{}}}get evaluation(){return this.#t}#r(e){let{action:t}=this.pending;this.#e=ee(r(t,this.game),e,this.game),t.targets.length&&this.owner.answers.set(this.#n,this.#e)}edit(e,t){this.#r(w(this.data,e,t).inputs),this.owner.update()}remove(e){let t=this.valueAt(e.slice(0,-1));Array.isArray(t)&&this.edit(e.slice(0,-1),t.filter((t,n)=>n!==e.at(-1)))}refuse(e){this.messages=[{text:e,refused:!0}],this.owner.notify()}aimAt(e){let t=this.targets.find(t=>t.id===e);this.target=t&&{id:e,name:t.name},z(this.owner.store,this.owner.id,this.pending.action,this.target),this.owner.update()}#i({game:e,sheet:t}){return e===this.owner.layout.game&&this.pending.action.targets.includes(t)}#a(){let{store:t,layout:n,id:r}=this.owner;if(!this.pending.action.targets.length)return[];let i=t.all().filter(([e,t])=>e!==r&&this.#i(t)).map(([t,n])=>({id:t,name:n.name||N(`Unnamed`),isOut:e(this.game,t,n).isOut})),a=new Set(s(t,n.game));return[...i.filter(({id:e})=>a.has(e)),...i.filter(({id:e})=>!a.has(e))]}#o(){let e=this.pending.scope();if(!this.target)return e;let[{id:t,name:n},{game:r}]=[this.target,this],i=this.owner.store.get(t);return i&&this.#i(i)?e.target=new S(t,i,b(r.sheets,i.sheet),r):e.refusal??=N(`Target: {name} is no longer on this device. Choose again.`,{name:n}),e}refresh(){let{action:e}=this.pending;this.targets=this.#a(),this.scope=this.#o(),this.scope.refusal?this.messages=[{text:this.scope.refusal,refused:!0}]:(this.#t=a(e,this.scope,this.#e,te()),e.needsTarget&&!this.scope.target?this.messages=[g([N(`Target`)])]:this.#s(this.#t.faults))}#s(e){let{sheet:t}=this.owner;this.report(e,e=>{let n=i(this.pending.action,e);return n&&Object.hasOwn(t.specs,n)?t.titleOf(n):``})}oddsJob(){let{sheet:e,target:t,line:n,refusal:r}=this.scope;if(r||!this.layout.odds.length)return;let[{index:i},a]=[this.pending,this.pending.line?.list],o={index:i,list:a,line:n?.key,answers:this.#e,target:t?.saved};return{sheet:e.saved,view:e.view,values:this.layout.odds,action:o}}confirm(){if(this.owner.dialog!==this)return;let e=this.#o();if(e.refusal)return this.owner.update();if(!e.target&&this.pending.action.needsTarget)return this.refuse(N(`Target: Choose a sheet that is kept on this device.`));let t=this.pending.run(e,this.#e);if(!t.length)return this.owner.closeDialog();this.#s(t),this.owner.notify()}};function V({action:e,subject:t,state:n,index:i},{target:a},o,s){let{game:c,layout:l}=n,d=s.flatMap(([e])=>typeof e==`string`?[]:[e]),f=s.some(([e,n])=>typeof e==`string`?n.includes(t):n===t&&e.value.source!==`name`),p=d.some(({of:e,value:t})=>e===`target`&&t.source===`name`),m=Object.entries(r(e,c)).flatMap(([e,t])=>{let n=O(x(t,o[e],c),x(t,void 0,c)),r=d.some(({of:t,value:n})=>t===`action`&&O(n.path,[e])),a=l.dialogs[i]?.controls.find(({path:t})=>t[1]===e);return n||r||!a?[]:[C(a.title,u(t,o[e],c))]});return[...t&&!f?[t]:[],...a&&!p?[C(N(`Target`),a.name)]:[],...m]}var H=class{constructor(e,t,n,r){this.state=e,this.seen=t,this.index=n,this.line=r,this.action=e.view.actions[n];let i=r&&f(this.#e(this.seen),r.key);this.subject=i?d(i):this.action.subject??``}#e(e){return p(e,this.line?.list,this.action.linesOf)}scope(){let{seen:e,line:t,action:n,subject:r}=this,i=this.state.latest(),a=t&&m(this.#e(e),t.key,this.#e(i)),o={sheet:i,line:a};return i.id===e.id?t&&!a?o.refusal=v(r):_(n.when,o)||(o.refusal=N(`{action} no longer applies, as the sheet has changed.`,{action:n.title})):o.refusal=N(`{name}’s sheet is no longer open.`,{name:e.name}),o}run(e,t){let{entry:n,faults:r,parts:i=[]}=o(this.action,e,t);return n&&this.state.commit({...n,circumstances:V(this,e,t,i)}),r}};function U(e,{index:t,line:n,forOdds:r,seen:a}){let[o,s]=[new H(e,a,t,n),e.layout.dialogs[t]];if(s&&(r||!s.onRequest))return e.dialog=new B(e,o,s,r),e.update();let c=o.scope();if(c.refusal)return e.refuse(c.refusal);let l=o.run(c,{}).map(e=>{let t=i(o.action,e.path[0]);return{...e,path:t?[t]:[]}});l.length&&e.setRefusals(l)}function W({dialog:e}){let{game:n,owner:r,pending:i,targets:a,target:o,root:s}=e,[l,u]=T();if(l&&l.id===o?.id)return k(`p`,{class:`rw-help`,children:k(`a`,{href:l.href,children:N(`Fill in {name}’s sheet`,{name:l.name})})});let d=i.action.targets.flatMap(e=>n.fighters.get(e)??[]);if(!d.length||a.some(({isOut:e})=>!e))return null;let f=({id:t})=>{e.aimAt(t),document.querySelector(`dialog[open] .rw-target select`)?.focus()},p=d.map(e=>e.sources.length?e.sources.map(i=>k(t,{game:n,kind:e,source:i,store:r.store,label:N(`New target from {table}`,{table:i.title}),onStart:f})):k(M,{onClick:()=>{let t=c(r.store,e,e.title),n=[e.game,`sheet`,e.sheet].map(encodeURIComponent).join(`/`);u({...t,href:`${s}${n}/?--id=${t.id}`}),f(t)},children:N(`New target: {title}`,{title:e.title})}));return k(`div`,{class:`rw-buttons rw-target`,children:p})}l(`/* The odds of a roll: figures, shares and bars. */
.rw-odds > div {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(7.2rem, 1fr));
  gap: 0.25rem 0.7rem;
  margin-bottom: 0.4rem;
  transition: opacity 0s 0.3s;
}
.rw-odds[aria-busy] > div {
  opacity: 0.4;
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
.rw-bars {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  column-gap: 1px;
  height: 2rem;
  border-bottom: 1px solid var(--rw-quiet);
}
.rw-bars i {
  grid-row: 1;
  background: linear-gradient(var(--rw-accent) 0 0) bottom / min(100%, 0.9rem)
    max(var(--share), 1px) no-repeat;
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
`);var G=({name:e,share:t,percent:n})=>k(`p`,{class:`rw-likely`,style:`--share:${t*100}%`,children:[k(`span`,{children:e}),k(`b`,{children:n})]});function K({name:e,view:t,odds:n}){let{bars:r,ends:i,applies:a}=n,[o,s]=T(),c=`${n.mean} ${t.unit??``}`.trim(),l=a?N(`Average {mean}, in {percent} of rolls`,{mean:c,percent:a}):N(`Average {mean}`,{mean:c}),u=Math.max(...r.map(({share:e})=>e)),d={title:t.title??``,low:i[0],high:i[1]};return k(`div`,{class:`rw-how-much`,children:[k(j,{title:e}),k(`div`,{class:`rw-bars`,role:`img`,"aria-label":N(`{title}: {low} to {high}`,d),onMouseLeave:()=>s(void 0),children:r.map(e=>k(`i`,{style:`grid-column:${e.index+1};--share:${e.share/u*100}%`,onPointerEnter:()=>s(e),onClick:()=>s(e)}))}),k(`p`,{class:`rw-ends`,children:[k(`span`,{children:i[0]}),k(`span`,{children:i[1]})]}),k(`p`,{class:`rw-help`,children:o&&r.includes(o)?o.caption:l})]})}function q({view:e,odds:t}){let n=`${e.title??``}${t.estimated?` *`:``}`;switch(t.kind){case`condition`:return k(`div`,{class:`rw-whether`,children:k(G,{name:n,...t})});case`certain`:return k(`span`,{class:`rw-certain`,children:[k(`span`,{children:[n,` `]}),k(`b`,{children:t.text})]});case`names`:return k(`div`,{class:`rw-which`,children:[k(j,{title:n}),t.names.map(e=>k(G,{...e})),t.more>0&&k(`p`,{class:`rw-help`,children:ne(t.more)})]});case`histogram`:return k(K,{name:n,view:e,odds:t})}}function J({values:e,preview:t}){let{odds:n=[],note:r=``,milliseconds:i}=t.answer??{},a=t=>e.flatMap((e,r)=>{let i=n.at(r);return i?.kind===t?k(q,{view:e,odds:i}):[]}),o=[...a(`condition`),...a(`histogram`),...a(`names`)],s=a(`certain`);return k(`details`,{class:`rw-odds`,open:!0,hidden:!o.length&&!s.length&&!r,"aria-busy":t.isBusy||void 0,"data-milliseconds":i,children:[k(`summary`,{children:N(`The odds`)}),k(`div`,{children:[o,s.length>0&&k(`p`,{class:`rw-certainties`,children:s.map((e,t)=>[t?` · `:`${N(`Certain:`)} `,e])})]}),k(`p`,{class:`rw-help`,children:r})]})}var Y,X=!1,Z=new Map;function Q(){if(X||!Z.size)return;let[[e,t]]=Z;Z.delete(e),X=!0,Y??=n(new Worker(new URL(`odds_worker.js`,import.meta.url),{type:`module`})),Y.onmessage=({data:t})=>{X=!1,e(t),Q()},Y.postMessage(t)}function $(e,t){let n=t?JSON.stringify([t.sheet.inputs,t.action,t.values.length]):``,[r,i]=T({key:``});return E(()=>{if(!t)return;let r=!0,a=e=>r&&i({key:n,answer:e});return Z.set(a,{module:e,job:t}),Q(),()=>{r=!1,Z.delete(a)}},[n]),{answer:r.answer,isBusy:!!t&&n!==r.key}}function ie({dialog:e}){let{target:t,targets:n}=e,{needsTarget:r,targets:i}=e.pending.action,a=t&&!n.some(({id:e})=>e===t.id),o=D(!1);return o.current||=i.length>0&&(r||n.length>0||!!t),o.current?k(`div`,{class:`rw-field rw-target`,children:k(`label`,{children:[k(j,{title:N(`Target`)}),k(`select`,{value:t?.id??``,onChange:t=>e.aimAt(t.currentTarget.value),children:[k(`option`,{value:``,children:N(r?`Choose…`:`None of the kept sheets`)}),a&&k(`option`,{value:t.id,disabled:!0,children:N(`{name} (gone)`,{name:t.name})}),n.map(({id:e,name:t,isOut:n})=>k(`option`,{value:e,children:n?N(`{name} (out)`,{name:t}):t},e))]})]})}):null}function ae({dialog:e,module:t}){let{owner:n,pending:r,layout:i,scope:a,messages:o}=e,s=D(null);E(()=>{s.current?.showModal(),s.current?.focus()},[]);let c=$(t,e.oddsJob());return k(`dialog`,{ref:s,class:A(`rw-ask`,a.refusal&&`rw-stale`),"aria-label":r.action.title,tabindex:-1,onClose:()=>n.closeDialog(),children:[k(`p`,{class:`rw-title`,children:e.title}),k(ie,{dialog:e}),k(W,{dialog:e}),k(`div`,{class:`rw-fields`,children:i.controls.map(t=>k(y,{form:e,control:t}))}),i.odds.length>0&&k(J,{values:i.odds,preview:c}),k(`p`,{class:A(`rw-status`,o.some(e=>e.refused)&&`rw-refused`),role:`alert`,children:o.map(({text:e})=>e).join(` `)}),k(`p`,{class:`rw-buttons`,children:[k(M,{onClick:()=>n.closeDialog(),children:N(`Cancel`)}),k(M,{primary:!0,onClick:()=>e.confirm(),children:r.action.title})]})]})}export{ae as Dialog,q as OddsOf,J as OddsPanel,U as press,$ as useOdds};