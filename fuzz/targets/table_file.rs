//! Fuzzes the reader of endgame table files.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| makruk_fuzz::a_table_file(input));
