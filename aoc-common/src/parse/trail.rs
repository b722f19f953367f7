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
    /// The last place at which a rule asked for a line end. Only in a first try may it be 0.
    pub(super) static WANTED_MORE: Cell<usize> = const { Cell::new(0) };
    /// The end of the text that a record's rule is shown, if asking there will get it more.
    pub(super) static OPEN_END: Cell<usize> = const { Cell::new(0) };
    /// The end of the last value that a `check` has allowed.
    pub(super) static ALLOWED: Cell<usize> = const { Cell::new(0) };
    pub(super) static REREAD: Cell<Rereading> = const { Cell::new(Rereading::No) };
}

/// Whether a record is being read again.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rereading {
    No,
    /// An earlier try had its values allowed up to here.
    UpTo(usize),
    /// The result will be dropped.
    Probe,
}

#[inline(always)]
pub(super) fn end(text: &str) -> usize {
    text.as_bytes().as_ptr_range().end.addr()
}

/// Where `rest` starts. nom 8.0's `alpha0`, `multispace0` and their like put an empty one at the
/// start of what they have read.
#[inline(always)]
pub(super) fn address(rest: &str) -> usize {
    if rest.is_empty() && OPEN_END.get() != 0 { OPEN_END.get() } else { rest.as_ptr().addr() }
}

/// Says that a rule would have read on from `rest`, if there were more lines.
pub(super) fn want_more(rest: &str) {
    WANTED_MORE.set(address(rest));
}

/// Whether a value that ends before `rest` passes a condition. One that keeps state, such as a set
/// of IDs, must not refuse a value because a record is read twice.
#[inline(always)]
pub(super) fn is_allowed(rest: &str, condition: impl FnOnce() -> bool) -> bool {
    if WANTED_MORE.get() != 0 && will_be_read_again() {
        return true;
    }
    let is_allowed = condition() || was_allowed(rest);
    if is_allowed {
        ALLOWED.set(rest.as_ptr().addr());
    }
    is_allowed
}

#[cold]
fn will_be_read_again() -> bool {
    WANTED_MORE.get() == OPEN_END.get() || REREAD.get() == Rereading::Probe
}

#[cold]
fn was_allowed(rest: &str) -> bool {
    matches!(REREAD.get(), Rereading::UpTo(end) if address(rest) <= end)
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

/// What could have come at `address`, if that is the furthest place.
pub(super) fn choices_at(address: usize) -> Vec<Expected> {
    let count = if address == FURTHEST.get() { COUNT.get() } else { 0 };
    CHOICES.with(|choices| choices[..count].iter().map(Cell::get).collect())
}

/// A trail that has been put aside, so that another text can be parsed.
#[must_use]
pub(super) struct Trail([usize; 5], Rereading, [Cell<Expected>; MOST_CHOICES]);

impl Trail {
    const CELLS: [&LocalKey<Cell<usize>>; 5] =
        [&FURTHEST, &COUNT, &WANTED_MORE, &OPEN_END, &ALLOWED];

    pub fn take() -> Self {
        Self(
            Self::CELLS.map(LocalKey::<Cell<_>>::take),
            REREAD.replace(Rereading::No),
            CHOICES.with(Clone::clone),
        )
    }

    pub fn restore(self) {
        Self::CELLS.iter().zip(self.0).for_each(|(cell, old)| cell.set(old));
        REREAD.set(self.1);
        CHOICES.with(|choices| choices.iter().zip(self.2).for_each(|(it, old)| it.swap(&old)));
    }
}
