/* Generated from web/. Do not edit. */
import"./chunk-TT6VJDTS.js";import"./chunk-MCMR6TUJ.js";import"./chunk-ABHSNVL2.js";import"./chunk-KDTLJVDD.js";import"./chunk-UUO2AU5B.js";import"./chunk-VLD6QK3S.js";import"./chunk-GGESAYWK.js";
