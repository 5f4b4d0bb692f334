/* Generated from web/ */
import{c as o}from"./chunk-LG2YE7PQ.js";import"./chunk-P2HC2AKT.js";import"./chunk-72JK6RJ3.js";import"./chunk-IN5B4ARF.js";import"./chunk-6OCRXQZN.js";import"./chunk-XTMLTSDM.js";import"./chunk-HCR3K7VV.js";import"./chunk-7SWYA35L.js";export{o as OddsPlan};
