//! An endgame table as a file. It is compressed in small blocks, so that an entry can be read
//! without the table being in memory.
//!
//! A file is a title line, the blocks in zlib form, where each block ends, the number of blocks, and
//! a CRC-32 of all that. Each number is four bytes, little-endian.

use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::sync::{Mutex, PoisonError};

use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use flate2::{Compression, CrcReader, CrcWriter};

use crate::engine::{Material, StoredTable};

const BLOCK_ENTRIES: usize = 16 * 1024;

pub struct TableFile<R> {
    reader: Mutex<R>,
    /// Where the first block starts, and where each one ends.
    offsets: Vec<u32>,
}

/// `on_block` hears how many entries each block took.
pub fn write(
    output: impl Write,
    material: &Material,
    entries: &[u8],
    mut on_block: impl FnMut(usize),
) -> io::Result<()> {
    let (mut output, mut ends) = (CrcWriter::new(output), Vec::new());
    output.write_all(title(material).as_bytes())?;
    for block in entries.chunks(BLOCK_ENTRIES) {
        let mut encoder = ZlibEncoder::new(&mut output, Compression::new(4));
        encoder.write_all(block)?;
        encoder.finish()?;
        ends.push(output.crc().amount());
        on_block(block.len());
    }
    for number in ends.iter().chain([&(ends.len() as u32)]) {
        output.write_all(&number.to_le_bytes())?;
    }
    let checksum = output.crc().sum();
    output.write_all(&checksum.to_le_bytes())?;
    output.flush()
}

impl<R: Read + Seek> TableFile<R> {
    /// Reads it all once, to check it.
    pub fn open(mut reader: R, material: &Material) -> io::Result<Self> {
        let damaged = |why: &str| io::Error::new(ErrorKind::InvalidData, why);
        let (title, length) = (title(material), reader.seek(SeekFrom::End(0))?);
        let body = length.checked_sub(8).ok_or_else(|| damaged("it is cut short"))?;
        reader.rewind()?;
        let (mut checked, mut first_line) = (CrcReader::new(&mut reader), Vec::new());
        (&mut checked).take(title.len() as u64).read_to_end(&mut first_line)?;
        if first_line != title.as_bytes() {
            return Err(damaged(&format!(
                "it is not a table of {material} that this version reads"
            )));
        }
        io::copy(
            &mut (&mut checked).take((body + 4).saturating_sub(title.len() as u64)),
            &mut io::sink(),
        )?;
        let checksum = checked.crc().sum();
        reader.seek(SeekFrom::Start(body))?;
        let [blocks, stated_checksum] = [read_number(&mut reader)?, read_number(&mut reader)?];
        if checksum != stated_checksum {
            return Err(damaged("its checksum is wrong"));
        }
        let index =
            body.checked_sub(4 * u64::from(blocks)).ok_or_else(|| damaged("it is cut short"))?;
        reader.seek(SeekFrom::Start(index))?;
        let mut index = io::BufReader::new(&mut reader);
        let ends = (0..blocks).map(|_| read_number(&mut index));
        let offsets = [Ok(title.len() as u32)].into_iter().chain(ends).collect::<Result<_, _>>()?;
        Ok(Self { reader: Mutex::new(reader), offsets })
    }
}

impl<R: Read + Seek + Send> StoredTable for TableFile<R> {
    fn entry(&self, index: usize) -> Option<u8> {
        let &[start, end] = self.offsets.get(index / BLOCK_ENTRIES..)?.first_chunk()?;
        let mut reader = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        reader.seek(SeekFrom::Start(start.into())).ok()?;
        let compressed = (&mut *reader).take(end.checked_sub(start)?.into());
        // Reading past the block's end checks its own checksum, in case the file has changed since.
        let mut block = Vec::with_capacity(BLOCK_ENTRIES + 1);
        ZlibDecoder::new(compressed).take(BLOCK_ENTRIES as u64 + 1).read_to_end(&mut block).ok()?;
        block.get(index % BLOCK_ENTRIES).copied()
    }
}

/// The number changes whenever the order of the entries does.
pub fn title(material: &Material) -> String {
    format!("makruk endgame table 1 {material}\n")
}

fn read_number(reader: &mut impl Read) -> io::Result<u32> {
    let mut bytes = [0; 4];
    reader.read_exact(&mut bytes)?;
    Ok(u32::from_le_bytes(bytes))
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    #[test]
    fn every_entry_reads_back_and_any_damage_is_refused() {
        let [material, other, _] = Material::five_man_chases();
        let entries: Vec<_> =
            (0..40_000_u32).map(|index| (index * index / 977 % 56) as u8).collect();
        let mut bytes = Vec::new();
        write(&mut bytes, &material, &entries, |_| ()).unwrap();
        let file = TableFile::open(Cursor::new(&bytes), &material).unwrap();
        for index in
            (0..entries.len()).step_by(127).chain([16_383, 16_384, 39_999, 40_000, 1 << 30])
        {
            assert_eq!(file.entry(index), entries.get(index).copied(), "{index}");
        }

        assert!(TableFile::open(Cursor::new(&bytes), &other).is_err());
        for place in (0..bytes.len()).step_by(29).chain(bytes.len() - 24..bytes.len()) {
            let mut changed = bytes.clone();
            changed[place] ^= 4;
            assert!(TableFile::open(Cursor::new(&changed), &material).is_err(), "{place}");
            assert!(TableFile::open(Cursor::new(&bytes[..place]), &material).is_err(), "{place}");
        }
    }
}
