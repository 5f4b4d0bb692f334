/* Generated from web/ */
import{c as o}from"./chunk-Y5LMPKZI.js";import"./chunk-B3FRSRGT.js";import"./chunk-72JK6RJ3.js";import"./chunk-JESNAXJQ.js";import"./chunk-UO3JDRGV.js";import"./chunk-UPHR5XX6.js";import"./chunk-HCR3K7VV.js";import"./chunk-O6ZC6U5F.js";export{o as OddsPlan};
