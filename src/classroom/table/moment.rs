//! Dates and times, as spreadsheets, online forms and teachers write them.

use std::fmt;

use jiff::SignedDuration;
use jiff::civil::{Date, Time};
use serde::{Deserialize, Serialize};

const MONTHS: [(&str, &str); 13] = [
    ("янв", "jan"),
    ("фев", "feb"),
    ("мар", "mar"),
    ("апр", "apr"),
    ("май", "may"),
    ("мая", "may"),
    ("июн", "jun"),
    ("июл", "jul"),
    ("авг", "aug"),
    ("сен", "sep"),
    ("окт", "oct"),
    ("ноя", "nov"),
    ("дек", "dec"),
];
/// Weekdays, zones and small words say nothing that the rest doesn't.
const IDLE_WORDS: &str = "г гг года в at пн вт ср чт пт сб вс пнд втр срд чтв птн суб вск";
/// The stems `+` and `(` begin zones, as in `+03:00` and `(МСК)`.
const IDLE_STEMS: &str = "понед вторн сред четв пятн субб воскр mon tue wed thu fri sat sun gmt utc msk мск + (";
const DAY_FORMATS: [&str; 7] = ["%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y", "%d %b %Y", "%b %d %Y", "%d-%b-%Y"];
/// The days that Excel's two calendars count from.
const FIRST_DAYS: [Date; 2] = [Date::constant(1899, 12, 31), Date::constant(1904, 1, 1)];

/// It is stored as `2026-12-25`, and shown as `25.12.2026`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
#[serde(into = "String", try_from = "String")]
pub struct Day(Date);

/// A day, a time of day, or both. The later is the greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub day: Option<Day>,
    pub time: Option<Time>,
}

/// What `12/03/2026` begins with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DayOrder {
    DayFirst,
    MonthFirst,
}

impl DayOrder {
    pub const BOTH: [Self; 2] = [Self::DayFirst, Self::MonthFirst];

    fn formats(self) -> [&'static str; 2] {
        match self {
            Self::DayFirst => ["%d/%m/%Y", "%d-%m-%Y"],
            Self::MonthFirst => ["%m/%d/%Y", "%m-%d-%Y"],
        }
    }
}

/// The English abbreviation that the date library knows.
fn month_of(word: &str) -> Option<&'static str> {
    let is_its = |(russian, english): &&(&str, &str)| word.starts_with(russian) || word.starts_with(english);
    MONTHS.iter().find(is_its).map(|(_, english)| *english)
}

fn is_idle(word: &str) -> bool {
    IDLE_WORDS.split(' ').any(|idle| idle == word) || IDLE_STEMS.split(' ').any(|stem| word.starts_with(stem))
}

/// The word with no full stop, and with no «г» after a year, as in «2026г.».
fn bare_word(word: &str) -> &str {
    let word = word.trim_end_matches('.');
    word.strip_suffix('г').filter(|year| year.ends_with(|c: char| c.is_ascii_digit())).unwrap_or(word)
}

/// Reads a `clock` such as `10:05` or `10:05:07.250Z`. `half` is the half of the day, `am` or `pm`, if one is stated.
fn time_of(clock: &str, half: Option<&str>) -> Option<Time> {
    let digits = clock.split(|c: char| !c.is_ascii_digit() && c != ':').next()?;
    match half {
        Some(half) => {
            ["%I:%M:%S%p", "%I:%M%p"].iter().find_map(|format| Time::strptime(format, format!("{digits}{half}")).ok())
        }
        None => ["%H:%M:%S", "%H:%M"].iter().find_map(|format| Time::strptime(format, digits).ok()),
    }
}

