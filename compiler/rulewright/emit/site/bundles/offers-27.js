/* Generated from web/ */
import{d as e,f as t}from"./chunk-24.js";import"./chunk-25.js";import"./chunk-12.js";import"./chunk-13.js";import{a as n}from"./chunk-14.js";import{b as r}from"./chunk-15.js";import{b as i}from"./chunk-16.js";import{$ as a,S as o,ca as s,da as c}from"./chunk-1.js";import{H as l,c as u,f as d}from"./site.js";i(`/* Sheets from another address. */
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
`);async function f({store:r,sheets:i},a){let l=i.map(([e,t])=>[e,r.get(e)??t]),u=l.map(([e,t])=>n(a,{id:e,saved:{...t,aliases:void 0}})),d=await t(o,u,t=>e(t,`neighbour`));if(d.ids.length&&!o.unsaved.length){let e=[o,r].flatMap(e=>e.readStrings(s));o.write(s,[...new Set([...e,...l.map(c)])])}return d}function p(e,t,n){return[u(`summary`,{},l(`Sheets at another address`)),u(`p`,{},l(`If this site used to be there, bring them here. They also stay where they are.`)),u(`ul`,{},e.map(e=>{let{path:i,sheets:o}=e,s=r(o.map(([,{name:e}])=>e)),c=l(`at {address}`,{address:location.host+i});return u(`li`,{},u(`p`,{},u(`b`,{},s),` `,c),d(l(`Bring here`),()=>f(e,t).then(n),{class:`rw-button rw-primary`,"aria-label":l(`Bring here from {path}`,{path:i})}),d(l(`Save to a file`),()=>{a(o)},{"aria-label":l(`Save to a file from {path}`,{path:i})}))}))]}export{p as offerList};