/* Generated from web/. Do not edit. */
import{a}from"./chunk-GCEPMO3D.js";import"./chunk-4CDLBHJS.js";import"./chunk-QOVQK6VQ.js";import"./chunk-5T7FASMI.js";import"./chunk-FMN2NPLQ.js";import"./chunk-TPBIECSY.js";export{a as rollDice};
