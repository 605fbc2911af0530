//! Turns a record's bytes into text: UTF-8, UTF-16, or Windows-874, which includes TIS-620.
//!
//! encoding_rs decodes, but the choice of encoding is made here. A statistical detector such as
//! chardetng expects Thai words, and takes `ม ข1-ค3` for Windows-1252 even in a whole game.

use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_874};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How much of a file's start to judge by. One line is too little, since a short line of
/// Windows-874 can be valid UTF-8 by chance.
pub(super) const SAMPLE_BYTES: u64 = 16 * 1024;

pub(super) struct Decoder {
    utf16: Option<&'static Encoding>,
    /// Set once any bytes have not been UTF-8.
    is_windows_874: bool,
}

impl Decoder {
    pub fn for_sample(sample: &[u8]) -> Self {
        let utf16 = detect_utf16(sample);
        // A character that the end of the sample cuts in two has no `error_len`.
        let is_invalid = str::from_utf8(sample).is_err_and(|error| error.error_len().is_some());
        Self { utf16, is_windows_874: utf16.is_none() && is_invalid }
    }

    /// Drops any byte order mark and turns UTF-16 into UTF-8, so that lines can be split as bytes.
    pub fn transcode<R: Read>(&self, input: R) -> impl Read + use<R> {
        let mut builder = DecodeReaderBytesBuilder::new();
        builder.encoding(self.utf16).utf8_passthru(true).strip_bom(true).build(input)
    }

    /// Decodes one line of what `transcode` gives. Each is judged again, since files that were
    /// joined together may differ.
    pub fn decode_line(&mut self, line: &[u8]) -> String {
        // Windows-874 does not spell Thai in UTF-8 by chance.
        let has_thai = |text: &str| text.contains(|letter| ('ก'..='๙').contains(&letter));
        match str::from_utf8(line) {
            Ok(text) if !self.is_windows_874 || has_thai(text) => text.to_owned(),
            _ => {
                self.is_windows_874 = true;
                WINDOWS_874.decode_without_bom_handling(line).0.into_owned()
            }
        }
    }
}

/// By the byte order mark, or else by the zero half of each ASCII character.
fn detect_utf16(sample: &[u8]) -> Option<&'static Encoding> {
    let has_zeros_at = |offset: usize| {
        let zeros = sample.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0);
        zeros.count() > sample.len() / 16
    };
    match Encoding::for_bom(sample) {
        Some((encoding, _)) if encoding != UTF_8 => Some(encoding),
        _ if has_zeros_at(1) => Some(UTF_16LE),
        _ if has_zeros_at(0) => Some(UTF_16BE),
        _ => None,
    }
}
