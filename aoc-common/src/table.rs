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
        let column = self.add(name);
        cells.into_iter().for_each(|cell| column.push(&cell));
        self
    }

    /// Adds a column with its sum beneath it.
    pub fn summed<T: Display + Clone + Sum>(
        mut self,
        name: &str,
        cells: impl IntoIterator<Item = T>,
    ) -> Self {
        let column = self.add(name);
        let total: T = cells.into_iter().inspect(|cell| column.push(cell)).sum();
        column.total = Some(total.to_string());
        self
    }

    fn add(&mut self, name: &str) -> &mut Column {
        self.columns.push(Column { name: name.to_owned(), ..Column::default() });
        self.columns.last_mut().expect("one was just added")
    }

    /// Both parts' tables side by side. A column that is the same in both stands once.
    pub(crate) fn merge(mut self, mut other: Self) -> Self {
        other.columns.retain(|column| !self.columns.contains(column));
        self.columns.append(&mut other.columns);
        self
    }

    /// A column that is shorter than the others has no cell in the last rows.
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

    /// A function that pads a text to the column's width, `foot` included. Numbers align right.
    fn padder(&self, foot: Option<Cow<'_, str>>) -> impl Fn(&str) -> String + use<> {
        let texts = self.cells().chain([Cow::from(&self.name)]).chain(foot);
        let width = texts.map(|text| text.chars().count()).max().unwrap_or(0);
        let is_numeric =
            self.cells().all(|cell| cell.parse::<i128>().is_ok() || cell.parse::<u128>().is_ok());
        move |text| {
            let padding = " ".repeat(width - text.chars().count());
            if is_numeric { padding + text } else { text.to_owned() + &padding }
        }
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = || self.columns.iter();
        let has_totals = columns().any(|column| column.total.is_some());
        let head = columns().map(|column| Some(Cow::from(&column.name))).collect_vec();
        let mut foot = columns().map(|column| column.total.as_ref().map(Cow::from)).collect_vec();
        if has_totals {
            foot[0].get_or_insert("total".into());
        }
        let padders = columns().zip(&foot).map(|(it, foot)| it.padder(foot.clone())).collect_vec();
        let rows = iter::once(head).chain(self.rows()).chain(has_totals.then_some(foot));
        for row in rows.filter(|row| !row.is_empty()) {
            let cells = padders.iter().zip(row);
            let line = cells.map(|(pad, cell)| pad(&cell.unwrap_or_default())).join("  ");
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

/// A table as JSON, which is written a row at a time.
pub(crate) struct Working<'a>(pub &'a Table);
struct Rows<'a>(&'a Table);

impl Serialize for Working<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let totals = self.0.columns.iter().map(|column| column.total.as_ref());
        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("rows", &Rows(self.0))?;
        json.serialize_entry("totals", &by_name(self.0, totals))?;
        json.end()
    }
}

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.rows().map(|row| by_name(self.0, row)))
    }
}

fn by_name<T>(table: &Table, row: impl IntoIterator<Item = Option<T>>) -> BTreeMap<&str, T> {
    let cells = table.columns.iter().zip(row);
    cells.filter_map(|(column, cell)| Some((column.name.as_str(), cell?))).collect()
}
