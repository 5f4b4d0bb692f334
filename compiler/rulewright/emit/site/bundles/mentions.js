/* Generated from web/ */
import{a as o}from"./chunk-MUYEJM3I.js";import"./chunk-HCR3K7VV.js";import{A as r}from"./chunk-SMGNZEAC.js";r(o);export{o as wrapDice};
