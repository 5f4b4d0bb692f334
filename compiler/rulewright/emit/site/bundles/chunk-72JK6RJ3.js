/* Generated from web/ */
