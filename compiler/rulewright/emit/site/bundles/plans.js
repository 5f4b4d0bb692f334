/* Generated from web/ */
export{c as OddsPlan}from"./chunk-9.js";import"./chunk-2.js";import"./chunk-3.js";import"./chunk-4.js";import"./site.js";