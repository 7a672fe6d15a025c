//! Text files, in whatever encoding they were saved.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{CoderResult, Encoding, UTF_8};

use super::ReadFault;

const BOM: &str = "\u{FEFF}";

/// How a text was turned into bytes.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    encoding: &'static Encoding,
    has_bom: bool,
}

pub(super) fn read(path: &Path, limit_mib: u64) -> Result<String, ReadFault> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    Ok(decode(read_bytes(file, size, limit_mib)?).0)
}

/// Reads to the end. The limit also holds for a pipe or a device, whose `size` is unknown beforehand.
pub(super) fn read_bytes(reader: impl Read, size: u64, limit_mib: u64) -> Result<Vec<u8>, ReadFault> {
    let limit = limit_mib << 20;
    let mut bytes = Vec::new();
    if size <= limit {
        bytes.reserve_exact(size as usize);
        reader.take(limit + 1).read_to_end(&mut bytes)?;
    }
    if size.max(bytes.len() as u64) > limit {
        return Err(ReadFault::TooLarge { limit_mib });
    }
    Ok(bytes)
}

/// UTF-8 keeps its buffer, so that a large file is in memory once.
pub(super) fn decode(bytes: Vec<u8>) -> (String, Spelling) {
    let has_bom = Encoding::for_bom(&bytes).is_some();
    match String::from_utf8(bytes) {
        Ok(mut text) => {
            text.drain(..if has_bom { BOM.len() } else { 0 });
            (text, Spelling { encoding: UTF_8, has_bom })
        }
        Err(error) => {
            let (text, encoding) = transcode(error.as_bytes());
            (text, Spelling { encoding, has_bom })
        }
    }
}

/// Decodes piece by piece, since in one go the decoder claims three times the file's size.
fn transcode(bytes: &[u8]) -> (String, &'static Encoding) {
    let mut decoder = guess(bytes).new_decoder();
    let (mut text, mut piece) = (String::with_capacity(bytes.len()), String::with_capacity(64 << 10));
    let mut rest = bytes;
    loop {
        piece.clear();
        let (state, read, _) = decoder.decode_to_string(rest, &mut piece, true);
        text.push_str(&piece);
        rest = &rest[read..];
        if state == CoderResult::InputEmpty {
            return (text, decoder.encoding());
        }
    }
}

/// The detector is slow and learns nothing from ASCII, so it gets only the first lines that hold something else.
fn guess(bytes: &[u8]) -> &'static Encoding {
    const LINES: usize = 2000;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')).filter(|line| !line.is_ascii()).take(LINES)
    {
        detector.feed(line, false);
    }
    detector.guess(None, Utf8Detection::Deny)
}

impl Spelling {
    /// Spells `text` as the file was spelt, so that its other lines keep their bytes; in UTF-8 if that cannot hold it.
    pub(super) fn encode(self, text: &str) -> Cow<'_, [u8]> {
        if self.has_bom {
            return [BOM, text].concat().into_bytes().into();
        }
        let (bytes, ..) = self.encoding.encode(text);
        if self.encoding == UTF_8 || decode(bytes.to_vec()).0 == text { bytes } else { text.as_bytes().into() }
    }
}

/// Replaces a file in one step: a reader, or a crash, sees the old content or the new.
pub fn write_atomically(path: &Path, content: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(content)?;
    file.commit()
}
