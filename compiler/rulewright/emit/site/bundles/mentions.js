/* Generated from web/ */
import{a as o}from"./chunk-UPHR5XX6.js";import"./chunk-HCR3K7VV.js";import{A as r}from"./chunk-O6ZC6U5F.js";r(o);export{o as wrapDice};
