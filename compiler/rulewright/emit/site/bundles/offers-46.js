/* Generated from web/ */
import{d as e,f as t}from"./chunk-39.js";import"./chunk-40.js";import"./chunk-24.js";import"./chunk-25.js";import{a as n}from"./chunk-26.js";import{b as r}from"./chunk-27.js";import{b as i}from"./chunk-28.js";import{a}from"./chunk-20.js";import{P as o,W as s}from"./chunk-0.js";import{l as c,o as l,s as u}from"./site.js";var d=`brought`,f=([e,{changed:t}])=>`${e}@${t}`;function p(e,t,n){let r=e.neighbours();if(!r.length)return[];let i=new Set([...e.readStrings(d),...e.all().map(f)]);return r.map(({path:e,store:r})=>{let o=r.all().filter(([,{game:e}])=>n.includes(e));return{path:e,store:r,sheets:o.some(([,e])=>a(t,e)||!t.some(({game:t})=>t===e.game))?o.filter(e=>!i.has(f(e))):[],used:o.reduce((e,[,{changed:t=0}])=>Math.max(e,t),0)}}).filter(({sheets:e})=>e.length).sort((e,t)=>t.used-e.used)}i(`/* Sheets from another address. */
:is(article, .rw-prose) .rw-moved {
  max-width: 32rem;
  font-size: 0.72rem;
}
:is(article, .rw-prose) .rw-moved > p {
  margin: 0 0 0.4rem;
}
:is(article, .rw-prose) .rw-moved ul {
  margin: 0 !important;
  padding: 0;
}
:is(article, .rw-prose) .rw-moved li > p {
  flex: 100%;
  margin-bottom: 0.3rem;
  overflow-wrap: anywhere;
}
`);async function m({store:r,sheets:i},a){let s=i.map(([e,t])=>[e,r.get(e)??t]),c=s.map(([e,t])=>n(a,{id:e,saved:{...t,aliases:void 0}})),l=await t(o,c,t=>e(t,`neighbour`));if(l.ids.length&&!o.unsaved.length){let e=[o,r].flatMap(e=>e.readStrings(d));o.write(d,[...new Set([...e,...s.map(f)])])}return l}function h(e,t,n){return[c(`summary`,{},u(`Sheets at another address`)),c(`p`,{},u(`If this site used to be there, bring them here. They also stay where they are.`)),c(`ul`,{},e.map(e=>{let{path:i,sheets:a}=e,o=r(a.map(([,{name:e}])=>e)),d=u(`at {address}`,{address:location.host+i});return c(`li`,{},c(`p`,{},c(`b`,{},o),` `,d),l(u(`Bring here`),()=>m(e,t).then(n),{class:`rw-button rw-primary`,"aria-label":u(`Bring here from {path}`,{path:i})}),l(u(`Save to a file`),()=>{s(a)},{"aria-label":u(`Save to a file from {path}`,{path:i})}))}))]}function g(e,t,n,r){let i=p(o,t,n);e.hidden=!i.length,e.replaceChildren(...i.length?h(i,t,i=>{g(e,t,n,r),r(i)}):[])}export{g as showOffers};