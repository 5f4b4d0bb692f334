/* Generated from web/. Do not edit. */
import{a as e,b as r,c as o,d as p,e as s,g as t}from"./chunk-SZPIJXY6.js";import"./chunk-P2TN3FMI.js";import"./chunk-VT6IFDRY.js";import"./chunk-NNJJRCMO.js";import"./chunk-Z2J6A6YS.js";import"./chunk-6CBJNEM2.js";import"./chunk-VQDF3UAF.js";export{p as chooseVersions,r as compare,e as fingerprint,s as keepAll,o as newer,t as restoreFiles};
