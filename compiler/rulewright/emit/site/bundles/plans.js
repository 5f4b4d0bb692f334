/* Generated from web/. Do not edit. */
import{c as d}from"./chunk-LBH63GM6.js";import"./chunk-3IF2WJD4.js";import"./chunk-QVQVVI45.js";import"./chunk-LUXKPYXA.js";import"./chunk-UM2CS57C.js";import"./chunk-67T2M7VL.js";export{d as OddsPlan};
