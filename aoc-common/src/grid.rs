//! A rectangle of cells, as [`parse::grid`](crate::parse::grid) reads it.

use std::ops::{Add, Index, IndexMut, Mul, Sub};

/// A place on a [`Grid`], or a step between places. `x` grows to the right and `y` downwards.
///
/// ```
/// use aoc_common::Point;
///
/// assert_eq!(Point::new(2, 5) + Point::UP * 3, Point::new(2, 2));
/// assert_eq!(Point::new(2, 5) - Point::new(3, 5), Point::LEFT);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The column, from 0.
    pub x: i64,
    /// The row, from 0.
    pub y: i64,
}

impl Point {
    /// A step towards the first row.
    pub const UP: Self = Self::new(0, -1);
    /// A step towards the last column.
    pub const RIGHT: Self = Self::new(1, 0);
    /// A step towards the last row.
    pub const DOWN: Self = Self::new(0, 1);
    /// A step towards the first column.
    pub const LEFT: Self = Self::new(-1, 0);

    /// The point in column `x` of row `y`.
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, step: Self) -> Self {
        Self::new(self.x + step.x, self.y + step.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, step: Self) -> Self {
        Self::new(self.x - step.x, self.y - step.y)
    }
}

impl Mul<i64> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, times: i64) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}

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
    pub(crate) fn new(width: usize, cells: Vec<T>) -> Self {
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

    /// The rows, from the top.
    pub fn rows(&self) -> std::slice::ChunksExact<'_, T> {
        self.cells.chunks_exact(self.width)
    }

    /// Every point, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        let width = self.width();
        (0..self.height()).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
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
        Grid::new(self.width, self.cells.iter().map(convert).collect())
    }

    /// Does not borrow the grid, so that a loop over the points may change it.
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

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.cells[self.offset_or_panic(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        let offset = self.offset_or_panic(point);
        &mut self.cells[offset]
    }
}
