//! Players as a spreadsheet saves them, or as people type or paste them.

use std::{collections::HashMap, ops::RangeInclusive};

use super::{Entry, Event};

const RATINGS: RangeInclusive<u16> = 100..=3999;
const DELIMITERS: [u8; 4] = *b"\t;,|";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntryList {
    pub entries: Vec<Entry>,
    /// Lines that name no player, such as a title above the column names, with their numbers.
    pub passed_over: Vec<(u64, String)>,
    /// The headings of the columns that were not read.
    pub unused_columns: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct EntryListError {
    pub line: u64,
    pub fault: EntryFault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryFault {
    #[error("there are no players")]
    Empty,
    #[error("there are more than {} players", Event::MAX_PLAYERS)]
    TooMany,
    #[error("the name is missing")]
    NoName,
    #[error("\"{0}\" is not a rating")]
    Rating(String),
    #[error("{name} is on line {first} too")]
    Twice { name: String, first: u64 },
    #[error("\"{0}\" is in a column that has no name")]
    ExtraCell(String),
    #[error("a quotation mark is not closed")]
    OpenQuote,
}

struct Row {
    line: u64,
    cells: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Name,
    GivenName,
    Rating,
    Other,
}

impl Column {
    fn named(heading: &str) -> Self {
        let heading: String = heading.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
        let is_any = |words: &str| words.split(' ').any(|word| word == heading);
        if is_any(
            "name names player players playername fullname lastname surname familyname spieler spielerin teilnehmer nachname",
        ) {
            Self::Name
        } else if is_any("firstname givenname vorname") {
            Self::GivenName
        } else if ["rating", "elo"].iter().any(|word| heading.starts_with(word) || heading.ends_with(word))
            || is_any("rtg dwz wertung führungszahl")
        {
            Self::Rating
        } else {
            Self::Other
        }
    }
}

impl EntryList {
    /// The largest file worth reading.
    pub const LIMIT_MIB: u64 = 8;

    /// Columns are found by their headings. Without any, each line is a name and perhaps a rating.
    pub fn parse(text: &str) -> Result<Self, EntryListError> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let tables = DELIMITERS.map(|delimiter| rows(&text, delimiter));
        let headed = tables.iter().filter_map(|rows| Some((rows, rows.iter().position(is_heading)?)));
        let list = match headed.min_by_key(|&(rows, at)| (rows[at].line, std::cmp::Reverse(rows[at].cells.len()))) {
            Some((rows, at)) => Self::from_table(&rows[..at], &rows[at], &rows[at + 1..]),
            None => Self::collect((1..).zip(text.lines()).filter_map(|(line, text)| Some((line, typed_entry(text)?)))),
        }?;
        if list.entries.is_empty() { Err(EntryListError { line: 1, fault: EntryFault::Empty }) } else { Ok(list) }
    }

    fn from_table(above: &[Row], heading: &Row, below: &[Row]) -> Result<Self, EntryListError> {
        let columns: Vec<_> = heading.cells.iter().map(|cell| Column::named(cell)).collect();
        let is_used = |at: usize| columns[at] != Column::Other && !columns[..at].contains(&columns[at]);
        let unused = heading.cells.iter().enumerate().filter(|&(at, cell)| !is_used(at) && !cell.is_empty());
        let is_remark =
            |row: &&Row| row.cells[0].starts_with(['#', '`']) && row.cells.len() == 1 || row.cells == heading.cells;
        let titles = above.iter().filter(|row| !row.cells[0].starts_with("sep="));
        let passed_over =
            titles.chain(below.iter().filter(is_remark)).map(|row| (row.line, row.cells.join(" ").trim().to_owned()));
        let list = Self::collect(
            below.iter().filter(|row| !is_remark(row)).map(|row| (row.line, table_entry(row, &columns))),
        )?;
        Ok(Self {
            passed_over: passed_over.collect(),
            unused_columns: unused.map(|(_, cell)| cell.clone()).collect(),
            ..list
        })
    }

    fn collect(rows: impl Iterator<Item = (u64, Result<Entry, EntryFault>)>) -> Result<Self, EntryListError> {
        let (mut entries, mut lines) = (Vec::new(), HashMap::new());
        for (line, entry) in rows {
            let checked = entry.and_then(|entry| match lines.insert(entry.name.clone(), line) {
                _ if entry.name.is_empty() => Err(EntryFault::NoName),
                _ if entries.len() == Event::MAX_PLAYERS => Err(EntryFault::TooMany),
                Some(first) => Err(EntryFault::Twice { name: entry.name, first }),
                None => Ok(entry),
            });
            entries.push(checked.map_err(|fault| EntryListError { line, fault })?);
        }
        Ok(Self { entries, passed_over: Vec::new(), unused_columns: Vec::new() })
    }
}

/// The rows that hold anything, without the empty cells at their ends.
fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let rows = reader.into_records().map(|record| {
        let record = record.expect("any text is a flexible CSV file");
        let mut cells: Vec<_> = record.iter().map(|cell| cell.trim().to_owned()).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        // The reader's position is where the last record ended, before any empty lines.
        let (line, byte) = record.position().map_or((1, 0), |position| (position.line(), position.byte() as usize));
        let empty_lines = text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count();
        Row { line: line + empty_lines as u64, cells }
    });
    rows.filter(|row| !row.cells.is_empty()).collect()
}

