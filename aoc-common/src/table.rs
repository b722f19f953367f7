//! The working behind an answer.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::iter::{self, Sum};

use itertools::Itertools;
use serde_core::ser::{Serialize, SerializeMap, Serializer};

/// What `--explain` prints: a row for each record, built a column at a time.
///
/// ```
/// let sides = [3, 12];
/// let table = aoc_common::Table::new()
///     .column("side", sides)
///     .summed("area", sides.map(|side| side * side));
/// assert_eq!(table.to_string(), " side  area\n    3     9\n   12   144\ntotal   153\n");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Table {
    columns: Vec<Column>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Column {
    name: String,
    /// Each cell's text and a [`CELL_END`]. A `String` apiece would take ten times the memory.
    cells: Vec<u8>,
    total: Option<String>,
}

/// No UTF-8 text holds this byte, so it can stand between cells.
const CELL_END: u8 = 0xff;

impl Table {
    /// A table with no columns.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a column.
    pub fn column(mut self, name: &str, cells: impl IntoIterator<Item: Display>) -> Self {
        let column = self.add_empty_column(name);
        cells.into_iter().for_each(|cell| column.push(&cell));
        self
    }

    /// Adds a column with its sum beneath it.
    pub fn summed<T: Display + Clone + Sum>(
        mut self,
        name: &str,
        cells: impl IntoIterator<Item = T>,
    ) -> Self {
        let column = self.add_empty_column(name);
        let total: T = cells.into_iter().inspect(|cell| column.push(cell)).sum();
        column.total = Some(total.to_string());
        self
    }

    fn add_empty_column(&mut self, name: &str) -> &mut Column {
        self.columns.push(Column { name: name.to_owned(), ..Column::default() });
        self.columns.last_mut().expect("one was just added")
    }

    /// Both parts' tables side by side. A column that is the same in both is shown only once.
    pub(crate) fn merge(mut self, mut other: Self) -> Self {
        other.columns.retain(|column| !self.columns.contains(column));
        self.columns.append(&mut other.columns);
        self
    }

    /// Each row's cells. A column that is shorter than the others has `None` in the last rows.
    fn rows(&self) -> impl Iterator<Item = Vec<Option<Cow<'_, str>>>> {
        let mut columns = self.columns.iter().map(Column::cells).collect_vec();
        let rows = iter::repeat_with(move || columns.iter_mut().map(Iterator::next).collect_vec());
        rows.take_while(|row| row.iter().any(Option::is_some))
    }
}

impl Column {
    fn push(&mut self, cell: &dyn Display) {
        self.cells.extend(cell.to_string().bytes().chain([CELL_END]));
    }

    fn cells(&self) -> impl Iterator<Item = Cow<'_, str>> {
        self.cells.split(|&byte| byte == CELL_END).dropping_back(1).map(String::from_utf8_lossy)
    }

    /// The layout that fits the column's name, its cells, and the `foot` beneath them.
    fn layout(&self, foot: Option<&str>) -> Layout {
        let texts = self.cells().chain([Cow::from(&self.name)]).chain(foot.map(Cow::from));
        let is_integer = |cell: &str| cell.parse::<i128>().is_ok() || cell.parse::<u128>().is_ok();
        Layout {
            width: texts.map(|text| text.chars().count()).max().unwrap_or(0),
            aligns_right: self.cells().all(|cell| is_integer(&cell)),
        }
    }
}

struct Layout {
    width: usize,
    aligns_right: bool,
}

impl Layout {
    fn pad(&self, text: &str) -> String {
        let padding = " ".repeat(self.width - text.chars().count());
        if self.aligns_right { padding + text } else { text.to_owned() + &padding }
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.columns.is_empty() {
            return Ok(());
        }
        let mut foot = self.columns.iter().map(|column| column.total.as_deref()).collect_vec();
        let has_totals = foot.iter().any(Option::is_some);
        if has_totals && foot[0].is_none() {
            foot[0] = Some("total");
        }
        let layouts = self.columns.iter().zip(&foot).map(|(column, &foot)| column.layout(foot));
        let layouts = layouts.collect_vec();
        let mut write_row = |cells: Vec<Option<&str>>| {
            let mut padded = layouts.iter().zip(cells).map(|(it, cell)| it.pad(cell.unwrap_or("")));
            writeln!(f, "{}", padded.join("  ").trim_end())
        };

        write_row(self.columns.iter().map(|column| Some(column.name.as_str())).collect())?;
        for row in self.rows() {
            write_row(row.iter().map(Option::as_deref).collect())?;
        }
        if has_totals {
            write_row(foot)?;
        }
        Ok(())
    }
}

/// A table as JSON: its `rows`, and its `totals`.
pub(crate) struct JsonTable<'a>(pub &'a Table);

/// A table's rows as JSON. They are written one at a time, so that a large table is not copied.
struct JsonRows<'a>(&'a Table);

impl Serialize for JsonTable<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let totals = self.0.columns.iter().map(|column| column.total.as_ref());
        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("rows", &JsonRows(self.0))?;
        json.serialize_entry("totals", &by_column_name(self.0, totals))?;
        json.end()
    }
}

impl Serialize for JsonRows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.rows().map(|row| by_column_name(self.0, row)))
    }
}

fn by_column_name<T>(table: &Table, row: impl IntoIterator<Item = Option<T>>) -> BTreeMap<&str, T> {
    let cells = table.columns.iter().zip(row);
    cells.filter_map(|(column, cell)| Some((column.name.as_str(), cell?))).collect()
}
