//! The working behind an answer.

use std::fmt::{self, Display};
use std::iter::{self, Sum};

use itertools::Itertools;
use serde_json::{Map, Value, json};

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

#[derive(Clone, Debug, PartialEq)]
struct Column {
    name: String,
    cells: Vec<String>,
    total: Option<String>,
}

impl Table {
    /// A table with no columns.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a column.
    pub fn column(self, name: &str, cells: impl IntoIterator<Item: Display>) -> Self {
        self.with(name, cells, None)
    }

    /// Adds a column with its sum beneath it.
    pub fn summed<T: Display + Clone + Sum>(
        self,
        name: &str,
        cells: impl IntoIterator<Item = T>,
    ) -> Self {
        let cells = cells.into_iter().collect_vec();
        let total: T = cells.iter().cloned().sum();
        self.with(name, cells, Some(total.to_string()))
    }

    fn with(
        mut self,
        name: &str,
        cells: impl IntoIterator<Item: Display>,
        total: Option<String>,
    ) -> Self {
        let cells = cells.into_iter().map(|cell| cell.to_string()).collect();
        self.columns.push(Column { name: name.to_owned(), cells, total });
        self
    }

    /// Both parts' tables side by side. A column that is the same in both stands once.
    pub(crate) fn merge(mut self, mut other: Self) -> Self {
        other.columns.retain(|column| !self.columns.contains(column));
        self.columns.append(&mut other.columns);
        self
    }

    pub(crate) fn to_json(&self) -> Value {
        let object = |cell: &dyn Fn(&Column) -> Option<&String>| -> Map<String, Value> {
            let entry =
                |column: &Column| Some((column.name.clone(), cell(column)?.as_str().into()));
            self.columns.iter().filter_map(entry).collect()
        };
        let rows = (0..self.height()).map(|row| object(&|column| column.cells.get(row)));
        json!({ "rows": rows.collect_vec(), "totals": object(&|column| column.total.as_ref()) })
    }

    fn height(&self) -> usize {
        self.columns.iter().map(|column| column.cells.len()).max().unwrap_or(0)
    }
}

impl Column {
    /// The name, `height` cells and the `foot`, padded to one width: numbers to the right.
    fn padded(&self, height: usize, foot: Option<&str>) -> Vec<String> {
        let cells = self.cells.iter().map(String::as_str).pad_using(height, |_| "");
        let texts = iter::once(self.name.as_str()).chain(cells).chain(foot);
        let width = texts.clone().map(|text| text.chars().count()).max().unwrap_or(0);
        let is_numeric = self
            .cells
            .iter()
            .all(|cell| cell.parse::<i128>().is_ok() || cell.parse::<u128>().is_ok());
        let pad = |text: &str| {
            let padding = " ".repeat(width - text.chars().count());
            if is_numeric { padding + text } else { text.to_owned() + &padding }
        };
        texts.map(pad).collect()
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_totals = self.columns.iter().any(|column| column.total.is_some());
        let labels = iter::once("total").chain(iter::repeat(""));
        let columns = self.columns.iter().zip(labels).map(|(column, label)| {
            let foot = column.total.as_deref().unwrap_or(label);
            column.padded(self.height(), has_totals.then_some(foot))
        });
        let columns = columns.collect_vec();
        for row in 0..columns.first().map_or(0, Vec::len) {
            writeln!(f, "{}", columns.iter().map(|column| &column[row]).join("  ").trim_end())?;
        }
        Ok(())
    }
}
