/* Generated from web/ */
import{c as o}from"./chunk-MHN2MOXJ.js";import"./chunk-LX5FTB32.js";import"./chunk-72JK6RJ3.js";import"./chunk-U4W4BXZH.js";import"./chunk-WHKP7BQQ.js";import"./chunk-MUYEJM3I.js";import"./chunk-HCR3K7VV.js";import"./chunk-SMGNZEAC.js";export{o as OddsPlan};
