/* Generated from web/ */
import{c as o}from"./chunk-6GZ4OSB6.js";import"./chunk-KFECFGUI.js";import"./chunk-P43QXHUW.js";import"./chunk-J5ZQ3HPI.js";import"./chunk-Y3TUUALI.js";export{o as OddsPlan};
