/* Generated from web/. Do not edit. */
import{a,b}from"./chunk-MWLZMQQW.js";import"./chunk-NESDL7FX.js";import"./chunk-QC2BFCZG.js";import"./chunk-URXSHC63.js";import"./chunk-TPBIECSY.js";export{a as findDice,b as wrapDice};
