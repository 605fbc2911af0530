//! Fuzzes chat commands and buttons.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| makruk_fuzz::a_command(input));
