/* Generated from web/. Do not edit. */
import{a,b}from"./chunk-IUBCYACF.js";import"./chunk-MU3V5255.js";import"./chunk-FQV2X3OP.js";import"./chunk-TPBIECSY.js";export{a as findDice,b as wrapDice};
