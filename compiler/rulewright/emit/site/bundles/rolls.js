/* Generated from web/. Do not edit. */
import"./chunk-ZXQSUOIA.js";import"./chunk-TCHDV66H.js";import"./chunk-MU3V5255.js";import"./chunk-FQV2X3OP.js";import"./chunk-FMN2NPLQ.js";import"./chunk-TPBIECSY.js";
