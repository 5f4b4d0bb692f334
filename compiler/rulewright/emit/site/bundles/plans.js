/* Generated from web/. Do not edit. */
import{c as d}from"./chunk-Q34KAAPI.js";import"./chunk-SRNCTPPF.js";import"./chunk-U5XUWVZM.js";import"./chunk-BKYCDYCC.js";import"./chunk-TH2LWQCU.js";import"./chunk-6LSZPVPB.js";export{d as OddsPlan};
