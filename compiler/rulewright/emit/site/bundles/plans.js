/* Generated from web/ */
import{c as o}from"./chunk-YCAXHHRF.js";import"./chunk-Z7XXIQZH.js";import"./chunk-QPBWLBPN.js";import"./chunk-USI25NVZ.js";import"./chunk-KA5DTXCS.js";export{o as OddsPlan};
