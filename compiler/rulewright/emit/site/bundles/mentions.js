/* Generated from web/ */
import{o}from"./chunk-LXK5WPCV.js";import{A as r}from"./chunk-QNVGP2CP.js";r(o);export{o as wrapDice};
