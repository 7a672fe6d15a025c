//! Dates and times as people write them.

use jiff::civil::{Date, Time};

use crate::text::Text;

pub(super) fn date_in_field(date: Option<Date>) -> String {
    date.map(|date| date.strftime("%-d.%-m.%Y").to_string()).unwrap_or_default()
}

pub(super) fn time_in_field(time: Option<Time>) -> String {
    time.map(|time| time.strftime("%H:%M").to_string()).unwrap_or_default()
}

/// Nothing for an empty field. The error names the `field`.
pub(super) fn date(typed: &str, field: &str, text: &Text) -> Result<Option<Date>, String> {
    optional(typed, read_date, "typed-no-date", field, text)
}

pub(super) fn time(typed: &str, field: &str, text: &Text) -> Result<Option<Time>, String> {
    optional(typed, read_time, "typed-no-time", field, text)
}

fn optional<T>(
    typed: &str,
    read: fn(&str) -> Option<T>,
    id: &str,
    field: &str,
    text: &Text,
) -> Result<Option<T>, String> {
    let refusal = || text.format(id, &[("field", field.into()), ("typed", typed.trim().into())]);
    Some(typed.trim()).filter(|typed| !typed.is_empty()).map(|typed| read(typed).ok_or_else(refusal)).transpose()
}

/// Not 8/1/2027, which is in January for some and in August for others.
fn read_date(typed: &str) -> Option<Date> {
    let typed = typed.replace([' ', ','], "");
    let forms = ["%d.%m.%y", "%d.%m.%Y", "%Y-%m-%d", "%Y.%m.%d", "%Y/%m/%d", "%d%B%Y", "%d.%B%Y", "%d%b%Y"];
    forms.into_iter().filter_map(|form| Date::strptime(form, &typed).ok()).find(|date| date.year() >= 1900)
}

fn read_time(typed: &str) -> Option<Time> {
    let typed = typed.replace(' ', "");
    ["%H:%M", "%H.%M", "%Hh%M", "%Hh", "%H", "%I:%M%p", "%I%p"]
        .into_iter()
        .find_map(|form| Time::strptime(form, &typed).ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_in_each_usual_form_unless_it_could_be_another() {
        for typed in ["8.1.2027", "08. 01. 27", "2027-01-08", "2027.01.08", "2027/1/8", "8 January 2027", "8 jan 2027"]
        {
            assert_eq!(read_date(typed), Some(jiff::civil::date(2027, 1, 8)), "{typed}");
        }
        for typed in ["8/1/2027", "8-1-27", "8.1.", "30.2.2027", "8.1.202", "Friday"] {
            assert_eq!(read_date(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_time_is_read_by_either_clock() {
        for typed in ["19:30", "19.30", "19h30", "7:30 pm"] {
            assert_eq!(read_time(typed), Some(jiff::civil::time(19, 30, 0, 0)), "{typed}");
        }
        assert_eq!(["19", "25:00"].map(read_time), [Some(jiff::civil::time(19, 0, 0, 0)), None]);
    }
}
