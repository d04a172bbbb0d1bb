//! Finds when each row was sent.

use super::{Column, Layout};
use crate::classroom::names::words;
use crate::classroom::table::{DayOrder, Moment, TableRow};

/// Stems in the titles of columns that say how long a pupil took, or when they were born.
const OTHER_TIMES: [&str; 9] =
    ["затрач", "потрач", "длительн", "продолжит", "рожден", "spent", "duration", "elapsed", "taken"];
/// «Дата выполнения» says when a row was sent, but «Время выполнения» with no day says how long it took.
const DAYS_OR_DURATIONS: [&str; 2] = ["выполнени", "прохождени"];

/// When a row was sent, read twice: by each order of day and month that its column may have. The two differ only if
/// nothing tells whether `03/04/2026` is in April or in March.
pub type Sent = [Option<Moment>; 2];

/// The columns that say when each row was sent, by which a pupil's responses are put in order.
pub struct TimeColumns {
    /// The column that has the day, or failing that, the time of day.
    main: usize,
    /// The time of day, if it stands apart from the day.
    clock: Option<usize>,
    /// The orders of day and month to read by: the same twice, unless no cell tells which comes first.
    orders: [DayOrder; 2],
}

impl Column<'_> {
    fn holds_moments(&self, is_such: impl Fn(Moment) -> bool) -> bool {
        let title = words(&self.text);
        let has_any = |stems: &[&str]| title.iter().any(|word| stems.iter().any(|stem| word.starts_with(stem)));
        let may_hold_durations = has_any(&DAYS_OR_DURATIONS);
        let fits = |moment: Moment| is_such(moment) && (moment.day.is_some() || !may_hold_durations);
        !has_any(&OTHER_TIMES)
            && self.title.task.is_none()
            && self.mostly(|cell| Moment::in_any_order(cell).map(Moment::as_shown).is_some_and(fits))
    }
}

fn last_column(layout: &Layout, is_such: fn(Moment) -> bool) -> Option<usize> {
    layout.columns.iter().rfind(|column| column.holds_moments(is_such)).map(|column| column.place)
}

impl TimeColumns {
    /// Of several columns, as for the start and the end of a test, the last counts.
    pub fn find(layout: &Layout, rows: &[TableRow]) -> Option<Self> {
        let clock = last_column(layout, |moment| moment.day.is_none());
        let (main, clock) =
            if let Some(both) = last_column(layout, |moment| moment.day.is_some() && moment.time.is_some()) {
                (both, None)
            } else if let Some(day) = last_column(layout, |moment| moment.day.is_some()) {
                (day, clock)
            } else {
                (clock?, None)
            };
        // A cell such as `25/03/2026` can be read in only one order, and so tells the order of its column.
        let count_read = |order| rows.iter().filter(|row| Moment::read(row.cell(main), order).is_some()).count();
        let orders = match count_read(DayOrder::DayFirst).cmp(&count_read(DayOrder::MonthFirst)) {
            std::cmp::Ordering::Greater => [DayOrder::DayFirst; 2],
            std::cmp::Ordering::Less => [DayOrder::MonthFirst; 2],
            std::cmp::Ordering::Equal => DayOrder::BOTH,
        };
        Some(Self { main, clock, orders })
    }

    pub fn of(&self, row: &TableRow) -> Sent {
        let clock = self.clock.and_then(|place| Moment::in_any_order(row.cell(place))?.time);
        self.orders.map(|order| {
            let moment = Moment::read(row.cell(self.main), order)?.as_shown();
            Some(Moment { time: moment.time.or(clock), ..moment })
        })
    }
}
