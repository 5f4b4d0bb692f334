/* Generated from web/. Do not edit. */
import{a,b}from"./chunk-IVGB33QH.js";import"./chunk-QOVQK6VQ.js";import"./chunk-5T7FASMI.js";import"./chunk-TPBIECSY.js";export{a as findDice,b as wrapDice};
