/* Generated from web/ */
function e(a){let{rulewrightCatalog:t}=globalThis;return t&&a.postMessage({rulewrightCatalog:t}),a}function r(a=globalThis){a.addEventListener("message",t=>{let{data:o}=t;o?.rulewrightCatalog&&(globalThis.rulewrightCatalog=o.rulewrightCatalog,t.stopImmediatePropagation())})}export{e as a,r as b};
