/* Generated from web/. Do not edit. */
import"./chunk-IUBCYACF.js";import"./chunk-MU3V5255.js";import"./chunk-FQV2X3OP.js";import"./chunk-TPBIECSY.js";
