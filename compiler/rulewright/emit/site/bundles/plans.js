/* Generated from web/ */
import{c as o}from"./chunk-HKZKTMXI.js";import"./chunk-NCXJ7YFT.js";import"./chunk-QPBWLBPN.js";import"./chunk-USI25NVZ.js";import"./chunk-KA5DTXCS.js";export{o as OddsPlan};
