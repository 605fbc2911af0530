//! Fuzzes the record reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| makruk_fuzz::a_record(input));
