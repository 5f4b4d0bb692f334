/* Generated from web/ */
import{i as o,k as r}from"./chunk-KA5DTXCS.js";function l(...n){let e=r("style",{},n.join(""));o(()=>{let t=document.querySelector('link[href*="rulewright-"][href*="/site.css"]');t?t.after(e):document.head.append(e)})}export{l as a};
