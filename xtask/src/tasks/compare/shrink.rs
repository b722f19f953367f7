//! Making a failing input small.

/// Removes ever smaller chunks of items, as long as what is left `still_fails`. It stops when no
/// single item can go, and never leaves the list empty.
pub fn shrink<T: Clone, E>(
    mut items: Vec<T>,
    mut still_fails: impl FnMut(&[T]) -> Result<bool, E>,
) -> Result<Vec<T>, E> {
    let mut chunk_size = items.len();
    loop {
        chunk_size = chunk_size.min(items.len()).div_ceil(2);
        let mut has_removed_any = false;
        let mut start = 0;
        while start < items.len() {
            let end = items.len().min(start + chunk_size);
            let without_chunk = [&items[..start], &items[end..]].concat();
            if !without_chunk.is_empty() && still_fails(&without_chunk)? {
                items = without_chunk;
                has_removed_any = true;
            } else {
                start = end;
            }
        }
        if chunk_size <= 1 && !has_removed_any {
            return Ok(items);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::hash::{DefaultHasher, Hash, Hasher};

    use itertools::Itertools;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::shrink;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(0), ..Default::default() })]

        #[test]
        fn what_is_left_fails_and_needs_every_item(length in 1..60_usize, odds in 1..9_u64, salt: u64) {
            // Failures follow no pattern, so removing one item may free another.
            let fails = |items: &[usize]| {
                let mut hasher = DefaultHasher::new();
                (salt, items).hash(&mut hasher);
                items.len() == length || hasher.finish().is_multiple_of(odds)
            };
            let left = shrink((0..length).collect(), |items| anyhow::Ok(fails(items))).unwrap();
            prop_assert!(!left.is_empty() && left.is_sorted() && left.iter().all_unique());
            prop_assert!(fails(&left));
            for fewer in left.iter().copied().combinations(left.len() - 1) {
                prop_assert!(fewer.is_empty() || !fails(&fewer));
            }
        }

        #[test]
        fn two_lines_in_a_thousand_take_few_runs(first in 0..500, second in 500..1000) {
            let mut runs = 0;
            let left = shrink((0..1000).collect(), |items| {
                runs += 1;
                anyhow::Ok(items.contains(&first) && items.contains(&second))
            });
            prop_assert_eq!(left.unwrap(), [first, second]);
            prop_assert!(runs <= 50, "{} runs", runs);
        }
    }
}
