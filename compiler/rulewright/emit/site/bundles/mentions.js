/* Generated from web/ */
import{a as o}from"./chunk-XTMLTSDM.js";import"./chunk-HCR3K7VV.js";import{A as r}from"./chunk-7SWYA35L.js";r(o);export{o as wrapDice};
