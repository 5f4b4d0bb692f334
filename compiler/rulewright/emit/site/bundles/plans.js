/* Generated from web/ */
import{c as o}from"./chunk-KONHBMXG.js";import"./chunk-EZMVE5RC.js";import"./chunk-4MINVHWY.js";import"./chunk-J5ZQ3HPI.js";import"./chunk-Y3TUUALI.js";export{o as OddsPlan};
