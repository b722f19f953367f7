//! How `line` and `lines` keep a rule to its line, and run it again for a record of several lines. That
//! is a guess, kept for released grammars: a new one for such records should use `records`.

mod confine;
mod memory;

pub(super) use confine::confined;
pub(super) use memory::Memory;

use super::trail;

/// What a line and the rules inside it tell each other. It is part of the trail.
pub(super) struct State {
    /// Whether the rule of a line has asked for a line end beyond the text that it is shown.
    wants_more: bool,
    /// Whether there is more text to show it.
    has_more: bool,
    /// The end of the last value that a `check` has allowed.
    allowed_up_to: usize,
    reading: Reading,
}

impl State {
    pub const NEW: Self =
        Self { wants_more: false, has_more: false, allowed_up_to: 0, reading: Reading::First };
}

/// Why the rule of a line is being run.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    First,
    /// It is shown more text than in an earlier run, whose values were allowed up to this place.
    Again(usize),
    /// Only to see where it stops. Its value will be dropped.
    Probe,
}

#[inline(always)]
fn with<T>(access: impl FnOnce(&mut State) -> T) -> T {
    trail::with(|trail| access(&mut trail.rerun))
}

/// Says that a rule would read on from `rest`, so it wants more text exactly if that is empty.
#[inline(always)]
pub(super) fn want_more(rest: &str) {
    with(|state| state.wants_more = rest.is_empty());
}
