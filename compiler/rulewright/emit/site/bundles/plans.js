/* Generated from web/. Do not edit. */
import{c as d}from"./chunk-BOWB6PFB.js";import"./chunk-CWNGOWOQ.js";import"./chunk-HT6RZZBX.js";import"./chunk-UUO2AU5B.js";import"./chunk-VLD6QK3S.js";import"./chunk-GGESAYWK.js";export{d as OddsPlan};
