//! Fuzzes the TRF reader, and the pairing and ranking of what it reads.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| makruk_fuzz::a_trf_file(input));
