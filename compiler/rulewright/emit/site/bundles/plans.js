/* Generated from web/. Do not edit. */
import{c as o}from"./chunk-GSB2G7UU.js";import"./chunk-ZDVLPPNC.js";import"./chunk-PNY7E7CJ.js";import"./chunk-FMN2NPLQ.js";import"./chunk-TPBIECSY.js";export{o as Plan};
