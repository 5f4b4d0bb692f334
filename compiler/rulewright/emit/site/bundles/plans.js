/* Generated from web/ */
import{c as o}from"./chunk-N7RKVOG6.js";import"./chunk-PHTAR7DT.js";import"./chunk-FN3ZYWKS.js";import"./chunk-LXK5WPCV.js";import"./chunk-QNVGP2CP.js";export{o as OddsPlan};
