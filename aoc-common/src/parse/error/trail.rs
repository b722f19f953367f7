//! What a parse has learnt on its way.
//!
//! nom's `opt`, `many0` and `many1` drop the failure that ends them, and a rule passes on nothing
//! but a `&str`. So what must outlast a failure is kept here, for each thread. Places are addresses
//! rather than lengths left, as a line's rule sees only part of the text.

use std::cell::RefCell;

use super::expected::Expected;

/// A message names no more choices than this.
const MOST_CHOICES: usize = 32;

thread_local!(static TRAIL: RefCell<Trail> = const { RefCell::new(Trail::NEW) });

pub(super) struct Trail {
    /// The furthest place at which a rule has failed.
    pub furthest: usize,
    /// The first `count` of these could have come at the furthest place.
    choices: [Expected; MOST_CHOICES],
    count: usize,
    /// Advice on the grammar, for an error that ends the parse at this place.
    pub help: Option<(usize, &'static str)>,
}

#[inline(always)]
pub(super) fn with<T>(access: impl FnOnce(&mut Trail) -> T) -> T {
    TRAIL.with_borrow_mut(access)
}

/// Runs `parse` on a trail of its own, so that it leaves no trace in the parse around it.
pub(crate) fn apart<T>(parse: impl FnOnce() -> T) -> T {
    let outer = TRAIL.replace(Trail::NEW);
    let result = parse();
    TRAIL.set(outer);
    result
}

#[inline(always)]
pub(crate) fn start(text: &str) -> usize {
    text.as_ptr().addr()
}

#[inline(always)]
pub(crate) fn end(text: &str) -> usize {
    text.as_bytes().as_ptr_range().end.addr()
}

/// Gives this `help` with an error at `address`, unless an inner rule has given its own.
pub(crate) fn advise(address: usize, help: &'static str) {
    with(|trail| trail.help = trail.help.filter(|it| it.0 == address).or(Some((address, help))));
}

pub(crate) fn furthest() -> usize {
    with(|trail| trail.furthest)
}

/// What could have come at `address`, if that is the furthest place.
pub(crate) fn choices_at(address: usize) -> Vec<Expected> {
    with(|trail| trail.choices[..if address == trail.furthest { trail.count } else { 0 }].to_vec())
}

impl Trail {
    const NEW: Self =
        Self { furthest: 0, choices: [Expected::NUMBER; MOST_CHOICES], count: 0, help: None };

    /// Notes a failure, and gives its index among the choices at `address`.
    #[inline(always)]
    pub fn note(&mut self, address: usize, expected: Expected) -> usize {
        // A refused value is reported at its start, even if other failures have got further.
        if address <= self.furthest && !(expected.is_refusal() && address < self.furthest) {
            return self.add_choice(address, expected);
        }
        (self.furthest, self.choices[0], self.count) = (address, expected, 1);
        0
    }

    #[cold]
    fn add_choice(&mut self, address: usize, expected: Expected) -> usize {
        let index = self.count;
        if address == self.furthest && index < MOST_CHOICES {
            (self.choices[index], self.count) = (expected, index + 1);
        }
        index
    }

    /// Forgets the choices at `address`, from this `index` on.
    pub fn forget(&mut self, address: usize, index: usize) {
        if address == self.furthest {
            self.count = self.count.min(index);
        }
    }
}
