//! Dates, as spreadsheets and online forms write them.

use std::fmt;

const MONTHS: [&str; 24] = [
    "янв", "фев", "мар", "апр", "май", "июн", "июл", "авг", "сен", "окт", "ноя", "дек", "jan", "feb", "mar", "apr",
    "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

/// The later is the greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub year: u16,
    pub month: u8,
    pub day: u8,
    /// Since midnight.
    pub seconds: u32,
}

impl Moment {
    /// `12.03.2026`, `2026-03-12T10:05:00`, or as an American form has it, `3/12/2026 10:05:00 PM`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.trim().split([' ', 'T', ',']).filter(|word| !word.is_empty());
        let date = words.next()?;
        let parts = date.split(['.', '-', '/']).map(|part| part.parse::<u16>().ok()).collect::<Option<Vec<_>>>()?;
        let (year, month, day) = match parts[..] {
            [year @ 1000..=9999, month, day] => (year, month, day),
            [month @ 1..=12, day, year @ 1000..=9999] if date.contains('/') => (year, month, day),
            [day, month, year @ 1000..=9999] => (year, month, day),
            _ => return None,
        };
        let clock = words.next().unwrap_or_default().split([':', '.', '+', 'Z']);
        let [mut hour, minute, second] = {
            let mut numbers = clock.map(|part| part.parse::<u8>().map_or(0, u32::from));
            [0; 3].map(|none| numbers.next().unwrap_or(none))
        };
        if let Some(half @ ("AM" | "PM")) = words.next() {
            hour = hour % 12 + if half == "PM" { 12 } else { 0 };
        }
        let is_real = (1..=12).contains(&month) && (1..=31).contains(&day);
        is_real.then_some(Self {
            year,
            month: month as u8,
            day: day as u8,
            seconds: hour * 3600 + minute * 60 + second,
        })
    }

    /// Also what is plain only in a column of times: `13 марта 2026 10:20`, `13.03.26 10:05`, or `10:05` with no day.
    pub fn when(text: &str) -> Option<Self> {
        let words = Vec::from_iter(text.split([' ', ',']).filter(|word| !word.is_empty() && *word != "г.").take(6));
        let month = |word: &str| {
            MONTHS
                .iter()
                .position(|stem| word.to_lowercase().replace("мая", "май").starts_with(stem))
                .map(|index| index % 12 + 1)
        };
        Self::parse(text).or_else(|| match words[..] {
            [clock] if clock.contains(':') && clock.split(':').all(|part| (1..=2).contains(&part.len())) => {
                Some(Self { year: 0, ..Self::parse(&format!("1.1.2000 {clock}"))? })
            }
            [date, clock] if clock.contains(':') => {
                date.rsplit_once('.').and_then(|(day, year)| Self::parse(&format!("{day}.20{year} {clock}")))
            }
            [day, name, year, ref clock @ ..] => {
                Self::parse(&format!("{day}.{}.{year} {}", month(name)?, clock.join(" ")))
            }
            _ => None,
        })
    }

    /// The day in UTC, so many seconds after the start of 1970.
    pub fn of_timestamp(seconds: u64) -> Self {
        const DAYS_BEFORE_1970: u64 = 25_569;
        let serial = (seconds / 86_400 + DAYS_BEFORE_1970) as f64;
        Self::of_excel(&calamine::ExcelDateTime::new(serial, calamine::ExcelDateTimeType::DateTime, false))
    }

    pub(super) fn of_excel(value: &calamine::ExcelDateTime) -> Self {
        let (year, month, day, hour, minute, second, _) = value.to_ymd_hms_milli();
        Self { year, month, day, seconds: u32::from(hour) * 3600 + u32::from(minute) * 60 + u32::from(second) }
    }

    pub fn date(self) -> Self {
        Self { seconds: 0, ..self }
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { year, month, day, seconds } = self;
        write!(f, "{day:02}.{month:02}.{year}")?;
        if *seconds > 0 {
            write!(f, " {:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
        } else {
            Ok(())
        }
    }
}

/// Also one with no year, such as `07.дек`.
pub fn is_date(cell: &str) -> bool {
    let lower = cell.to_lowercase();
    let parts = Vec::from_iter(lower.split(['.', '-', '/', ' ']).filter(|part| !part.is_empty()).take(4));
    let has_month = parts.len() <= 3 && parts.iter().any(|part| MONTHS.contains(part));
    Moment::parse(cell).is_some() || (has_month && cell.contains(|c: char| c.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_forms_spelling_gives_one_moment() {
        for text in ["12.03.2026 22:05:07", "2026-03-12T22:05:07", "2026/03/12 10:05:07 PM GMT+3", "3/12/2026 22:05:07"]
        {
            assert_eq!(Moment::parse(text).unwrap().to_string(), "12.03.2026 22:05:07", "{text}");
        }
        for text in ["12 марта 2026  22:05:07", "12.03.26 22:05:07", "12 March 2026, 10:05:07 PM"] {
            assert_eq!(Moment::when(text).unwrap().to_string(), "12.03.2026 22:05:07", "{text}");
        }
        assert!(Moment::when("9:30") < Moment::when("10:05"));
        assert_eq!(Moment::of_timestamp(1_798_160_400).to_string(), "25.12.2026");
        assert!(["23.42", "1.2.3", "31.31.2026", "23 42"].iter().all(|text| !is_date(text)));
    }
}
