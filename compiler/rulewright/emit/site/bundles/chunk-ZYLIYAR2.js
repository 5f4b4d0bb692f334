/* Generated from web/ */
import{c as o,e as r}from"./chunk-GXHAZTWQ.js";function l(...n){let e=r("style",{},n.join(""));o(()=>{let t=document.querySelector('link[href*="rulewright-"][href*="/site.css"]');t?t.after(e):document.head.append(e)})}export{l as a};
