//! The lines of a file as people save it, one in memory at a time.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_874};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{MAX_LINE_BYTES, RecordErrorKind};

/// Enough to tell the encoding: a short TIS-620 line can be valid UTF-8 by chance.
const SAMPLE: u64 = 16 * 1024;

pub(super) struct Lines<'a> {
    input: Box<dyn BufRead + 'a>,
    /// Windows-874, which includes TIS-620. It stays on once any bytes are not UTF-8.
    legacy: bool,
    after_return: bool,
    failure: Option<io::Error>,
}

impl<'a> Lines<'a> {
    pub fn new(mut input: impl Read + 'a) -> Self {
        let mut sample = Vec::new();
        let failure = input.by_ref().take(SAMPLE).read_to_end(&mut sample).err();
        let wide = utf16(&sample);
        let legacy = wide.is_none()
            && str::from_utf8(&sample).is_err_and(|error| error.error_len().is_some());
        let whole = Cursor::new(sample).chain(input);
        let mut decoder = DecodeReaderBytesBuilder::new();
        let input = decoder.encoding(wide).utf8_passthru(true).strip_bom(true).build(whole);
        Self { input: Box::new(BufReader::new(input)), legacy, after_return: false, failure }
    }

    /// The bytes up to LF, CR or CRLF. Of a line that is too long, only the start is kept.
    fn bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        self.failure.take().map_or(Ok(()), Err)?;
        let mut line = Vec::new();
        loop {
            let buffer = self.input.fill_buf()?;
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            let start = usize::from(self.after_return && buffer[0] == b'\n');
            let end = (start..buffer.len()).find(|&at| matches!(buffer[at], b'\n' | b'\r'));
            if line.len() <= MAX_LINE_BYTES {
                line.extend(&buffer[start..end.unwrap_or(buffer.len())]);
            }
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.input.consume(used);
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<String, RecordErrorKind>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(match self.bytes().transpose()? {
            Err(error) => {
                self.input = Box::new(io::empty());
                Err(RecordErrorKind::Io(error.kind()))
            }
            Ok(line) if line.len() > MAX_LINE_BYTES => Err(RecordErrorKind::LongLine),
            Ok(line) => Ok(match str::from_utf8(&line) {
                // Files joined together may differ, and Thai in UTF-8 is never chance.
                Ok(text)
                    if !self.legacy || text.contains(|letter| ('ก'..='๙').contains(&letter)) =>
                {
                    text.to_owned()
                }
                _ => {
                    self.legacy = true;
                    WINDOWS_874.decode_without_bom_handling(&line).0.into_owned()
                }
            }),
        })
    }
}

/// By the byte order mark, or else by the zero half of each ASCII character.
fn utf16(sample: &[u8]) -> Option<&'static Encoding> {
    let zeros =
        |offset: usize| sample.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    match sample {
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ if zeros(1) > sample.len() / 16 => Some(UTF_16LE),
        _ if zeros(0) > sample.len() / 16 => Some(UTF_16BE),
        _ => None,
    }
}
