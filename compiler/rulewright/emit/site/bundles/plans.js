/* Generated from web/. Do not edit. */
import{c as d}from"./chunk-E3SVV6VA.js";import"./chunk-AVHQFVZR.js";import"./chunk-ZMVB4PED.js";import"./chunk-TQCBSBWQ.js";import"./chunk-U57JH5KA.js";export{d as OddsPlan};
