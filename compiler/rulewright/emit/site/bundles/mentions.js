/* Generated from web/ */
import{o}from"./chunk-VG47O56C.js";import{A as r}from"./chunk-GXHAZTWQ.js";r(o);export{o as wrapDice};
