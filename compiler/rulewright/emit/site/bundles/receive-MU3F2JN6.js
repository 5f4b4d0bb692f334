/* Generated from web/. Do not edit. */
import{a as e,b as r,c as o,d as p,e as s,g as t}from"./chunk-M5KGQ46Y.js";import"./chunk-AORD3E7P.js";import"./chunk-FGFI7UT5.js";import"./chunk-WC26757C.js";import"./chunk-YFJZWX3O.js";import"./chunk-6CBJNEM2.js";import"./chunk-ILZ2CIVD.js";export{p as chooseVersions,r as compare,e as fingerprint,s as keepAll,o as newer,t as restoreFiles};