impl Day {
    /// With `has_clock` the year may have two digits. With no time beside it, `7.12.13` may as well be a list of
    /// numbers.
    fn of(text: &str, order: DayOrder, has_clock: bool) -> Option<Self> {
        let formats = || DAY_FORMATS.into_iter().chain(order.formats());
        // `%Y` takes a short year too, so a year of fewer than four digits is refused here.
        let in_full = |format: &str| Date::strptime(format, text).ok().filter(|date| date.year() >= 1000);
        // `%Y` becomes `%y`. A format that begins with the year has no short form.
        let in_short = |format: &str| Date::strptime(format.strip_suffix('Y')?.to_owned() + "y", text).ok();
        match formats().find_map(in_full) {
            None if has_clock => formats().find_map(in_short).map(Self),
            date => date.map(Self),
        }
    }

    /// Reads a date as a teacher types it, with the day before the month.
    pub fn read(text: &str) -> Option<Self> {
        Moment::read(text, DayOrder::DayFirst)?.day
    }

    /// The date of a sheet's heading, which may lack its year. Then it is the one that is nearest to `today`.
    pub fn of_heading(text: &str, today: Day) -> Option<Self> {
        let text = text.trim().trim_end_matches('.');
        let in_year = |year: i16| [' ', '.', '/'].iter().find_map(|sign| Self::read(&format!("{text}{sign}{year}")));
        let nearest = || {
            let years = today.0.year() - 1..=today.0.year() + 1;
            years.filter_map(in_year).min_by_key(|day| day.0.duration_since(today.0).abs())
        };
        // A heading is surely a date, so its year may have two digits. `Day::of` allows that only beside a time.
        Self::read(&format!("{text} 0:00")).or_else(nearest)
    }

    /// The day in UTC, this many `seconds` after the start of 1970.
    pub fn of_timestamp(seconds: i64) -> Self {
        let moment = jiff::Timestamp::from_second(seconds).unwrap_or(jiff::Timestamp::UNIX_EPOCH);
        Self(jiff::tz::Offset::UTC.to_datetime(moment).date())
    }
}

impl Moment {
    pub fn read(text: &str, order: DayOrder) -> Option<Self> {
        // Every cell is asked whether it is a date, so most are turned away cheaply. `9:30` is the shortest moment.
        const PLAUSIBLE_BYTES: std::ops::RangeInclusive<usize> = 4..=100;
        if !PLAUSIBLE_BYTES.contains(&text.len()) || !text.contains(['.', ':', '/', '-', ' ']) {
            return None;
        }
        let mut text = text.to_lowercase();
        // The `T` of `2026-03-12T22:05` becomes a space.
        if text.get(4..5) == Some("-") && text.get(10..11) == Some("t") {
            text.replace_range(10..11, " ");
        }
        let half = ["am", "pm"].into_iter().find(|half| text.contains(half));
        let words = text.split(|c: char| c.is_whitespace() || c == ',').map(bare_word);
        let words = words.filter(|word| !word.is_empty() && !is_idle(word) && Some(*word) != half);
        let (clocks, date): (Vec<&str>, Vec<&str>) = words.partition(|word| word.contains(':'));
        let time = match clocks[..] {
            [] => None,
            [clock] => Some(time_of(clock, half)?),
            _ => return None,
        };
        let date: Vec<&str> = date.into_iter().map(|word| month_of(word).unwrap_or(word)).collect();
        let day = if date.is_empty() { None } else { Some(Day::of(&date.join(" "), order, time.is_some())?) };
        (day.is_some() || time.is_some()).then_some(Self { day, time })
    }

    /// The moment that a spreadsheet shows. It keeps a bare time of day as a time on the first day of its calendar.
    pub fn as_shown(self) -> Self {
        Self { day: self.day.filter(|day| !FIRST_DAYS.contains(&day.0)), ..self }
    }

    /// For telling what a cell is, where it doesn't matter which day it means.
    pub fn in_any_order(text: &str) -> Option<Self> {
        DayOrder::BOTH.into_iter().find_map(|order| Self::read(text, order))
    }
}

/// A spreadsheet's date as text, whatever its cell's format is.
pub(super) fn text_of_excel(value: &calamine::ExcelDateTime) -> String {
    let (year, month, day, hour, minute, second, _) = value.to_ymd_hms_milli();
    match (hour, minute, second) {
        (0, 0, 0) => format!("{day:02}.{month:02}.{year}"),
        _ => format!("{day:02}.{month:02}.{year} {hour:02}:{minute:02}:{second:02}"),
    }
}

