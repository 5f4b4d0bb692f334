/* Generated from web/. Do not edit. */
var e="--live",r=t=>`rulewright:${t.pathname}:`;var o=new URL("../../",import.meta.url),x=r(o);export{e as a,o as b,x as c};
