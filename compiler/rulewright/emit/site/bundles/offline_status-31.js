/* Generated from web/ */
import{a as e}from"./chunk-28.js";import{B as t,f as n,g as r,j as i,k as a,l as o,s}from"./site.js";var c=`/* Whether the site is stored. As news it floats, but is in the way of no press. */
.rw-offline {
  margin: auto 0.6rem;
  padding: 0.4rem 0;
  font-size: 0.64rem;
}
.rw-offline.rw-news {
  position: fixed;
  top: 2.8rem;
  right: 0;
  z-index: 5;
  padding: 0.4rem 0.7rem;
  border-radius: 0.3rem;
  background: var(--rw-ink);
  box-shadow: 0 0.2rem 0.8rem #0005;
  color: var(--rw-paper);
  font-size: 0.7rem;
  pointer-events: none;
}
`,l=`${a}storing`,u=6e3,d=[403,404,410];e(c);function f(e){let n=o(`p`,{class:`rw-offline`,role:`status`}),a=async()=>{if(!e.active){let t=e.installing??e.waiting;return n.textContent=t?s(`Storing this site for use offline…`):``,sessionStorage.setItem(l,`yes`)}let t=await(await caches.match(new URL(r,i)))?.json();t&&(n.textContent=t.isWhole?s(`Ready for use offline.`):s(`Only part of this site is stored for use offline.`),sessionStorage.getItem(l)&&(sessionStorage.removeItem(l),n.classList.add(`rw-news`),setTimeout(()=>n.classList.remove(`rw-news`),u)))};return t(n),(e.installing??e.waiting)?.addEventListener(`statechange`,a),a()}async function p(e){if(!navigator.onLine)return;let{type:t,ok:r,status:a,headers:o}=await fetch(new URL(n,i),{method:`HEAD`,cache:`no-store`,redirect:`manual`}),s=t===`opaqueredirect`,c=d.includes(a)||r&&/html/.test(o.get(`Content-Type`)??``);s||c?await(await import(`./moved-47.js`)).leave(s):r&&e.controller?.postMessage(`fill`)}export{p as checkHost,f as showStatus};