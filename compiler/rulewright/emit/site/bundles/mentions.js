/* Generated from web/ */
import{o}from"./chunk-J5ZQ3HPI.js";import{A as r}from"./chunk-Y3TUUALI.js";r(o);export{o as wrapDice};
