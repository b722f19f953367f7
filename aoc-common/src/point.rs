//! Places and steps on a plane.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// A place on a [`Grid`](crate::Grid), or a step between places. `x` grows to the right and `y`
/// downwards. Points sort by `x` first: to sort them by rows, use [`reading_order`](Self::reading_order).
///
/// ```
/// use aoc_common::Point;
///
/// assert_eq!(Point::new(2, 5) + Point::UP * 3, Point::new(2, 2));
/// assert_eq!(Point::new(2, 5) - Point::new(3, 5), Point::LEFT);
///
/// let (mut place, facing) = (Point::new(2, 5), Point::step('^').unwrap());
/// place += facing.turn_right() * 4;
/// place -= -facing.turn_left();
/// assert_eq!(place.to_string(), "5,5");
/// assert_eq!(place.manhattan(Point::new(-1, 7)), 8);
///
/// let first = [Point::new(0, 1), Point::new(9, 0)].into_iter().min_by_key(Point::reading_order);
/// assert_eq!(first, Some(Point::new(9, 0)));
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
    /// The steps to the points that share a side, clockwise from [`UP`](Self::UP).
    pub const STEPS: [Self; 4] = [Self::UP, Self::RIGHT, Self::DOWN, Self::LEFT];
    /// The steps to the points that share a side or a corner, clockwise from [`UP`](Self::UP).
    #[rustfmt::skip]
    pub const STEPS8: [Self; 8] = [
        Self::UP, Self::new(1, -1), Self::RIGHT, Self::new(1, 1),
        Self::DOWN, Self::new(-1, 1), Self::LEFT, Self::new(-1, -1),
    ];

    /// The point in column `x` of row `y`.
    #[inline]
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The step that one of `^>v<` or `URDL` stands for.
    #[inline]
    pub fn step(direction: char) -> Option<Self> {
        "^>v<URDL".find(direction).map(|place| Self::STEPS[place % 4])
    }

    /// This step after a quarter turn anticlockwise: up becomes left.
    #[must_use]
    #[inline]
    pub const fn turn_left(self) -> Self {
        Self::new(self.y, -self.x)
    }

    /// This step after a quarter turn clockwise: up becomes right.
    #[must_use]
    #[inline]
    pub const fn turn_right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// A key that sorts points as a grid is read: row by row, and each row from the left.
    #[inline]
    pub const fn reading_order(&self) -> (i64, i64) {
        (self.y, self.x)
    }

    /// How many of the four [`STEPS`](Self::STEPS) it takes to reach `other`.
    #[inline]
    pub const fn manhattan(self, other: Self) -> i64 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The sign of each coordinate: -1, 0 or 1. So `(goal - place).signum()` is a step towards `goal`.
    ///
    /// ```
    /// use aoc_common::Point;
    ///
    /// assert_eq!(Point::new(7, -2).signum(), Point::new(1, -1));
    /// assert_eq!(Point::new(0, 9).signum(), Point::DOWN);
    /// ```
    #[must_use]
    #[inline]
    pub const fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }

    /// Where this point lies on a map whose opposite edges are joined. It panics unless both sizes
    /// are at least 1.
    ///
    /// ```
    /// use aoc_common::Point;
    ///
    /// assert_eq!(Point::new(-1, 15).wrap(11, 7), Point::new(10, 1));
    /// ```
    #[must_use]
    #[inline]
    #[track_caller]
    pub const fn wrap(self, width: i64, height: i64) -> Self {
        assert!(width > 0 && height > 0, "a point wraps only into sizes of at least 1");
        Self::new(self.x.rem_euclid(width), self.y.rem_euclid(height))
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

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self * -1
    }
}

impl AddAssign for Point {
    #[inline]
    fn add_assign(&mut self, step: Self) {
        *self = *self + step;
    }
}

impl SubAssign for Point {
    #[inline]
    fn sub_assign(&mut self, step: Self) {
        *self = *self - step;
    }
}

/// `x,y`, as puzzles ask for a place.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{},{}", self.x, self.y))
    }
}
