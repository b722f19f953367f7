//! A rectangle of cells, as [`parse::grid`](crate::parse::grid) reads it.

use std::borrow::Borrow;
use std::fmt;
use std::ops::{Index, IndexMut};

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::Point;

/// A rectangle of at least one cell. `grid[point]` panics off the grid; [`get`](Self::get) does not.
///
/// ```
/// use aoc_common::{Point, parse};
///
/// let mut garden = parse::all("S.#\n...\n", parse::grid("a tile", Some))?;
/// let start = garden.position(|&tile| tile == 'S').unwrap();
/// garden[start + Point::DOWN] = '#';
///
/// let open: Vec<_> = garden.neighbours(start).filter(|&next| garden[next] == '.').collect();
/// assert_eq!(open, [Point::new(1, 0)]);
/// assert_eq!(garden.neighbours8(start).count(), 3);
/// assert_eq!(garden.get(start + Point::LEFT), None);
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `cell` everywhere. It panics unless both sizes are at least 1.
    ///
    /// ```
    /// use aoc_common::prelude::*;
    ///
    /// let mut screen = Grid::new(3, 2, '.');
    /// screen[Point::new(2, 0)] = '#';
    /// assert_eq!(screen.to_string(), "..#\n...");
    /// assert_eq!(screen.transpose().to_string(), "..\n..\n#.");
    /// ```
    #[track_caller]
    pub fn new(width: i64, height: i64, cell: T) -> Self
    where
        T: Clone,
    {
        Self::from_fn(width, height, |_| cell.clone())
    }

    /// A grid with the `cell` of each point. It panics unless both sizes are at least 1.
    #[track_caller]
    pub fn from_fn(width: i64, height: i64, cell: impl FnMut(Point) -> T) -> Self {
        assert!(width > 0 && height > 0, "a grid {width} wide and {height} high has no cells");
        Self::from_cells(width as usize, points(width, height).map(cell).collect())
    }

    /// A grid of these rows, if they are equally long and not empty.
    ///
    /// ```
    /// use aoc_common::prelude::*;
    ///
    /// let board = Grid::from_rows(parse::all("22 13\n 8  2", lines(numbers::<u8>))?)?;
    /// assert_eq!(format!("{board:3}"), " 22 13\n  8  2");
    /// assert!(Grid::from_rows([vec![1, 2], vec![3]]).is_err());
    /// # anyhow::Ok(())
    /// ```
    pub fn from_rows(rows: impl IntoIterator<Item: IntoIterator<Item = T>>) -> Result<Self> {
        let (mut cells, mut first_width) = (Vec::new(), None);
        for (number, row) in (1..).zip(rows) {
            cells.extend(row);
            let width = *first_width.get_or_insert(cells.len());
            ensure!(cells.len() == number * width, "row {number} is not as long as the first");
        }
        ensure!(!cells.is_empty(), "a grid needs at least one cell");
        Ok(Self::from_cells(first_width.unwrap_or(1), cells))
    }

    pub(crate) fn from_cells(width: usize, cells: Vec<T>) -> Self {
        Self { width, height: cells.len() / width, cells }
    }

    /// The number of columns, in the type of a [`Point`]'s `x`.
    pub fn width(&self) -> i64 {
        self.width as i64
    }

    /// The number of rows, in the type of a [`Point`]'s `y`.
    pub fn height(&self) -> i64 {
        self.height as i64
    }

    /// The cell at `point`, if that is on the grid.
    pub fn get(&self, point: Point) -> Option<&T> {
        self.offset(point).map(|offset| &self.cells[offset])
    }

    /// The cell at `point`, to change, if that is on the grid.
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        self.offset(point).map(|offset| &mut self.cells[offset])
    }

    /// Exchanges the cells at two points. It panics if either is off the grid.
    ///
    /// ```
    /// use aoc_common::prelude::*;
    ///
    /// let mut floor = parse::all("@.\n#.", grid("a tile", Some))?;
    /// floor.swap(Point::new(0, 0), Point::new(1, 1));
    /// assert_eq!(floor.to_string(), "..\n#@");
    /// # anyhow::Ok(())
    /// ```
    #[track_caller]
    pub fn swap(&mut self, one: Point, other: Point) {
        let (one, other) = (self.offset_or_panic(one), self.offset_or_panic(other));
        self.cells.swap(one, other);
    }

    /// Whether `point` is on the grid.
    pub fn contains(&self, point: Point) -> bool {
        self.offset(point).is_some()
    }

    /// The rows, from the top.
    pub fn rows(&self) -> std::slice::ChunksExact<'_, T> {
        self.cells.chunks_exact(self.width)
    }

    /// The grid with its columns as rows.
    #[must_use = "this gives a new grid, and leaves the old one as it is"]
    pub fn transpose(&self) -> Self
    where
        T: Clone,
    {
        Self::from_fn(self.height(), self.width(), |Point { x, y }| self[Point::new(y, x)].clone())
    }

    /// The grid after a quarter turn anticlockwise: its top row becomes its left column.
    #[must_use = "this gives a new grid, and leaves the old one as it is"]
    pub fn turn_left(&self) -> Self
    where
        T: Clone,
    {
        let right = self.width() - 1;
        let cell = |Point { x, y }| self[Point::new(right - y, x)].clone();
        Self::from_fn(self.height(), self.width(), cell)
    }

    /// The grid after a quarter turn clockwise: its top row becomes its right column.
    ///
    /// ```
    /// use aoc_common::prelude::*;
    ///
    /// let tile = parse::all("abc\ndef", grid("a letter", Some))?;
    /// assert_eq!(tile.turn_right().to_string(), "da\neb\nfc");
    ///
    /// // Four turns of each side are all the ways in which a tile can lie.
    /// let turns = |side| std::iter::successors(Some(side), |it| Some(Grid::turn_right(it))).take(4);
    /// let ways: HashSet<_> = turns(tile.flip_left_right()).chain(turns(tile)).collect();
    /// assert_eq!(ways.len(), 8);
    /// # anyhow::Ok(())
    /// ```
    #[must_use = "this gives a new grid, and leaves the old one as it is"]
    pub fn turn_right(&self) -> Self
    where
        T: Clone,
    {
        let bottom = self.height() - 1;
        let cell = |Point { x, y }| self[Point::new(y, bottom - x)].clone();
        Self::from_fn(self.height(), self.width(), cell)
    }

    /// The grid with left and right swapped, so that each row reads backwards.
    #[must_use = "this gives a new grid, and leaves the old one as it is"]
    pub fn flip_left_right(&self) -> Self
    where
        T: Clone,
    {
        let cells = self.rows().flat_map(|row| row.iter().rev());
        Self::from_cells(self.width, cells.cloned().collect())
    }

    /// The grid with top and bottom swapped, so that its last row comes first.
    #[must_use = "this gives a new grid, and leaves the old one as it is"]
    pub fn flip_top_bottom(&self) -> Self
    where
        T: Clone,
    {
        Self::from_cells(self.width, self.rows().rev().flatten().cloned().collect())
    }

    /// Every cell with its point, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Point, &T)> {
        self.points().zip(&self.cells)
    }

    /// Every point, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        points(self.width(), self.height())
    }

    /// The first point, in reading order, whose cell is `wanted`.
    pub fn position(&self, mut wanted: impl FnMut(&T) -> bool) -> Option<Point> {
        self.points().find(|&point| wanted(&self[point]))
    }

    /// The points on the grid that share a side with `point`, in reading order.
    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> + use<T> {
        self.around(point, [(0, -1), (-1, 0), (1, 0), (0, 1)])
    }

    /// The points on the grid that share a side or a corner with `point`, in reading order.
    pub fn neighbours8(&self, point: Point) -> impl Iterator<Item = Point> + use<T> {
        self.around(point, [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)])
    }

    /// A grid of the same size, with each cell converted: distances, say, or places seen.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::from_cells(self.width, self.cells.iter().map(convert).collect())
    }

    /// The points on the grid that these `steps` lead to from `point`. The iterator does not borrow
    /// the grid, so that a loop over the points may change it.
    fn around<const N: usize>(
        &self,
        point: Point,
        steps: [(i64, i64); N],
    ) -> impl Iterator<Item = Point> + use<T, N> {
        let (columns, rows) = (0..self.width(), 0..self.height());
        let points = steps.into_iter().map(move |(x, y)| point + Point::new(x, y));
        points.filter(move |point| columns.contains(&point.x) && rows.contains(&point.y))
    }

    fn offset(&self, point: Point) -> Option<usize> {
        let (x, y) = (usize::try_from(point.x).ok()?, usize::try_from(point.y).ok()?);
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    #[track_caller]
    fn offset_or_panic(&self, point: Point) -> usize {
        match self.offset(point) {
            Some(offset) => offset,
            None => panic!("{point:?} is off a grid {} wide and {} high", self.width, self.height),
        }
    }
}

