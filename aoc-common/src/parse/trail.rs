//! What a parse has learnt on its way.
//!
//! nom's `opt`, `many0` and `many1` drop the failure that ends them, and a rule passes on nothing
//! but a `&str`. So what must outlast a failure is kept here, for each thread. Places are addresses
//! rather than lengths left, as a line's rule sees only part of the text.

use std::cell::Cell;
use std::thread::LocalKey;

use super::expected::Expected;

/// A message names no more choices than this.
const MOST_CHOICES: usize = 32;

thread_local! {
    /// The furthest place at which a rule has failed.
    pub(super) static FURTHEST: Cell<usize> = const { Cell::new(0) };
    /// What could have come there, and how many of these count.
    static CHOICES: [Cell<Expected>; MOST_CHOICES] =
        const { [const { Cell::new(Expected::NUMBER) }; MOST_CHOICES] };
    static COUNT: Cell<usize> = const { Cell::new(0) };
    /// The last place at which a rule asked for a line end.
    pub(super) static WANTED_MORE: Cell<usize> = const { Cell::new(0) };
    /// How far the record that is being read again was read before.
    pub(super) static REREAD: Cell<usize> = const { Cell::new(0) };
}

/// Notes a failure, and gives its place among the choices at `address`.
#[inline(always)]
pub(super) fn note(address: usize, expected: Expected) -> usize {
    if expected.is_line_end() {
        WANTED_MORE.set(address);
    }
    // A refusal outweighs the failures that ended the value which it refuses.
    if address <= FURTHEST.get() && !(expected.is_refusal() && address < FURTHEST.get()) {
        return add_choice(address, expected);
    }
    CHOICES.with(|choices| choices[0].set(expected));
    FURTHEST.set(address);
    COUNT.set(1);
    0
}

#[cold]
fn add_choice(address: usize, expected: Expected) -> usize {
    let place = COUNT.get();
    if address == FURTHEST.get() && place < MOST_CHOICES {
        CHOICES.with(|choices| choices[place].set(expected));
        COUNT.set(place + 1);
    }
    place
}

/// Forgets the choices at `address`, from this `place` on.
pub(super) fn forget(address: usize, place: usize) {
    if address == FURTHEST.get() {
        COUNT.set(COUNT.get().min(place));
    }
}

/// What could have come at the furthest place.
pub(super) fn choices() -> Vec<Expected> {
    CHOICES.with(|choices| choices[..COUNT.get()].iter().map(Cell::get).collect())
}

/// A trail that has been put aside, so that another text can be parsed.
#[must_use]
pub(super) struct Trail([usize; 4], [Cell<Expected>; MOST_CHOICES]);

impl Trail {
    const CELLS: [&LocalKey<Cell<usize>>; 4] = [&FURTHEST, &COUNT, &WANTED_MORE, &REREAD];

    pub fn take() -> Self {
        Self(Self::CELLS.map(LocalKey::<Cell<_>>::take), CHOICES.with(Clone::clone))
    }

    pub fn restore(self) {
        Self::CELLS.iter().zip(self.0).for_each(|(cell, old)| cell.set(old));
        CHOICES.with(|choices| choices.iter().zip(self.1).for_each(|(it, old)| it.swap(&old)));
    }
}
