/* Generated from web/ */
import{c as o}from"./chunk-2KQCX4LT.js";import"./chunk-PSI7J35K.js";import"./chunk-PYMTGZVT.js";import"./chunk-VG47O56C.js";import"./chunk-GXHAZTWQ.js";export{o as OddsPlan};
