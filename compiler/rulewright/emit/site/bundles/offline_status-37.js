/* Generated from web/ */
import{a as e}from"./chunk-16.js";import{H as t,b as n,c as r,v as i,w as a,z as o}from"./site.js";var s=`/* Whether the site is stored. As news it floats, but is in the way of no press. */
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
`,c=`${a}storing`,l=6e3;e(s);function u(e){let a=r(`p`,{class:`rw-offline`,role:`status`}),s=async()=>{if(!e.active){let n=e.installing??e.waiting;return a.textContent=n?t(`Storing this site for use offline…`):``,sessionStorage.setItem(c,`yes`)}let r=await(await caches.match(new URL(n,i)))?.json();r&&(a.textContent=r.isWhole?t(`Ready for use offline.`):t(`Only part of this site is stored for use offline.`),sessionStorage.getItem(c)&&(sessionStorage.removeItem(c),a.classList.add(`rw-news`),setTimeout(()=>a.classList.remove(`rw-news`),l)))};return o(a),(e.installing??e.waiting)?.addEventListener(`statechange`,s),s()}export{u as showStatus};