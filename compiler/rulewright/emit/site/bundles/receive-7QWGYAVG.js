/* Generated from web/. Do not edit. */
import{a as e,b as r,c as o,d as p,e as s,g as t}from"./chunk-QHLYIVOK.js";import"./chunk-XEFMEPJH.js";import"./chunk-YLMDNJR5.js";import"./chunk-SER3VVZH.js";import"./chunk-UCLZOCXL.js";import"./chunk-6CBJNEM2.js";import"./chunk-U57JH5KA.js";export{p as chooseVersions,r as compare,e as fingerprint,s as keepAll,o as newer,t as restoreFiles};
