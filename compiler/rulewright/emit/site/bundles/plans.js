/* Generated from web/. Do not edit. */
import{c as d}from"./chunk-AH4BGTDT.js";import"./chunk-SSHITHD7.js";import"./chunk-EIEA34LD.js";import"./chunk-27H2AQO5.js";import"./chunk-TNR2T4LQ.js";import"./chunk-ILZ2CIVD.js";export{d as OddsPlan};
