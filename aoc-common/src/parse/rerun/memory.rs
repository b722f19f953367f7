//! What a `check` knows of its earlier runs. `lines` may run a rule several times on one record,
//! but a condition that keeps state, such as a set of IDs, must see each value once.

use super::{Reading, with};

pub struct Memory {
    /// Where the last value that it allowed ends.
    allowed_up_to: usize,
    /// A `check` inside a function is made again for each run, and so remembers nothing.
    is_remade: bool,
}

impl Memory {
    #[inline(always)]
    pub fn new() -> Self {
        Self { allowed_up_to: 0, is_remade: with(|state| state.reading != Reading::First) }
    }

    /// Whether the value that ends at `end` passes the `condition`.
    #[inline(always)]
    pub fn allows(&mut self, end: usize, condition: impl FnOnce() -> bool) -> bool {
        let (mut must_ask, mut was_allowed) = (true, false);
        if with(|state| state.wants_more || state.reading != Reading::First) {
            match with(|state| (state.reading, state.wants_more && state.has_more)) {
                // This run's value will be dropped, and a later run will ask.
                (Reading::Probe, _) | (_, true) => return true,
                // With no memory it has to ask again, but an earlier run's yes outweighs a no.
                (Reading::Again(allowed_up_to), _) if end <= allowed_up_to => {
                    (must_ask, was_allowed) = (end > self.allowed_up_to, self.is_remade);
                }
                _ => {}
            }
        }
        if must_ask {
            if !condition() && !was_allowed {
                return false;
            }
            self.allowed_up_to = end;
        }
        with(|state| state.allowed_up_to = end);
        true
    }
}
