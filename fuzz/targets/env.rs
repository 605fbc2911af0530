//! Fuzzes the `.env` parser.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| makruk_fuzz::an_env_file(input));
