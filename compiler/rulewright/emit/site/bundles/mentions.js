/* Generated from web/. Do not edit. */
import"./chunk-NTJD5XLU.js";import"./chunk-ABHSNVL2.js";import"./chunk-KDTLJVDD.js";import"./chunk-VLD6QK3S.js";import"./chunk-GGESAYWK.js";
