/* Generated from web/ */
import{o}from"./chunk-USI25NVZ.js";import{G as r}from"./chunk-KA5DTXCS.js";r(o);export{o as wrapDice};
