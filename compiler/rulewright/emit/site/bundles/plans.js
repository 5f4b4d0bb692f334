/* Generated from web/ */
export{c as OddsPlan}from"./chunk-11.js";import"./chunk-5.js";import"./chunk-6.js";import"./chunk-7.js";import"./site.js";