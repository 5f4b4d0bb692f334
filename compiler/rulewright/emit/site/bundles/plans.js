/* Generated from web/. Do not edit. */
import{c as d}from"./chunk-4PYUTDN3.js";import"./chunk-KBIW7GLN.js";import"./chunk-ONUZRWKM.js";import"./chunk-4Z56M3UC.js";import"./chunk-VQDF3UAF.js";export{d as OddsPlan};
