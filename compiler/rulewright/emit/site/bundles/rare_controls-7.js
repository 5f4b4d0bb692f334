/* Generated from web/ */
import"./chunk-13.js";import"./calculator.js";import"./chunk-0.js";import"./rules.js";import"./site.js";