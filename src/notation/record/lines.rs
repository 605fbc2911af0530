//! Splits a file into lines, whatever its line endings, with one in memory at a time.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use super::encoding::{Decoder, SAMPLE_BYTES};
use super::{MAX_LINE_BYTES, RecordErrorKind};

pub(crate) struct Lines<'a> {
    input: Box<dyn BufRead + 'a>,
    decoder: Decoder,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_return: bool,
    /// An error from reading the sample, which the first line reports.
    failure: Option<io::Error>,
}

impl<'a> Lines<'a> {
    pub fn new(mut input: impl Read + 'a) -> Self {
        let mut sample = Vec::new();
        let failure = input.by_ref().take(SAMPLE_BYTES).read_to_end(&mut sample).err();
        let decoder = Decoder::for_sample(&sample);
        let input = decoder.transcode(Cursor::new(sample).chain(input));
        Self { input: Box::new(BufReader::new(input)), decoder, after_return: false, failure }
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
            Ok(line) => Ok(self.decoder.decode_line(&line)),
        })
    }
}
