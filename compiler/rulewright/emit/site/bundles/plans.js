/* Generated from web/ */
export{c as OddsPlan}from"./chunk-15.js";import"./chunk-16.js";import"./chunk-17.js";import"./rules.js";import"./chunk-9.js";import"./site.js";