fn is_heading(row: &Row) -> bool {
    row.cells.iter().any(|cell| Column::named(cell) == Column::Name && !cell.contains(|c: char| c.is_ascii_digit()))
}

fn table_entry(row: &Row, columns: &[Column]) -> Result<Entry, EntryFault> {
    // A cell beyond the last heading most often comes from a comma in a name.
    if let Some(extra) = row.cells.get(columns.len()..).and_then(<[String]>::last) {
        return Err(EntryFault::ExtraCell(extra.clone()));
    }
    let cell = |wanted| {
        columns.iter().position(|&column| column == wanted).and_then(|at| row.cells.get(at)).map_or("", String::as_str)
    };
    // One line break may be a spreadsheet's wrapped cell. More mean that a quotation has swallowed other players.
    if cell(Column::Name).lines().count() > 2 || cell(Column::Name).contains('\n') && row.cells.len() < columns.len() {
        return Err(EntryFault::OpenQuote);
    }
    let parts = [Column::Name, Column::GivenName].map(|column| tidy(cell(column)));
    let name = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ");
    Ok(Entry { name, rating: Entry::read_rating(cell(Column::Rating))? })
}

/// `Name`, `Name 1850`, `Name (1850)`, or with a tab, comma or semicolon between them. Nothing for an empty line.
fn typed_entry(line: &str) -> Option<Result<Entry, EntryFault>> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '(' | ')');
    let line = Some(line.trim_matches(|c| is_gap(c) && c != ')')).filter(|line| !line.is_empty())?;
    let (name, last) = line.trim_end_matches(')').rsplit_once(is_gap).unwrap_or((line, ""));
    let digits = last.trim_matches('"');
    // A short number after a space, as in "Player 7", is part of the name.
    let is_rating = digits.starts_with(|c: char| c.is_ascii_digit())
        && (digits.len() > 2 || !line.starts_with(&format!("{name} ")));
    let (name, rating) =
        if is_rating { (name.trim_end_matches(is_gap), Entry::read_rating(digits)) } else { (line, Ok(None)) };
    Some(rating.map(|rating| Entry { name: tidy(&name.replace(['\t', ';'], " ")), rating }))
}

fn tidy(name: &str) -> String {
    let unquoted = name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name);
    unquoted.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Entry {
    /// With any thousands separator and zero decimals. No rating is small enough for `1.850` to mean anything else.
    pub fn read_rating(cell: &str) -> Result<Option<u16>, EntryFault> {
        let scientific = cell.parse::<f64>().ok().filter(|_| cell.contains("E+")).map(|number| number.to_string());
        let whole = scientific.as_deref().unwrap_or(cell);
        let whole = [".00", ",00", ".0", ",0"].iter().find_map(|zeros| whole.strip_suffix(zeros)).unwrap_or(whole);
        let digits = match whole.split_once(|c: char| matches!(c, '.' | ',' | '\'' | '’') || c.is_whitespace()) {
            Some((thousands, rest)) if thousands.len() <= 1 && rest.len() >= 3 => format!("{thousands}{rest}"),
            _ => whole.to_lowercase(),
        };
        match digits.parse() {
            _ if ["", "0", "-", "–", "—", "?", "n/a", "na", "none", "unrated"].contains(&digits.as_str()) => {
                Ok(None)
            }
            Ok(rating) if RATINGS.contains(&rating) => Ok(Some(rating)),
            _ => Err(EntryFault::Rating(cell.to_owned())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_form_gives_the_same_players() {
        let expected =
            [("Müller, Zoë", Some(1850)), ("Player 2", None)].map(|(name, rating)| Entry { name: name.into(), rating });
        for text in [
            "name,rating\n\"Müller, Zoë\",1850\nPlayer 2,\n",
            "sep=;\r\nClub night;;\r\n\r\nNr;Elo;Name;\r\n1;1'850;Müller, Zoë;\r\n;;;\r\n2;-;Player 2",
            "Vorname\tNachname\tFIDE rating\rZoë\tMüller\t1850.0\r\tPlayer 2\t0\r",
            "```\nname;rating\nMüller, Zoë;1.850E+03\nPlayer 2;\n```",
            "Müller, Zoë\t1850\nPlayer 2\t\n",
            " Müller,  Zoë (1850)\n\nPlayer 2",
            "\"Müller, Zoë\",1850\nPlayer 2,",
        ] {
            assert_eq!(EntryList::parse(text).map(|list| list.entries), Ok(expected.to_vec()), "{text}");
        }
    }

    #[test]
    fn a_title_is_reported_and_a_fault_has_its_line() {
        assert_eq!(EntryList::parse("Club night\nName\nA").unwrap().passed_over, [(1, "Club night".to_owned())]);
        assert_eq!(EntryList::parse("Name,Club\nA,B").unwrap().unused_columns, ["Club"]);
        for (text, message) in [
            ("name,rating\n\nA,18o0", "line 3: \"18o0\" is not a rating"),
            ("name,rating\nA,1\n", "line 2: \"1\" is not a rating"),
            ("name,rating\nMüller, Zoë,1850", "line 2: \"1850\" is in a column that has no name"),
            ("name,rating\n\"A,1500\nB,1600", "line 2: a quotation mark is not closed"),
            ("name,rating\n,1850", "line 2: the name is missing"),
            ("A\nB\nA 1500", "line 3: A is on line 1 too"),
            ("name\n", "line 1: there are no players"),
        ] {
            assert_eq!(EntryList::parse(text).unwrap_err().to_string(), message);
        }
    }
}
