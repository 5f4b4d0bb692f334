/* Generated from web/. Do not edit. */
import{c as d}from"./chunk-XLGLQ2OW.js";import"./chunk-GNVCH6VG.js";import"./chunk-XCYND5SQ.js";import"./chunk-DCRX4RE7.js";import"./chunk-RE4DKK67.js";import"./chunk-USNSRWDE.js";export{d as OddsPlan};
