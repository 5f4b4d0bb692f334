/* Generated from web/. Do not edit. */
import{c as d}from"./chunk-I3V4TV4I.js";import"./chunk-WV24HYZZ.js";import"./chunk-RERPROSC.js";import"./chunk-6GCMCC6Y.js";import"./chunk-TNR2T4LQ.js";import"./chunk-ILZ2CIVD.js";export{d as OddsPlan};
