/* Generated from web/ */
import{c as o}from"./chunk-HQMWRSN7.js";import"./chunk-XFXAZ2OV.js";import"./chunk-P43QXHUW.js";import"./chunk-J5ZQ3HPI.js";import"./chunk-Y3TUUALI.js";export{o as OddsPlan};
