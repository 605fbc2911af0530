//! Fuzzes the move parser.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| makruk_fuzz::a_move(input));
