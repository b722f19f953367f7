//! The trail: the furthest place at which a rule has failed, and all that could have come there.
//!
//! That place is nearly always the real fault. But nom's `opt`, `many0` and `many1` drop the failure
//! that ends them, and a rule passes on nothing but a `&str`, so the trail is kept in a thread-local.
//! A place is an address rather than a count of the bytes left, as a line's rule sees only part of
//! the text.

use std::cell::RefCell;

use super::expected::Expected;

/// A message names no more choices than this.
const MOST_CHOICES: usize = 32;

thread_local!(static TRAIL: RefCell<Trail> = const { RefCell::new(Trail::EMPTY) });

struct Trail {
    /// The furthest place at which a rule has failed.
    furthest: usize,
    /// The first `count` of these could have come at the furthest place.
    choices: [Expected; MOST_CHOICES],
    count: usize,
    /// A place, and advice on the grammar to show if the parse ends with an error there.
    help: Option<(usize, &'static str)>,
}

impl Trail {
    const EMPTY: Self =
        Self { furthest: 0, choices: [Expected::NUMBER; MOST_CHOICES], count: 0, help: None };

    /// Notes a failure, unless another has got further. Gives its index among the choices at the
    /// furthest place, which means nothing for a failure that was not noted.
    #[inline(always)]
    fn note(&mut self, address: usize, expected: Expected) -> usize {
        if address > self.furthest {
            return self.restart_at(address, expected);
        }
        // A value is refused only after it has been read, so failures at its end are already on the
        // trail. The fault is the value itself, so the trail moves back to its start.
        if address < self.furthest && expected.is_refusal() {
            return self.restart_at(address, expected);
        }
        self.add_choice_if_furthest(address, expected)
    }

    /// Makes `address` the furthest place, with `expected` as its only choice, whose index is 0.
    #[inline(always)]
    fn restart_at(&mut self, address: usize, expected: Expected) -> usize {
        self.furthest = address;
        self.choices[0] = expected;
        self.count = 1;
        0
    }

    /// Adds a choice if it is at the furthest place and there is room, and gives its index.
    #[cold]
    #[inline]
    fn add_choice_if_furthest(&mut self, address: usize, expected: Expected) -> usize {
        let index = self.count;
        if address == self.furthest && index < MOST_CHOICES {
            self.choices[index] = expected;
            self.count = index + 1;
        }
        index
    }
}

/// Runs `parse` on an empty trail, and then puts the old one back. So a parse that runs inside a
/// rule of another does not change that one's error.
pub(crate) fn with_new_trail<T>(parse: impl FnOnce() -> T) -> T {
    let outer = TRAIL.replace(Trail::EMPTY);
    let result = parse();
    TRAIL.set(outer);
    result
}

/// Notes that a rule has failed at `address`, and gives the index of its choice there.
#[inline(always)]
pub(super) fn note(address: usize, expected: Expected) -> usize {
    TRAIL.with_borrow_mut(|trail| trail.note(address, expected))
}

/// Forgets the choices at `address`, from this `index` on.
#[inline]
pub(super) fn forget_choices_from(address: usize, index: usize) {
    TRAIL.with_borrow_mut(|trail| {
        if address == trail.furthest {
            trail.count = trail.count.min(index);
        }
    });
}

pub(crate) fn furthest() -> usize {
    TRAIL.with_borrow(|trail| trail.furthest)
}

/// What could have come at `address`. That is known only for the furthest place.
pub(crate) fn choices_at(address: usize) -> Vec<Expected> {
    if address != furthest() {
        return Vec::new();
    }
    TRAIL.with_borrow(|trail| trail.choices[..trail.count].to_vec())
}

/// Sets the `help` for an error at `address`, unless an inner rule has already set its own.
pub(crate) fn set_help(address: usize, help: &'static str) {
    if help_at(address).is_none() {
        TRAIL.with_borrow_mut(|trail| trail.help = Some((address, help)));
    }
}

pub(super) fn help_at(address: usize) -> Option<&'static str> {
    match TRAIL.with_borrow(|trail| trail.help) {
        Some((place, help)) if place == address => Some(help),
        _ => None,
    }
}

#[inline(always)]
pub(crate) fn start_address(text: &str) -> usize {
    text.as_ptr().addr()
}

#[inline(always)]
pub(crate) fn end_address(text: &str) -> usize {
    text.as_bytes().as_ptr_range().end.addr()
}
