//! Fuzzes the parser of a study link's moves.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| makruk_fuzz::variations(input));
