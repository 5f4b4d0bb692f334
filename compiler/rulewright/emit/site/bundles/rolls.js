/* Generated from web/. Do not edit. */
import"./chunk-NPJ63RL3.js";import"./chunk-ZNNAZDH4.js";import"./chunk-NESDL7FX.js";import"./chunk-QC2BFCZG.js";import"./chunk-URXSHC63.js";import"./chunk-FMN2NPLQ.js";import"./chunk-TPBIECSY.js";
