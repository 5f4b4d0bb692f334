/* Generated from web/ */
import{a as e,b as r,c as o,d as p,e as t,g as i}from"./chunk-B4AE67RC.js";import"./chunk-A2NP5ZWR.js";import"./chunk-UHA2Q6FA.js";import"./chunk-H5IBOG6Q.js";import"./chunk-Y3TUUALI.js";export{p as chooseVersions,r as compare,e as fingerprint,t as keepAll,o as newer,i as restoreFiles};