/// An OpenDocument time such as `PT14H05M00S` as the text of the same cell in Excel. `None` if it is a day or longer.
pub(super) fn text_of_time(value: &str) -> Option<String> {
    let time = Time::midnight().checked_add(value.parse::<SignedDuration>().ok()?).ok()?;
    Some(format!("{} {}", Day(FIRST_DAYS[0]), time.strftime("%H:%M:%S")))
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.strftime("%d.%m.%Y").fmt(f)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.0.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = jiff::Error;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

/// Whether the cell is a date, even one with no year, such as `07.дек`.
pub fn is_date(cell: &str) -> bool {
    let lower = cell.to_lowercase();
    let parts: Vec<&str> = lower.split(['.', '-', '/', ' ']).filter(|part| !part.is_empty()).take(4).collect();
    let is_month = |part: &&str| MONTHS.iter().any(|(russian, english)| part == russian || part == english);
    // A whole date has three parts. A fourth is taken above only to show that the cell has more.
    let has_month = parts.len() <= 3 && parts.iter().any(is_month) && cell.contains(|c: char| c.is_ascii_digit());
    has_month || (parts.len() >= 3 && Moment::in_any_order(cell).is_some_and(|moment| moment.day.is_some()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str, order: DayOrder) -> String {
        let Moment { day, time } = Moment::read(text, order).unwrap_or_else(|| panic!("{text}"));
        format!("{} {}", day.unwrap(), time.unwrap())
    }

    #[test]
    fn every_forms_spelling_gives_one_moment() {
        for text in [
            "12.03.2026 22:05:07",
            "2026-03-12T22:05:07.250+03:00",
            "2026/03/12 10:05:07 PM GMT+3",
            "2026/03/12 10:05:07pm",
            "12/3/2026 22:05:07",
            "12 марта 2026 г., 22:05:07",
            "чт, 12 мар. 2026 г. в 22:05:07",
            "четверг, 12.03.2026, 22:05:07 (МСК)",
            "12.03.26 22:05:07",
            "Thursday, 12 March 2026, 10:05:07\u{202f}PM",
            "Mar 12, 2026 at 10:05:07 pm",
        ] {
            assert_eq!(shown(text, DayOrder::DayFirst), "12.03.2026 22:05:07", "{text}");
        }
        assert_eq!(shown("3/12/2026 22:05:07", DayOrder::MonthFirst), "12.03.2026 22:05:07");
        assert!(Moment::in_any_order("9:30") < Moment::in_any_order("10:05"));
        assert!(["23.42", "1.2.3", "7.12.13", "31.31.2026", "23 42", "23:42"].iter().all(|text| !is_date(text)));
    }

    #[test]
    fn every_month_is_read_in_short_and_in_full() {
        let months = "января февраля марта апреля мая июня июля августа сентября октября ноября декабря";
        for (number, month) in (1..).zip(months.split(' ')) {
            let short: String = month.chars().take(3).collect();
            for text in [format!("12 {month} 2026г."), format!("12 {short}. 2026 г."), format!("12 {short} 2026")] {
                assert_eq!(Day::read(&text).map(|day| day.0.month()), Some(number), "{text}");
            }
        }
    }

    #[test]
    fn a_heading_with_no_year_is_of_the_nearest_one() {
        let today = Day::of_timestamp(1_799_000_000);
        assert_eq!(today.to_string(), "03.01.2027");
        for text in ["25 декабря", "25.12", "25.12.", "25.12.26", "25 декабря 2026 г."] {
            assert_eq!(
                Day::of_heading(text, today).map(|day| day.to_string()).as_deref(),
                Some("25.12.2026"),
                "{text}"
            );
        }
        assert_eq!(Day::of_heading("вторая четверть", today), None);
    }
}
