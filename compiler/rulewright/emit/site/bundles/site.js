/* Generated from web/ */
import{A as c,D as a,E as n,F as f,d as o,x as t,y as i,z as m}from"./chunk-Y3TUUALI.js";[f,t,n,i].forEach(m);addEventListener("click",({target:r})=>{let e=r instanceof Element&&r.closest(".rw-dice");e&&import("./rolls-M75DBHXT.js").then(({rollDice:p})=>p(e)).catch(reportError)});c(r=>{a(r),o()});
