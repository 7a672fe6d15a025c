//! Our own file formats: RON with the format's name and version in front.

use std::{io, path::Path};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{ReadError, ReadFault, text};

const LIMIT_MIB: u64 = 64;

/// A value that is stored in a file of its own.
pub trait Versioned: Serialize + DeserializeOwned {
    const FORMAT: &str;
    const VERSION: u32;
    /// Values nested deeper than this are written on one line.
    const LINE_DEPTH: usize;

    fn to_ron(&self) -> String {
        let envelope = Envelope { format: Self::FORMAT.to_owned(), version: Self::VERSION, content: self };
        let style = ron::ser::PrettyConfig::new().depth_limit(Self::LINE_DEPTH).new_line("\n").indentor("  ");
        ron::ser::to_string_pretty(&envelope, style).expect("stored types hold only what RON can write") + "\n"
    }

    fn from_ron(text: &str) -> Result<Self, ReadFault> {
        match ron::from_str::<Envelope<Self>>(text) {
            Ok(Envelope { format, version, content }) => check::<Self>(Header { format, version }).map(|()| content),
            Err(error) => {
                // Content that we cannot read is no damage if it was never meant for us.
                ron::from_str(text).map_or(Ok(()), check::<Self>)?;
                let place = error.span.start;
                Err(ReadFault::Damaged { line: place.line, column: place.col, cause: error.code.to_string() })
            }
        }
    }

    fn read_from(path: &Path) -> Result<Self, ReadError> {
        text::read(path, LIMIT_MIB).and_then(|text| Self::from_ron(&text)).map_err(|fault| fault.in_file(path))
    }

    fn write_to(&self, path: &Path) -> io::Result<()> {
        text::write_atomically(path, self.to_ron().as_bytes())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    format: String,
    version: u32,
    content: T,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

fn check<T: Versioned>(Header { format, version }: Header) -> Result<(), ReadFault> {
    if format != T::FORMAT {
        Err(ReadFault::OtherFormat { found: format, expected: T::FORMAT })
    } else if version > T::VERSION {
        Err(ReadFault::Newer { version })
    } else {
        Ok(())
    }
}
