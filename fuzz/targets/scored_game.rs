//! Fuzzes the reader of self-play games.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| makruk_fuzz::a_scored_game(input));
