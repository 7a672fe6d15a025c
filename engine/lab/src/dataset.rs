//! The training file: a header, then records, only ever appended.

use std::fs::File;
use std::io::{BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::record::Record;

const MAGIC: &[u8; 28] = b"Enterprise training records\n";
const VERSION: u32 = 1;
const HEADER_SIZE: u64 = (MAGIC.len() + size_of_val(&VERSION)) as u64;
const RECORD_SIZE: u64 = Record::SIZE as u64;

/// The records that the file holds now. A generator may go on appending meanwhile.
pub fn read(path: &Path) -> Result<impl Iterator<Item = Result<Record>> + use<>> {
    let mut file = File::open(path)?;
    let count = count_records(&mut file)?;
    let mut file = BufReader::new(file);
    Ok((0..count).map(move |index| read_record(&mut file, index)))
}

/// The one writer of a training file.
#[derive(Debug)]
pub struct Appender {
    file: File,
    records: u64,
    next_game: u32,
}

impl Appender {
    /// Creates the file, or resumes it after its last whole record.
    pub fn open(path: &Path) -> Result<Self> {
        let mut file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        file.try_lock().context("another generator is writing to it")?;
        if file.metadata()?.len() == 0 {
            file.write_all(&[MAGIC.as_slice(), &VERSION.to_le_bytes()].concat())?;
            file.rewind()?;
        }
        let records = count_records(&mut file)?;
        let next_game = match records.checked_sub(1) {
            Some(last) => {
                file.seek(SeekFrom::Start(HEADER_SIZE + last * RECORD_SIZE))?;
                read_record(&mut file, last)?.game + 1
            }
            None => 0,
        };
        file.set_len(HEADER_SIZE + records * RECORD_SIZE)?;
        Ok(Self { file, records, next_game })
    }

    pub fn records(&self) -> u64 {
        self.records
    }

    /// The first game number after all those in the file.
    pub fn next_game(&self) -> u32 {
        self.next_game
    }

    /// Adds the next game, in one write.
    pub fn append_game(&mut self, records: &[Record]) -> Result<()> {
        let bytes: Vec<u8> = records.iter().flat_map(Record::to_bytes).collect();
        self.file.write_all(&bytes)?;
        self.records += records.len() as u64;
        self.next_game += 1;
        Ok(())
    }
}

/// Reads past the header, and counts the whole records that follow it.
fn count_records(file: &mut File) -> Result<u64> {
    let length = file.metadata()?.len();
    ensure!(length >= HEADER_SIZE, "not a training file: too short");
    let (mut magic, mut version) = ([0; MAGIC.len()], [0; 4]);
    file.read_exact(&mut magic)?;
    file.read_exact(&mut version)?;
    ensure!(magic == *MAGIC, "not a training file");
    let version = u32::from_le_bytes(version);
    ensure!(version == VERSION, "the file has format version {version}, but this program reads version {VERSION}");
    Ok((length - HEADER_SIZE) / RECORD_SIZE)
}

fn read_record(file: &mut impl Read, index: u64) -> Result<Record> {
    let mut bytes = [0; Record::SIZE];
    file.read_exact(&mut bytes)?;
    Record::from_bytes(&bytes).with_context(|| format!("bad record at byte {}", HEADER_SIZE + index * RECORD_SIZE))
}