impl Grid<char> {
    /// A picture of these `points`, as `#` on `.`, that is just large enough to hold them. It is an
    /// error if there are none, or if the picture would have more than 2^24 cells.
    ///
    /// ```
    /// use aoc_common::prelude::*;
    ///
    /// let dots = HashSet::from([Point::new(-1, 7), Point::new(1, 8)]);
    /// assert_eq!(Grid::draw(&dots)?.to_string(), "#..\n..#");
    /// # anyhow::Ok(())
    /// ```
    pub fn draw(points: impl IntoIterator<Item: Borrow<Point>>) -> Result<Self> {
        let points = points.into_iter().map(|point| *point.borrow()).collect_vec();
        ensure!(!points.is_empty(), "there are no points to draw");
        let (left, right) = extremes(points.iter().map(|point| point.x));
        let (top, bottom) = extremes(points.iter().map(|point| point.y));
        let length = |first, last: i64| last.saturating_sub(first).saturating_add(1);
        let (width, height) = (length(left, right), length(top, bottom));
        ensure!(width.saturating_mul(height) <= 1 << 24, "the points are too far apart to draw");
        let mut picture = Self::new(width, height, '.');
        for point in points {
            picture[point - Point::new(left, top)] = '#';
        }
        Ok(picture)
    }
}

/// The least and the greatest of the `values`.
fn extremes(values: impl Iterator<Item = i64>) -> (i64, i64) {
    values.minmax().into_option().unwrap_or_default()
}

fn points(width: i64, height: i64) -> impl Iterator<Item = Point> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
}

/// A row on each line, with nothing between its cells. A width, as in `{grid:3}`, is for each cell.
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().map(|row| row.iter().format("")).format("\n").fmt(f)
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        &self.cells[self.offset_or_panic(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let offset = self.offset_or_panic(point);
        &mut self.cells[offset]
    }
}
