//! A set of numbers that is fastest for the small ones that puzzles mostly hold.

use std::collections::HashSet;

use itertools::Itertools;

/// A set of `u32`. Numbers below 128 take a bit each, and no allocation.
///
/// ```
/// use aoc_common::NumberSet;
///
/// let mut odd = NumberSet::from_iter([1, 3, 1001]);
/// assert!(odd.insert(5) && !odd.insert(1001));
/// assert_eq!(odd.count_shared(&NumberSet::from_iter([2, 3, 1001])), 2);
/// assert_eq!((odd.len(), odd.iter().max()), (4, Some(1001)));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NumberSet {
    small: u128,
    #[expect(clippy::box_collection, reason = "sets are moved often, and seldom need this")]
    large: Option<Box<HashSet<u32>>>,
}

impl NumberSet {
    #[inline]
    pub(crate) fn from_bits([low, high]: [u64; 2]) -> Self {
        Self { small: u128::from(high) << 64 | u128::from(low), large: None }
    }

    /// Adds a number, and says whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, number: u32) -> bool {
        let Some(bit) = 1_u128.checked_shl(number) else {
            return self.large.get_or_insert_default().insert(number);
        };
        let is_new = self.small & bit == 0;
        self.small |= bit;
        is_new
    }

    /// Whether the set holds this number.
    #[inline]
    pub fn contains(&self, number: u32) -> bool {
        match self.small.checked_shr(number) {
            Some(bits) => bits & 1 == 1,
            None => self.large.as_ref().is_some_and(|large| large.contains(&number)),
        }
    }

    /// How many numbers the set holds.
    pub fn len(&self) -> usize {
        self.count_shared(self)
    }

    /// Whether the set holds no number.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The numbers, from the smallest.
    pub fn iter(&self) -> impl Iterator<Item = u32> {
        let large = self.large.iter().flat_map(|large| large.iter().copied()).sorted();
        (0..128).filter(|&number| self.contains(number)).chain(large)
    }

    /// How many numbers are in both sets.
    #[inline]
    pub fn count_shared(&self, other: &Self) -> usize {
        let small = (self.small & other.small).count_ones() as usize;
        match (&self.large, &other.large) {
            (Some(ours), Some(theirs)) => small + ours.intersection(theirs).count(),
            _ => small,
        }
    }
}

impl FromIterator<u32> for NumberSet {
    fn from_iter<I: IntoIterator<Item = u32>>(numbers: I) -> Self {
        let mut set = Self::default();
        for number in numbers {
            set.insert(number);
        }
        set
    }
}
