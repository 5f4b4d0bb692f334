/* Generated from web/ */
import{c as o}from"./chunk-P7SOCET7.js";import"./chunk-FWS7ABF3.js";import"./chunk-PYMTGZVT.js";import"./chunk-VG47O56C.js";import"./chunk-GXHAZTWQ.js";export{o as OddsPlan};
