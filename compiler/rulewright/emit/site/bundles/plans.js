/* Generated from web/ */
import{c as o}from"./chunk-CHKZHH4B.js";import"./chunk-HCEQOWYW.js";import"./chunk-QPBWLBPN.js";import"./chunk-USI25NVZ.js";import"./chunk-KA5DTXCS.js";export{o as OddsPlan};
