//! Fuzzes the parser of a position in words.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| makruk_fuzz::a_position(input));
